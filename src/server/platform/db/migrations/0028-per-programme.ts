import { sql, type Kysely } from 'kysely';
import { zeroAtFirst } from '../ddl';

/** "Everything open" moves from the person to her enrolments, and a subscription gets its last paid day. */
export async function keepProgrammesApart(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('enrolments').addColumn('everything_open', 'integer', zeroAtFirst).execute();
  await sql`update enrolments set everything_open = 1
    where user_id in (select id from users where everything_open = 1)`.execute(db);
  await db.schema.alterTable('users').dropColumn('everything_open').execute();
  for (const table of ['grants', 'payment_events'])
    await db.schema.alterTable(table).addColumn('paid_until', 'text').execute();
}
