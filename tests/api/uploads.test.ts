import fs, { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openUploadStore } from '../../src/server/areas/content/media/upload-store';
import { DAY } from '../../src/server/platform/clock';
import { startAcademy } from '../support/academy';
import { refusal } from '../support/client';
import { clip } from '../support/clips';
import { addUploadedVideo } from '../support/course';

const bytesOf = async (response: Response) => Buffer.from(await response.arrayBuffer());

test('an interrupted upload goes on where it stopped, and is served byte for byte', async () => {
  const { admin, addCustomer, dataDir } = await startAcademy();
  const file = readFileSync(clip());
  const upload = await admin.startUpload(file.length);
  await admin.sendChunk(upload, 0, file.subarray(0, 5000));
  expect(await admin.send('POST', 'modules/1/videos', { name: 'Halb', upload })).toEqual(refusal(400, 'bad-request'));

  const offset = Number((await admin.tus('HEAD', `uploads/${upload}`)).headers.get('upload-offset'));
  await admin.sendChunk(upload, offset, file.subarray(offset));
  const video = await admin.post('modules/1/videos', { name: 'Ganz', upload });

  expect(await admin.post('modules/1/videos', { name: 'Ganz', upload })).toEqual(video);

  const response = await (await addCustomer()).withCookie.raw('GET', video.url);
  expect(offset).toBe(5000);
  expect(video.duration).toBeCloseTo(2, 0);
  expect(response.headers.get('content-type')).toBe('video/mp4');
  expect((await bytesOf(response)).equals(file)).toBe(true);
  expect(readdirSync(`${dataDir}/uploads`)).toEqual([]);
});

test('videos are taken as cameras and recorders write them', async () => {
  const { admin } = await startAcademy();
  for (const [kind, type] of [
    ['webm', 'webm'],
    ['liveWebm', 'webm'],
    ['silent', 'mp4'],
  ] as const) {
    const video = await addUploadedVideo(admin, 1, kind, clip(kind));
    expect(video.duration, kind).toBeCloseTo(2, 0);
    expect((await admin.raw('HEAD', video.url)).headers.get('content-type')).toBe(`video/${type}`);
  }
});

test('a broken or disguised file is refused with its cause, and leaves nothing behind', async () => {
  const { admin, dataDir } = await startAcademy();
  const half = (file) => readFileSync(file).subarray(0, readFileSync(file).length / 2);
  const cases = [
    ['text', Buffer.from('kein Video'), 'video-format'],
    ['a list of other files', Buffer.from(`ffconcat version 1.0\nfile ${clip()}\n`), 'video-format'],
    [
      'a playlist',
      Buffer.from(`#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n${clip()}\n#EXT-X-ENDLIST\n`),
      'video-format',
    ],
    ['cut off', half(clip('mp4', 20)), 'video-broken'],
    ['cut off before its index', half(clip('hevc', 20)), 'video-broken'],
    ['over six hours', clip('slides', 6 * 3600 + 120), 'video-too-long'],
  ] as const;

  for (const [name, file, code] of cases) {
    const answer = await admin.send('POST', 'modules/1/videos', { name, upload: await admin.upload(file) });
    expect(answer, name).toEqual(refusal(422, code));
  }
  expect((await admin.get('modules/1')).videos).toEqual([]);
  for (const folder of ['uploads', 'work']) expect(readdirSync(`${dataDir}/${folder}`)).toEqual([]);
});

test('more than 20 GB is refused before a byte is sent', async () => {
  const { admin } = await startAcademy();
  const response = await admin.tus('POST', 'uploads', undefined, { 'upload-length': String(20 * 1024 ** 3 + 1) });
  expect(response.status).toBe(413);
});

test('an abandoned upload and a half-copied file are swept after two days', async () => {
  const { admin, setTime, sweep, dataDir } = await startAcademy();
  await admin.startUpload(1000);
  await addUploadedVideo(admin, 1, 'Bleibt');
  const folder = `${dataDir}/videos/${readdirSync(`${dataDir}/videos`)[0]}`;
  mkdirSync(`${dataDir}/calls`, { recursive: true });
  for (const file of [`${folder}/.0a1b.part`, `${dataDir}/calls/.0a1b.part`, `${dataDir}/calls/Ihr Download.mp4.part`])
    writeFileSync(file, 'x');
  setTime(Date.now() + DAY);
  await sweep();
  expect(readdirSync(`${dataDir}/uploads`)).not.toEqual([]);
  setTime(Date.now() + 3 * DAY);
  await sweep();
  expect(readdirSync(folder)).toEqual(['video.mp4']);
  expect(readdirSync(`${dataDir}/calls`)).toEqual(['Ihr Download.mp4.part']);
  expect(readdirSync(`${dataDir}/uploads`)).toEqual([]);
});

test('asking for a tus extension that the server lacks is a bad request', async () => {
  const { admin } = await startAcademy();
  const headers = { 'upload-length': '9', 'upload-concat': 'partial' };
  expect((await admin.tus('POST', 'uploads', undefined, headers)).status).toBe(400);
});

test('opening the store of uploads leaves no work behind that could fail unheard', async () => {
  const { services, dataDir } = await startAcademy();
  const unawaitedMkdir = vi.spyOn(fs, 'mkdir');
  onTestFinished(() => unawaitedMkdir.mockRestore());
  await openUploadStore(services);
  expect(readdirSync(`${dataDir}/uploads`)).toEqual([]);
  expect(unawaitedMkdir).not.toHaveBeenCalled();
});
