import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { limits } from '../../src/common/limits';
import { DAY } from '../../src/server/platform/clock';
import { startAcademy, withCourse } from '../support/academy';
import { objection, refusal } from '../support/client';
import { addVideo, complete, emptyBin } from '../support/course';
import { addPicture, imageForm, plainImage } from '../support/pictures';
import { audienceOf } from '../support/programmes';

const introductionOf = async (who, id: number) => (await who.get(`modules/${id}/introduction`)).text;
const statusOf = async (who, picture) => (await who.raw('GET', picture.path)).status;

test('an introduction, its picture and its search hit open with the module', async () => {
  const { admin, customer, A, B, C } = await withCourse();
  expect(await customer.get('modules/2')).not.toHaveProperty('hasIntroduction');
  const picture = await addPicture(admin);
  const introduction = `Übe dein **Nein**sagen.\n\n${picture.markdown}`;
  await admin.patch('modules/2', { introduction });
  await admin.patch('modules/2', { name: 'Grenzen' });
  const seen = async () => [
    await customer.get('modules/2/introduction'),
    await statusOf(customer, picture),
    (await customer.post('search', { query: 'neinsagen' })).hits,
  ];

  expect(await introductionOf(admin, 2)).toBe(introduction);
  expect(await seen()).toEqual([{ text: '', blocks: [] }, 403, []]);
  await complete(customer, A, B, C);
  expect((await customer.get('modules/2')).hasIntroduction).toBe(true);
  expect(await seen()).toMatchObject([
    { text: introduction, blocks: [{ type: 'paragraph' }, { type: 'picture', attrs: { name: picture.name } }] },
    200,
    [{ moduleId: 2, foundIn: 'introduction', text: 'Übe dein Neinsagen.' }],
  ]);

  await admin.post(`customers/${customer.user.id}/pause`, {});
  expect([await introductionOf(customer, 2), await statusOf(customer, picture)]).toEqual(['', 403]);
});

test("a bonus module's introduction reaches only those who have it, even without lessons", async () => {
  const { admin, addCustomer } = await startAcademy();
  const [given, other] = [await addCustomer('eine'), await addCustomer('andere')];
  await admin.patch('modules/3', { introduction: 'Nur für dich' });
  await admin.put('modules/3/bonus', { audience: audienceOf({}) });
  await admin.put(`customers/${given.user.id}/bonus-modules`, { module: 3, given: true });
  expect((await given.get('modules/3')).hasIntroduction).toBe(true);
  expect([await introductionOf(given, 3), await introductionOf(other, 3)]).toEqual(['Nur für dich', '']);
});

test('an introduction has a limit, and the audit log notes its change without the text', async () => {
  const { admin, db } = await startAcademy();
  const write = (introduction: string, id = 1) => admin.send('PATCH', `modules/${id}`, { introduction });
  expect((await write('ü'.repeat(100_000))).status).toBe(200);
  expect(await write('ü'.repeat(100_001))).toEqual(objection({ introduction: 'text-too-long' }));
  expect(await write('Hallo', 999)).toEqual(refusal(404, 'not-found'));
  expect(await introductionOf(admin, 1)).toHaveLength(100_000);
  const log = JSON.stringify(await db.selectFrom('audit_entries').selectAll().execute());
  expect(log).toContain('Einleitung');
  expect(log).not.toContain('üü');
});

test('an introduction comes back from the bin, with its module if need be, and replaces none for good', async () => {
  const { admin } = await startAcademy();
  const restoreNewest = async () => admin.post(`bin/${(await admin.get('bin'))[0].id}/restore`);
  for (const introduction of ['Erste', ' \n', '', 'Zweite']) await admin.patch('modules/2', { introduction });
  expect(await admin.get('bin')).toMatchObject([{ kind: 'introduction', place: 'Modul 2' }]);
  await restoreNewest();
  expect(await introductionOf(admin, 2)).toBe('Erste');
  await restoreNewest();
  expect(await introductionOf(admin, 2)).toBe('Zweite');

  await emptyBin(admin);
  await admin.delete('modules/2');
  await restoreNewest();
  expect(await introductionOf(admin, 2)).toBe('Zweite');
  expect(await admin.get('bin')).toEqual([]);
});

