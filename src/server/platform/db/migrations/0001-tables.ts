import { sql, type Kysely } from 'kysely';
import {
  blankAtFirst,
  indexMaker,
  ownedBy,
  perhapsOwnedBy,
  required,
  tableStarter,
  zeroAtFirst,
  type Engine,
} from '../ddl';

export async function createTables(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const tableWithId = tableStarter(db, engine);
  const table = (name: string) => db.schema.createTable(name);
  const index = indexMaker(db);
  // For the largest tables: it keeps each customer's rows together and saves an index.
  const clustered = engine === 'sqlite' ? sql`without rowid` : sql``;

  const statements = [
    table('revisions')
      .addColumn('name', 'text', (name) => name.primaryKey())
      .addColumn('number', 'bigint', required),
    table('settings')
      .addColumn('name', 'text', (name) => name.primaryKey())
      .addColumn('value', 'text', required),
    tableWithId('jobs')
      .addColumn('kind', 'text', required)
      .addColumn('payload', 'text', required)
      .addColumn('attempts', 'integer', zeroAtFirst)
      .addColumn('run_at', 'bigint', required)
      .addColumn('leased_until', 'bigint'),
    db.schema.createIndex('jobs_due').on('jobs').columns(['kind', 'run_at', 'id']),
    table('attempts')
      .addColumn('key', 'text', (key) => key.primaryKey())
      .addColumn('count', 'integer', required)
      .addColumn('expires_at', 'bigint', required),

    table('leases')
      .addColumn('name', 'text', (name) => name.primaryKey())
      .addColumn('expires_at', 'bigint', required),

    table('packages')
      .addColumn('id', 'integer', (id) => id.primaryKey())
      .addColumn('label', 'text', (label) => label.notNull().unique())
      .addColumn('name', 'text', required)
      .addColumn('rank', 'integer', (rank) => rank.notNull().unique())
      .addColumn('active', 'integer', required)
      .addColumn('months', 'integer', required)
      .addColumn('one_to_one_plan', 'text', required)
      .addColumn('includes_mobile_number', 'integer', required),
    tableWithId('modules')
      .addColumn('name', 'text', required)
      .addColumn('position', 'integer', required)
      .addColumn('import_name', 'text'),
    table('package_modules')
      .addColumn('package_id', 'integer', ownedBy('packages.id'))
      .addColumn('module_id', 'integer', ownedBy('modules.id'))
      .addPrimaryKeyConstraint('package_modules_key', ['package_id', 'module_id']),
    tableWithId('media')
      .addColumn('folder', 'text', (folder) => folder.notNull().unique())
      .addColumn('upload_id', 'text', (upload) => upload.unique())
      .addColumn('source_key', 'text')
      .addColumn('file_key', 'text')
      .addColumn('duration_seconds', 'double precision')
      .addColumn('has_poster', 'integer', zeroAtFirst)
      .addColumn('has_stream', 'integer', zeroAtFirst)
      .addColumn('step', 'text', required)
      .addColumn('percent', 'integer', zeroAtFirst)
      .addColumn('problem', 'text')
      .addColumn('created_at', 'bigint', required),
    tableWithId('videos')
      .addColumn('module_id', 'integer', ownedBy('modules.id'))
      .addColumn('name', 'text', required)
      .addColumn('position', 'integer', required)
      .addColumn('description', 'text', required)
      .addColumn('link', 'text')
      .addColumn('media_id', 'integer', (media) => media.references('media.id').unique())
      .addColumn('incoming_media_id', 'integer', (media) => media.references('media.id').unique())
      .addColumn('file_name', 'text')
      .addCheckConstraint('videos_one_source', sql`link is null or media_id is null`),
    index('videos', 'module_id'),

    tableWithId('users')
      .addColumn('type', 'text', (type) => type.notNull().check(sql`type in ('regular', 'administrator')`))
      .addColumn('status', 'text', (status) => status.notNull().check(sql`status in ('active', 'completed')`))
      .addColumn('username', 'text', required)
      .addColumn('username_key', 'text', (key) => key.notNull().unique())
      .addColumn('email', 'text', required)
      .addColumn('email_key', 'text', (key) => key.notNull().unique())
      .addColumn('password_hash', 'text')
      .addColumn('code_secret', 'text')
      .addColumn('last_code_step', 'bigint')
      .addColumn('firstname', 'text', required)
      .addColumn('lastname', 'text', required)
      .addColumn('phone', 'text', required)
      .addColumn('avatar_name', 'text')
      .addColumn('package_id', 'integer', (id) => id.notNull().references('packages.id'))
      .addColumn('street', 'text', blankAtFirst)
      .addColumn('postcode', 'text', blankAtFirst)
      .addColumn('city', 'text', blankAtFirst)
      .addColumn('country', 'text', blankAtFirst)
      .addColumn('term_start', 'text', required)
      .addColumn('term_end', 'text', required)
      .addColumn('term_months', 'integer', required)
      .addColumn('paused_since', 'text')
      .addColumn('resumed_on', 'text')
      .addColumn('everything_open', 'integer', zeroAtFirst)
      .addColumn('welcome_package_sent_on', 'text')
      .addColumn('last_active_at', 'bigint')
      .addColumn('base_package_id', 'integer', (id) => id.references('packages.id'))
      .addColumn('payment_barrier', 'text')
      .addColumn('created_at', 'bigint', required)
      .addCheckConstraint('users_administrators_active', sql`type = 'regular' or status = 'active'`),
    tableWithId('logins')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('secret_hash', 'text', (secret) => secret.notNull().unique())
      .addColumn('device', 'text', blankAtFirst)
      .addColumn('created_at', 'bigint', required)
      .addColumn('last_seen_at', 'bigint', required),
    index('logins', 'user_id'),
    table('one_time_links')
      .addColumn('token_hash', 'text', (token) => token.primaryKey())
      .addColumn('purpose', 'text', required)
      .addColumn('user_id', 'integer', perhapsOwnedBy('users.id'))
      .addColumn('expires_at', 'bigint', required),
    index('one_time_links', 'user_id'),

    table('completions')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('video_id', 'integer', ownedBy('videos.id'))
      .addColumn('completed_at', 'bigint', required)
      .addPrimaryKeyConstraint('completions_key', ['user_id', 'video_id'])
      .modifyEnd(clustered),
    index('completions', 'video_id'),
    table('video_viewings')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('video_id', 'integer', ownedBy('videos.id'))
      .addColumn('position_seconds', 'double precision', required)
      .addColumn('watched_at', 'bigint', required)
      .addPrimaryKeyConstraint('video_viewings_key', ['user_id', 'video_id'])
      .modifyEnd(clustered),
    index('video_viewings', 'video_id'),

    tableWithId('requests')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('kind', 'text', required)
      .addColumn('firstname', 'text', required)
      .addColumn('lastname', 'text', required)
      .addColumn('theme', 'text', required)
      .addColumn('message', 'text', required)
      .addColumn('package_id', 'integer', (id) => id.references('packages.id'))
      .addColumn('from_package_id', 'integer', (id) => id.notNull().references('packages.id'))
      .addColumn('status', 'text', required)
      .addColumn('created_at', 'bigint', required),
    index('requests', 'user_id'),
    index('requests', 'status'),
    tableWithId('mails')
      .addColumn('user_id', 'integer', perhapsOwnedBy('users.id'))
      .addColumn('recipient', 'text', required)
      .addColumn('reply_to', 'text')
      .addColumn('subject', 'text', required)
      .addColumn('body', 'text', required)
      .addColumn('password_link', 'text')
      .addColumn('occasion', 'text')
      .addColumn('bulk_kind', 'text')
      .addColumn('status', 'text', required)
      .addColumn('last_error', 'text')
      .addColumn('problem', 'text')
      .addColumn('created_at', 'bigint', required)
      .addColumn('finished_at', 'bigint')
      .addColumn('to_coach', 'integer', required)
      .addColumn('file_key', 'text'),
    index('mails', 'user_id'),
    index('mails', 'status'),
  ];
  for (const statement of statements) await statement.execute();
  await sql`insert into revisions (name, number) values
    ('accounts', 0), ('captions', 0), ('catalog', 0), ('recordings', 0), ('schedule', 0), ('settings', 0)`.execute(db);
}
