import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addCustomer, createClient, logIn } from '../support/client';
import { addCourse, complete } from '../support/course';
import { runWildheart } from '../support/process';
import { start, startWithCoach } from '../support/running';
import { freePort, scratchFolder, waitFor } from '../support/scratch';

test.for([
  ['SIGTERM', { code: 0, stderr: '' }],
  ['SIGINT', { code: 0, stderr: '' }],
  ['SIGKILL', { signal: 'SIGKILL' }],
] as const)('after %s, the next start has all data and logins and no set-up link', async ([signal, ending]) => {
  const first = await startWithCoach();
  const customer = await addCustomer(first.admin);
  await complete(customer, (await addCourse(first.admin)).A);
  expect(await first.stop(signal)).toMatchObject(ending);

  const second = await start(['serve'], { env: first.env });
  expect(second.setupLink).toBeUndefined();
  expect(await customer.get('users/progress')).toMatchObject({ display: 20 });
});

test('it stops cleanly while an upload hangs', async () => {
  const { admin, url, stop } = await startWithCoach();
  const id = await admin.startUpload(1000);
  const body = new ReadableStream({ start: (stream) => stream.enqueue(new Uint8Array(10)) });
  const headers = {
    authorization: `Bearer ${admin.jwt}`,
    'tus-resumable': '1.0.0',
    'upload-offset': '0',
    'content-type': 'application/offset+octet-stream',
  };
  const hanging = fetch(`${url}/api/uploads/${id}`, { method: 'PATCH', headers, body, duplex: 'half' }).catch(
    () => 'cut off',
  );
  await admin.get('health');

  expect(await stop()).toMatchObject({ code: 0 });
  expect(await hanging).toBe('cut off');
});

test('npm start reaches the set-up link, and stopping npm stops the server', async () => {
  const PORT = String(await freePort());
  const env = {
    ...process.env,
    PORT,
    HOST: '',
    BASE_URL: '',
    DATA_DIR: scratchFolder(),
    DATABASE_URL: '',
    SMTP_URL: '',
  };
  const npm = spawn('npm', ['start'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  let printed = '';
  npm.stdout.on('data', (text) => (printed += text));
  await waitFor('the set-up link', () => printed.includes('/einrichten/'));

  npm.kill('SIGTERM');
  // The pipe closes only once the server has let go of it too.
  await once(npm, 'close');
  await expect(fetch(`http://127.0.0.1:${PORT}/api/health`)).rejects.toThrow();
});

test('settings come from .env, and the environment wins', async () => {
  const cwd = scratchFolder();
  writeFileSync(`${cwd}/.env`, 'BASE_URL=https://academy.example.org\r\nPORT=1\r\n');
  const { setupLink, url } = await start(['serve'], { cwd });
  expect(setupLink).toMatch(/^https:\/\/academy\.example\.org\/einrichten\//);
  expect(await createClient(url).get('health')).toEqual({ status: 'ok' });
});

test.for([
  ['PORT', 'achtzig'],
  ['HOST', 'localhost:3000'],
  ['BASE_URL', 'academy.example.org/kurs'],
  ['DATABASE_URL', 'mysql://user:geheim@127.0.0.1/db'],
  ['SMTP_URL', 'user:geheim@mail.example.org'],
  ['MAIL_FROM', 'Maria'],
  ['TRUST_PROXY', 'vielleicht'],
])('a bad %s stops the start with one sentence that names it', async ([name, value]) => {
  const { code, stderr } = await runWildheart(['serve'], { env: { [name]: value } });
  expect(code).toBe(1);
  expect(stderr).toMatch(new RegExp(`^${name} must be [^\\n]+\\.\\n$`));
  expect(stderr).not.toContain('geheim');
});

test('half of the S3 settings stop the start with the name of what is missing', async () => {
  expect(await runWildheart(['serve'], { env: { S3_BUCKET: 'academy' } })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^S3_ACCESS_KEY_ID must be set/),
  });
});

test('a port in use is named', async () => {
  const { env } = await start();
  expect(await runWildheart(['serve'], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`PORT ${env.PORT} is in use`),
  });
});

test('the demo needs no other program, stays out of the real data, and its logins and clips work', async () => {
  const env = { PATH: '', DATABASE_URL: 'postgres://127.0.0.1:1/real' };
  const { url, logins, printed, dataDir } = await start(['demo'], { env });
  const [admin, ...customers] = await Promise.all(
    logins.map(({ username, password }) => logIn(url, username, password)),
  );

  expect(printed.stdout).toContain(`sample data in ${dataDir}/demo`);
  expect(customers.pop().user.assistant).toBe(true);
  expect(customers.map(({ user }) => user.package)).toEqual([
    'WildHeart Basic',
    'WildHeart Elite',
    'WildHeart Ultimate',
    'Challenge',
    'Neuanfang in der Gruppe',
    'WildHeart Ultimate',
    'WildHeart Basic',
  ]);
  const { usersActive, usersComplete } = await admin.get('admin/overview');
  expect(usersActive + usersComplete).toBe(43);
  const modules = await admin.get('modules');
  expect(await admin.get('programmes')).toHaveLength(5);
  expect(modules.slice(0, 25).map(({ videos }) => videos.length)).toEqual(Array(25).fill(6));
  expect((await admin.raw('HEAD', modules[24].videos[5].url)).headers.get('content-type')).toBe('video/mp4');
  expect((await admin.get('callfolder')).length).toBeGreaterThan(0);
});

test.for(['serve', 'demo', 'admin add', 'admin reset-password', 'content import'])('%s has --help', async (command) => {
  const { code, stdout } = await runWildheart([...command.split(' '), '--help']);
  expect([code, stdout]).toEqual([0, expect.stringContaining(`Usage: wildheart ${command}`)]);
});
