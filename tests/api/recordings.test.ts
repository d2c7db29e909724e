import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { DAY } from '../../src/server/platform/clock';
import { startAcademy } from '../support/academy';
import { clip } from '../support/clips';
import { objection, refusal } from '../support/client';
import { addCaptions, addRecording, addUploadedVideo, emptyBin, SRT } from '../support/course';
import { probeAt } from '../support/probe';

function copyIntoCalls(dataDir: string, files: Record<string, string | Buffer>) {
  mkdirSync(`${dataDir}/calls`, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(`${dataDir}/calls/${name}`, content);
}

test('videos copied into the calls folder are listed newest first and play by their names', async () => {
  const { addCustomer, dataDir } = await startAcademy();
  const customer = await addCustomer();
  expect(await customer.get('callfolder')).toEqual([]);
  const odd = 'Call vom 11.03.2027 – 100% Nähe & #Mut?.MP4';
  copyIntoCalls(dataDir, {
    '2027-03-04 Grenzen.webm': 'älter',
    [odd]: 'neuer',
    '._Grenzen.mp4': 'x',
    'Notizen.txt': 'x',
  });

  expect(await customer.get('callfolder')).toEqual([odd, '2027-03-04 Grenzen.webm']);
  expect(await (await customer.withCookie.raw('GET', `calls/${encodeURIComponent(odd)}`)).text()).toBe('neuer');
  expect((await customer.get('recordings'))[1]).toMatchObject({ title: 'Grenzen', date: '2027-03-04' });
});

test('a name never leads out of the calls folder', async () => {
  const { admin, dataDir } = await startAcademy();
  copyIntoCalls(dataDir, { 'Notizen.txt': 'privat', '../daneben.mp4': 'privat' });
  for (const name of ['..%2Fdaneben.mp4', '..%5Cdaneben.mp4', 'Notizen.txt', 'a%00.mp4']) {
    expect(await admin.send('GET', `calls/${name}`)).toEqual(refusal(404, 'not-found'));
  }
});

test('an uploaded recording never replaces another, and can be deleted', async () => {
  const { admin } = await startAcademy();
  const add = async (name) => (await admin.post('recordings', { name, upload: await admin.upload(clip()) })).name;
  expect([await add('Call.mp4'), await add('Call.mp4'), await add('../Call.webm')]).toEqual([
    'Call.mp4',
    'Call (2).mp4',
    'Call (3).mp4',
  ]);
  await admin.delete('recordings/1');
  expect((await admin.get('callfolder')).sort()).toEqual(['Call (2).mp4', 'Call (3).mp4']);
});

test('files answer range requests and are never compressed', async () => {
  const { admin, dataDir } = await startAcademy();
  const thousandBytes = Buffer.from(Array.from({ length: 1000 }, (_, index) => index % 251));
  copyIntoCalls(dataDir, { 'call.mp4': thousandBytes });
  const video = await addUploadedVideo(admin, 1, 'A');

  for (const [path, file] of [
    ['calls/call.mp4', thousandBytes],
    [video.url, readFileSync(clip())],
  ]) {
    const size = file.length;
    async function ask(range) {
      const response = await admin.withCookie.raw('GET', path, undefined, { range, 'accept-encoding': 'gzip, br' });
      expect(response.headers.get('content-encoding')).toBeNull();
      return [response.status, response.headers.get('content-range'), Buffer.from(await response.arrayBuffer())];
    }
    expect(await ask('bytes=0-1')).toEqual([206, `bytes 0-1/${size}`, file.subarray(0, 2)]);
    expect(await ask('bytes=-100')).toEqual([206, `bytes ${size - 100}-${size - 1}/${size}`, file.subarray(-100)]);
    expect(await ask(`bytes=${size}-`)).toEqual([416, `bytes */${size}`, Buffer.alloc(0)]);
    expect(await ask('bytes=0-')).toEqual([206, `bytes 0-${size - 1}/${size}`, file]);
  }
});

test('a file that the browser already has is not sent again', async () => {
  const { admin, dataDir } = await startAcademy();
  copyIntoCalls(dataDir, { 'call.mp4': Buffer.alloc(10) });
  // Without a cache-control of its own, fetch would add `no-cache`, which asks for the whole file.
  const ask = (headers) => admin.raw('GET', 'calls/call.mp4', undefined, { 'cache-control': 'max-age=0', ...headers });
  const etag = (await ask({})).headers.get('etag');

  // A proxy may weaken the tag, and a cache may list several.
  for (const known of [etag, `W/${etag}`, `"alt", ${etag}`])
    expect((await ask({ 'if-none-match': known })).status).toBe(304);
  expect((await ask({ 'if-none-match': '"alt"' })).status).toBe(200);
});

test('a recording gets a title and a date, is converted like a video, and keeps playing under its name', async () => {
  const { admin, addCustomer, encodeVideos, dataDir, runJobs } = await startAcademy();
  const customer = await addCustomer();
  const { id } = await addRecording(admin, 'IMG_1.avi', clip('avi'));
  expect(await customer.get('callfolder')).toEqual([]);
  await encodeVideos();

  expect(await admin.send('PATCH', `recordings/${id}`, { date: '2027-02-31' })).toEqual(
    objection({ date: 'invalid-date' }),
  );
  await admin.patch(`recordings/${id}`, { title: 'Mut', date: '2027-03-04' });
  await customer.put(`recordings/${id}/position`, { seconds: 1 });
  expect(await customer.get('recordings')).toMatchObject([
    {
      name: 'IMG_1.avi',
      title: 'Mut',
      date: '2027-03-04',
      seconds: 1,
      hls: expect.any(String),
      poster: expect.any(String),
    },
  ]);
  expect((await probeAt(customer, 'calls/IMG_1.avi')).picture.codec_name).toBe('h264');

  await admin.delete(`recordings/${id}`);
  await emptyBin(admin);
  await runJobs();
  expect([...readdirSync(`${dataDir}/calls`), ...readdirSync(`${dataDir}/videos`)]).toEqual([]);
});

test("Zoom's files, copied in, become a recording with captions, also when the copy was seen halfway", async () => {
  const { admin, addCustomer, encodeVideos, dataDir } = await startAcademy();
  const [name, whole] = ['GMT20270311-190000_Recording_1920x1080.mp4', readFileSync(clip('mp4', 20))];
  copyIntoCalls(dataDir, { [name]: whole.subarray(0, 20_000) });
  await admin.get('recordings');
  await encodeVideos();
  expect(await admin.get('processing')).toMatchObject([{ recordingId: 1, problem: 'video-broken' }]);
  const customer = await addCustomer();
  expect(await customer.get('recordings')).toEqual([]);
  const [{ title }] = await admin.get('recordings');
  expect((await customer.post('search', { query: title })).hits).toEqual([]);

  copyIntoCalls(dataDir, { [name]: whole, 'GMT20270311-190000_Recording.transcript.vtt': SRT });
  await admin.get('recordings');
  await encodeVideos();
  expect(await admin.get('processing')).toEqual([]);
  expect(await admin.get('recordings/1')).toMatchObject({
    date: '2027-03-11',
    hls: expect.any(String),
    captions: expect.any(String),
  });
  expect(readFileSync(`${dataDir}/calls/${name}`).equals(whole)).toBe(true);
});

test('a hidden recording is nowhere for a customer, even after its file was away for a while', async () => {
  const { admin, addCustomer, dataDir } = await startAcademy();
  const customer = await addCustomer();
  const { id } = await addRecording(admin, 'Privat.mp4', clip(), { hidden: true });
  renameSync(`${dataDir}/calls`, `${dataDir}/away`);
  expect(await admin.get('recordings')).toMatchObject([{ id, url: '' }]);
  renameSync(`${dataDir}/away`, `${dataDir}/calls`);

  expect([await customer.get('callfolder'), await customer.get('recordings')]).toEqual([[], []]);
  expect(await customer.send('GET', 'calls/Privat.mp4')).toEqual(refusal(404, 'not-found'));
  await admin.patch(`recordings/${id}`, { hidden: false });
  expect(await customer.get('callfolder')).toEqual(['Privat.mp4']);
});

test('a file that is renamed or copied in the calls folder reaches nobody new', async () => {
  const { admin, addCustomer, dataDir } = await startAcademy();
  const [basic, elite] = [await addCustomer('anna'), await addCustomer('berta', { package: 'WildHeart Elite' })];
  const rename = (from: string, to: string) => renameSync(`${dataDir}/calls/${from}`, `${dataDir}/calls/${to}`);
  const seen = async () => [await basic.get('callfolder'), await elite.get('callfolder')];
  copyIntoCalls(dataDir, { 'Runde.mp4': 'nur für Elite' });
  const [{ id }] = await admin.get('recordings');
  await admin.patch(`recordings/${id}`, { audience: { programmes: [], packages: [2], groups: [] } });
  await addRecording(admin, 'Privat.mp4', clip(), { hidden: true });
  const binned = await addRecording(admin, 'Weg.mp4', clip('mp4', 1));
  await admin.delete(`recordings/${binned.id}`);

  for (const name of ['Runde', 'Privat', 'Weg']) rename(`${name}.mp4`, `${name} im März.mp4`);
  expect(await seen()).toEqual([[], ['Runde im März.mp4']]);
  expect(await elite.get('recordings')).toMatchObject([{ id, title: 'Runde im März' }]);
  expect(await (await elite.raw('GET', 'calls/Runde im März.mp4')).text()).toBe('nur für Elite');
  expect([(await admin.get('recordings')).length, (await admin.get('bin')).length]).toEqual([2, 1]);

  copyIntoCalls(dataDir, { 'Kopie.mp4': 'nur für Elite', 'Offen.mp4': 'für alle' });
  expect((await seen())[0]).toEqual(['Offen.mp4']);
  rename('Runde im März.mp4', 'Offen.mp4');
  expect((await seen())[0]).toEqual([]);
});

const age = (dataDir: string, name: string) => utimesSync(`${dataDir}/calls/${name}`, 1e9, 1e9);

test('listing asks about no old file, and still sees at once what comes, goes, grows or is moved in', async () => {
  const { admin, dataDir, db, services, sweep } = await startAcademy();
  async function sizes() {
    await admin.get('recordings');
    const rows = await db.selectFrom('recordings').select('file_bytes').orderBy('id').execute();
    return rows.map(({ file_bytes }) => file_bytes);
  }
  copyIntoCalls(dataDir, { 'a.mp4': 'x' });
  age(dataDir, 'a.mp4');
  expect(await sizes()).toEqual([1]);
  const asked = [vi.spyOn(services.storage, 'list'), vi.spyOn(services.storage, 'stat')];
  expect(await sizes()).toEqual([1]);
  for (const spy of asked) expect(spy).not.toHaveBeenCalled();

  copyIntoCalls(dataDir, { 'b.mp4': '' });
  expect(await sizes()).toEqual([1]);
  copyIntoCalls(dataDir, { 'b.mp4': 'xx' });
  expect(await sizes()).toEqual([1, 2]);
  copyIntoCalls(dataDir, { '../a.mp4': 'xxx' });
  renameSync(`${dataDir}/a.mp4`, `${dataDir}/calls/a.mp4`);
  age(dataDir, 'a.mp4');
  expect(await sizes()).toEqual([3, 2]);
  rmSync(`${dataDir}/calls/b.mp4`);
  expect(await sizes()).toEqual([3, null]);

  copyIntoCalls(dataDir, { 'a.mp4': 'xxxx' });
  await sweep();
  expect(await sizes()).toEqual([4, null]);
});

test('while the calls folder is empty nothing is forgotten, and nothing is encoded anew afterwards', async () => {
  const { admin, dataDir, db, pass, prepareVideos, sweep } = await startAcademy();
  copyIntoCalls(dataDir, { 'Call.mp4': readFileSync(clip()), 'Call.srt': SRT, 'Privat.mp4': readFileSync(clip()) });
  const ids = Object.fromEntries((await admin.get('recordings')).map(({ title, id }) => [title, id]));
  await admin.delete(`recordings/${ids.Privat}`);
  await prepareVideos();
  await addCaptions(admin, `recordings/${ids.Call}`, SRT.replace('ganzer', 'verbesserter'));
  const state = async () => [
    await admin.get('recordings'),
    await admin.get('processing'),
    await db.selectFrom('captions').selectAll().execute(),
  ];
  const before = await state();

  renameSync(`${dataDir}/calls`, `${dataDir}/away`);
  mkdirSync(`${dataDir}/calls`);
  pass(8 * DAY);
  await sweep();
  expect([await admin.get('callfolder'), await admin.get('bin')]).toMatchObject([[], [{ name: 'Privat' }]]);
  renameSync(`${dataDir}/away`, `${dataDir}/calls`);

  expect(await state()).toEqual(before);
  await sweep();
  expect(readdirSync(`${dataDir}/calls`)).toEqual(['Call.mp4', 'Call.srt']);
});

test('a recording in the bin is not deleted for good while its folder is away, or it would return for all to see', async () => {
  const { admin, dataDir } = await startAcademy();
  await admin.delete(`recordings/${(await addRecording(admin)).id}`);
  const [{ id }] = await admin.get('bin');
  renameSync(`${dataDir}/calls`, `${dataDir}/away`);
  expect(await admin.send('DELETE', `bin/${id}`)).toEqual(refusal(409, 'calls-folder-away'));
  renameSync(`${dataDir}/away`, `${dataDir}/calls`);
  await admin.delete(`bin/${id}`);
  expect([await admin.get('recordings'), await admin.get('bin')]).toEqual([[], []]);
});
