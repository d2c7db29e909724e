import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FOLDER } from '../../src/server/areas/operations/offsite/bucket';
import { backUpOffsite } from '../../src/server/areas/operations/offsite/run';
import { readConfig } from '../../src/server/platform/config';
import { openStorage } from '../../src/server/platform/storage/open';
import { startAcademy } from '../support/academy';
import { addCheapKey } from '../support/cheap-repository';
import { addCustomer, logIn } from '../support/client';
import { addRecording, addUploadedVideo, complete, encoded, soundOf } from '../support/course';
import { restic, restoreFrom, sizesIn, startBackedUpAcademy, startListener } from '../support/offsite';
import { runWildheart } from '../support/process';
import { start, startWithCoach } from '../support/running';
import { scratchFolder, waitFor } from '../support/scratch';
import { startPostgres, startS3 } from '../support/servers';
import { isThorough } from '../support/thorough';

const MB = 1024 ** 2;
const download = async (client, path) => Buffer.from(await (await client.raw('GET', path)).arrayBuffer());
const storageOf = (env) => openStorage(readConfig({ DATA_DIR: scratchFolder(), ...env }));

/** Stands between a client and SeaweedFS, and counts the bytes of the bodies in each direction. */
async function startMeter(endpoint: string) {
  const bytes = { up: 0, down: 0 };
  const { url } = await startListener((incoming, answer) => {
    const { method, headers } = incoming;
    const passed = request(endpoint + incoming.url, { method, headers }, (response) => {
      response.on('data', (chunk) => (bytes.down += chunk.length));
      response.pipe(answer.writeHead(response.statusCode, response.headers));
    });
    incoming.on('data', (chunk) => (bytes.up += chunk.length)).pipe(passed.on('error', () => answer.destroy()));
  });
  return { url, bytes, reset: () => Object.assign(bytes, { up: 0, down: 0 }) };
}

const formFor = ({ S3_ENDPOINT, S3_BUCKET, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY }) => ({
  endpoint: S3_ENDPOINT,
  bucket: S3_BUCKET,
  region: '',
  accessKeyId: S3_ACCESS_KEY_ID,
  secretAccessKey: S3_SECRET_ACCESS_KEY,
});

const finishedRun = (admin) =>
  waitFor('the backup', async () => {
    const status = await admin.get('settings/offsite');
    return !status.isRunning && (status.lastRun || status.failure) && status;
  });

