// Copies of her own data, such as her notes, for reading without a connection. They lie in the cache of her saved
// modules, and so go whenever that goes.
import { SAVED_FOLDER } from '../../../../common/saved-files';
import { matchSaved } from '../../../lib/saved/cache';
import { withCacheOf } from '../../../lib/saved/changes';

export interface Copy<Answer = unknown> {
  answer: Answer;
  /** When the server last said so. */
  at: number;
}

const pathOf = (url: string) => `${SAVED_FOLDER}kopie${url}`;

export async function readCopy(url: string): Promise<Copy | undefined> {
  const response = await matchSaved(pathOf(url));
  return (await response?.json().catch(() => undefined)) as Copy | undefined;
}

export function writeCopy(owner: number, url: string, answer: unknown): Promise<void> {
  const copy: Copy = { answer, at: Date.now() };
  // With the storage full, no copy is better than one that lacks what she has written since.
  return withCacheOf(owner, (cache) =>
    cache.put(pathOf(url), new Response(JSON.stringify(copy))).catch(() => cache.delete(pathOf(url))),
  );
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Runs work on the copies one piece after another, so that a reading sees every earlier change. Storage may refuse. */
export function inTurn<T>(work: () => Promise<T>): Promise<T | undefined> {
  const done = lastTurn.then(work).catch(() => undefined);
  lastTurn = done;
  return done;
}
