import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inHeavyTurn } from '../../src/server/platform/heavy/turns';
import { startAcademy } from '../support/academy';
import { avatarForm } from '../support/avatar';
import { objection, refusal } from '../support/client';
import { imageForm, largestImage, longestList } from '../support/largest-inputs';
import { connectProviders, sendDigistore } from '../support/payments';
import { previewFile, tableForm } from '../support/tables';

test('a package with 50,000 faulty modules is refused for the first, one with as many valid ones is saved, and more are too large', async () => {
  const { admin } = await startAcademy();
  const save = (modules) => admin.send('PUT', 'paks/1', { pak: { modules } });
  expect(await save(longestList({}))).toEqual(objection({ 'pak.modules.0.id': 'required' }));
  expect(await save(longestList({ id: 0 }))).toEqual(objection({ 'pak.modules.0.id': 'invalid' }));
  expect(await save([{ id: 1, videos: longestList({ id: 1, name: 'a\nb' }) }])).toEqual(
    objection({ 'pak.modules.0.videos.0.name': 'control-characters' }),
  );
  expect(await admin.send('POST', 'modules', { packages: longestList(0) })).toEqual(
    objection({ 'packages.0': 'invalid' }),
  );
  expect(await save(Array(50_000).fill({ id: 1 }))).toEqual(refusal(413, 'too-large'));
  // The longest list that is still checked to its end.
  expect((await save(Array(33_000).fill({}))).status).toBe(400);

  const { body } = await save([...longestList({ id: 2 }).slice(3), { id: 1, name: 'Neu' }]);
  expect(body[0].modules.slice(0, 2)).toMatchObject([{ id: 2 }, { id: 1, name: 'Neu' }]);
});

test('four avatars of 50 megapixels at once are all taken, and leave no file behind', async () => {
  const { admin, dataDir } = await startAcademy();
  const form = imageForm('avatar', await largestImage((image) => image.jpeg({ optimiseCoding: false })));
  const answers = await Promise.all([1, 2, 3, 4].map(() => admin.post('user/updateme', form)));
  expect(answers.map(({ user }) => user.avatar.url)).toEqual(Array(4).fill(expect.stringMatching(/\.webp$/)));
  expect(readdirSync(`${dataDir}/work`)).toEqual([]);
});

test('an AVIF and an interlaced PNG of 16 bits are refused above their own limits, before they are unpacked', async () => {
  const { admin } = await startAcademy();
  const sample = (pixels: number, encode) => largestImage(encode, 3, pixels);
  const avif = (image) => image.avif({ effort: 0, chromaSubsampling: '4:2:0' });
  const png = (image) => image.toColourspace('rgb16').png({ progressive: true, compressionLevel: 1 });
  const send = async (image) => admin.send('POST', 'user/updateme', imageForm('avatar', await image));
  expect(await send(sample(15_000_001, avif))).toEqual(objection({ avatar: 'image-too-heavy' }));
  expect(await send(sample(20_000_001, png))).toEqual(objection({ avatar: 'image-too-heavy' }));
  for (const encode of [avif, png]) expect((await send(sample(400_000, encode))).status).toBe(200);
});

test('behind a full line an avatar and a table are refused as busy, and are taken once it has cleared', async () => {
  const { admin, loggedErrors } = await startAcademy();
  let finish = () => {};
  const finished = new Promise<void>((resolve) => (finish = resolve));
  const line = Array.from({ length: 17 }, () => inHeavyTurn({ megabytes: 1000, isNeverRefused: true }, () => finished));
  try {
    const response = await admin.raw('POST', 'user/updateme', await avatarForm());
    expect([response.status, response.headers.get('retry-after')]).toEqual([503, '10']);
    expect(await admin.send('POST', 'customers/import', tableForm('ida@example.org'))).toEqual(refusal(503, 'busy'));
    expect(loggedErrors.splice(0)).toHaveLength(2);
  } finally {
    finish();
    await Promise.all(line);
  }
  expect((await previewFile(admin, 'ida@example.org')).counts.created).toBe(1);
});

test("text beyond a spreadsheet's last column is named, and a long file's late umlaut is read", async () => {
  const { admin } = await startAcademy();
  const wide = await previewFile(admin, `Vorname;E-Mail\nIda;ida@example.org${';'.repeat(16_390)}x`);
  expect(wide.errors).toMatchObject([{ code: 'extra-cells', row: 2 }]);
  const late = `Notiz;Vorname;E-Mail\n${'x'.repeat(600_000)};Käthe;k@example.org`;
  expect((await previewFile(admin, Buffer.from(late, 'latin1'))).preview).toMatchObject([{ name: 'Käthe' }]);
});

test('a payment message with hundreds of fields is taken, and one with thousands is not', async () => {
  const { admin, url } = await startAcademy();
  await connectProviders(admin);
  const fields = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`feld${n}`, '1']));
  expect(await sendDigistore(url, 'connection_test', fields(900))).toBe('200 OK');
  expect(await sendDigistore(url, 'connection_test', fields(6000))).toMatch(/^400 ERROR: invalid signature/);
});