describe.runIf(isThorough)('off-site backups in SeaweedFS', () => {
  let postgres, s3;
  beforeAll(async () => {
    [postgres, s3] = await Promise.all([startPostgres(), startS3()]);
  }, 200_000);
  afterAll(async () => {
    postgres?.stop();
    await s3?.stop();
  });

  test.each([
    ['SQLite and disk', async () => ({})],
    ['PostgreSQL and S3', async () => ({ ...postgres.newDatabase(), ...(await s3.newBucket()) })],
  ])(
    'an academy on %s is deleted, and comes back from the sheet alone',
    async (_name, newPlace: () => Promise<any>) => {
      const place = await newPlace();
      const files = place.S3_ENDPOINT && (await startMeter(place.S3_ENDPOINT));
      const lost = await startWithCoach({ ...place, S3_ENDPOINT: files?.url, ALLOW_PRIVATE_ADDRESSES: 'true' });
      const { admin } = lost;
      const video = await addUploadedVideo(admin, 1, 'A');
      const recording = await addRecording(admin, 'Größe & Mut + 100%.mp4');
      const upload = await admin.upload(randomBytes(8 * MB));
      const workbook = await admin.post('modules/1/attachments', { name: 'Groß.pdf', upload });
      await encoded(admin);
      for (const path of [`videos/${video.id}`, `recordings/${recording.id}`]) await soundOf(admin, path);
      await complete(await addCustomer(admin), video);
      async function whatSheSees(url: string) {
        const customer = await logIn(url, 'kundin');
        const { hls, poster } = await customer.get(`videos/${video.id}`);
        const paths = [video.url, hls, poster, recording.url, workbook.url];
        const contents = await Promise.all(paths.map(async (path) => (await download(customer, path)).toString('hex')));
        return { user: customer.user, recordings: await customer.get('recordings'), contents };
      }
      const expected = await whatSheSees(lost.url);

      const bucket = await s3.newBucket();
      const backups = await startMeter(bucket.S3_ENDPOINT);
      expect(await admin.put('settings/offsite', { ...formFor(bucket), endpoint: backups.url })).toEqual({
        problem: null,
      });
      const sheet = await admin.post('settings/offsite/sheet');
      await addCheapKey(await storageOf(bucket), FOLDER, sheet.key);
      await admin.post('settings/offsite/sheet/confirmation', { id: sheet.id });
      expect(await finishedRun(admin)).toMatchObject({ failure: null, lastTrial: { files: 5 } });
      const firstNight = backups.bytes.up;

      await admin.patch('settings', { welcomeText: 'Vom letzten Tag' });
      for (const meter of [backups, files]) meter?.reset();
      expect(await lost.run(['offsite', 'backup'])).toMatchObject({ code: 0, stderr: '' });
      const quietNight = { up: backups.bytes.up, fromStorage: files?.bytes.down ?? 0 };
      expect(firstNight).toBeGreaterThan(8 * MB);
      expect(quietNight.fromStorage).toBeLessThan(MB / 20);

      const printed = JSON.stringify(await lost.stop());
      for (const secret of [sheet.key, bucket.S3_SECRET_ACCESS_KEY]) expect(printed).not.toContain(secret);
      rmSync(lost.dataDir, { recursive: true });
      if (place.S3_BUCKET) {
        const storage = await storageOf(place);
        for (const folder of ['videos', 'calls', 'attachments']) await storage.removeFolder(folder);
      }

      const env = { ...(await newPlace()), DATA_DIR: `${scratchFolder()}/new` };
      const valueOf = (name: string) => sheet.variables.find((variable) => variable.name === `AWS_${name}`).value;
      const answers = [sheet.repository, ...['ACCESS_KEY_ID', 'SECRET_ACCESS_KEY', 'DEFAULT_REGION'].map(valueOf)];
      const qrCode = [{ name: 'Repository', value: sheet.repository }, ...sheet.variables].map(
        ({ name, value }) => `${name}: ${value}`,
      );
      const linesWith = (key: string) => (place.S3_BUCKET ? [...qrCode, `Key: ${key}`] : [...answers, key]);
      const restore = (key: string) =>
        runWildheart(['offsite', 'restore'], { env, stdin: `${linesWith(key).join('\n')}\n` });
      expect(await restore('vertippt')).toMatchObject({ code: 1, stderr: expect.stringContaining('does not open') });
      expect(await restore(sheet.key)).toMatchObject({ code: 0, stderr: '' });
      if (!env.DATABASE_URL) expect(quietNight.up).toBeLessThan(statSync(`${env.DATA_DIR}/wildheart.sqlite`).size);
      expect(quietNight.up).toBeLessThan(MB / 5);

      const { url } = await start(['serve'], { env });
      expect(await whatSheSees(url)).toEqual(expected);
      const coach = await logIn(url, 'coach');
      expect((await coach.get('settings')).welcomeText).toBe('Vom letzten Tag');
      expect(await finishedRun(coach)).toMatchObject({ failure: null, sheet: 'confirmed' });
    },
    400_000,
  );

  test('a bucket that holds a repository needs its key, and a new key replaces a lost sheet', async () => {
    const [first, second] = [
      await startAcademy({ ALLOW_PRIVATE_ADDRESSES: 'true' }),
      await startAcademy({ ALLOW_PRIVATE_ADDRESSES: 'true' }),
    ];
    const form = formFor(await s3.newBucket());
    const causeOf = async ({ admin }, changes = {}) =>
      (await admin.put('settings/offsite', { ...form, ...changes })).problem?.cause;
    expect(await causeOf(first, { secretAccessKey: 'wrong' })).toBe('login');
    expect(await causeOf(first, { bucket: 'mistyped' })).toBe('no-bucket');
    expect(await causeOf(first)).toBeUndefined();
    const old = await first.admin.post('settings/offsite/sheet');
    await first.admin.post('settings/offsite/sheet/confirmation', { id: old.id });
    expect(await causeOf(first, { secretAccessKey: '' })).toBeUndefined();
    expect((await first.admin.get('settings/offsite')).sheet).toBe('confirmed');

    await first.admin.post('settings/offsite/key');
    const renewed = await first.admin.post('settings/offsite/sheet');
    await first.admin.post('settings/offsite/key');
    expect(await first.admin.post('settings/offsite/sheet')).toEqual(renewed);
    expect(await causeOf(second)).toBe('needs-key');
    expect(await causeOf(second, { key: old.key })).toBe('wrong-key');
    expect((await second.admin.get('settings/offsite')).source).toBe('none');
    expect(await causeOf(second, { key: renewed.key })).toBeUndefined();

    const told = JSON.stringify([
      await first.admin.post('audit-log/search', {}),
      await first.admin.get('settings/offsite'),
    ]);
    expect(told).toContain('Schlüssel der Sicherung erneuert');
    for (const secret of [old.key, renewed.key, form.secretAccessKey]) expect(told).not.toContain(secret);
  });

  test('files in S3 pass through the disk in batches, once each, and again only if the repository lost them', async () => {
    const { services, dataDir, repository, snapshots } = await startBackedUpAcademy(await s3.newBucket());
    const contents = Object.fromEntries([1, 2, 3, 4].map((number) => [`videos/${number}/video.mp4`, randomBytes(MB)]));
    for (const [key, content] of Object.entries(contents)) await services.storage.write(key, content);

    const fetched: string[] = [];
    let [mostOnDisk, failsAt] = [0, 3];
    const stagedBytes = () =>
      Object.keys(existsSync(`${dataDir}/work`) ? sizesIn(`${dataDir}/work`) : {})
        .filter((file) => file.endsWith('.mp4'))
        .reduce((sum, file) => sum + statSync(file).blocks * 512, 0);
    async function read(key: string) {
      mostOnDisk = Math.max(mostOnDisk, stagedBytes());
      if (fetched.push(key) === failsAt) throw new Error('The storage is down');
      return services.storage.read(key);
    }
    async function night() {
      const watched = { ...services, storage: { ...services.storage, read } };
      return [await backUpOffsite(watched, { batchBytes: 2 * MB }), fetched.splice(0).length];
    }

    expect(await night()).toEqual([expect.objectContaining({ cause: 'other' }), 3]);
    await expect(restoreFrom(repository)).rejects.toThrow(/no finished backup/);
    failsAt = 0;
    // The other two files, and then all four for the first trial.
    expect([await night(), snapshots().length]).toEqual([['done', 2 + 4], 1]);
    expect(mostOnDisk).toBeLessThan(1.5 * MB);
    expect(await night()).toEqual(['done', 0]);

    contents['videos/1/video.mp4'] = randomBytes(MB + 1);
    await services.storage.write('videos/1/video.mp4', contents['videos/1/video.mp4']);
    await services.storage.remove('videos/2/video.mp4');
    delete contents['videos/2/video.mp4'];
    expect(await night()).toEqual(['done', 1]);

    // The pack with the last two files. restic then reads their stand-ins, which hold only zeros.
    const packs = Object.entries(sizesIn(`${repository}/data`)).filter(([, bytes]) => bytes > 2 * MB);
    const [[lastPack]] = packs.sort(([a], [b]) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    expect(readFileSync(lastPack).length).toBeLessThan(3 * MB);
    rmSync(lastPack);
    restic(repository, 'rebuild-index');
    expect((await night())[1]).toBe(2);

    const place = await s3.newBucket();
    const steps = [];
    await restoreFrom(repository, { place, batchBytes: 2 * MB, onProgress: (done) => steps.push(done) });
    const restored = await storageOf(place);
    expect([(await restored.listDeep('videos')).length, steps.length]).toEqual([3, 2]);
    for (const [key, content] of Object.entries(contents))
      expect((await buffer(await restored.read(key))).equals(content), key).toBe(true);
  });
});
