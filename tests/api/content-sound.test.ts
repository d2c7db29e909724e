import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { expect, test } from 'vitest';
import { freeBytes } from '../../src/server/areas/content/media/free-space';
import { savableFilesOf } from '../../src/server/areas/content/media/savable';
import { MINUTE } from '../../src/server/platform/clock';
import { startAcademy } from '../support/academy';
import { clip, clipFrom } from '../support/clips';
import { addRecording, addUploadedVideo, emptyBin } from '../support/course';
import { probeAt } from '../support/probe';
import { clipWith, loudnessOf, picture, silence, tone, VOICE } from '../support/track-clips';

/** An academy, with a look at the rows and files of its uploads. */
async function start() {
  const academy = await startAcademy();
  const mediaOf = (id = 1) => academy.db.selectFrom('media').selectAll().where('id', '=', id).executeTakeFirst();
  return {
    ...academy,
    mediaOf,
    pathOf: async (name: string, id = 1) => `${academy.dataDir}/${(await mediaOf(id)).folder}/${name}`,
    savable: async (id = 1) => savableFilesOf(academy.services.storage, await mediaOf(id)),
    queued: async () => (await academy.db.selectFrom('jobs').select('kind').execute()).map(({ kind }) => kind),
  };
}

/** The names of an MP4's outermost boxes, in their order. */
function boxesOf(file: string): string[] {
  const bytes = readFileSync(file);
  const names = [];
  for (let at = 0; at < bytes.length; at += bytes.readUInt32BE(at))
    names.push(bytes.toString('latin1', at + 4, at + 8));
  return names.filter((name) => name !== 'free');
}

test('a video and a recording can be heard as AAC of about 64 kbit/s, which starts and seeks at once', async () => {
  const { admin, addCustomer, encodeVideos } = await start();
  const noisy = clipWith([picture(8), '-f lavfi -i anoisesrc=duration=8:color=pink:seed=1']);
  await addUploadedVideo(admin, 1, 'A', noisy);
  await addRecording(admin, 'Call.mp4', noisy);
  const customer = await addCustomer();
  expect(await customer.get('videos/1')).not.toHaveProperty('sound');
  await encodeVideos();

  const [lesson] = (await customer.get('modules/1')).videos;
  const [recording] = await customer.get('recordings');
  for (const { sound } of [lesson, recording]) {
    const { file, format, picture, sounds } = await probeAt(customer.withCookie, sound);
    expect([picture, sounds.map(({ codec_name }) => codec_name)]).toEqual([undefined, ['aac']]);
    expect(Math.abs(format.bit_rate / 1000 - 64)).toBeLessThan(8);
    expect(boxesOf(file)).toEqual(['ftyp', 'moov', 'mdat']);
    const part = await customer.withCookie.raw('GET', sound, undefined, { range: 'bytes=100-199' });
    expect([part.status, part.headers.get('content-type')]).toEqual([206, 'audio/mp4']);
    expect(Buffer.from(await part.arrayBuffer())).toEqual(readFileSync(file).subarray(100, 200));
  }
});

test.for([
  ['mp4', 'h264'],
  ['webm', 'vp8'],
  ['mkv', 'mpeg4'],
] as const)('a voice that starts late and ends early in %s is heard at the same second', async ([type, codecs]) => {
  const { admin, encodeVideos } = await start();
  await addUploadedVideo(admin, 1, 'A', clipWith([picture(9), tone(2, 4)], type, codecs));
  await encodeVideos();
  const { file, format } = await probeAt(admin, (await admin.get('videos/1')).sound);
  expect(Number(format.duration)).toBeCloseTo(9, 0);
  expect([2.8, 4.5, 6.2].map((second) => loudnessOf(file, VOICE, second) > -50)).toEqual([false, true, false]);
});

test('a silent video has no sound to hear or save, and an audio lesson is its own', async () => {
  const { admin, encodeVideos, sweep, savable, queued } = await start();
  const files = [clip('silent'), clipWith([picture(2), silence(2)]), clip('soundOnly')];
  for (const file of files) await addUploadedVideo(admin, 1, 'A', file);
  await encodeVideos();
  expect((await admin.get('modules/1')).videos.filter(({ sound }) => sound)).toEqual([]);
  for (const id of [1, 2])
    expect(await savable(id)).toEqual({ video: expect.objectContaining({ contentType: 'video/mp4' }) });
  expect(await savable(3)).toEqual({ sound: expect.objectContaining({ contentType: 'audio/mp4' }) });
  await sweep();
  expect(await queued()).toEqual([]);
});

test('a replaced file brings its own sound, the old one comes back from the bin, and both go in the end', async () => {
  const { admin, encodeVideos, runJobs, savable } = await start();
  await addUploadedVideo(admin, 1, 'A');
  const standIn = (await savable()).sound;
  expect(standIn).toMatchObject({ contentType: 'video/mp4', bytes: statSync(clip()).size });
  await encodeVideos();
  expect((await savable()).sound.version).not.toBe(standIn.version);
  const heardSeconds = async () => Number((await probeAt(admin, (await admin.get('videos/1')).sound)).format.duration);

  await admin.patch('videos/1', { upload: await admin.upload(clip('mp4', 5)) });
  await encodeVideos();
  expect(await heardSeconds()).toBeCloseTo(5, 0);
  await admin.post(`bin/${(await admin.get('bin'))[0].id}/restore`);
  expect(await heardSeconds()).toBeCloseTo(2, 0);

  await admin.delete('videos/1');
  await emptyBin(admin);
  await runJobs();
  expect((await admin.get('admin/storage')).videos).toBe(0);
});

