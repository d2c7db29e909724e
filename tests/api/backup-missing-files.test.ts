import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { withCheckedCopy } from '../../src/server/areas/operations/backups/checked-copy';
import { backUpEverything } from '../../src/server/areas/operations/backups/full-backup';
import { readBackupState } from '../../src/server/areas/operations/backups/state';
import { DAY } from '../../src/server/platform/clock';
import { readConfig } from '../../src/server/platform/config';
import { migrate } from '../../src/server/platform/db/migrate';
import { connectDatabase, engineOf } from '../../src/server/platform/db/open';
import { startAcademy } from '../support/academy';
import { clip } from '../support/clips';
import { addAttachment, addRecording, addUploadedVideo, emptyBin } from '../support/course';
import { freshDatabaseUrl } from '../support/database';
import { scratchFolder } from '../support/scratch';

const keysOf = (files) => files.map(({ key }) => key);
const missingOf = (admin) => admin.get('admin/missing-files');
const confirm = (admin, files) => admin.post('admin/missing-files/confirm', { keys: keysOf(files) });

test('with calls/ away a backup fails and copies the rest, and the files return without being encoded anew', async () => {
  const { admin, services, db, dataDir, sweep } = await startAcademy();
  await addRecording(admin, 'Mut.mp4');
  await addAttachment(admin, 'modules/1');
  const file = `${scratchFolder()}/academy.tar`;
  await backUpEverything(services, file);
  const work = async () => [
    await db.selectFrom('media').selectAll().execute(),
    await db.selectFrom('jobs').selectAll().execute(),
  ];
  const [good, before] = [readFileSync(file), await work()];

  renameSync(`${dataDir}/calls`, `${dataDir}/away`);
  await sweep();
  expect(await admin.get('recordings')).toMatchObject([{ url: '' }]);
  await expect(backUpEverything(services, file)).rejects.toThrow(/lacks 1 .*\n +calls\/Mut\.mp4 \(Mut\)/);
  expect(readFileSync(file).equals(good)).toBe(true);
  expect(execFileSync('tar', ['-tf', `${file}.incomplete`]).toString()).toContain('files/attachments/');

  renameSync(`${dataDir}/away`, `${dataDir}/calls`);
  await sweep();
  expect(await admin.get('recordings')).toMatchObject([{ url: '/api/calls/Mut.mp4' }]);
  expect(await work()).toEqual(before);
  await backUpEverything(services, file);
});

test('the coach sees what is missing by its title, and only what she confirms stops failing backups', async () => {
  const { admin, services, dataDir } = await startAcademy();
  const video = await addUploadedVideo(admin, 1, 'Ankommen');
  await addAttachment(admin, `videos/${video.id}`, 'Blatt.pdf');
  await admin.delete(`attachments/${(await addAttachment(admin, 'modules/1', 'Alt.pdf', '%PDF alt')).id}`);
  await addRecording(admin, '2027-03-04 Mut.mp4');
  expect(await missingOf(admin)).toEqual([]);

  const call = `${dataDir}/calls/2027-03-04 Mut.mp4`;
  const content = readFileSync(call);
  for (const folder of ['videos', 'attachments']) rmSync(`${dataDir}/${folder}`, { recursive: true });
  const shown = await missingOf(admin);
  writeFileSync(call, '');
  expect(await missingOf(admin)).toMatchObject([
    { kind: 'attachment', title: 'Blatt.pdf', place: 'Ankommen' },
    { kind: 'attachment', title: 'Alt.pdf', place: 'Papierkorb' },
    { kind: 'video', title: 'Ankommen' },
    { kind: 'recording', title: 'Mut', date: '2027-03-04' },
  ]);

  const backUp = () => backUpEverything(services, `${scratchFolder()}/academy.tar`);
  expect(await confirm(admin, [...shown, { key: 'calls/Später.mp4' }])).toEqual(shown);
  expect((await admin.post('audit-log/search', {})).entries[0]).toMatchObject({
    action: 'Verlust von Dateien bestätigt',
    subject: 'Blatt.pdf, Alt.pdf, Ankommen',
  });
  expect(await confirm(admin, shown)).toEqual([]);
  await expect(backUp()).rejects.toThrow(/lacks 1 /);
  await confirm(admin, await missingOf(admin));
  await backUp();

  // A file that has come back is missed again.
  writeFileSync(call, content);
  expect(await missingOf(admin)).toEqual([]);
  rmSync(call);
  expect(await missingOf(admin)).toMatchObject([{ title: 'Mut' }]);
});

