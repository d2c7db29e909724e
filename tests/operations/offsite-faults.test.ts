import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { noteRestore } from '../../src/server/areas/operations/backups/history';
import { backUpOffsite } from '../../src/server/areas/operations/offsite/run';
import { readOffsiteState } from '../../src/server/areas/operations/offsite/state';
import { DAY } from '../../src/server/platform/clock';
import { isClockTrusted } from '../../src/server/platform/clock-watch';
import { addAttachment } from '../support/course';
import { KEY } from '../support/cheap-repository';
import { restic, resticEnv, restoreFrom, sizesIn, startBackedUpAcademy, startListener } from '../support/offsite';
import { scratchFolder, waitFor } from '../support/scratch';
import { isThorough } from '../support/thorough';

const daysOf = (snapshots) => snapshots.map(({ time }) => time.slice(0, 10)).sort();
const idsOf = (snapshots) => snapshots.map(({ id }) => id);
const largestPack = (repository: string) =>
  Object.entries(sizesIn(`${repository}/data`)).sort((a, b) => b[1] - a[1])[0][0];

/** Earlier backups of this academy, one for each day, made with restic itself. */
function addOldSnapshots({ repository, snapshots }, days: string[]) {
  const writer = snapshots()[0].tags.find((tag) => tag.startsWith('by-'));
  const folder = scratchFolder();
  for (const day of days) {
    const tags = `wildheart,complete,run-0,${writer}`;
    restic(repository, 'backup', folder, '--host', 'wildheart', '--tag', tags, '--time', `${day} 02:00:00`);
  }
}

test.skipIf(!isThorough)('a confirmed loss starts the backup that it had failed', async () => {
  const { admin, dataDir, backUp, status } = await startBackedUpAcademy();
  await addAttachment(admin, 'modules/1', 'Blatt.pdf', '%PDF einmalig');
  rmSync(`${dataDir}/attachments`, { recursive: true });
  expect(await backUp()).toMatchObject({ cause: 'files-missing' });
  const [{ key }] = await admin.get('admin/missing-files');
  await admin.post('admin/missing-files/confirm', { keys: ['another'] });
  expect((await status()).isRunning).toBe(false);
  await admin.post('admin/missing-files/confirm', { keys: [key] });
  expect((await status()).isRunning).toBe(true);
});

/** More days than are kept. */
const FEBRUARY = Array.from({ length: 16 }, (_, index) => `2027-02-${10 + index}`);

