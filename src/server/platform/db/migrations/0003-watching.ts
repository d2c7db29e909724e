import { sql, type Kysely } from 'kysely';
import { indexMaker, outliving, ownedBy, perhapsOwnedBy, required, type TableWithId } from '../ddl';

export async function createWatchingTables(db: Kysely<unknown>, tableWithId: TableWithId): Promise<void> {
  const index = indexMaker(db);

  const statements = [
    tableWithId('recordings')
      .addColumn('name', 'text', (name) => name.notNull().unique())
      .addColumn('title', 'text', required)
      .addColumn('date', 'text', required)
      .addColumn('hidden', 'integer', required)
      .addColumn('media_id', 'integer', (media) => media.notNull().references('media.id').unique())
      .addColumn('file_bytes', 'bigint')
      .addColumn('captions_bytes', 'bigint'),
    db.schema
      .createTable('recording_viewings')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('recording_id', 'integer', ownedBy('recordings.id'))
      .addColumn('position_seconds', 'double precision', required)
      .addColumn('watched_at', 'bigint', required)
      .addPrimaryKeyConstraint('recording_viewings_key', ['user_id', 'recording_id']),
    index('recording_viewings', 'recording_id'),

    tableWithId('captions')
      .addColumn('video_id', 'integer', (id) => perhapsOwnedBy('videos.id')(id).unique())
      .addColumn('recording_id', 'integer', (id) => perhapsOwnedBy('recordings.id')(id).unique())
      .addColumn('cues', 'text', required)
      .addCheckConstraint('captions_one_owner', sql`(video_id is null) <> (recording_id is null)`),
    tableWithId('attachments')
      .addColumn('kind', 'text', required)
      .addColumn('video_id', 'integer', (id) => id.references('videos.id'))
      .addColumn('module_id', 'integer', (id) => id.references('modules.id'))
      .addColumn('name', 'text', required)
      .addColumn('file_key', 'text', (key) => key.notNull().unique())
      .addColumn('bytes', 'bigint', required)
      .addCheckConstraint('attachments_one_owner', sql`video_id is null or module_id is null`),
    index('attachments', 'video_id'),
    index('attachments', 'module_id'),

    tableWithId('notes')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('video_id', 'integer', outliving('videos.id'))
      .addColumn('recording_id', 'integer', outliving('recordings.id'))
      .addColumn('title', 'text', required)
      .addColumn('seconds', 'double precision', required)
      .addColumn('text', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addCheckConstraint('notes_one_subject', sql`video_id is null or recording_id is null`),
    index('notes', 'user_id'),
    index('notes', 'video_id'),
  ];
  for (const statement of statements) await statement.execute();
}
