import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '../migrate';
import { connectSqlite } from '../open';

test('earlier replies learn which wait they ended, and videos since when they have their file', async () => {
  const folder = mkdtempSync(`${tmpdir()}/wildheart-test-`);
  const db = await connectSqlite(`${folder}/db`);
  onTestFinished(() => db.destroy().then(() => rmSync(folder, { recursive: true })));
  const rows = async (query: string) => (await sql.raw(query).execute(db)).rows;
  await migrate(db, 'sqlite', '0042-login-links');
  await rows(`insert into media (folder, step, created_at) values ('videos/a', 'done', 77)`);
  await rows(`insert into videos (module_id, name, position, description, media_id)
    values (1, 'A', 1, '', 1), (1, 'B', 2, '', null)`);
  await rows(`insert into users (username, username_key, email, email_key, firstname, lastname, phone, type, created_at)
    values ('anna', 'anna', 'a@example.org', 'a@example.org', '', '', '', 'regular', 0)`);
  await rows(`insert into answers (user_id, question_id, wording_hash, week, question, video_id, module_id, programme_id,
      lesson_title, module_title, value, displaced, revision, shared_at, created_at, updated_at)
    values (1, 1, '', '', '{}', 1, 1, 1, '', '', '"Ja"', '[]', 1, 10, 0, 0)`);
  await rows('insert into threads (user_id, answer_id, active_at) values (1, 1, 0)');
  // Shared at 10. The coach writes twice, the customer twice, and the coach again.
  await rows(`insert into thread_messages (thread_id, from_coach, text, created_at)
    values (1, 1, '', 20), (1, 1, '', 30), (1, 0, '', 40), (1, 0, '', 50), (1, 1, '', 60)`);

  await migrate(db, 'sqlite');
  const column = async (query: string) => (await rows(query)).flatMap((row) => Object.values(row));
  expect(await column('select waited_since from thread_messages order by id')).toEqual([10, null, null, null, 40]);
  expect(await column('select source_replaced_at from videos order by id')).toEqual([77, 0]);
});