function onPath(folder: string) {
  vi.stubEnv('PATH', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
}

describe.runIf(isThorough)('off-site backups', () => {
  test('nothing is forgotten on a jumped clock, with a file missing or after a failed check, and then only the surplus', async () => {
    const academy = await startBackedUpAcademy();
    const { admin, services, dataDir, repository, backUp, snapshots, pass } = academy;
    await addAttachment(admin, 'modules/1', 'Blatt.pdf', '%PDF einmalig');
    await backUp();
    addOldSnapshots(academy, FEBRUARY);
    restic(repository, 'backup', scratchFolder(), '--host', 'wildheart', '--time', '2020-01-01 02:00:00');
    const before = idsOf(snapshots());
    const expectAllKept = () => expect(idsOf(snapshots())).toEqual(expect.arrayContaining(before));

    const jumped = { ...services, clock: () => services.clock() + 3 * 365 * DAY };
    expect(await backUpOffsite(jumped)).toBe('done');
    expectAllKept();
    expect((await readOffsiteState(services)).isOverdue).toBe(true);
    expect(await isClockTrusted(services)).toBe(true);

    pass(DAY);
    await admin.patch('modules/1', { name: 'Nach dem Sprung' });
    renameSync(`${dataDir}/attachments`, `${dataDir}/unmounted`);
    expect(await backUp()).toMatchObject({ cause: 'files-missing' });
    expectAllKept();
    // The newest backup is the last one made, whatever its date. The missing file comes from the one before.
    const { env, createdAt, lacking } = await restoreFrom(repository);
    const [name] = readdirSync(`${env.DATA_DIR}/attachments`);
    expect([createdAt.slice(0, 10), lacking]).toEqual(['2027-03-10', []]);
    expect(readFileSync(`${env.DATA_DIR}/attachments/${name}`, 'utf8')).toBe('%PDF einmalig');
    renameSync(`${dataDir}/unmounted`, `${dataDir}/attachments`);

    const pack = largestPack(repository);
    renameSync(pack, `${dataDir}/pack`);
    expect(await backUp()).toMatchObject({ step: 'run', cause: 'damaged' });
    expectAllKept();
    renameSync(`${dataDir}/pack`, pack);

    pass(DAY);
    expect(await backUp()).toBe('done');
    // 14 days, the last of an earlier week, and somebody else's snapshot. restic 0.18 also keeps the oldest.
    expect(daysOf(snapshots()).filter((day) => day !== FEBRUARY[0])).toEqual([
      '2020-01-01',
      ...FEBRUARY.slice(4, 5),
      ...FEBRUARY.slice(6),
      '2027-03-09',
      '2027-03-10',
      '2027-03-11',
      '2030-03-08',
    ]);
    expect((await restoreFrom(repository, { day: '2027-03-09' })).createdAt).toMatch(/^2027-03-09/);
    await expect(restoreFrom(repository, { day: '2027-03-01' })).rejects.toThrow(/There are those of 2027-03-11/);
  });

  test('the weekly trial finds a rotten file, which holds up the rotation until a trial passes', async () => {
    const academy = await startBackedUpAcademy();
    const { admin, repository, backUp, status, snapshots, pass } = academy;
    await admin.post('modules/1/attachments', {
      name: 'Groß.pdf',
      upload: await admin.upload(Buffer.from(crypto.getRandomValues(new Uint8Array(65_000)))),
    });
    await backUp();
    const pack = largestPack(repository);
    const whole = readFileSync(pack);
    chmodSync(pack, 0o600);
    // The middle of the pack lies within the attachment, which is larger than all else in it.
    writeFileSync(pack, Buffer.from(whole).fill(0, whole.length >> 1, (whole.length >> 1) + 16));

    pass(6 * DAY);
    expect(await backUp()).toBe('done');
    addOldSnapshots(academy, Array(6).fill('2027-03-01'));
    pass(DAY);
    expect(await backUp()).toMatchObject({ step: 'trial', cause: 'damaged' });
    expect([(await status()).failure.step, snapshots().length]).toEqual(['trial', 9]);
    expect(await admin.post('admin/checkup')).toContainEqual(
      expect.objectContaining({ code: 'offsite-failed', cause: 'damaged' }),
    );
    await expect(restoreFrom(repository, { verifyOnly: true })).rejects.toMatchObject({ reason: 'damaged' });

    writeFileSync(pack, whole);
    expect(await backUp()).toBe('done');
    expect(await status()).toMatchObject({ failure: null, lastTrial: { at: '2027-03-16T17:42:00.000Z' } });
    expect(snapshots().length).toBeLessThan(9);
  });

  test("a killed restic's lock is removed, and a living one's is respected", async () => {
    const { repository, backUp } = await startBackedUpAcademy();
    const other = spawn('restic', ['backup', '--stdin', '--no-cache'], { env: resticEnv(repository) });
    onTestFinished(() => void other.kill('SIGKILL'));
    await waitFor('its lock', () => readdirSync(`${repository}/locks`).some((name) => name.length === 64));
    expect(await backUp()).toMatchObject({ cause: 'locked' });
    other.kill('SIGKILL');
    await once(other, 'exit');
    expect(readdirSync(`${repository}/locks`)).toHaveLength(1);
    expect(await backUp()).toBe('done');
    expect(readdirSync(`${repository}/locks`)).toEqual([]);
  });

  test('a shutdown ends a run without calling it a failure, and the next one goes through', async () => {
    const { repository, backUp, status } = await startBackedUpAcademy();
    const shutdown = new AbortController();
    const ended = expect(backUp({ stop: shutdown.signal })).rejects.toThrow();
    await waitFor('a lock', () => readdirSync(`${repository}/locks`).length > 0);
    shutdown.abort();
    await ended;
    expect(await status()).toMatchObject({ isRunning: false, failure: null, lastRun: null });
    expect(await backUp()).toBe('done');
  });

  test("a new academy leaves another's backups alone until she takes over, and the other then notices", async () => {
    const lost = await startBackedUpAcademy();
    await lost.backUp();
    const fresh = await startBackedUpAcademy({}, lost.repository);
    expect(await fresh.backUp()).toMatchObject({ cause: 'other-academy' });
    expect(lost.snapshots()).toHaveLength(1);
    await fresh.admin.post('settings/offsite/run', { force: true });
    expect((await fresh.status()).isRunning).toBe(true);
    await fresh.runJobs();
    expect(await fresh.status()).toMatchObject({ isRunning: false, failure: null });
    expect(await lost.backUp()).toMatchObject({ cause: 'other-academy' });
  });

  test('a copy that was restored from a tar file counts as another academy', async () => {
    const { backUp, db, services } = await startBackedUpAcademy();
    await backUp();
    await noteRestore(db, { createdAt: '2027-03-09T03:00:00Z', hasFiles: true }, services.clock());
    expect(await backUp()).toMatchObject({ cause: 'other-academy' });
  });

  test('a repository that has gone is not made anew by itself', async () => {
    const { repository, backUp } = await startBackedUpAcademy();
    await backUp();
    for (const name of readdirSync(repository)) rmSync(`${repository}/${name}`, { recursive: true });
    expect([(await backUp())['cause'], readdirSync(repository)]).toEqual(['no-repository', []]);
    expect(await backUp({ force: true })).toBe('done');
  });

  test('restic gets no secret as an argument and none of the other settings, and its errors lose theirs', async () => {
    const rest = await startListener((_request, response) => response.writeHead(404).end());
    const address = `rest:http://coach:sample-password@127.0.0.1:${rest.port}/`;
    const { backUp, status } = await startBackedUpAcademy({}, address);
    const folder = scratchFolder();
    const script = `#!/bin/sh\necho "$@" >> ${folder}/arguments\nexport -p >> ${folder}/environment\necho "Fatal: $RESTIC_REPOSITORY $RESTIC_PASSWORD" >&2\nexit 1`;
    vi.stubEnv('SMTP_URL', 'smtp://sample-mail');
    onPath(folder);
    expect(await backUp()).toMatchObject({ cause: 'restic-missing' });
    writeFileSync(`${folder}/restic`, script, { mode: 0o755 });
    expect(await backUp()).toMatchObject({ cause: 'other', detail: expect.stringContaining('coach:***@') });

    const shown = JSON.stringify(await status()) + readFileSync(`${folder}/arguments`, 'utf8');
    expect(shown).not.toMatch(new RegExp(`sample-password|${KEY}`));
    expect(readFileSync(`${folder}/environment`, 'utf8')).not.toContain('sample-mail');
  });
});
