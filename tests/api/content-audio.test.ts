import { readdirSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { startAcademy } from '../support/academy';
import { refusal } from '../support/client';
import { clip, clipFrom } from '../support/clips';
import { addUploadedVideo, addVideo, emptyBin } from '../support/course';
import { sound, type SoundKind } from '../support/sounds';

const bytesOf = async (response: Response) => Buffer.from(await response.arrayBuffer());
const half = (file: Buffer) => file.subarray(0, file.length / 2);

test('MP3 and M4A play at once, byte for byte, and leave nothing to encode', async () => {
  const { admin, db } = await startAcademy();
  for (const [kind, type] of [
    ['mp3', 'audio/mpeg'],
    ['untaggedMp3', 'audio/mpeg'],
    ['mp3WithArt', 'audio/mpeg'],
    ['m4a', 'audio/mp4'],
    ['m4aWithArt', 'audio/mp4'],
    ['mp4WithFrame', 'audio/mp4'],
  ] as const) {
    const lesson = await addUploadedVideo(admin, 1, kind, sound(kind));
    expect(lesson, kind).toMatchObject({ kind: 'audio', playable: true, duration: expect.closeTo(3, 0) });
    expect(lesson.poster !== undefined, kind).toBe(kind.endsWith('WithArt'));
    const response = await admin.raw('GET', lesson.url);
    expect(response.headers.get('content-type'), kind).toBe(type);
    expect((await bytesOf(response)).equals(sound(kind)), kind).toBe(true);
  }
  expect(await admin.get('processing')).toEqual([]);
  expect(await db.selectFrom('jobs').select('kind').where('kind', 'like', '%-media').execute()).toEqual([]);
});

test('other audio becomes an M4A of its length, and the original goes', async () => {
  const { admin, dataDir, prepareVideos } = await startAcademy();
  const kinds: SoundKind[] = [
    'wav',
    'flac',
    'flacWithArt',
    'ogg',
    'oggWithFrame',
    'opus',
    'lossless',
    'surround',
    'mp2',
    'rawAac',
    'recordedWebm',
    'unevenMp3',
    'located',
  ];
  for (const kind of kinds)
    expect(await addUploadedVideo(admin, 1, kind, sound(kind)), kind).toMatchObject({ kind: 'audio', playable: false });
  await prepareVideos();

  expect(await admin.get('processing')).toEqual([]);
  for (const { name, url, poster, ...lesson } of (await admin.get('modules/1')).videos) {
    expect(lesson, name).toMatchObject({ kind: 'audio', playable: true, duration: expect.closeTo(3, 0) });
    expect(poster !== undefined, name).toBe(name === 'flacWithArt');
    const response = await admin.raw('GET', url);
    expect(response.headers.get('content-type'), name).toBe('audio/mp4');
    expect((await bytesOf(response)).includes('loci'), name).toBe(false);
  }
  const files = readdirSync(`${dataDir}/videos`).flatMap((folder) => readdirSync(`${dataDir}/videos/${folder}`));
  expect(new Set(files)).toEqual(new Set(['audio.m4a', 'poster.jpg']));
});

test('cover art is scaled down, locked with its lesson, and no reason to refuse the sound when it is damaged', async () => {
  const { admin, addCustomer } = await startAcademy();
  await addVideo(admin, 1, 'Davor');
  const { url, poster } = await addUploadedVideo(admin, 1, 'Ruhe', sound('mp3WithArt'));
  expect(await sharp(await bytesOf(await admin.raw('GET', poster))).metadata()).toMatchObject({
    format: 'jpeg',
    width: 720,
  });
  const customer = await addCustomer();
  for (const address of [url, poster]) expect((await customer.raw('GET', address)).status).toBe(403);

  const damaged = sound('mp3WithArt');
  damaged.fill(1, damaged.indexOf('IHDR'), damaged.indexOf('IHDR') + 200);
  const lesson = await addUploadedVideo(admin, 1, 'Ohne Bild', damaged);
  expect([lesson.playable, lesson.poster]).toEqual([true, undefined]);
});

test('audio that is cut off, empty or too long is refused with its cause, and leaves nothing behind', async () => {
  const { admin, dataDir } = await startAcademy();
  const cases = [
    ...(['mp3', 'm4a', 'wav', 'flac'] as const).map((kind) => [kind, half(sound(kind, 20)), 'video-broken'] as const),
    ['a header alone', readFileSync(clipFrom('-f lavfi -i anullsrc -t 0 wav')), 'video-broken'],
    [
      'over six hours',
      readFileSync(clipFrom('-f lavfi -i anullsrc=r=10:cl=mono -t 21700 -c:a pcm_u8 wav')),
      'video-too-long',
    ],
    [
      'a film in Ogg',
      readFileSync(
        clipFrom('-f lavfi -i testsrc=size=64x64:duration=3 -f lavfi -i sine=duration=3 -c:v libtheora ogv'),
      ),
      'video-format',
    ],
  ] as const;
  for (const [name, file, code] of cases) {
    const answer = await admin.send('POST', 'modules/1/videos', { name, upload: await admin.upload(file) });
    expect.soft(answer, name).toEqual(refusal(422, code));
  }
  for (const folder of ['uploads', 'work']) expect(readdirSync(`${dataDir}/${folder}`)).toEqual([]);
});

test('a film whose sound is MP3 stays a video, and a recording needs a picture', async () => {
  const { admin } = await startAcademy();
  expect(await addUploadedVideo(admin, 1, 'Film', clip('avi'))).not.toHaveProperty('kind');
  const upload = await admin.upload(clip('soundOnly'));
  expect(await admin.send('POST', 'recordings', { name: 'Call.mp4', upload })).toEqual(
    refusal(422, 'video-no-picture'),
  );
});

test('audio replaces a video once it plays, and comes back from the bin before and after its conversion', async () => {
  const { admin, dataDir, encodeVideos } = await startAcademy();
  const { id } = await addUploadedVideo(admin, 1, 'Ruhe');
  expect(await admin.patch(`videos/${id}`, { upload: await admin.upload(sound('wav')) })).not.toHaveProperty('kind');
  for (const moment of ['before', 'after']) {
    await admin.delete(`videos/${id}`);
    await admin.post(`bin/${(await admin.get('bin'))[0].id}/restore`);
    await encodeVideos();
    expect(await admin.get(`videos/${id}`), moment).toMatchObject({ kind: 'audio', playable: true });
    expect(await admin.get('processing'), moment).toEqual([]);
  }
  await admin.delete(`videos/${id}`);
  await emptyBin(admin);
  await encodeVideos();
  expect(readdirSync(`${dataDir}/videos`)).toEqual([]);
});

test('the bin tells a deleted audio file from a video', async () => {
  const { admin } = await startAcademy();
  for (const file of [clip(), sound('mp3WithArt')])
    await admin.delete(`videos/${(await addUploadedVideo(admin, 1, 'Weg', file)).id}`);
  expect((await admin.get('bin')).map(({ isAudio }) => isAudio)).toEqual([true, undefined]);
});