test('a video whose loss is confirmed is marked, until its file is back or replaced', async () => {
  const { admin, addCustomer, db, dataDir } = await startAcademy();
  await addUploadedVideo(admin, 1, 'Ankommen');
  await addAttachment(admin, 'modules/1');
  const customer = await addCustomer();
  const { folder, file_key } = await db.selectFrom('media').selectAll().executeTakeFirst();
  const [file, stream] = [`${dataDir}/${file_key}`, `${dataDir}/${folder}/master.m3u8`];
  const marks = async () => [await admin.get('admin/lost-videos'), (await customer.get('videos/1')).lost];
  for (const gone of [file, `${dataDir}/attachments`]) rmSync(gone, { recursive: true });
  expect((await admin.post('admin/checkup')).find(({ files }) => files).files).toMatchObject([
    { title: 'Blatt.pdf' },
    { title: 'Ankommen', key: file_key },
  ]);
  expect(await marks()).toEqual([[], undefined]);

  await confirm(admin, await missingOf(admin));
  expect(await marks()).toEqual([[{ videoId: 1 }], true]);
  writeFileSync(stream, '#EXTM3U');
  expect(await marks()).toEqual([[{ videoId: 1 }], undefined]);
  renameSync(stream, file);
  expect(await marks()).toEqual([[], undefined]);
  rmSync(file);
  await admin.patch('videos/1', { upload: await admin.upload(clip()) });
  expect(await marks()).toEqual([[], undefined]);
});

test('while a file is missing the nightly copy is made, reported as failed, and rotates no good one out', async () => {
  const { admin, services, dataDir, pass, backUpNightly } = await startAcademy();
  await addAttachment(admin, 'modules/1');
  const good = Array.from({ length: 14 }, (_, index) => `nightly-2027-01-${index + 10}.tar`);
  const incomplete = good.map((name) => `${name.replace('-01-', '-02-')}.incomplete`);
  mkdirSync(`${dataDir}/backups`);
  for (const name of [...good, ...incomplete]) writeFileSync(`${dataDir}/backups/${name}`, 'earlier');
  rmSync(`${dataDir}/attachments`, { recursive: true });

  pass(DAY);
  await backUpNightly();
  const kept = [...incomplete.slice(1), 'nightly-2027-03-10.tar.incomplete'];
  expect(readdirSync(`${dataDir}/backups`)).toEqual([...good, ...kept]);
  expect(await readBackupState(services)).toMatchObject({
    lastNightlyDay: '2027-01-23',
    nightlyFailure: { cause: 'files-missing' },
    missingFileCount: 1,
  });
  const codes = (await admin.post('admin/checkup')).map(({ code }) => code);
  expect(codes).toEqual(expect.arrayContaining(['files-missing', 'nightly-failed']));

  await confirm(admin, await missingOf(admin));
  await backUpNightly();
  expect(readdirSync(`${dataDir}/backups`)).toEqual([...good.slice(1), ...kept.slice(0, -1), 'nightly-2027-03-10.tar']);
  expect(await readBackupState(services)).toEqual({
    lastNightlyDay: '2027-03-10',
    isNightlyOverdue: false,
    missingFileCount: 0,
    isClockDistrusted: false,
  });
});

test('a recording that was missing before the update fails no backup, and one that goes afterwards does', async () => {
  const place = { DATA_DIR: scratchFolder(), DATABASE_URL: await freshDatabaseUrl() };
  const config = readConfig(place);
  const db = await connectDatabase(config, pino({ level: 'silent' }));
  await migrate(db, engineOf(config), '0006-security');
  await sql`insert into media (folder, file_key, step, created_at)
    values ('videos/a', 'calls/Weg.mp4', 'done', 0), ('videos/b', 'calls/Da.mp4', 'done', 0)`.execute(db);
  await sql`insert into recordings (name, title, date, hidden, media_id, file_bytes)
    values ('Weg.mp4', 'Weg', '2027-01-07', 0, 1, null), ('Da.mp4', 'Da', '2027-01-14', 0, 2, 5)`.execute(db);
  await db.destroy();
  expect(keysOf(await missingOf((await startAcademy(place)).admin))).toEqual(['calls/Da.mp4']);
});

test('a file that vanishes while a backup is written fails it, unless it was deleted on purpose', async () => {
  const { admin, services, dataDir } = await startAcademy();
  const { id } = await addRecording(admin, 'Mut.mp4');
  await addAttachment(admin, 'modules/1');
  /** Backs up, and lets `meanwhile` happen after the files were listed and before the first is read. */
  function backUpDuring(meanwhile: () => unknown) {
    let happening;
    const stat = async (key) => (await (happening ??= Promise.resolve(meanwhile())), services.storage.stat(key));
    return backUpEverything({ ...services, storage: { ...services.storage, stat } }, `${scratchFolder()}/academy.tar`);
  }

  await backUpDuring(() => admin.delete(`recordings/${id}`).then(() => emptyBin(admin)));
  await expect(backUpDuring(() => rmSync(`${dataDir}/attachments`, { recursive: true }))).rejects.toThrow(/lacks 1 /);
  const listed = await withCheckedCopy(services, { label: 'copy', hasFiles: true }, (copy) => Promise.resolve(copy));
  expect([listed.files, listed.missing]).toMatchObject([[], [{ title: 'Blatt.pdf' }]]);
});
