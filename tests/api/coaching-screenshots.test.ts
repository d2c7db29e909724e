import { existsSync, readdirSync } from 'node:fs';
import { pino } from 'pino';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { backUpEverything } from '../../src/server/areas/operations/backups/full-backup';
import { namedFiles } from '../../src/server/areas/operations/backups/named-files';
import { restoreBackup } from '../../src/server/areas/operations/backups/restore';
import { DAY } from '../../src/server/platform/clock';
import { readConfig } from '../../src/server/platform/config';
import { openStorage } from '../../src/server/platform/storage/open';
import { startAcademy, startEmptyAcademy, startMailingAcademy } from '../support/academy';
import { pagePhoto, photoForm } from '../support/answers';
import { addAssistant } from '../support/assistant';
import { objection, refusal } from '../support/client';
import { freshDatabaseUrl } from '../support/database';
import { plainImage } from '../support/pictures';
import { scratchFolder } from '../support/scratch';

const question = { firstname: 'Anna', lastname: 'Beispiel', theme: 'Ton fehlt', message: 'Hilfe' };
const upload = async (her, picture?: Buffer) => her.post('user/screenshots', await photoForm({}, picture));
const bytesOf = async (client, path: string) => Buffer.from(await (await client.raw('GET', path)).arrayBuffer());
const statusesOf = (clients, path: string) =>
  Promise.all(clients.map(async (one) => (await one.raw('GET', path)).status));

test('pictures as phones save them arrive upright, readable, in their colours and without metadata', async () => {
  const { addCustomer } = await startAcademy();
  const anna = await addCustomer();
  const pictures: [Buffer, number, number][] = [
    // An iPhone's screenshot: 16 bits, in Display P3.
    [await plainImage(1179, 2556).withIccProfile('p3').toColourspace('rgb16').png().toBuffer(), 1179, 2556],
    // A whole scrolled page.
    [await plainImage(1080, 9000).jpeg().toBuffer(), 1080, 9000],
    [await plainImage(2880, 1800).ensureAlpha().webp().toBuffer(), 1800, 1125],
    [await pagePhoto('#c8795a'), 300, 400],
  ];
  for (const [picture, width, height] of pictures) {
    const { url, ...size } = await upload(anna, picture);
    const stored = sharp(await bytesOf(anna.withCookie, url));
    const { exif, xmp, orientation, ...about } = await stored.metadata();
    expect([size, about]).toMatchObject([
      { width, height },
      { format: 'jpeg', width, height },
    ]);
    expect([exif, xmp, orientation]).toEqual([undefined, undefined, undefined]);
    const colour = await stored.resize(1, 1).raw().toBuffer();
    for (const [channel, value] of [0xc8, 0x79, 0x5a].entries())
      expect(Math.abs(colour[channel] - value)).toBeLessThan(4);
  }

  const send = async (picture: string) =>
    anna.send('POST', 'user/screenshots', await photoForm({}, Buffer.from(picture)));
  expect(await send('\0\0\0\x18ftypheic\0\0\0\0')).toEqual(objection({ photo: 'image-heic' }));
  expect(await send('<svg xmlns="http://www.w3.org/2000/svg"/>')).toEqual(objection({ photo: 'image-format' }));
  expect(await send('')).toEqual(objection({ photo: 'required' }));
});

test('only she sees a screenshot until it is sent, and then whoever may read the request', async () => {
  const { admin, addCustomer, guest, deliver } = await startMailingAcademy();
  const [anna, other] = [await addCustomer(), await addCustomer('andere')];
  const sina = await addAssistant(admin);
  const everybody = [anna, admin, sina, other, guest];
  const [first, second] = [await upload(anna), await upload(anna)];
  expect(await statusesOf(everybody, first.url)).toEqual([200, 404, 404, 404, 401]);
  expect(await other.send('POST', 'user/support', { ...question, screenshots: [first.name] })).toEqual(
    refusal(409, 'screenshot-gone'),
  );
  expect((await admin.get('requests')).pending).toEqual([]);

  await anna.post('user/support', { ...question, screenshots: [first.name, first.name] });
  // On PostgreSQL, the refused request has used up an id.
  const [{ id }] = await anna.get('user/requests');
  expect((await deliver())[0].text).toMatch(/\(1\sScreenshot in der Academy\)/);
  expect(await statusesOf(everybody, first.url)).toEqual([200, 200, 200, 404, 401]);
  expect(
    await anna.send('POST', `user/requests/${id}/messages`, { text: 'Nochmal', screenshots: [first.name] }),
  ).toEqual(refusal(409, 'screenshot-gone'));
  expect((await sina.get(`requests/${id}`)).messages).toMatchObject([{ screenshots: [first] }]);

  await anna.post('user/changepackage', { ...question, package: 'WildHeart Elite' });
  await anna.post(`user/requests/${id + 1}/messages`, { text: '', screenshots: [second.name] });
  expect(await statusesOf(everybody, second.url)).toEqual([200, 200, 404, 404, 401]);
  expect((await admin.get(`requests/${id + 1}`)).messages.map(({ screenshots }) => screenshots)).toEqual([
    undefined,
    [second],
  ]);
});

test('a screenshot is in backups and downloads, and goes when she deletes it, never sends it or is erased', async () => {
  const { admin, addCustomer, services, dataDir, pass, sweep, runJobs } = await startAcademy();
  const anna = await addCustomer();
  const [kept, regretted, unsent] = [await upload(anna), await upload(anna), await upload(anna)];
  await anna.post('user/support', { ...question, screenshots: [kept.name, regretted.name] });
  async function stored() {
    await runJobs();
    return existsSync(`${dataDir}/screenshots`) ? readdirSync(`${dataDir}/screenshots`).toSorted() : [];
  }
  const jpeg = await bytesOf(anna, kept.url);
  const downloaded = async (client, path: string) => JSON.parse(String(await bytesOf(client, path))).screenshots;
  expect(await downloaded(anna, 'user/data/json')).toMatchObject([
    { subject: 'Ton fehlt', photo: `data:image/jpeg;base64,${jpeg.toString('base64')}` },
    { subject: 'Ton fehlt' },
    { subject: 'Noch nicht gesendet' },
  ]);
  expect(await downloaded(admin, `customers/${anna.user.id}/data/json`)).toHaveLength(2);

  expect((await namedFiles(services.db)).map(({ key }) => key)).toContain(`screenshots/${kept.name}`);
  const backup = `${scratchFolder()}/academy.tar`;
  await backUpEverything(services, backup);
  const place = { DATA_DIR: scratchFolder(), DATABASE_URL: await freshDatabaseUrl() };
  const config = readConfig(place);
  await restoreBackup({ config, storage: await openStorage(config), log: pino({ level: 'silent' }) }, backup, {});
  expect(await bytesOf(await (await startEmptyAcademy(place)).logIn('kundin'), kept.url)).toEqual(jpeg);

  expect(await admin.send('DELETE', `screenshots/${regretted.name}`)).toEqual(refusal(404, 'not-found'));
  await anna.delete(`screenshots/${regretted.name}`);
  pass(7 * DAY);
  await sweep();
  expect(await stored()).toEqual([kept.name, unsent.name].toSorted());
  pass(2 * DAY);
  await sweep();
  expect(await stored()).toEqual([kept.name]);
  await admin.delete(`user/${anna.user.id}`);
  expect(await stored()).toEqual([]);
});
