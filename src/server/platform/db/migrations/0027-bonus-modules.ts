import type { Kysely } from 'kysely';
import { ownedBy, required } from '../ddl';

export async function createBonusModules(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('modules').addColumn('bonus_audience', 'text').execute();
  await db.schema
    .createTable('bonus_gifts')
    .addColumn('user_id', 'integer', ownedBy('users.id'))
    .addColumn('module_id', 'integer', required)
    .addColumn('given_at', 'bigint', required)
    .addPrimaryKeyConstraint('bonus_gifts_key', ['user_id', 'module_id'])
    .execute();
}
