// Copies of her own data, such as her notes, for reading without a connection. They lie in the cache of her saved
// modules, and so go whenever that goes.
import { matchSaved } from '../../../lib/saved/cache';
import { savedName } from '../../../lib/saved/forget';
import { savedModules, savedOwner } from '../../../lib/saved/saved-index';

export interface Copy<Answer = unknown> {
  answer: Answer;
  /** When the server last said so. */
  at: number;
}

const pathOf = (url: string) => `/gespeichert/kopie${url}`;

const keepsCopies = (owner: number) => savedOwner() === owner && Object.keys(savedModules.get()).length > 0;

export async function readCopy(url: string): Promise<Copy | undefined> {
  const response = await matchSaved(pathOf(url));
  return (await response?.json().catch(() => undefined)) as Copy | undefined;
}

export async function writeCopy(owner: number, url: string, answer: unknown): Promise<void> {
  if (!keepsCopies(owner)) return;
  const cache = await caches.open(savedName(owner));
  const copy: Copy = { answer, at: Date.now() };
  // With the storage full, no copy is better than one that lacks what she has written since.
  await cache.put(pathOf(url), new Response(JSON.stringify(copy))).catch(() => cache.delete(pathOf(url)));
  // Opening has brought the cache back if she logged out meanwhile.
  if (savedOwner() !== owner) await caches.delete(savedName(owner));
  else if (!keepsCopies(owner)) await cache.delete(pathOf(url));
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Runs work on the copies one piece after another, so that a reading sees every earlier change. Storage may refuse. */
export function inTurn<T>(work: () => Promise<T>): Promise<T | undefined> {
  const done = lastTurn.then(work).catch(() => undefined);
  lastTurn = done;
  return done;
}
