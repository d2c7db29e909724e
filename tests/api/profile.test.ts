import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { startAcademy, startMailingAcademy } from '../support/academy';
import { objection, refusal } from '../support/client';

const picture = (width = 600, height = 400) => sharp({ create: { width, height, channels: 3, background: '#A5402D' } });
const heic = readFileSync(new URL('../fixtures/photo.heic', import.meta.url));

function form(fields, image?: Buffer, { field = 'avatar', name = 'foto.jpg' } = {}) {
  const data = new FormData();
  for (const [key, value] of Object.entries(fields)) data.append(key, value as string);
  if (image) data.append(field, new Blob([image], { type: 'image/jpeg' }), name);
  return data;
}

test('she changes her own details, but neither her role nor her package', async () => {
  const customer = await (await startAcademy()).addCustomer();
  const details = { firstname: 'Änne', lastname: '<b>x</b>', phone: '+49 30 23125001', email: 'kundin@example.org' };
  const wishes = { type: 'administrator', package: 'WildHeart Ultimate', username: 'chefin' };

  const { user, jwt } = await customer.post('user/updateme', form({ ...details, ...wishes }));

  expect(user).toMatchObject({ ...details, type: 'regular', package: 'WildHeart Basic', username: 'kundin' });
  expect(jwt).toBe(customer.jwt);
});

test('changing her address notifies the old one, and a taken address is refused', async () => {
  const { addCustomer, deliver } = await startMailingAcademy();
  const customer = await addCustomer();
  expect(await customer.send('POST', 'user/updateme', form({ email: 'COACH@example.org' }))).toEqual(
    objection({ email: 'taken' }),
  );
  await customer.post('user/updateme', form({ email: 'neu@example.org' }));
  expect(await deliver()).toMatchObject([
    { to: ['kundin@example.org'], text: expect.stringContaining('neu@example.org') },
  ]);
});

test.for(['avatar', 'avatar[]'])('an image sent as %s becomes a small square without its metadata', async (field) => {
  const customer = await (await startAcademy()).addCustomer();
  const photo = await picture()
    .withExif({ IFD0: { Artist: 'Anna' } })
    .jpeg()
    .toBuffer();
  const { user } = await customer.post('user/updateme', form({}, photo, { field }));

  const response = await customer.withCookie.raw('GET', user.avatar.url);
  const { width, height, exif } = await sharp(await response.arrayBuffer()).metadata();
  expect({ width, height, exif, type: response.headers.get('content-type') }).toEqual({
    width: 320,
    height: 320,
    type: 'image/webp',
  });
});

test('an image that cannot be taken is named, and the old avatar and details stay', async () => {
  const customer = await (await startAcademy()).addCustomer();
  const photo = await picture().jpeg().toBuffer();
  const before = (await customer.post('user/updateme', form({}, photo))).user;
  const cases = [
    [heic, 'IMG_0001.HEIC', 'image-heic'],
    [heic, 'IMG_0001.jpg', 'image-heic'],
    [Buffer.from('kein Bild'), 'text.png', 'image-format'],
    [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), 'bild.svg', 'image-format'],
    [photo.subarray(0, photo.length / 2), 'halb.jpg', 'image-format'],
    [Buffer.alloc(15 * 1024 * 1024 + 1), 'schwer.jpg', 'image-too-large'],
    [await picture(7100, 7100).png({ compressionLevel: 1 }).toBuffer(), 'riesig.png', 'image-too-large'],
  ] as const;

  for (const [image, name, code] of cases) {
    const answer = await customer.send('POST', 'user/updateme', form({ firstname: 'Neu' }, image, { name }));
    expect(answer, name).toEqual(objection({ avatar: code }));
  }
  expect((await customer.post('user/refresh')).user).toEqual(before);
});

test('an avatar is for her and the coach alone, and goes when it is replaced or she is deleted', async () => {
  const { admin, addCustomer, runJobs, dataDir } = await startAcademy();
  const [customer, other] = [await addCustomer(), await addCustomer('andere')];
  const stored = () => runJobs().then(() => readdirSync(`${dataDir}/avatars`));
  const photo = await picture().png().toBuffer();
  await customer.post('user/updateme', form({}, photo));
  const { url } = (await customer.post('user/updateme', form({}, photo))).user.avatar;

  expect(await other.send('GET', url)).toEqual(refusal(403, 'forbidden'));
  expect((await admin.raw('GET', url)).status).toBe(200);
  expect(await stored()).toEqual([url.split('/').at(-1)]);
  await admin.delete('user/2');
  expect(await stored()).toEqual([]);
});

test('a change that is under way when her login ends is refused', async () => {
  const { admin, addCustomer, url, db } = await startAcademy();
  const customer = await addCustomer();
  const whole = new Response(form({ firstname: 'A', lastname: 'B', phone: '', email: 'fremd@example.org' }));
  const headers = { authorization: `Bearer ${customer.jwt}`, 'content-type': whole.headers.get('content-type') };
  // Her use is written down once she is admitted, which shows that the server waits for the body.
  const herLogin = { user_id: customer.user.id };
  const lastSeen = async () =>
    (
      await db
        .selectFrom('logins')
        .selectAll()
        .where((eb) => eb.and(herLogin))
        .execute()
    )[0].last_seen_at;
  const earlier = (await lastSeen()) - 3_600_000;
  await db
    .updateTable('logins')
    .set({ last_seen_at: earlier })
    .where((eb) => eb.and(herLogin))
    .execute();

  const sending = request(`${url}/api/user/updateme`, { method: 'POST', headers });
  sending.flushHeaders();
  await expect.poll(lastSeen, { timeout: 10_000 }).toBeGreaterThan(earlier);
  await admin.put(`user/${customer.user.id}`, { password: 'ein ganz anderes Passwort' });
  sending.end(Buffer.from(await whole.arrayBuffer()));

  const [response] = await once(sending, 'response');
  response.resume();
  expect(response.statusCode).toBe(401);
  expect((await admin.get(`user/getuser/${customer.user.id}`)).email).toBe('kundin@example.org');
});
