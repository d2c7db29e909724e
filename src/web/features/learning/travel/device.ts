// Answers reading calls from the device where the server is slow or out of reach. Loading this file also starts what
// only somebody with a saved module needs.
import { hashKey, noop } from '@tanstack/react-query';
import { urlOf, type Call, type Output, type Params } from '../../../../contracts/contract';
import { ApiError, isOutage } from '../../../lib/api-error';
import { isOnline } from '../../../lib/connection';
import { keyOf, queryClient } from '../../../lib/queries';
import { savedBundle } from '../../../lib/saved/cache';
import { savedModules, savedOwner } from '../../../lib/saved/saved-index';
import { advance, savedListings } from '../outbox/advance';
import { advanceRule } from '../outbox/local-user';
import { inTurn, writeCopy } from './copies';
import { sourceOf, type Source } from './sources';
import { keepCopiesFresh } from './warming';

/** The hashes of the queries that show what the device has, and are read again when the connection is back. */
const fromDevice = new Set<string>();
/** How often each address's copy was amended. An answer that was under way meanwhile may lack that change. */
const amendments = new Map<string, number>();

async function askAndCopy(source: Source, url: string, ask: () => Promise<unknown>): Promise<unknown> {
  const [owner, amendedBefore] = [savedOwner(), amendments.get(url)];
  const answer = await ask();
  const { toCopy, adapt } = source;
  if (toCopy && amendments.get(url) === amendedBefore) void inTurn(() => writeCopy(owner, url, toCopy(answer)));
  return adapt ? adapt(answer) : answer;
}

/** Whether the server answers or refuses in time. */
const isPrompt = (answer: Promise<unknown>, milliseconds: number) =>
  new Promise<boolean>((resolve) => {
    setTimeout(resolve, milliseconds, false);
    answer.then(
      () => resolve(true),
      (error: unknown) => resolve(!isOutage(error)),
    );
  });

/** The server's answer takes the place of the device's, unless she has changed that since. */
function showLate(queryKey: readonly unknown[], answer: Promise<unknown>): void {
  const query = queryClient.getQueryCache().find({ queryKey });
  if (!query) return;
  const updates = query.state.dataUpdateCount;
  answer.then((late) => {
    if (queryClient.getQueryCache().find({ queryKey }) !== query || query.state.dataUpdateCount > updates + 1) return;
    fromDevice.delete(query.queryHash);
    queryClient.setQueryData(queryKey, late);
  }, noop);
}

export async function read(
  call: Call,
  params: { id?: number } | undefined,
  ask: () => Promise<unknown>,
): Promise<unknown> {
  const source = sourceOf(call, params);
  if (!source) return ask();
  const queryKey = keyOf(call, params);
  const url = urlOf(call, params);
  const answer = isOnline.get() && !source.isAhead ? askAndCopy(source, url, ask) : undefined;
  const loading = inTurn(source.load);
  fromDevice.delete(hashKey(queryKey));
  // What is on screen is no older than a copy. Only a lesson must change, to addresses that play without a connection.
  const isShown = !source.adapt && queryClient.getQueryData(queryKey) !== undefined;
  if (answer && (isShown || (await isPrompt(answer, source.patience)))) return answer;
  if (isShown && !source.isAhead) throw new ApiError('offline');

  const own = await loading;
  if (own === undefined) return answer ?? askAndCopy(source, url, ask);
  fromDevice.add(hashKey(queryKey));
  if (answer) showLate(queryKey, answer);
  return own;
}

export function amend<C extends Call>(
  call: C,
  params: Params<C> | undefined,
  change: (before: Output<C>) => Output<C>,
): void {
  const source = sourceOf(call, params);
  const [owner, url] = [savedOwner(), urlOf(call, params)];
  amendments.set(url, (amendments.get(url) ?? 0) + 1);
  void inTurn(async () => {
    const before = (await source?.load()) as Output<C> | undefined;
    if (before !== undefined) await writeCopy(owner, url, source?.toCopy?.(change(before)));
  });
}

async function readListings(): Promise<void> {
  for (const [moduleId, { lessons }] of Object.entries(savedModules.get())) {
    if (lessons.every((id) => savedListings.has(id))) continue;
    for (const { details } of (await savedBundle(Number(moduleId)))?.lessons ?? [])
      savedListings.set(details.id, { sound: details.sound, poster: details.poster });
    // The user is derived again.
    advanceRule.set(advance);
  }
}

isOnline.subscribe(() => {
  if (!isOnline.get()) return;
  void queryClient.invalidateQueries(
    { predicate: ({ queryHash }) => fromDevice.has(queryHash) },
    { cancelRefetch: false },
  );
});
advanceRule.set(advance);
savedModules.subscribe(() => void readListings());
void readListings();
keepCopiesFresh();
