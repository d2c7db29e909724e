import { replaceEqualDeep } from '@tanstack/react-query';
import type { SessionUser } from '../../../../contracts/learning/session';
import { savedModuleOf, savedModules } from '../../../lib/saved/saved-index';
import { sessionStore } from '../../../lib/session';
import { createStore } from '../../../lib/store';
import type { advance } from './advance';
import { entriesOf, outbox } from './entries';
import { isProgress } from './order';

export const isSaved = (videoId: number): boolean => savedModuleOf(videoId) !== undefined;

/** It comes with the code for saved modules, which most visits never load. */
export const advanceRule = createStore<typeof advance | undefined>(undefined);

/** The session's user, with the completions that wait on this device. `useUser()` gives the same to components. */
export const localUser = createStore<SessionUser | undefined>(sessionStore.get().user);

function update(): void {
  const { user } = sessionStore.get();
  const entries = entriesOf(user?.id);
  const advanced = user && entries.some(isProgress) && advanceRule.get()?.(user, entries, isSaved);
  // Each keystroke changes the outbox, and must not draw the whole app again.
  const shown = advanced ? replaceEqualDeep(localUser.get(), advanced) : user;
  if (shown !== localUser.get()) localUser.set(shown);
}

for (const source of [sessionStore, outbox, savedModules, advanceRule]) source.subscribe(update);
