import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startAcademy } from '../support/academy';
import { addCustomer, createClient, logIn, refusal, setUpCoach } from '../support/client';
import { addAttachment, addRecording, addUploadedVideo, addVideo, complete, encoded, soundOf } from '../support/course';
import { lostOf, startWriters } from '../support/load';
import { runWildheart } from '../support/process';
import { start, startWithCoach } from '../support/running';
import { scratchFolder, waitFor } from '../support/scratch';
import { startPostgres, startProxy, startS3 } from '../support/servers';
import { startSmtp, tokenIn } from '../support/smtp';
import { isThorough } from '../support/thorough';

const download = async (client, path, headers?) =>
  Buffer.from(await (await client.raw('GET', path, undefined, headers)).arrayBuffer());

describe.runIf(isThorough)('on PostgreSQL and S3', () => {
  let postgres, s3;
  beforeAll(async () => {
    [postgres, s3] = await Promise.all([startPostgres(), startS3()]);
  }, 200_000);
  afterAll(async () => {
    postgres?.stop();
    await s3?.stop();
  });
  const newPlace = async () => ({ ...postgres.newDatabase(), ...(await s3.newBucket()) });

  /** Two instances that share no folder, behind a proxy that takes turns. */
  async function startPair(env = {}) {
    const shared = { ...(await newPlace()), TRUST_PROXY: 'true', ...env };
    const instances = await Promise.all([1, 2].map(() => start(['serve', '--no-encoding'], { env: shared })));
    const proxy = await startProxy(instances.map(({ url }) => url));
    onTestFinished(proxy.stop);
    return { shared, instances, proxy, admin: await setUpCoach(proxy.url, tokenIn(instances[0].setupLink)) };
  }

  test('an academy moves from SQLite and disk, and back', async () => {
    const small = await startWithCoach();
    const video = await addUploadedVideo(small.admin, 1, 'A');
    await encoded(small.admin);
    const recording = await addRecording(small.admin, 'Größe & Mut + 100%.mp4');
    await complete(await addCustomer(small.admin), video);
    await encoded(small.admin);
    for (const path of [`videos/${video.id}`, `recordings/${recording.id}`]) await soundOf(small.admin, path);
    async function whatSheSees(url: string) {
      const customer = await logIn(url, 'kundin');
      const { hls, sound, poster } = await customer.get(`videos/${video.id}`);
      const files = await Promise.all(
        [video.url, hls, sound, poster, recording.url].map(async (path) =>
          (await download(customer, path)).toString('base64'),
        ),
      );
      return { user: customer.user, recordings: await customer.get('recordings'), files };
    }
    const expected = await whatSheSees(small.url);

    let from = small.env;
    for (const place of [await newPlace(), {}]) {
      const file = `${scratchFolder()}/academy.tar`;
      const env = { ...place, DATA_DIR: scratchFolder() };
      expect(await runWildheart(['backup', file], { env: from })).toMatchObject({ code: 0, stderr: '' });
      expect(await runWildheart(['restore', file], { env })).toMatchObject({ code: 0, stderr: '' });
      expect((await runWildheart(['restore', file], { env })).code).toBe(1);
      expect(await runWildheart(['restore', file, '--force'], { env })).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('before-restore'),
      });
      const server = await start(['serve'], { env });
      expect(await whatSheSees(server.url)).toEqual(expected);
      from = server.env;
    }
  });

  test('a SQLite file that a restore set aside goes after 30 days, also when the files are on S3', async () => {
    const { dataDir, setTime, backUpNightly } = await startAcademy(await s3.newBucket());
    const setAside = `${dataDir}/backups/before-restore-2027-03-09.sqlite`;
    mkdirSync(`${dataDir}/backups`, { recursive: true });
    writeFileSync(setAside, 'the former database');
    utimesSync(setAside, new Date('2027-03-09'), new Date('2027-03-09'));
    for (const [night, isKept] of [
      ['2027-04-07', true],
      ['2027-04-09', false],
    ]) {
      setTime(`${night}T02:00Z`);
      await backUpNightly();
      expect(existsSync(setAside)).toBe(isKept);
    }
  });

  test('logins, throttling, edits, uploads, recordings and jobs hold across two instances and a worker', async () => {
    const smtp = await startSmtp();
    onTestFinished(smtp.stop);
    const { shared, instances, proxy, admin } = await startPair({ SMTP_URL: smtp.url });
    const customer = await addCustomer(admin);
    const onEach = (member) => instances.map(({ url }) => createClient(url, { authorization: `Bearer ${member.jwt}` }));
    const seenByBoth = (read) => Promise.all(onEach(customer).map(read));

    await seenByBoth((client) => client.get('modules/1'));
    await admin.patch('modules/1', { name: 'Ankommen' });
    await admin.patch('settings', { welcomeText: 'Neu' });
    expect(
      await seenByBoth(async (client) => [
        (await client.get('modules/1')).name,
        (await client.get('home')).welcomeText,
      ]),
    ).toEqual(Array(2).fill(['Ankommen', 'Neu']));

    // Chunks on either side of S3's smallest part, each to another instance.
    const content = randomBytes(15 * 1024 * 1024);
    const upload = await admin.startUpload(content.length);
    for (const [from, to] of [
      [0, 1],
      [1, 9],
      [9, 10],
      [10, 15],
    ].map((cut) => cut.map((megabytes) => megabytes * 1024 * 1024))) {
      expect((await admin.sendChunk(upload, from, content.subarray(from, to))).status).toBe(204);
    }
    const sheet = await admin.post('modules/1/attachments', { name: 'Groß.pdf', upload });
    expect((await download(customer, sheet.url)).equals(content)).toBe(true);
    expect(await download(customer, sheet.url, { range: 'bytes=-100' })).toEqual(content.subarray(-100));
    expect((await admin.tus('HEAD', `uploads/${upload}`)).status).toBe(404);

    const video = await addUploadedVideo(admin, 1, 'A');
    await addRecording(admin, '2027-03-04 Call.mp4');
    expect(await seenByBoth((client) => client.get('callfolder'))).toEqual(Array(2).fill(['2027-03-04 Call.mp4']));
    expect(await admin.get('processing')).toMatchObject(Array(2).fill({ step: 'prepare' }));
    await start(['worker'], { env: shared });
    await encoded(admin);
    expect((await download(customer, (await customer.get(`videos/${video.id}`)).hls)).toString()).toContain('#EXTM3U');
    const sound = await soundOf(admin, `videos/${video.id}`);
    expect((await download(customer, sound, { range: 'bytes=4-7' })).toString()).toBe('ftyp');

    for (let count = 0; count < 6; count += 1) await admin.post('user', { email: `k${count}@example.org` });
    await waitFor('the invitations', async () =>
      (await admin.get('mails')).others.every(({ status }) => status === 'sent'),
    );
    expect(smtp.mails).toHaveLength(6);

    const guess = () => createClient(proxy.url).send('POST', 'login', { username: 'kundin', password: 'ganz falsch' });
    for (let count = 0; count < 10; count += 1) expect((await guess()).status).toBe(401);
    expect([(await guess()).status, (await guess()).status]).toEqual([429, 429]);
    await customer.post('logout');
    expect(await seenByBoth(async (client) => (await client.raw('GET', 'home')).status)).toEqual([401, 401]);
  });

  test('one of two instances is killed under load, and the other has all that was confirmed', async () => {
    const { instances, admin } = await startPair();
    const writers = startWriters(admin, await addVideo(admin, 1, 'A'), 'k', 6);
    await waitFor('some writes', () => writers.confirmed.messages.length > 10);
    await instances[0].stop('SIGKILL');
    const survivor = await logIn(instances[1].url, 'coach');
    const direct = startWriters(survivor, { key: '1/1' }, 'danach');
    await waitFor('more writes', () => direct.confirmed.messages.length > 10);
    for (const confirmed of [await writers.stop(), await direct.stop()])
      expect(await lostOf(survivor, confirmed)).toEqual([]);
  });

  test('a crash of PostgreSQL under load gives a clear error, then recovery without a restart', async () => {
    const { admin } = await startWithCoach({ ...postgres.newDatabase(), TRUST_PROXY: 'true' });
    const writers = startWriters(admin, await addVideo(admin, 1, 'A'), 'k');
    await waitFor('some writes', () => writers.confirmed.messages.length > 5);
    postgres.stop();
    const during = [await admin.send('GET', 'health'), await admin.send('POST', 'user', { email: 'neu@example.org' })];
    const page = await admin.raw('GET', '/dashboard');
    postgres.start();
    expect(during).toEqual(Array(2).fill(refusal(503, 'temporarily-unavailable')));
    expect(page.headers.get('content-type')).toContain('text/html');

    const before = writers.confirmed.messages.length;
    await waitFor('more writes', () => writers.confirmed.messages.length > before + 5);
    expect(await lostOf(admin, await writers.stop())).toEqual([]);
    expect((await admin.send('POST', 'user', { email: 'neu@example.org' })).status).toBe(200);
  });

  test('while S3 is down, files give a clear error and all else works; afterwards an upload goes through', async () => {
    const { admin, run } = await startWithCoach(await newPlace());
    const sheet = await addAttachment(admin, 'modules/1', 'Alt.pdf', '%PDF alt');
    const upload = await admin.upload(Buffer.from('%PDF neu'));
    const attach = () => admin.send('POST', 'modules/1/attachments', { name: 'Neu.pdf', upload });

    await s3.stop();
    const during = [await admin.send('GET', sheet.url), await attach()];
    const [doctor, customer] = [await run(['doctor']), await addCustomer(admin)];
    await s3.start();
    expect(during).toEqual(Array(2).fill(refusal(503, 'temporarily-unavailable')));
    expect(doctor).toMatchObject({ code: 1, stdout: expect.stringMatching(/failure +Storage: The S3 storage/) });

    await waitFor('the upload', async () => (await attach()).status === 200);
    const attachments = await customer.get('modules/1/attachments');
    expect(await Promise.all(attachments.map(async ({ url }) => String(await download(customer, url))))).toEqual([
      '%PDF alt',
      '%PDF neu',
    ]);
  });
});
