import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clip } from '../support/clips';
import { refusal } from '../support/client';
import { addUploadedVideo, encoded, soundOf } from '../support/course';
import { probeAt } from '../support/probe';
import { start, startWithCoach } from '../support/running';
import { waitFor } from '../support/scratch';
import { sound } from '../support/sounds';
import { pathWithFfmpeg } from '../support/wrapped-ffmpeg';

const LATE_CLOCK = 'const { now } = Date; Date.now = () => now() + 60_000;';
const A_MINUTE_LATER = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(LATE_CLOCK)}` };
/** A stream then takes as long as its video, on any machine and with next to no work. */
const IN_REAL_TIME = '[[ $* == *master.m3u8* ]] && exec $FFMPEG -re "$@"; exec $FFMPEG "$@"';

test.for(['SIGKILL', 'SIGTERM'] as const)(
  'an encode that %s breaks off is taken up by the next start',
  async (signal) => {
    const { admin, stop, env, dataDir } = await startWithCoach({ PATH: pathWithFfmpeg(IN_REAL_TIME) });
    await addUploadedVideo(admin, 1, 'A', clip('mp4', 8));
    await waitFor('progress', async () => (await admin.get('processing'))[0].percent > 0);
    await stop(signal);

    // A killed worker holds its job until the lease has run out, so the next start comes a minute later.
    await start(['serve'], { env: signal === 'SIGKILL' ? { ...env, ...A_MINUTE_LATER } : env });
    expect((await admin.get('videos/1')).hls).toBeUndefined();
    await encoded(admin);

    const { hls } = await admin.get('videos/1');
    expect(Number((await probeAt(admin, hls.replace('master.m3u8', '90.mp4'))).format.duration)).toBeCloseTo(8, 0);
    await soundOf(admin, 'videos/1');
    expect(readdirSync(`${dataDir}/work`)).toEqual([]);
  },
);

test('an upload goes on after a restart of the server', async () => {
  const { admin, stop, env } = await startWithCoach();
  const file = readFileSync(clip());
  const upload = await admin.startUpload(file.length);
  await admin.sendChunk(upload, 0, file.subarray(0, 4000));
  await stop('SIGKILL');
  await start(['serve'], { env });

  expect((await admin.tus('HEAD', `uploads/${upload}`)).headers.get('upload-offset')).toBe('4000');
  await admin.sendChunk(upload, 4000, file.subarray(4000));
  const { url } = await admin.post('modules/1/videos', { name: 'A', upload });
  expect(Buffer.from(await (await admin.raw('GET', url)).arrayBuffer()).equals(file)).toBe(true);
});

test('without ffmpeg, MP4 and WebM play and anything else names it; installing it catches up', async () => {
  const { admin, stop, env } = await startWithCoach({ PATH: '' });
  for (const kind of ['mp4', 'webm'] as const)
    expect(await addUploadedVideo(admin, 1, kind, clip(kind))).toMatchObject({ playable: true });
  for (const kind of ['mov', 'avi', 'hevc', 'tenBit', 'dolbySound'] as const) {
    const answer = await admin.send('POST', 'modules/1/videos', { name: kind, upload: await admin.upload(clip(kind)) });
    expect(answer, kind).toEqual(refusal(422, 'video-needs-ffmpeg'));
  }
  const kept = { name: 'Später', upload: await admin.upload(clip('mov')) };
  for (const attempt of ['first', 'second'])
    expect(await admin.send('POST', 'modules/1/videos', kept), attempt).toEqual(refusal(422, 'video-needs-ffmpeg'));
  expect([await admin.get('processing'), (await admin.get('admin/storage')).ffmpeg]).toEqual([[], false]);
  await stop();

  await start(['serve'], { env: { ...env, PATH: process.env.PATH } });
  await encoded(admin);
  expect((await admin.get('modules/1')).videos).toMatchObject(Array(2).fill({ hls: expect.any(String) }));
  for (const id of [1, 2]) expect((await probeAt(admin, await soundOf(admin, `videos/${id}`))).sounds).toHaveLength(1);
});

test('without ffmpeg, MP3 and M4A play with their cover art, and other audio names it', async () => {
  const { admin } = await startWithCoach({ PATH: '' });
  for (const kind of ['mp3WithArt', 'm4aWithArt'] as const) {
    const lesson = await addUploadedVideo(admin, 1, kind, sound(kind));
    expect(lesson, kind).toMatchObject({ kind: 'audio', playable: true, poster: expect.any(String) });
  }
  expect(await addUploadedVideo(admin, 1, 'Ungleich', sound('unevenMp3'))).toMatchObject({
    duration: expect.closeTo(3, 0),
  });
  for (const kind of ['wav', 'flac', 'ogg', 'lossless'] as const) {
    const answer = await admin.send('POST', 'modules/1/videos', {
      name: kind,
      upload: await admin.upload(sound(kind)),
    });
    expect(answer, kind).toEqual(refusal(422, 'video-needs-ffmpeg'));
  }
});
