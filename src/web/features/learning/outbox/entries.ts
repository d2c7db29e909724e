import { newKey } from '../../../lib/action-keys';
import { readStorage, removeFromStorage, storedKeys, writeStorage } from '../../../lib/browser-storage';
import { useUser } from '../../../lib/session';
import { createStore, useStore } from '../../../lib/store';
import { ApiError } from '../../../lib/api-error';
import { isViewing } from '../../../lib/viewing';
import { isProgress } from './order';
import { storedEntry, type Action, type Entry } from './shapes';

// What she did and the server has not confirmed yet. Each entry has a storage key of its own, so that two tabs never
// overwrite each other's.

const PREFIX = 'outbox/';

const storageKeyOf = ({ key }: Entry) => `${PREFIX}${key}.`;
const oldestFirst = (entries: Entry[]) => entries.sort((a, b) => a.at - b.at);
const readEntries = (keys: string[]) => keys.flatMap((key) => storedEntry.safeParse(readStorage(key)).data ?? []);

/** The entries of every account on this device. Where storage is blocked, they last as long as the tab. */
export const outbox = createStore(oldestFirst(readEntries(storedKeys(PREFIX))));

function replace(storageKey: string, entries: Entry[]): void {
  const others = outbox.get().filter((each) => storageKeyOf(each) !== storageKey);
  outbox.set(oldestFirst([...others, ...entries]));
}

addEventListener('storage', ({ key }) => {
  if (key?.startsWith(PREFIX)) replace(key, readEntries([key]));
});

export function putEntry(changed: Entry): void {
  writeStorage(storageKeyOf(changed), changed);
  replace(storageKeyOf(changed), [changed]);
}

export function addEntry(userId: number, added: Action, state: Entry['state']): Entry {
  if (isViewing) throw new ApiError('view-only');
  // Progress keeps its order also when the clock is set back.
  const before = isProgress(added) ? entriesOf(userId).filter(isProgress) : [];
  const at = Math.max(Date.now(), ...before.map((each) => each.at + 1));
  const untried = added.kind === 'completion' || undefined;
  const made = { ...added, key: newKey(), userId, at, state, untried, failure: undefined };
  putEntry(made);
  return made;
}

export function removeEntry(removed: Entry): void {
  removeFromStorage(storageKeyOf(removed));
  replace(storageKeyOf(removed), []);
}

/** The entry as it is now. Undefined once it has been sent, replaced or discarded, in any tab. */
export const currentEntry = ({ key }: Entry) => outbox.get().find((each) => each.key === key);

export const entriesOf = (userId: number | undefined): Entry[] => outbox.get().filter((each) => each.userId === userId);

export function useEntries(): Entry[] {
  const { id } = useUser();
  return useStore(outbox).filter(({ userId }) => userId === id);
}

export const isShownAsWaiting = ({ state }: Entry): boolean => state === 'waiting' || state === 'refused';
