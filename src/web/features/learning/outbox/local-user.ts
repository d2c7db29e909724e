import { replaceEqualDeep } from '@tanstack/react-query';
import type { SessionUser } from '../../../../contracts/learning/session';
import { sessionStore } from '../../../lib/session';
import { createStore } from '../../../lib/store';
import { advance } from './advance';
import { entriesOf, isProgress, outbox } from './entries';

export const isSaved = (videoId: number): boolean => videoId < 0;

function derive(): SessionUser | undefined {
  const { user } = sessionStore.get();
  const entries = entriesOf(user?.id);
  return user && entries.some(isProgress) ? advance(user, entries, isSaved) : user;
}

/** The session's user, with the completions that wait on this device. `useUser()` gives the same to components. */
export const localUser = createStore(derive());

for (const source of [sessionStore, outbox])
  source.subscribe(() => {
    // Each keystroke changes the outbox, and must not draw the whole app again.
    const user = replaceEqualDeep(localUser.get(), derive());
    if (user !== localUser.get()) localUser.set(user);
  });
