import { readdirSync, rmSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { startAcademy, withCourse } from '../support/academy';
import { pictureForm } from '../support/avatar';
import { objection, refusal } from '../support/client';
import { clip } from '../support/clips';
import { addUploadedVideo, complete, emptyBin } from '../support/course';

const setPicture = async (admin, path: string) => (await admin.put(path, await pictureForm('image'))).url;
const statusOf = async (member, url: string) => (await member.raw('GET', url)).status;
const restoreNewest = async (admin) => admin.post(`bin/${(await admin.get('bin'))[0].id}/restore`);
const LINK = 'https://videos.example.org/hallo.m3u8';

test('covers reach the customer scaled down and without metadata, and a poster is locked like its lesson', async () => {
  const { admin, customer, guest, A, B } = await withCourse();
  const [programme, module, poster] = [
    await setPicture(admin, 'programmes/1/cover'),
    await setPicture(admin, 'modules/2/cover'),
    await setPicture(admin, `videos/${B.id}/poster`),
  ];
  const { pack } = (await customer.post('user/refresh')).user;
  expect([pack.cover, pack.modules[0].cover, pack.modules[1].cover]).toEqual([programme, undefined, module]);
  expect(JSON.stringify(pack)).not.toContain(poster);
  expect([await statusOf(customer, poster), await statusOf(guest, module)]).toEqual([403, 401]);

  const about = await sharp(await (await customer.withCookie.raw('GET', module)).arrayBuffer()).metadata();
  expect([about.width, about.height, about.exif]).toEqual([1280, 720, undefined]);
  expect((await complete(customer, A)).pack.modules[0].videos[1].poster).toBe(poster);
  expect(await statusOf(customer, poster)).toBe(200);
});

test('a picked poster stands in for the automatic one until it is removed, and a bad picture changes nothing', async () => {
  const { admin, prepareVideos, dataDir, runJobs } = await startAcademy();
  const { id } = await addUploadedVideo(admin, 1, 'A');
  await setPicture(admin, `videos/${id}/poster`);
  const poster = await setPicture(admin, `videos/${id}/poster`);
  await prepareVideos();
  const form = new FormData();
  form.append('image', new Blob(['kein Bild']), 'bild.jpg');
  expect(await admin.send('PUT', `videos/${id}/poster`, form)).toEqual(objection({ image: 'image-format' }));
  expect(await admin.send('PUT', 'videos/999/poster', await pictureForm('image'))).toEqual(refusal(404, 'not-found'));
  expect(await admin.get(`videos/${id}`)).toMatchObject({ poster, hasOwnPoster: true });
  expect(readdirSync(`${dataDir}/covers`)).toHaveLength(1);

  await admin.delete(`videos/${id}/poster`);
  await runJobs();
  expect((await admin.get(`videos/${id}`)).poster).toMatch(/poster\.jpg$/);
  expect(readdirSync(`${dataDir}/covers`)).toEqual([]);
});

test('a copy shares the pictures, the bin keeps them, and they go with their last use', async () => {
  const { admin, A, dataDir, sweep, runJobs } = await withCourse();
  const paths = ['programmes/1/cover', 'modules/1/cover', `videos/${A.id}/poster`];
  const urls = [];
  for (const path of paths) urls.push(await setPicture(admin, path));
  const copy = await admin.post('programmes/1/copy', { name: 'Kopie' });
  for (const path of paths) await admin.delete(path);
  const tidy = () => sweep().then(runJobs);

  await admin.delete(`programmes/${copy.id}`);
  await tidy();
  await admin.post(`bin/${(await admin.get('bin')).find(({ name }) => name === 'A').id}/restore`);
  const module = (await admin.get('modules')).find(({ cover }) => cover);
  expect([(await admin.get('programmes'))[1].cover, module.cover, module.videos[0].poster]).toEqual(urls);
  for (const url of urls) expect(await statusOf(admin, url)).toBe(200);

  await admin.delete(`programmes/${copy.id}`);
  await emptyBin(admin);
  await tidy();
  expect(readdirSync(`${dataDir}/covers`)).toEqual([]);
});

test('the welcome video plays on until its successor does, and comes back from the bin', async () => {
  const { admin, addCustomer, guest, encodeVideos, dataDir } = await startAcademy();
  const customer = await addCustomer();
  const shown = async () => (await customer.get('home')).welcomeVideo;
  expect(await shown()).toBeUndefined();
  expect(await admin.send('PUT', 'welcome-video', { url: 'https://example.org/seite' })).toEqual(
    objection({ url: 'unsupported-link' }),
  );

  await admin.put('welcome-video', { url: LINK });
  const poster = await setPicture(admin, 'welcome-video/poster');
  const policy = (await guest.raw('GET', '/einloggen')).headers.get('content-security-policy');
  expect(policy).toContain('https://videos.example.org');
  const input = { upload: await admin.upload(clip('mov')) };
  expect(await admin.put('welcome-video', input)).toEqual(await admin.put('welcome-video', input));
  expect(await shown()).toEqual({ url: LINK, hls: LINK, poster });
  expect(await statusOf(customer, poster)).toBe(200);
  expect(await admin.get('processing')).toMatchObject([{ isWelcome: true }]);

  await encodeVideos();
  const video = await shown();
  expect(video.poster).not.toBe(poster);
  for (const url of [video.url, video.hls, video.poster])
    expect([await statusOf(customer.withCookie, url), await statusOf(guest, url)], url).toEqual([200, 401]);

  await admin.delete('welcome-video');
  expect([await shown(), await statusOf(customer, video.url), await statusOf(customer, video.hls)]).toEqual([
    undefined,
    404,
    404,
  ]);
  expect(await restoreNewest(admin)).toEqual({ name: 'Willkommensvideo', place: 'Startseite' });
  expect(await shown()).toEqual(video);
  await restoreNewest(admin);
  expect(await shown()).toMatchObject({ url: LINK });

  await emptyBin(admin);
  await encodeVideos();
  expect(readdirSync(`${dataDir}/videos`)).toEqual([]);
});

test('a missing portrait, cover or welcome video is named to the coach', async () => {
  const { admin, dataDir } = await startAcademy();
  await admin.put('portrait', await pictureForm('portrait'));
  await admin.patch('modules/1', { name: 'Ankommen' });
  await setPicture(admin, 'modules/1/cover');
  await admin.put('welcome-video', { upload: await admin.upload(clip()) });
  expect(await admin.get('admin/missing-files')).toEqual([]);

  for (const folder of ['branding', 'covers', 'videos']) rmSync(`${dataDir}/${folder}`, { recursive: true });
  const titles = (await admin.get('admin/missing-files')).map(({ title }) => title);
  expect(titles.sort()).toEqual(['Bild zu „Ankommen“', 'Dein Porträt', 'Willkommensvideo']);
});
