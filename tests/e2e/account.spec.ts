import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { button, expectToast, field, fillIn, link, PHONE, test, visit } from '../support/browser';
import { addCustomer, logIn, PASSWORD } from '../support/client';

test.use({ viewport: PHONE });

test('the profile previews an avatar before saving, and keeps it when a HEIC photo is refused', async ({
  page,
  academy,
  tolerated,
}) => {
  tolerated.push(/400.*updateme/);
  const choose = (name, mimeType, buffer) => page.getByLabel('Bild wählen').setInputFiles({ name, mimeType, buffer });
  const avatar = page.getByRole('main').locator('img');
  await visit(page, await addCustomer(academy.admin), '/profil');
  await expect(page.getByRole('tab', { name: 'Meine Information' })).toBeVisible();

  await choose('brief.pdf', 'application/pdf', Buffer.from('%PDF'));
  await expect(page.getByText('Bitte wähle ein JPG oder PNG.')).toBeVisible();
  await choose(
    'ich.png',
    'image/png',
    await sharp({ create: { width: 50, height: 50, channels: 3, background: 'teal' } })
      .png()
      .toBuffer(),
  );
  await expect(avatar).toHaveAttribute('src', /^blob:/);
  await fillIn(page, { Vorname: '<b>x</b>' });
  await button(page, 'Speichern').click();
  await expectToast(page, 'Du hast erfolgreich dein Profil aktualisiert');
  await expect(page.getByRole('banner')).toContainText('Willkommen <b>x</b> Beispiel');
  await expect(avatar).toHaveJSProperty('naturalWidth', 320);

  await choose('IMG_1.jpg', 'image/jpeg', readFileSync('tests/fixtures/photo.heic'));
  await button(page, 'Speichern').click();
  await expect(page.getByRole('main').getByText('Bitte speichere es als JPG oder PNG')).toBeVisible();
  await expect(avatar).toHaveAttribute('src', /^\/api\/avatars\//);
});

test('changing the password needs equal entries, the tick and the present password', async ({
  page,
  academy,
  tolerated,
}) => {
  tolerated.push(/400.*newpassword/);
  const confirmation = page.getByLabel('Ich bin sicher, dass ich mein aktuelles Passwort ändern möchte');
  const twice = { 'Neues Passwort': 'ein neuer Morgen', 'Neues Passwort wiederholen': 'ein neuer Morgen' };
  await visit(page, await addCustomer(academy.admin), '/profil');
  await link(page, 'Passwort ändern').click();
  await expect(button(page, 'Eingabe anzeigen')).toHaveCount(3);

  await fillIn(page, { 'Aktuelles Passwort': 'geraten', 'Neues Passwort': 'ein neuer Morgen' });
  await expect(button(page, 'Speichern')).toBeDisabled();
  await fillIn(page, twice);
  await button(page, 'Speichern').click();
  await expect(page.getByText('Bitte setze zur Bestätigung das Häkchen.')).toBeVisible();
  await confirmation.check();
  await button(page, 'Speichern').click();
  await expectToast(page, 'Dein aktuelles Passwort ist falsch, versuch es bitte noch einmal');
  for (const label of ['Aktuelles Passwort', ...Object.keys(twice)]) await expect(field(page, label)).toHaveValue('');

  await fillIn(page, { 'Aktuelles Passwort': PASSWORD, ...twice });
  await confirmation.check();
  await button(page, 'Speichern').click();
  await expectToast(page, 'Du hast Dein Passwort erfolgreich geändert');
  expect((await logIn(academy.url, 'kundin', 'ein neuer Morgen')).user.id).toBe(2);
});

test('a support message reaches the coach', async ({ page, academy, smtp }) => {
  await visit(page, await addCustomer(academy.admin), '/support');
  await expect(page.getByRole('main')).toContainText('innerhalb von 48 Stunden');
  await expect(field(page, 'E-Mail')).toBeDisabled();
  await expect(field(page, 'E-Mail')).toHaveValue('kundin@example.org');
  await fillIn(page, { Thema: 'Ton', Nachricht: 'Ich höre nichts.' });
  await page.reload();
  await expect(field(page, 'Nachricht')).toHaveValue('Ich höre nichts.');
  await button(page, 'Senden').click();
  await expectToast(page, 'Du hast die E-Mail erfolgreich an unseren Kundensupport gesendet.');
  await page.reload();
  await expect(field(page, 'Nachricht')).toHaveValue('');
  expect((await smtp.waitForMail()).text).toContain('Ich höre nichts.');
});

test('each package is offered only the larger ones, and a request reaches the coach', async ({
  page,
  academy,
  smtp,
}) => {
  const offers = page.getByRole('group', { name: 'Dein Wunschpaket' }).locator('label');
  await visit(page, await addCustomer(academy.admin, 'ultimate', { package: 'WildHeart Ultimate' }), '/paket-andern');
  await expect(
    page.getByText(
      'Sie verwenden derzeit unser größtes verfügbares Paket, daher ist eine Änderung des Pakets nicht möglich.',
    ),
  ).toBeVisible();
  await expect(page.locator('form')).toHaveCount(0);
  await visit(page, await addCustomer(academy.admin, 'elite', { package: 'WildHeart Elite' }), '/paket-andern');
  await expect(offers).toHaveText([/^WildHeart Ultimate/]);
  await visit(page, await addCustomer(academy.admin), '/paket-andern');
  await expect(offers).toHaveText([/^WildHeart Elite/, /^WildHeart Ultimate/]);

  await button(page, 'Senden').click();
  await expect(page.getByText('Bitte wähle ein Paket.')).toBeVisible();
  await page.getByRole('radio', { name: 'WildHeart Elite' }).check();
  await button(page, 'Senden').click();
  await expectToast(page, 'Du hast den Antrag auf Paketänderung erfolgreich eingereicht.');
  expect((await smtp.waitForMail()).text).toContain('von WildHeart Basic zu WildHeart Elite');
});
