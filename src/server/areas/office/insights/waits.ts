import { sql, type SelectQueryBuilder } from 'kysely';
import { MINUTE } from '../../../platform/clock';
import type { Db, Tables } from '../../../platform/db/schema';
import { coachThreads } from '../../coaching/threads/subjects';
import type { Wait } from './answer-times';

const ROWS_AT_ONCE = 2000;

interface WaitRow {
  id: number;
  user_id: number;
  since: number | null;
  until?: number;
}

/** Years of messages are many, so other requests are answered between the pieces. */
async function inPieces<Table extends keyof Tables>(
  query: SelectQueryBuilder<Tables, Table, WaitRow>,
  idColumn: `${Table}.id`,
): Promise<WaitRow[]> {
  const rows: WaitRow[] = [];
  const id = sql.ref<number>(idColumn);
  for (let after: number | undefined = 0; after !== undefined;) {
    const piece: WaitRow[] = await query.where(id, '>', after).orderBy(id).limit(ROWS_AT_ONCE).execute();
    rows.push(...piece);
    after = piece[ROWS_AT_ONCE - 1]?.id;
  }
  return rows;
}

async function readSupportWaits(db: Db, from: number): Promise<Record<Wait['state'], WaitRow[]>> {
  const requests = db.selectFrom('requests').select('requests.user_id').where('kind', '=', 'support');
  const replies = requests
    .innerJoin('request_replies', 'request_replies.request_id', 'requests.id')
    .select(['request_replies.id', 'waited_since as since', 'request_replies.created_at as until'])
    .where('waited_since', 'is not', null)
    .where('request_replies.created_at', '>=', from);
  const unanswered = requests
    .leftJoin('request_replies', 'request_replies.id', 'requests.waiting_from')
    .select((eb) => ['requests.id', eb.fn.coalesce('request_replies.created_at', 'requests.created_at').as('since')]);
  const neverAnswered = requests
    .select(['id', 'created_at as since'])
    .where('status', '=', 'closed')
    .where('created_at', '>=', from)
    .where('id', 'not in', db.selectFrom('request_replies').select('request_id').where('from_customer', '=', 0));
  return {
    answered: await inPieces(replies, 'request_replies.id'),
    open: await unanswered.where('status', '=', 'open').execute(),
    'closed-silently': await inPieces(neverAnswered, 'requests.id'),
  };
}

async function readThreadWaits(db: Db, programmeId: number, from: number): Promise<Record<Wait['state'], WaitRow[]>> {
  const threads = coachThreads(db)
    .innerJoin('answers', 'answers.id', 'threads.answer_id')
    .select('threads.user_id')
    .where('answers.programme_id', '=', programmeId);
  const replies = threads
    .innerJoin('thread_messages', 'thread_messages.thread_id', 'threads.id')
    .select(['thread_messages.id', 'waited_since as since', 'thread_messages.created_at as until'])
    .where('waited_since', 'is not', null)
    .where('thread_messages.created_at', '>=', from);
  const unanswered = threads.select(['threads.id', 'active_at as since']);
  const neverAnswered = unanswered
    .where('waiting_for', 'is', null)
    .where('active_at', '>=', from)
    .where('threads.id', 'not in', db.selectFrom('thread_messages').select('thread_id').where('from_coach', '=', 1));
  return {
    answered: await inPieces(replies, 'thread_messages.id'),
    open: await inPieces(unanswered.where('waiting_for', 'in', ['shared', 'message']), 'threads.id'),
    'closed-silently': await inPieces(neverAnswered, 'threads.id'),
  };
}

/**
 * The waits of these people for an answer, in support and on the programme's shared answers: those that have ended
 * since `from`, and all that still last.
 */
export async function readWaits(
  db: Db,
  { programmeId, people }: { programmeId: number; people: ReadonlySet<number> },
  from: number,
  now: number,
): Promise<Wait[]> {
  const waits: Wait[] = [];
  for (const byState of [await readSupportWaits(db, from), await readThreadWaits(db, programmeId, from)])
    for (const state of ['answered', 'open', 'closed-silently'] as const)
      for (const { user_id, since, until = now } of byState[state])
        if (people.has(user_id))
          waits.push({ userId: user_id, state, minutes: Math.max(0, until - (since ?? until)) / MINUTE });
  return waits;
}
