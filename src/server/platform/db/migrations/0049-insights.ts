import { sql, type Kysely } from 'kysely';
import { zeroAtFirst } from '../ddl';

/** A video tells since when its positions belong to its file, and a reply to a shared answer how long it took. */
export async function prepareInsights(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('videos').addColumn('source_replaced_at', 'bigint', zeroAtFirst).execute();
  // A position that is older than the file was reached in another.
  await sql`update videos
    set source_replaced_at = (select created_at from media where media.id = videos.media_id)
    where media_id is not null`.execute(db);

  await db.schema.alterTable('thread_messages').addColumn('waited_since', 'bigint').execute();
  // A first reply has ended the wait since the share, and a later one that since her first message after the last.
  await sql`update thread_messages
    set waited_since = coalesce(
      (select min(hers.created_at) from thread_messages as hers
        where hers.thread_id = thread_messages.thread_id and hers.from_coach = 0 and hers.id < thread_messages.id
          and not exists (select 1 from thread_messages as reply
            where reply.thread_id = hers.thread_id and reply.from_coach = 1
              and reply.id > hers.id and reply.id < thread_messages.id)),
      (select shared_at from threads join answers on answers.id = threads.answer_id
        where threads.id = thread_messages.thread_id and shared_at <= thread_messages.created_at
          and thread_messages.id = (select min(id) from thread_messages as own where own.thread_id = threads.id)))
    where from_coach = 1`.execute(db);
}
