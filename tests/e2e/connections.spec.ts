import { expect } from '@playwright/test';
import { violations } from '../support/accessibility';
import { button, expectPath, expectTitle, field, fillIn, link, PHONE, rowsOf, test, visit } from '../support/browser';
import { createClient, PASSWORD } from '../support/client';
import { linkIn } from '../support/smtp';

const SETTINGS = '/einstellungen?bereich=verbindungen';

test('the coach opens a sign-up page, and a visitor joins on her phone and leaves the mailings', async ({
  page,
  academy: { admin },
  smtp,
}) => {
  const programme = await admin.post('programmes', { name: 'Challenge' });
  await admin.post('paks', { programme: programme.id, name: 'Challenge', days: 14 });
  await visit(page, admin, SETTINGS);
  await button(page, 'Neue Anmeldeseite').click();
  await page.getByRole('combobox', { name: 'Paket' }).selectOption('1');
  await button(page, 'Seite einschalten').click();
  await expect(page.getByRole('dialog')).toContainText(/deine Gruppencalls.*Bitte bestätige das/);
  await page.getByRole('combobox', { name: 'Paket' }).selectOption({ label: 'Challenge' });
  await fillIn(page, { Überschrift: 'Fünf Tage Mut' });
  await button(page, 'Seite einschalten').click();
  const address = await field(page, 'Adresse der Seite').inputValue();
  expect(address).toMatch(/\/mitmachen\/fuenf-tage-mut$/);

  await page.evaluate(() => localStorage.clear());
  await page.setViewportSize(PHONE);
  await page.goto(address);
  await expectTitle(page, 'Fünf Tage Mut');
  await fillIn(page, { 'Deine E-Mail-Adresse': 'nele@example.org' });
  await button(page, 'Kostenlos mitmachen').click();
  await expect(page.getByRole('alert')).toHaveText(/Bitte setze den Haken/);
  expect(await violations(page, 'the sign-up page')).toEqual([]);
  await page.getByRole('checkbox').check();
  await button(page, 'Kostenlos mitmachen').click();
  await expectTitle(page, 'Schau in dein Postfach');

  const mailed = linkIn(await smtp.waitForMail({ to: 'nele@example.org' }));
  await page.goto(mailed);
  await expectTitle(page, 'Fast geschafft');
  expect(await violations(page, 'the confirmation')).toEqual([]);
  await fillIn(page, { Vorname: 'Nele', Passwort: PASSWORD });
  await button(page, 'Bestätigen und loslegen').click();
  await expectTitle(page, 'Schön, dass du da bist, Nele.');
  await page.goto(mailed);
  await expectTitle(page, 'Schon bestätigt');
  await link(page, 'Zur Academy').click();
  await expectPath(page, '/dashboard');

  await admin.post('mailings', { to: 'active', subject: 'Neuigkeiten', message: 'Bald mehr.' });
  await page.goto(/Rundmails abbestellen:\n(\S+)/.exec((await smtp.waitForMail({ subject: 'Neuigkeiten' })).text)[1]);
  await expect(page.getByText('Die Rundmails sind abbestellt.')).toBeVisible();
});

test('she makes and revokes a key, and sees what became of a webhook test', async ({ page, academy: { admin } }) => {
  await visit(page, admin, SETTINGS);
  await button(page, 'Neuer Schlüssel').click();
  await fillIn(page, { Name: 'Mein Shop' });
  await button(page, 'Schlüssel anlegen').click();
  const shop = createClient(admin.url, { authorization: `Bearer ${await field(page, 'Schlüssel').inputValue()}` });
  const find = async () => (await shop.send('POST', 'connect/customers/search', { email: 'a@example.org' })).status;
  expect(await find()).toBe(200);
  await button(page, 'Ich habe ihn kopiert').click();
  await button(page, 'Widerrufen: Mein Shop').click();
  await button(page, 'Ja').click();
  await expect(rowsOf(page, 'API-Schlüssel')).toHaveCount(0);
  await expect.poll(find).toBe(401);

  await button(page, 'Neuer Webhook').click();
  // The server never looks up a name that ends in `.invalid`.
  await fillIn(page, { Name: 'Newsletter', Adresse: 'https://newsletter.invalid/hook' });
  await button(page, 'Speichern').click();
  await button(page, 'Bearbeiten: Newsletter').click();
  await expect(field(page.getByRole('dialog'), 'Signatur-Geheimnis')).toHaveValue(/^whsec_/);
  await field(page, 'Zugang erhalten').uncheck();
  await field(page, 'Modul abgeschlossen').check();
  await button(page, 'Speichern').click();
  await button(page, 'Test senden').click();
  await expect(rowsOf(page, 'Gesendete Meldungen')).toHaveText([
    /Modul abgeschlossen: Test Nicht zugestellt Diese Adresse gibt es nicht/,
  ]);
});
