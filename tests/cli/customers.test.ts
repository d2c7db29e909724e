import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addDeafWebhook } from '../support/connections';
import { runWildheart } from '../support/process';
import { startWithCoach } from '../support/running';
import { scratchFolder } from '../support/scratch';
import { exportFile } from '../support/tables';

function fileWith(content: string) {
  const file = `${scratchFolder()}/kunden.csv`;
  writeFileSync(file, content);
  return file;
}

test('import and export work beside a running server, and a dry run writes nothing', async () => {
  const { admin, run } = await startWithCoach();
  const file = fileWith('Name;E-Mail;Paket;Lieblingsfarbe\nAnna Beispiel;anna@example.org;elite;grün\n');
  expect(await run(['customers', 'import', file, '--dry-run'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^1 created.*\n.*dry run/),
    stderr: 'Columns that are not read: "Lieblingsfarbe".\n',
  });
  expect((await admin.get('admin/overview')).usersActive).toBe(0);

  expect((await run(['customers', 'import', file, '--invite'])).stdout).toContain(
    '1 created, 0 updated, 0 unchanged, 1 invited.',
  );
  expect((await admin.get('user/getactiveusers')).users).toMatchObject([
    { lastname: 'Beispiel', package: 'WildHeart Elite' },
  ]);

  const { stdout } = await run(['customers', 'export']);
  expect(stdout).toBe(await exportFile(admin));
  expect((await run(['customers', 'import', fileWith(stdout)])).stdout).toBe(
    '0 created, 0 updated, 1 unchanged, 0 invited.\n',
  );

  await admin.patch('settings', { accessEndsWhenCompleted: true });
  await addDeafWebhook(admin);
  await run(['customers', 'import', fileWith('E-Mail;Status\nanna@example.org;abgeschlossen\n')]);
  expect((await admin.get('outgoing-webhooks')).messages).toMatchObject([{ event: 'access.ended' }]);
});

test('a faulty file is explained in English, by row and column', async () => {
  const run = (...args: string[]) => runWildheart(['customers', 'import', ...args]);
  expect(await run(fileWith('E-Mail;Start\na@example.org;03/04/2027\n'))).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(
      /^Error in row 2, column "Start": "03\/04\/2027" is ambiguous.*\nNothing was imported/m,
    ),
  });
  expect(await run('fehlt.csv')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^fehlt\.csv cannot be read/),
  });
  expect(await run(fileWith('%PDF'))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('not a CSV, xlsx, xls or ods file'),
  });
});

test('a second import prints what it changes, can skip rows and keep terms, and says when no mail can leave', async () => {
  const { admin, run } = await startWithCoach({ SMTP_URL: '' });
  const list = fileWith('E-Mail;Status\n\u200Banna@example.org;aktiv\n;Summe\n');
  const runImport = (...flags: string[]) => run(['customers', 'import', list, '--skip-rows', '3', ...flags]);
  expect((await runImport('--invite')).stdout).toContain('not sent, because no mail server is set');
  await admin.post('user/putusercomplete/2');
  expect((await runImport('--keep-terms')).stdout).toBe('0 created, 0 updated, 1 unchanged, 0 invited.\n');
  expect(await runImport()).toMatchObject({
    stdout: expect.stringContaining('Row 2, anna@example.org: Status changes from "abgeschlossen" to "aktiv".'),
    stderr: expect.stringContaining('becomes active again'),
  });
});