test('a sound that was never made or is lost comes by itself, once, and after the new uploads', async () => {
  const { admin, db, encodeVideos, prepareVideos, sweep, pathOf, queued } = await start();
  await addUploadedVideo(admin, 1, 'Von früher');
  await addUploadedVideo(admin, 1, 'Verloren');
  await encodeVideos();
  for (const id of [1, 2]) rmSync(await pathOf('sound.m4a', id));
  await db.updateTable('media').set({ has_sound: null }).where('id', '=', 1).execute();
  await addUploadedVideo(admin, 1, 'Neu');
  await prepareVideos();

  for (let round = 0; round < 2; round += 1) await sweep();
  expect((await queued()).sort()).toEqual(['missing-sound', 'missing-sound', 'sound-media', 'stream-media']);
  expect(await admin.get('videos/2')).not.toHaveProperty('sound');
  expect(await admin.get('processing')).toMatchObject([{ videoId: 3 }]);

  await encodeVideos();
  for (const { sound } of (await admin.get('modules/1')).videos) expect((await admin.raw('GET', sound)).ok).toBe(true);
  const madeAt = async (name: string, id: number) => statSync(await pathOf(name, id)).mtimeMs;
  for (const id of [1, 2]) expect(await madeAt('sound.m4a', id)).toBeGreaterThan(await madeAt('master.m3u8', 3));
});

test('a file that is away gets its sound when it is back, and one that cannot be read is not tried again', async () => {
  const { admin, encodeVideos, prepareVideos, sweep, pathOf, queued } = await start();
  for (const name of ['Fort', 'Kaputt']) await addUploadedVideo(admin, 1, name);
  await prepareVideos();
  const [away, broken] = [await pathOf('video.mp4', 1), await pathOf('video.mp4', 2)];
  // Ends the steps, so that only the sound meets the faults.
  await admin.delete('videos/1');
  await admin.delete('videos/2');
  renameSync(away, `${away}.away`);
  writeFileSync(broken, 'beschädigt');
  await encodeVideos();
  await sweep();
  expect(await queued()).toEqual([]);

  renameSync(`${away}.away`, away);
  await sweep();
  expect(await queued()).toEqual(['missing-sound']);
  await encodeVideos();
  expect([existsSync(await pathOf('sound.m4a', 1)), existsSync(await pathOf('sound.m4a', 2))]).toEqual([true, false]);
});

test('a sound that the storage refused to take is made once the storage works again', async () => {
  const { admin, encodeVideos, sweep, pass, pathOf, queued } = await start();
  await addUploadedVideo(admin, 1, 'A');
  const inTheWay = await pathOf('sound.m4a');
  mkdirSync(inTheWay);
  for (let attempt = 0; attempt < 5; attempt += 1) {
    await encodeVideos();
    pass(MINUTE);
  }
  expect(await queued()).toEqual([]);

  rmSync(inTheWay, { recursive: true });
  await sweep();
  await encodeVideos();
  expect(await admin.get('videos/1')).toHaveProperty('sound');
});

test('the sound of an earlier video waits while a copy of that video would fill the disk', async () => {
  const { admin, dataDir, encodeVideos, sweep, pathOf, mediaOf } = await start();
  await addUploadedVideo(admin, 1, 'A');
  await encodeVideos();
  rmSync(await pathOf('sound.m4a'));
  const video = await pathOf('video.mp4');
  const hasSoundAt = async (bytes: number) => {
    // A sparse file, which takes no room itself.
    truncateSync(video, bytes);
    await sweep();
    await encodeVideos();
    return (await mediaOf()).has_sound;
  };
  const { size } = statSync(video);
  expect([await hasSoundAt(2 * (await freeBytes(dataDir))), await hasSoundAt(size)]).toEqual([null, 1]);
});

test('a small video takes space only while its programme may be saved, and only if it is smaller', async () => {
  const { admin, encodeVideos, runJobs, sweep, savable, pathOf, queued } = await start();
  const allowSaving = (offline: boolean) => admin.patch('programmes/1', { offline });
  const large = clipFrom(
    `${picture(5, 0, '800x450')} ${tone(5)} -c:v libx264 -preset ultrafast -crf 8 -pix_fmt yuv420p mp4`,
  );
  await addUploadedVideo(admin, 1, 'Groß', large);
  await encodeVideos();
  await sweep();
  expect(await queued()).toEqual([]);
  expect((await savable()).video.bytes).toBe(statSync(large).size);

  await allowSaving(true);
  expect(await queued()).toEqual(['small-video']);
  await addUploadedVideo(admin, 1, 'Klein', clipFrom(`${picture(2)} ${tone(2)} -crf 40 -pix_fmt yuv420p -b:a 16k mp4`));
  await encodeVideos();
  const small = await pathOf('small.mp4');
  const { video } = await savable();
  expect([small.endsWith(video.key), video.bytes]).toEqual([true, statSync(small).size]);
  expect(video.bytes).toBeLessThan(statSync(large).size / 1.25);
  expect(boxesOf(small)).toEqual(['ftyp', 'moov', 'mdat']);
  expect(loudnessOf(small, VOICE, 3)).toBeGreaterThan(-40);
  expect((await savable(2)).video.key).toMatch(/video\.mp4$/);
  expect((await admin.raw('GET', 'media/1/small.mp4')).status).toBe(404);

  rmSync(small);
  expect((await savable()).video.bytes).toBe(statSync(large).size);
  await sweep();
  await encodeVideos();
  expect((await savable()).video).toEqual(video);

  await allowSaving(false);
  await sweep();
  await runJobs();
  expect([existsSync(small), await queued()]).toEqual([false, []]);
});
