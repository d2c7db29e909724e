import { sql, type Kysely } from 'kysely';
import { blankAtFirst, indexMaker, outliving, ownedBy, required, zeroAtFirst, type TableWithId } from '../ddl';

const INCLUDES = ['includes_calls', 'includes_community', 'includes_workbook', 'includes_welcome_package'];

/** What the coach can decide about a programme, a package and a module, and the groups. Nothing changes until she does. */
export async function addOffersAndGroups(db: Kysely<unknown>, table: TableWithId): Promise<void> {
  await table('groups')
    .addColumn('programme_id', 'integer', ownedBy('programmes.id'))
    .addColumn('name', 'text', required)
    .addColumn('starts_on', 'text')
    .addColumn('community_url', 'text', blankAtFirst)
    .execute();
  const alter = (name: string) => db.schema.alterTable(name);
  const changes = [
    alter('programmes').addColumn('archived', 'integer', zeroAtFirst),
    alter('programmes').addColumn('order_mode', 'text', (mode) => mode.notNull().defaultTo('strict')),
    alter('packages').addColumn('archived', 'integer', zeroAtFirst),
    alter('packages').addColumn('access_ends_with_term', 'integer'),
    ...INCLUDES.map((column) => alter('packages').addColumn(column, 'integer', zeroAtFirst)),
    alter('packages').addColumn('price_text', 'text', blankAtFirst),
    alter('packages').addColumn('checkout_url', 'text', blankAtFirst),
    alter('modules').addColumn('release_after_days', 'integer'),
    alter('modules').addColumn('release_on', 'text'),
    alter('enrolments').addColumn('group_id', 'integer', outliving('groups.id')),
    alter('enrolments').addColumn('own_start', 'text'),
    alter('products').addColumn('group_id', 'integer', outliving('groups.id')),
    indexMaker(db)('enrolments', 'group_id'),
  ];
  for (const change of changes) await change.execute();
  for (const column of INCLUDES) await sql`update packages set ${sql.ref(column)} = 1`.execute(db);
}
