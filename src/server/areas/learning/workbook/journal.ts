import type { JournalEntry } from '../../../../contracts/learning/workbook';
import { isoTime } from '../../../platform/clock';
import type { Db, Row } from '../../../platform/db/schema';
import { refuse } from '../../../platform/errors';
import { randomName } from '../../../platform/secrets';
import type { DataSection } from '../../personal-data';

const VALID_KEY = /^[\w-]{1,64}$/;

interface EntryRef {
  userId: number;
  key: string;
}

const present = ({ entry_key, text, written_at }: Row<'journal_entries'>): JournalEntry => ({
  key: entry_key,
  text,
  writtenAt: isoTime(written_at),
});

export const ownEntries = (db: Db, userId: number) => db.selectFrom('journal_entries').where('user_id', '=', userId);

/** Oldest first. */
export async function readJournal(db: Db, userId: number): Promise<JournalEntry[]> {
  return (await ownEntries(db, userId).selectAll().orderBy('written_at').orderBy('id').execute()).map(present);
}

/** The entry, and then the versions that were kept beside it. */
function versionsOf(db: Db, { userId, key }: EntryRef) {
  if (!VALID_KEY.test(key)) throw refuse('not-found');
  return ownEntries(db, userId)
    .selectAll()
    .where((eb) => eb.or([eb('entry_key', '=', key), eb('copy_of', '=', key)]))
    .orderBy('id')
    .execute();
}

/**
 * When two devices have changed one entry, both texts are kept, and each device goes on changing its own. An entry that
 * another device has deleted comes back with the change.
 */
export async function writeEntry(
  db: Db,
  entry: EntryRef,
  { text, basis, writtenAt }: { text: string; basis?: string; writtenAt: number },
): Promise<JournalEntry> {
  const versions = await versionsOf(db, entry);
  for (const { id, entry_key } of versions) {
    if (basis === undefined && entry_key !== entry.key) continue;
    const update = db.updateTable('journal_entries').set({ text }).where('id', '=', id);
    const ifUnchanged = basis === undefined ? update : update.where('text', 'in', [basis, text]);
    const updated = await ifUnchanged.returningAll().executeTakeFirst();
    if (updated) return present(updated);
  }
  const original = versions.find(({ entry_key }) => entry_key === entry.key);
  const place = original
    ? { entry_key: randomName(), copy_of: entry.key, written_at: original.written_at }
    : { entry_key: entry.key, written_at: writtenAt };
  const added = await db
    .insertInto('journal_entries')
    .values({ user_id: entry.userId, text, ...place })
    .onConflict((conflict) => conflict.columns(['user_id', 'entry_key']).doNothing())
    .returningAll()
    .executeTakeFirst();
  return added ? present(added) : writeEntry(db, entry, { text, basis, writtenAt });
}

/** Deletes only the text that she has seen. Returns whether the entry stays because another device has changed it. */
export async function removeEntry(db: Db, entry: EntryRef, basis: string | undefined): Promise<boolean> {
  const versions = await versionsOf(db, entry);
  const seen = versions.find(({ entry_key, text }) => (basis === undefined ? entry_key === entry.key : text === basis));
  if (!seen) return versions.some(({ entry_key }) => entry_key === entry.key);
  const unchanged = db.deleteFrom('journal_entries').where('id', '=', seen.id).where('text', '=', seen.text);
  return (await unchanged.returning('id').executeTakeFirst()) === undefined;
}

export const journalSection: DataSection = {
  key: 'journal',
  title: 'Dein Tagebuch',
  onlyFor: 'herself',
  read: async (db, { id }) =>
    (await readJournal(db, id)).map(({ text, writtenAt }) => ({ text, createdAt: writtenAt })),
};