test('a picture is locked like the most open lesson that shows it', async () => {
  const { admin, customer, A, B } = await withCourse();
  const picture = await addPicture(admin);
  expect([await statusOf(admin, picture), await statusOf(customer, picture)]).toEqual([200, 404]);
  await addVideo(admin, 1, 'Entwurf', { text: picture.markdown, draft: true, before: A.id });
  expect(await statusOf(customer, picture)).toBe(404);
  await admin.patch(`videos/${B.id}`, { text: picture.markdown });
  expect(await statusOf(customer, picture)).toBe(403);
  await complete(customer, A);
  expect(await statusOf(customer, picture)).toBe(200);
  await admin.delete(`videos/${B.id}`);
  expect(await statusOf(customer, picture)).toBe(404);
});

test('a picture is turned upright, scaled down and stripped of its metadata', async () => {
  const { admin } = await startAcademy();
  const photo = plainImage(2400, 2000)
    .withExif({ IFD0: { Artist: 'Maria' } })
    .withMetadata({ orientation: 6 });
  const picture = await addPicture(admin, await photo.jpeg().toBuffer());
  const stored = await sharp(await (await admin.raw('GET', picture.path)).arrayBuffer()).metadata();
  expect(picture.name).toMatch(/-1600x1920$/);
  expect(stored).toMatchObject({ format: 'webp', width: 1600, height: 1920 });
  expect(stored.exif).toBeUndefined();
});

test('what is no picture, or too large a one, is refused', async () => {
  const { admin, db } = await startAcademy();
  const send = (image: Buffer) => admin.send('POST', 'pictures', imageForm(image));
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  expect(await send(svg)).toEqual(objection({ image: 'image-format' }));
  expect((await send(Buffer.alloc(limits.imageBytes + 1))).body).toEqual(objection({ image: 'image-too-large' }).body);
  expect(await db.selectFrom('pictures').selectAll().execute()).toEqual([]);
});

test('a picture stays while a copy or the bin shows it, and for 30 days more', async () => {
  const { admin, pass, sweep, runJobs, dataDir } = await startAcademy();
  const [inCopy, inBin, unsaved] = [await addPicture(admin), await addPicture(admin), await addPicture(admin)];
  const wait = async (days: number) => [pass(days * DAY), await sweep(), await runJobs()];
  const stored = () => new Set(readdirSync(path.join(dataDir, 'pictures')).map((file) => path.parse(file).name));
  await admin.patch('modules/1', { introduction: inCopy.markdown });
  await admin.post('programmes/1/copy', { name: 'Kopie' });
  await admin.patch('modules/1', { introduction: 'Ohne Bild' });
  await admin.delete(`videos/${(await addVideo(admin, 1, 'Text', { text: inBin.markdown })).id}`);

  await wait(0);
  await wait(29);
  expect(stored()).toEqual(new Set([inCopy.name, inBin.name, unsaved.name]));
  await wait(2);
  expect(stored()).toEqual(new Set([inCopy.name, inBin.name]));
  await wait(30);
  expect(stored()).toEqual(new Set([inCopy.name]));
});

test('a lost picture is reported with the text that shows it', async () => {
  const { admin, dataDir } = await startAcademy();
  await addPicture(admin);
  await addVideo(admin, 1, 'Dein Raum', { text: (await addPicture(admin)).markdown });
  expect(await admin.get('admin/missing-files')).toEqual([]);
  rmSync(path.join(dataDir, 'pictures'), { recursive: true });
  expect(await admin.get('admin/missing-files')).toMatchObject([{ title: 'Bild in einem Text', place: 'Dein Raum' }]);
});
