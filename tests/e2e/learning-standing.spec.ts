import { expect } from '@playwright/test';
import {
  button,
  DESKTOP,
  expectPath,
  expectToast,
  fillIn,
  link,
  openTab,
  PHONE,
  rowsOf,
  test,
  visit,
} from '../support/browser';
import { addCustomer } from '../support/client';
import { addAttachment, addCaptions, addCourse, addUploadedVideo, addVideo, complete } from '../support/course';

test.use({ viewport: PHONE });

test('with modules still empty she is up to date, and "Dein Weg" counts what the percentage counts', async ({
  page,
  academy,
}) => {
  const customer = await addCustomer(academy.admin);
  await complete(customer, ...Object.values(await addCourse(academy.admin)));
  await visit(page, customer, '/dashboard');

  await expect(page.getByRole('banner')).toContainText('100 %');
  const journey = page.getByRole('region', { name: 'Dein Weg' });
  await expect(journey).toContainText('2 von 2 Modulen abgeschlossen, 12 weitere folgen');
  await expect(journey).toContainText('Du bist auf dem neuesten Stand.');
});

test("the header's percentage follows her other device and the coach's new videos", async ({ page, academy }) => {
  const { A } = await addCourse(academy.admin);
  const customer = await addCustomer(academy.admin);
  await page.clock.install();
  await visit(page, customer, '/videomaterialen');
  const percentage = page.getByRole('banner').getByText(/^\d+ %$/);
  await expect(percentage).toHaveText('0 %');

  await complete(customer, A);
  await page.clock.fastForward(10_000);
  await link(page, 'Modul 1').click();
  await expect(percentage).toHaveText('20 %');

  await addVideo(academy.admin, 2, 'F');
  await page.clock.fastForward(10_000);
  await page.goBack();
  await expect(percentage).toHaveText('16 %');
});

test('closing the player goes back to the results, and a hit in material leads to its module', async ({
  page,
  academy,
}) => {
  const { admin } = academy;
  const { id } = await addUploadedVideo(admin, 1, 'Selbst-Liebe');
  await admin.patch(`videos/${id}`, { description: 'Eine Übung zur Selbstliebe.' });
  await addCaptions(admin, `videos/${id}`, '00:01.000 --> 00:02.000\nHeute geht es um Selbst-Liebe.');
  await addAttachment(admin, 'modules/1', 'Selbstliebe-Tagebuch.pdf');
  await visit(page, await addCustomer(admin), '/suche');
  await page.getByRole('searchbox').fill('Selbstliebe');

  for (const name of ['Selbst-Liebe', /Heute geht es/, /Eine Übung/]) {
    await link(page, name).click();
    await button(page.getByRole('dialog'), 'Schließen').click();
    await expect(page.getByRole('searchbox')).toHaveValue('Selbstliebe');
  }
  await link(page, /Tagebuch/).click();
  await expectPath(page, '/videomaterialen/1');
});

test('a small package names no module that it lacks, to her or to the coach', async ({ page, academy }) => {
  const { admin } = academy;
  await addCourse(admin);
  for (let id = 4; id <= 14; id++) await admin.delete(`modules/${id}`);
  await admin.patch('paks/1', { pak: { oneToOnePlan: [4, 9] } });
  await visit(page, await addCustomer(admin), '/dashboard');
  await expect(page.getByRole('main')).toContainText('Deine offenen Calls folgen am Ende.');

  await visit(page, admin, '/package-managment?paket=1');
  await expect(page.getByRole('main')).toContainText('1:1-Call');
  await expect(page.getByRole('main')).not.toContainText(/nach Modul\s[49]/);
});

test('the coach learns who has not started, and that a call was recorded already', async ({ page, academy }) => {
  const { admin } = academy;
  const { A, B, C } = await addCourse(admin);
  await complete(await addCustomer(admin), A, B, C);
  for (const username of ['zweite', 'dritte']) await addCustomer(admin, username);
  await admin.post('customers/2/one-to-one-calls', { date: '2025-03-01', time: '10:00', held: true });
  await page.setViewportSize(DESKTOP);
  await visit(page, admin, '/dashboard');
  await expect(page.getByRole('region', { name: 'Wo deine Kunden stehen' })).toContainText(
    'Die meisten, die angefangen haben, stehen bei Modul 2. 2 Kunden haben noch nicht angefangen.',
  );

  await page.goto(`${academy.url}/kunden/2`);
  await openTab(page, 'Fortschritt');
  await button(page, 'Call eintragen').click();
  await fillIn(page, { Datum: '2025-03-01', Uhrzeit: '10:00' });
  await button(page.getByRole('dialog'), 'Speichern').click();
  await expectToast(page, 'Dieser Call war schon eingetragen. Es hat sich nichts geändert.');
  await expect(rowsOf(page, '1:1-Calls').first()).toContainText('Stattgefunden');
});

test("moving a call in a form that was left open keeps another device's tick", async ({ page, academy }) => {
  const { admin } = academy;
  await addCustomer(admin);
  const { id } = await admin.post('customers/2/one-to-one-calls', { date: '2025-03-01', time: '10:00', held: false });
  await visit(page, admin, '/kunden/2');
  await openTab(page, 'Fortschritt');
  await button(page, '1. Call bearbeiten').click();
  await admin.put(`one-to-one-calls/${id}`, { held: true });

  await fillIn(page, { Uhrzeit: '11:00' });
  await button(page.getByRole('dialog'), 'Speichern').click();
  await expect(rowsOf(page, '1:1-Calls').first()).toContainText(/1\. März, 11:00 Uhr.*Stattgefunden/);
});
