import type { Kysely } from 'kysely';
import { indexMaker, ownedBy, perhapsOwnedBy, required, zeroAtFirst, type TableWithId } from '../ddl';

/** Conversations between a customer and the coach. */
export async function createThreads(db: Kysely<unknown>, tableWithId: TableWithId): Promise<void> {
  const index = indexMaker(db);
  const statements = [
    tableWithId('threads')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('answer_id', 'integer', (id) => perhapsOwnedBy('answers.id')(id).unique())
      .addColumn('revision', 'integer', zeroAtFirst)
      .addColumn('waiting_for', 'text')
      .addColumn('active_at', 'bigint', required)
      .addColumn('mailed_at', 'bigint')
      .addColumn('read_up_to', 'integer', zeroAtFirst),
    index('threads', 'user_id'),
    db.schema.createIndex('threads_waiting').on('threads').columns(['waiting_for', 'active_at']),

    tableWithId('thread_messages')
      .addColumn('thread_id', 'integer', ownedBy('threads.id'))
      .addColumn('from_coach', 'integer', required)
      .addColumn('text', 'text', required)
      .addColumn('created_at', 'bigint', required),
    index('thread_messages', 'thread_id'),
  ];
  for (const statement of statements) await statement.execute();
}
