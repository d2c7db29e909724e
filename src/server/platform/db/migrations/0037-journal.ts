import { ownedBy, required, type TableWithId } from '../ddl';

export async function createJournal(tableWithId: TableWithId): Promise<void> {
  await tableWithId('journal_entries')
    .addColumn('user_id', 'integer', ownedBy('users.id'))
    .addColumn('entry_key', 'text', required)
    .addColumn('copy_of', 'text')
    .addColumn('text', 'text', required)
    .addColumn('written_at', 'bigint', required)
    .addUniqueConstraint('journal_entries_once', ['user_id', 'entry_key'])
    .execute();
}
