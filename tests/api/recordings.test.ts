import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startAcademy } from '../support/academy';
import { clip } from '../support/clips';
import { refusal } from '../support/client';
import { addUploadedVideo } from '../support/course';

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
    expect(await admin.send('DELETE', `recordings/${name}`)).toEqual(refusal(404, 'not-found'));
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
  await admin.delete('recordings/Call.mp4');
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
