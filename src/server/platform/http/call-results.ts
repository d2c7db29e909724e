import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, SECOND } from '../clock';
import { deleteInBatches } from '../db/batches';
import { prepared } from '../db/prepared';
import type { Db, Row } from '../db/schema';
import { errorText, refuse } from '../errors';
import type { Services } from '../services';

/** Long enough for a phone that lost an answer and then stayed unused for weeks. */
const KEPT_FOR = 30 * DAY;
/** After a crash, a key is free again this much later. A running call renews its lease. */
const LEASE = 20 * SECOND;
/** How long a repetition waits for the first call, in steps that grow to a second. */
const WAITS = [10, 20, 40, 80, 160, 320, 640, ...Array<number>(24).fill(SECOND)];

export type Claim = Pick<Row<'call_results'>, 'key_hash' | 'user_id' | 'request_hash'>;

const selectResult = prepared((db, keyHash: string, now: number) =>
  db.selectFrom('call_results').selectAll().where('key_hash', '=', keyHash).where('expires_at', '>', now),
);

/** The primary key lets only one of several instances succeed. An expired row is taken over. */
async function tryToClaim(db: Db, claim: Claim, now: number): Promise<boolean> {
  const row = { ...claim, result: null, expires_at: now + LEASE };
  const claimed = await db
    .insertInto('call_results')
    .values(row)
    .onConflict((conflict) => conflict.column('key_hash').doUpdateSet(row).where('call_results.expires_at', '<=', now))
    .returning('key_hash')
    .executeTakeFirst();
  return claimed !== undefined;
}

/** Returns the result of an earlier call with this key, or undefined once the key is ours to run the call with. */
export async function claimOrRecall({ db, clock }: Services, claim: Claim): Promise<string | undefined> {
  for (const wait of WAITS) {
    if (await tryToClaim(db, claim, clock())) return undefined;
    const [earlier] = await selectResult(db, claim.key_hash, clock());
    if (typeof earlier?.result === 'string') {
      if (earlier.request_hash !== claim.request_hash) throw refuse('already-done-differently');
      return earlier.result;
    }
    await sleep(wait);
  }
  throw refuse('still-running');
}

/** Runs a claimed call and stores what `toResult` makes of its output. A failure frees the key for another attempt. */
export async function runClaimed<Output>(
  { db, clock, log }: Services,
  { key_hash }: Claim,
  run: () => Promise<Output>,
  toResult: (output: Output) => Promise<string>,
): Promise<Output> {
  const update = db.updateTable('call_results').where('key_hash', '=', key_hash).where('result', 'is', null);
  // The call's own outcome counts, whatever happens to the bookkeeping around it.
  const warn = (error: unknown) => log.warn(`The result of a call was not recorded: ${errorText(error)}`);
  const renew = () => update.set({ expires_at: clock() + LEASE }).execute();
  const renewal = setInterval(() => void renew().catch(warn), LEASE / 4);
  try {
    const output = await run();
    await toResult(output)
      .then((result) => update.set({ result, expires_at: clock() + KEPT_FOR }).execute())
      .catch(warn);
    return output;
  } catch (error) {
    await db.deleteFrom('call_results').where('key_hash', '=', key_hash).execute().catch(warn);
    throw error;
  } finally {
    clearInterval(renewal);
  }
}

export async function sweepCallResults({ db, clock }: Services): Promise<void> {
  await deleteInBatches(db, 'call_results', ['key_hash'], (eb) => eb('expires_at', '<=', clock()));
}

/**
 * The results of an administrator or an API key may name anybody, and being encrypted they cannot be searched. So an
 * erasure drops all.
 */
export async function forgetAdministratorsResults(trx: Db): Promise<void> {
  const administrators = trx.selectFrom('users').select('id').where('type', '=', 'administrator');
  await trx
    .deleteFrom('call_results')
    .where((eb) => eb('user_id', 'in', administrators).or('user_id', 'is', null))
    .where('result', '<>', '')
    .execute();
}
