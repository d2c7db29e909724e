import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { createClient, logIn, PASSWORD } from '../support/client';
import { startWithCoach } from '../support/running';
import { enableCodes } from '../support/second-factors';
import { tokenIn } from '../support/smtp';

const add = (name: string) => [
  'admin',
  'add',
  '--username',
  name,
  '--email',
  `${name}@example.org`,
  '--password-stdin',
];

test('admin add works beside a running server, whatever line ending the password has', async () => {
  const { run, url } = await startWithCoach();
  const password = ' grüne Hügel ';
  const inputs = [password, `${password}\n`, `\uFEFF${password}\r\n`];
  for (const [index, stdin] of inputs.entries()) {
    expect(await run(add(`neu${index}`), stdin)).toMatchObject({ code: 0 });
    expect((await logIn(url, `neu${index}`, password)).user.type).toBe('administrator');
  }
});

test('admin add makes an assistant, whom the other commands do not take for the coach', async () => {
  const { run, url } = await startWithCoach();
  await run([...add('sina'), '--assistant'], PASSWORD);
  expect((await logIn(url, 'sina')).user).toMatchObject({ type: 'administrator', assistant: true });
  expect((await run(['admin', 'reset-password'])).stdout).toMatch(/^coach can choose/);
});

test('admin add cleans a pasted address', async () => {
  const { run, url } = await startWithCoach();
  await run(['admin', 'add', '--username', 'neu', '--email', '\u200Bneu@example.org', '--password-stdin'], PASSWORD);
  expect((await logIn(url, 'neu@example.org')).user.email).toBe('neu@example.org');
});

test('a password that is not UTF-8 is refused, not stored garbled', async () => {
  const { run } = await startWithCoach();
  for (const stdin of [Buffer.from('grüne Hügel', 'latin1'), Buffer.from('weite Felder', 'utf16le')])
    expect(await run(add('neu'), stdin)).toMatchObject({ code: 1, stderr: 'The password must be UTF-8 text.\n' });
});

// The API tests hash cheaply, so only the built command shows the real costs.
test("a password is stored as Argon2id with OWASP's minimum costs", async () => {
  const { dataDir } = await startWithCoach();
  const database = new Sqlite(`${dataDir}/wildheart.sqlite`, { readonly: true });
  const stored = database.prepare('select password_hash from users').pluck().get();
  database.close();
  expect(stored).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
});

test('admin add says in English what is wrong', async () => {
  const { run } = await startWithCoach();
  expect(await run(add('neu'), 'kurz')).toMatchObject({
    code: 1,
    stderr: 'The password needs at least 8 characters.\n',
  });
  expect(await run(add('COACH'), PASSWORD)).toMatchObject({ code: 1, stderr: expect.stringContaining('is taken') });
});

test('admin reset-password prints a link, or sets the password and ends the logins', async () => {
  const { run, url, admin } = await startWithCoach();
  await run(['admin', 'reset-password', '--password-stdin'], 'ein neuer Morgen');
  expect((await admin.send('POST', 'user/refresh')).status).toBe(401);
  const again = await logIn(url, 'coach', 'ein neuer Morgen');
  expect(again.user.id).toBe(1);
  expect(JSON.stringify(await again.get('mails'))).toContain('Dein Passwort wurde geändert');

  const token = tokenIn(/http\S+/.exec((await run(['admin', 'reset-password'])).stdout)[0]);
  await createClient(url).post('user/resetpassword', { token, newpassword: PASSWORD, confirmpassword: PASSWORD });
  expect((await logIn(url, 'coach')).user.id).toBe(1);
});

test('admin reset-second-factors lets an administrator in who has lost her phone, and the audit log says so', async () => {
  const { run, url, admin } = await startWithCoach();
  await enableCodes(admin, Date.now());
  await expect(logIn(url, 'coach')).rejects.toThrow('code-required');
  expect(await run(['admin', 'reset-second-factors'])).toMatchObject({ code: 0 });
  const { entries } = await (await logIn(url, 'coach')).post('audit-log/search', { source: 'command' });
  expect(entries).toMatchObject([{ actor: 'Befehl auf dem Server', subject: 'Maria Muster' }]);
});
