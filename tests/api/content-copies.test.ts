import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { namedFiles } from '../../src/server/areas/operations/backups/named-files';
import { startAcademy } from '../support/academy';
import { clip } from '../support/clips';
import { addAttachment, addCaptions, addUploadedVideo, addVideo, complete, emptyBin } from '../support/course';

const statusAt = async (client, url: string) => (await client.raw('GET', url)).status;

async function copyOfProgramme(admin, name: string) {
  const { id, packages } = await admin.post('programmes/1/copy', { name });
  const pack = await admin.get(`paks/${packages[0].id}`);
  return { id, packages, pack, module: pack.modules[0] };
}

test('a copy shares its files, each customer reaches them by her own video, and they go with their last use', async () => {
  const { admin, addCustomer, db, dataDir, prepareVideos, runJobs } = await startAcademy();
  await addVideo(admin, 1, 'Vorher');
  const original = await addUploadedVideo(admin, 1, 'Mut');
  await addCaptions(admin, `videos/${original.id}`);
  const sheet = await addAttachment(admin, `videos/${original.id}`);
  await addAttachment(admin, 'modules/1', 'Heft.pdf');
  await db.updateTable('modules').set({ release_after_days: 7 }).where('id', '=', 2).execute();
  await admin.put('paks/1', { pak: { checkoutUrl: 'shop.example.org/basic' } });
  await prepareVideos();
  const stored = () => ['videos', 'attachments'].map((folder) => readdirSync(`${dataDir}/${folder}`).length);

  const { id, packages, pack, module } = await copyOfProgramme(admin, 'Herbst');
  expect(stored()).toEqual([1, 2]);
  expect(await namedFiles(db)).toHaveLength(3);
  expect(packages.map(({ label, moduleCount }) => [label, moduleCount])).toEqual([
    ['WildHeart Basic Herbst', 14],
    ['WildHeart Elite Herbst', 19],
    ['WildHeart Ultimate Herbst', 25],
  ]);
  for (const each of packages)
    expect(each).toMatchObject({
      includes: { calls: false, community: false },
      includesMobileNumber: false,
      checkoutUrl: '',
    });
  const second = db.selectFrom('modules').selectAll().where('id', '=', pack.modules[1].id);
  expect(await second.executeTakeFirst()).toMatchObject({ release_after_days: 7 });

  const [first, copy] = module.videos;
  const [ofOriginal, ofCopy] = [await addCustomer('alt'), await addCustomer('neu', { package: pack.label })];
  const posterFor = () => Promise.all([ofOriginal, ofCopy].map((her) => statusAt(her, copy.poster)));
  expect(await posterFor()).toEqual([403, 403]);
  await complete(ofCopy, { key: `${module.id}/${first.id}` });
  expect(await posterFor()).toEqual([403, 200]);
  expect(await statusAt(ofCopy, original.url)).toBe(403);
  await complete(ofOriginal, { key: '1/1' });
  expect(await posterFor()).toEqual([200, 200]);
  expect(JSON.stringify(await ofCopy.post('search', { query: 'ganzer Satz' }))).toContain(`"videoId":${copy.id}`);

  // The same content again removes the former file at once, and other content by way of the bin.
  await addAttachment(admin, 'modules/1', 'Heft.pdf');
  await admin.delete(`attachments/${sheet.id}`);
  await admin.patch(`videos/${original.id}`, { url: 'https://vimeo.com/1234' });
  await emptyBin(admin);
  await runJobs();
  const { url, captions, attachments } = await ofCopy.get(`videos/${copy.id}`);
  const [booklet] = await ofCopy.get(`modules/${module.id}/attachments`);
  for (const address of [url, captions, attachments[0].url, booklet.url])
    expect(await statusAt(ofCopy, address)).toBe(200);
  expect(await posterFor()).toEqual([403, 200]);

  await admin.delete(`user/${ofCopy.user.id}`);
  await admin.delete(`programmes/${id}`);
  await emptyBin(admin);
  await runJobs();
  expect(stored()).toEqual([0, 1]);
});

test('a file that is still being converted plays in every copy, whichever of them was in the bin meanwhile', async () => {
  const { admin, encodeVideos, runJobs } = await startAcademy();
  const original = await addUploadedVideo(admin, 1, 'Mut', clip('avi'));
  const copies = [];
  for (const name of ['B', 'C', 'D']) copies.push((await copyOfProgramme(admin, name)).module.videos[0]);
  const [binned, restored, discarded] = copies;
  const entryNumber = async (index: number) => (await admin.get('bin')).at(index).id;

  await admin.delete(`videos/${discarded.id}/incoming`);
  await admin.delete(`videos/${binned.id}`);
  await admin.delete(`videos/${restored.id}`);
  expect(await admin.get('processing')).toMatchObject([{ videoId: original.id }]);
  await admin.delete(`videos/${original.id}`);
  expect(await admin.get('processing')).toEqual([]);
  await admin.delete(`bin/${await entryNumber(0)}`);
  await runJobs();

  await admin.post(`bin/${await entryNumber(0)}/restore`);
  const late = (await admin.post('programmes/3/copy', { name: 'E' })).packages[0];
  await encodeVideos();
  await admin.post(`bin/${await entryNumber(0)}/restore`);
  expect(await admin.get('processing')).toEqual([]);
  for (const { id } of [binned, restored, (await admin.get(`paks/${late.id}`)).modules[0].videos[0]]) {
    const { url, hls, sound } = await admin.get(`videos/${id}`);
    for (const address of [url, hls, sound]) expect(await statusAt(admin, address)).toBe(200);
  }
  expect((await admin.get(`videos/${discarded.id}`)).playable).toBe(false);
});
