import { readdirSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { startAcademy, startMailingAcademy } from '../support/academy';
import { pictureForm } from '../support/avatar';
import { objection, refusal } from '../support/client';
import { linkIn } from '../support/smtp';

async function logoForm(content: Buffer) {
  const form = new FormData();
  form.append('logo', new Blob([content]), 'logo.png');
  return form;
}
const picture = (background: string) => sharp({ create: { width: 900, height: 300, channels: 3, background } });

test('name, colour and logo reach the page before login and every mail, as text', async () => {
  const { admin, guest, deliver } = await startMailingAcademy();
  const academyName = '</script><b>Mut & $& Herz';
  await admin.patch('settings', { academyName, accentColor: '#1d5f8a', meetingUrl: 'https://example.org/nur-intern' });
  const logo = await admin.put('logo', await logoForm(await picture('navy').jpeg().toBuffer()));
  expect(logo).toMatchObject({ width: 396, height: 132, dark: true });
  expect((await guest.raw('GET', logo.url)).headers.get('content-type')).toBe('image/png');

  const page = await (await guest.raw('GET', '/einloggen')).text();
  expect(JSON.parse(/id="site">(.*?)<\/script>/.exec(page)[1])).toMatchObject({
    name: academyName,
    logo,
    palette: { accent: '#1D5F8A' },
  });
  expect(page).not.toMatch(/<b>|nur-intern/);

  await admin.post('user', { email: 'a@example.org' });
  const [mail] = await deliver();
  expect(mail).toMatchObject({ subject: `${academyName}: Herzlich willkommen!`, from: { name: academyName } });
  expect(mail.html).toMatch(/<img src="data:image\/png[^]+background:#1D5F8A/);
  expect(mail.html).not.toContain('<b>');
});

test('an unreadable colour and an unreadable logo are refused, and a replaced logo leaves the disk', async () => {
  const { admin, dataDir, runJobs } = await startAcademy();
  expect(await admin.send('PATCH', 'settings', { accentColor: '#FFD700' })).toEqual(
    objection({ accentColor: 'low-contrast' }),
  );
  expect(await admin.send('PATCH', 'settings', { accentColor: 'red;x' })).toEqual(
    objection({ accentColor: 'invalid-colour' }),
  );
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  expect(await admin.send('PUT', 'logo', await logoForm(svg))).toEqual(objection({ logo: 'image-format' }));

  await admin.put('logo', await logoForm(await picture('navy').png().toBuffer()));
  expect(
    (await admin.put('logo', await logoForm(await picture('white').toColourspace('b-w').png().toBuffer()))).dark,
  ).toBe(false);
  await runJobs();
  const name = (await admin.get('site')).logo.url.split('/').at(-1);
  expect(readdirSync(`${dataDir}/branding`).toSorted()).toEqual([name, `icon-${name}`].toSorted());
});

test('a reworded mail keeps its link, and the original wording takes the change back', async () => {
  const { admin, guest, deliver } = await startMailingAcademy();
  await admin.put('wording/mails/invitation', {
    subject: 'Los geht es, {vorname}',
    text: 'du heißt hier {benutzername}.',
  });
  await admin.post('user', { email: 'berta@example.org', firstname: 'Berta' });
  const [mail] = await deliver();
  expect(mail).toMatchObject({ subject: 'Los geht es, Berta', text: expect.stringContaining('du heißt hier berta.') });
  expect(linkIn(mail)).toContain('/passwort-zurucksetzen/');
  expect(await admin.send('PUT', 'wording/mails/reset', { subject: '{ende}', text: 'x' })).toEqual(
    objection({ subject: 'unknown-placeholder' }),
  );

  await admin.put('wording/texts/wrongPassword', { text: 'Das Passwort stimmt nicht' });
  expect((await guest.get('site')).texts).toEqual({ wrongPassword: 'Das Passwort stimmt nicht' });
  await admin.put('wording/texts/wrongPassword', { text: 'Passwort sind falsch' });
  expect((await guest.get('site')).texts).toEqual({});
  expect(await admin.send('PUT', 'wording/texts/constructor', { text: 'x' })).toEqual(refusal(404, 'not-found'));
});

test('the coach signs her mails to customers with name and portrait, once she has given them', async () => {
  const { admin, guest, addCustomer, deliver, dataDir, runJobs } = await startMailingAcademy();
  expect(await guest.get('site')).not.toHaveProperty('coach');
  const customer = await addCustomer();
  await deliver();

  const name = 'Maria <b>& Team';
  await admin.patch('settings', { coachName: name });
  const replaced = await admin.put('portrait', await pictureForm('portrait', 'red'));
  const { url } = await admin.put('portrait', await pictureForm('portrait'));
  expect((await guest.get('site')).coach).toEqual({ name, portrait: url });
  expect((await guest.raw('GET', replaced.url)).status).toBe(404);
  const about = await sharp(await (await guest.raw('GET', url)).arrayBuffer()).metadata();
  expect([about.width, about.height, about.exif]).toEqual([320, 320, undefined]);

  await admin.post('user', { email: 'a@example.org' });
  await customer.post('user/support', { firstname: 'A', lastname: 'B', theme: 'Frage', message: 'Hallo' });
  const mails = await deliver();
  const invitation = mails.find(({ to }) => to.includes('a@example.org'));
  expect(invitation.text).toContain(`\n\n${name}\n`);
  expect(invitation.html).toMatch(/<img src="data:image\/jpeg[^]+Maria &\S+;b&/);
  expect(mails.find(({ to }) => to.includes(admin.user.email)).html).not.toMatch(/image\/jpeg|Team/);

  await admin.delete('portrait');
  await runJobs();
  expect((await guest.get('site')).coach).toEqual({ name });
  expect(readdirSync(`${dataDir}/branding`)).toEqual([]);
});
