import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { addCustomer, logIn } from '../support/client';
import { clip } from '../support/clips';
import { addAttachment, addRecording, addUploadedVideo, emptyBin } from '../support/course';
import { zeroPageOf } from '../support/damage';
import { lostOf, startWriters } from '../support/load';
import { runWildheart } from '../support/process';
import { start, startWithCoach } from '../support/running';
import { scratchFolder, waitFor } from '../support/scratch';

const newFile = () => `${scratchFolder()}/academy.tar`;
const restoreInto = (env, ...args: string[]) => runWildheart(['restore', ...args], { env });
const download = async (client, path) => Buffer.from(await (await client.raw('GET', path)).arrayBuffer());

test('a backup taken during writes restores all that was confirmed before it, with its files', async () => {
  const { admin, run } = await startWithCoach({ TRUST_PROXY: 'true' });
  const video = await addUploadedVideo(admin, 1, 'A');
  const sheet = await addAttachment(admin, 'modules/1', 'Blatt.pdf', '%PDF Übung');
  const recording = await addRecording(admin, `${'Ein sehr länger Name '.repeat(6)}.mp4`, clip(), { hidden: true });
  const writers = startWriters(admin, video, 'k');
  await waitFor('some writes', () => writers.confirmed.messages.length > 3);
  const before = structuredClone(writers.confirmed);
  const file = newFile();
  expect(await run(['backup', file])).toMatchObject({ code: 0, stderr: '' });
  expect((await writers.stop()).customers.length).toBeGreaterThan(before.customers.length);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(execFileSync('tar', ['-tf', file]).toString()).toMatch(/^wildheart-backup\.json\ndatabase\.sqlite\nfiles\//);

  const env = { DATA_DIR: `${scratchFolder()}/new` };
  expect(await restoreInto(env, file)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Restored the database and the files'),
  });
  const restored = await logIn((await start(['serve'], { env })).url, 'coach');
  expect(await lostOf(restored, before)).toEqual([]);
  for (const { url } of [video, sheet, recording])
    expect((await download(restored, url)).equals(await download(admin, url))).toBe(true);
  expect(await restored.get('recordings')).toMatchObject([{ hidden: true }]);
});

test('files that a copied programme shares are restored, also those that only the copy still names', async () => {
  const { admin, run } = await startWithCoach();
  await addUploadedVideo(admin, 1, 'In beiden');
  const dropped = await addUploadedVideo(admin, 1, 'Nur in der Kopie', clip('mp4', 1));
  await addAttachment(admin, 'modules/1', 'Blatt.pdf', '%PDF Übung');
  const { packages } = await admin.post('programmes/1/copy', { name: 'Herbst' });
  await admin.delete(`videos/${dropped.id}`);
  await emptyBin(admin);
  const [copy] = (await admin.get(`paks/${packages[0].id}`)).modules;
  const [file, env] = [newFile(), { DATA_DIR: `${scratchFolder()}/new` }];
  expect(await run(['backup', file])).toMatchObject({ code: 0, stderr: '' });
  const entries = execFileSync('tar', ['-tf', file]).toString().split('\n');
  expect(entries).toEqual([...new Set(entries)]);
  expect(await restoreInto(env, file)).toMatchObject({ code: 0, stderr: '' });

  const restored = await logIn((await start(['serve', '--no-encoding'], { env })).url, 'coach');
  const files = [...(await restored.get('modules/1')).videos, ...copy.videos];
  expect(files).toHaveLength(3);
  for (const [index, { url }] of files.entries())
    expect((await download(restored, url)).equals(readFileSync(index < 2 ? clip() : clip('mp4', 1)))).toBe(true);
  for (const id of [1, copy.id]) {
    const [{ url }] = await restored.get(`modules/${id}/attachments`);
    expect(String(await download(restored, url))).toBe('%PDF Übung');
  }
});

test('a damaged, cut or foreign file restores nothing, and data is replaced only with --force and no server', async () => {
  const server = await startWithCoach();
  const { admin, run, env } = server;
  await addAttachment(admin, 'modules/1', 'Blatt.pdf', '%PDF unverwechselbar');
  const file = newFile();
  await run(['backup', file]);
  const whole = readFileSync(file);
  await addCustomer(admin, 'danach');

  const flipped = Buffer.from(whole);
  flipped[whole.indexOf('unverwechselbar')] ^= 1;
  const faulty = [
    [flipped, /damaged: files\/attachments/],
    [whole.subarray(0, whole.length >> 1), /incomplete/],
    [whole.subarray(0, whole.lastIndexOf('checksums.json')), /incomplete/],
    ['Hallo', /no backup/],
    ['', /empty/],
  ] as const;
  const fresh = { DATA_DIR: scratchFolder() };
  for (const [content, cause] of faulty) {
    const broken = newFile();
    writeFileSync(broken, content);
    expect(await restoreInto(fresh, broken)).toMatchObject({ code: 1, stderr: expect.stringMatching(cause) });
  }
  expect(readdirSync(fresh.DATA_DIR, { recursive: true })).toEqual(['work']);

  expect(await restoreInto(env, file)).toMatchObject({ code: 1, stderr: expect.stringContaining('add --force') });
  expect(await restoreInto(env, file, '--force')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Stop the server'),
  });
  expect(await run(['backup', `${server.dataDir}/wildheart.sqlite`])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no backup'),
  });
  expect((await admin.get('admin/overview')).usersActive).toBe(1);

  await server.stop();
  const { stdout } = await restoreInto(env, file, '--force');
  const usernames = (database: string) =>
    new Sqlite(database).prepare('select username from users order by id').pluck().all();
  expect([usernames(`${server.dataDir}/wildheart.sqlite`), usernames(/kept as (.*)\./.exec(stdout)[1])]).toEqual([
    ['coach'],
    ['coach', 'danach'],
  ]);
});

test('a damaged database is named by the doctor, and a backup replaces it', async () => {
  const server = await startWithCoach();
  const file = newFile();
  await server.run(['backup', file]);
  await server.stop();
  writeFileSync(`${server.dataDir}/wildheart.sqlite`, 'kaputt '.repeat(1000));
  expect(await server.run(['doctor'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^failure +Database: .*\n.*wildheart restore[^]*ok +Storage/),
  });
  expect((await restoreInto(server.env, file)).code).toBe(1);
  expect((await restoreInto(server.env, file, '--force')).code).toBe(0);
  expect(await server.run(['doctor'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^ok +Database[^]*warning +Mail.*\n.*SMTP_URL/),
  });
});

test('a page that is zeroed while the server is off fails health after the start, and the last backup mends it', async () => {
  const server = await startWithCoach();
  const file = newFile();
  await server.run(['backup', file]);
  await server.stop();
  zeroPageOf(server.dataDir, 'notes');
  const health = async ({ url }) => (await fetch(`${url}/api/health`)).status;
  const damaged = await start(['serve'], { env: server.env });
  await waitFor('health to fail', async () => (await health(damaged)) === 503);
  expect(await server.run(['backup', file])).toMatchObject({ code: 1, stderr: expect.stringContaining('is damaged') });
  await damaged.stop();

  expect((await restoreInto(server.env, file, '--force')).code).toBe(0);
  const mended = await start(['serve'], { env: server.env });
  expect(await health(mended)).toBe(200);
  rmSync(server.dataDir, { recursive: true });
  await mended.stop();
  await expect(start(['serve'], { env: server.env })).rejects.toThrow(/vanished while the academy was running/);
});
