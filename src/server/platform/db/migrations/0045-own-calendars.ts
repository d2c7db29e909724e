import { required, type TableWithId } from '../ddl';

export async function createOwnCalendars(table: TableWithId): Promise<void> {
  await table('own_calendars')
    .addColumn('address', 'text', (address) => address.notNull().unique())
    .addColumn('busy', 'text', required)
    .addColumn('read_at', 'bigint', required)
    .addColumn('tried_at', 'bigint', required)
    .addColumn('problem', 'text')
    .execute();
}
