import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import { queueMediaRechecks } from '../../src/server/platform/db/migrations/0014-recheck-media';
import { startAcademy } from '../support/academy';
import { refusal } from '../support/client';
import { clip } from '../support/clips';
import { addRecording, addUploadedVideo } from '../support/course';
import { download, probeAt } from '../support/probe';
import { scratchFolder } from '../support/scratch';
import { clipWith, loudnessOf, MUSIC, picture, silence, tone, trackClips, VOICE } from '../support/track-clips';
import { pathWithFfmpeg } from '../support/wrapped-ffmpeg';

const HEARD = -32;
const UNHEARD = -60;

const hasOriginal = (dataDir: string) =>
  readdirSync(`${dataDir}/videos`, { recursive: true }).join().includes('original');
const rungOf = (hls: string) => hls.replace('master.m3u8', '90.mp4');

/** Uploads a file and makes its MP4, but not its stream. */
async function prepared(file: string | Buffer) {
  const academy = await startAcademy();
  await addUploadedVideo(academy.admin, 1, 'Clip', file);
  await academy.prepareVideos();
  return { ...academy, ...(await probeAt(academy.admin, 'videos/1/file')) };
}

function wrapFfmpeg(script: string) {
  vi.stubEnv('PATH', pathWithFfmpeg(script));
  onTestFinished(() => void vi.unstubAllEnvs());
}

test.for([
  'the voice is on the second track',
  'the voice follows short music',
  'the picture starts late',
  'the sound starts late',
] as const)('when %s, the voice is heard at its time in file and stream', async (name) => {
  const { file, seconds, voiceAt } = trackClips[name];
  const { admin, encodeVideos, dataDir } = await startAcademy();
  await addUploadedVideo(admin, 1, name, file());
  await encodeVideos();
  const { url, hls, duration } = await admin.get('videos/1');
  expect(duration).toBeCloseTo(seconds, 0);
  for (const address of [url, rungOf(hls)])
    expect(loudnessOf(await download(admin, address), VOICE, voiceAt), address).toBeGreaterThan(HEARD);
  expect(hasOriginal(dataDir)).toBe(false);
});

test('two sounds are mixed, and a copy of one does not make it louder', async () => {
  const { file, sounds } = await prepared(clipWith([picture(3), tone(3), tone(3, 0, MUSIC), tone(3)], 'mkv'));
  expect(sounds).toHaveLength(1);
  expect(loudnessOf(file, MUSIC, 1)).toBeGreaterThan(HEARD);
  expect(loudnessOf(file, VOICE, 1)).toBeCloseTo(loudnessOf(file, MUSIC, 1), 0);
});

test('of two languages German is heard, and the original stays', async () => {
  const languages = '-metadata:s:a:0 language=eng -metadata:s:a:1 language=ger mkv';
  const { file, dataDir } = await prepared(clipWith([picture(3), tone(3, 0, MUSIC), tone(3)], languages));
  expect(loudnessOf(file, VOICE, 1)).toBeGreaterThan(HEARD);
  expect(loudnessOf(file, MUSIC, 1)).toBeLessThan(UNHEARD);
  expect(hasOriginal(dataDir)).toBe(true);
});

test('of several pictures the film is shown, not a preview before it, and the original stays', async () => {
  const result = await prepared(clipWith([picture(1, 0, '320x180'), picture(4, 0, '64x36'), picture(4), tone(4)]));
  expect(result.picture).toMatchObject({ width: 160, duration: '4.000000' });
  expect(hasOriginal(result.dataDir)).toBe(true);
});

test('subtitles that outlast the film, or a clock that starts late, do not make it count as cut off', async () => {
  const subtitles = `${scratchFolder()}/long.srt`;
  writeFileSync(subtitles, '1\n00:00:01,000 --> 00:00:30,000\nAbspann\n');
  const withSubtitles = `${scratchFolder()}/film.mkv`;
  execFileSync('ffmpeg', ['-loglevel', 'error', '-i', clip(), '-i', subtitles, '-c', 'copy', withSubtitles]);
  for (const file of [withSubtitles, clipWith([picture(2), tone(2)], '-output_ts_offset 30 mkv')])
    expect(Number((await prepared(file)).format.duration)).toBeCloseTo(2, 0);
});

test.for([
  ['has lost its sound', '${@/asplit=/volume=0,asplit=}', 'video-broken'],
  ['is too short', '${@/trim=end=/trim=end=1,trim=end=}', 'video-broken'],
  ['is black', '${@/setsar=1/setsar=1,drawbox=t=fill}', undefined],
])('the original stays when the result %s', async ([, spoiledArguments, problem]) => {
  const file = clip('avi', 4);
  const { admin, encodeVideos, dataDir } = await startAcademy();
  wrapFfmpeg(`exec $FFMPEG "${spoiledArguments}"`);
  await addUploadedVideo(admin, 1, 'Clip', file);
  await encodeVideos();
  expect((await admin.get('processing'))[0]?.problem).toBe(problem);
  expect(hasOriginal(dataDir)).toBe(true);
});

test('HDR is refused with its cause while ffmpeg lacks zscale, and the same upload is taken afterwards', async () => {
  const { admin } = await startAcademy();
  const video = { name: 'HDR', upload: await admin.upload(clip('hlg')) };
  wrapFfmpeg('$FFMPEG "$@" | grep -v zscale');
  expect(await admin.send('POST', 'modules/1/videos', video)).toEqual(refusal(422, 'video-needs-zscale'));
  expect(await admin.post('admin/checkup')).toContainEqual({ code: 'ffmpeg-no-hdr', detail: '' });
  vi.unstubAllEnvs();
  expect(await admin.post('modules/1/videos', video)).toMatchObject({ name: 'HDR' });
});

test('an update makes anew the streams that may freeze and the files that lost their voice, and no others', async () => {
  const twoTracks = clipWith([picture(2), silence(2), tone(2)]);
  const { admin, encodeVideos, prepareVideos, db, dataDir, services } = await startAcademy();
  await addUploadedVideo(admin, 1, 'Gleich lang', clip());
  await addUploadedVideo(admin, 1, 'Stilles Ende', clipWith([picture(4), tone(2)]));
  await addRecording(admin, 'Call.mp4', twoTracks);
  await addUploadedVideo(admin, 1, 'Zwei Spuren', clip());
  await prepareVideos();
  // As release 0.1.0 left them: the recording's MP4 has only the silent track, and an upload has both.
  await db.deleteFrom('jobs').execute();
  const media = await db.updateTable('media').set({ step: 'done', has_stream: 1 }).returningAll().execute();
  media.sort((a, b) => a.id - b.id);
  writeFileSync(`${dataDir}/${media[2].file_key}`, readFileSync(clipWith([picture(2), silence(2)])));
  writeFileSync(`${dataDir}/${media[3].file_key}`, readFileSync(twoTracks));

  await queueMediaRechecks(services.db as any);
  await encodeVideos();
  expect(media.map(({ folder }) => existsSync(`${dataDir}/${folder}/90.mp4`))).toEqual([false, true, true, true]);
  const { sounds } = await probeAt(admin, rungOf((await admin.get('videos/2')).hls));
  expect(Number(sounds[0].duration)).toBeCloseTo(4, 0);
  for (const address of ['calls/Call.mp4', 'videos/3/file'])
    expect(loudnessOf(await download(admin, address), VOICE, 0), address).toBeGreaterThan(HEARD);
});
