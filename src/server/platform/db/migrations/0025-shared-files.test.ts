import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '../migrate';
import { connectSqlite } from '../open';

test('making the videos anew on SQLite keeps what refers to them, and gives out no id again', async () => {
  const folder = mkdtempSync(`${tmpdir()}/wildheart-test-`);
  const db = await connectSqlite(`${folder}/db`);
  onTestFinished(() => db.destroy().then(() => rmSync(folder, { recursive: true })));
  const rows = async (query: string) => (await sql.raw(query).execute(db)).rows;
  const addVideo = () =>
    rows(
      `insert into videos (module_id, name, position, description, media_id) values (1, 'A', 1, '', 1) returning id`,
    );
  await migrate(db, 'sqlite', '0024-offers-and-groups');
  await rows(`insert into media (folder, step, created_at) values ('videos/a', 'done', 0)`);
  await addVideo();
  await rows(`insert into captions (video_id, cues) values (1, '[]')`);
  await rows(`insert into attachments (kind, video_id, name, file_key, bytes) values ('video', 1, 'Blatt', 'a', 1)`);
  await rows(`update sqlite_sequence set seq = 7 where name = 'videos'`);
  await expect(addVideo()).rejects.toThrow('UNIQUE');

  await migrate(db, 'sqlite');
  expect(await addVideo()).toEqual([{ id: 8 }]);
  expect(await rows('select video_id from captions union all select video_id from attachments')).toHaveLength(2);
  expect(await rows('pragma foreign_key_check')).toEqual([]);
  await rows('delete from attachments');
  await rows('delete from videos');
  expect(await rows('select id from captions')).toEqual([]);
});
