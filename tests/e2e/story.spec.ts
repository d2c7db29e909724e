import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import {
  button,
  chooseFiles,
  expectPath,
  expectPlaying,
  expectTitle,
  expectToast,
  fillIn,
  link,
  logInThroughForm,
  PHONE,
  test,
} from '../support/browser';
import { PASSWORD } from '../support/client';
import { clip } from '../support/clips';
import { startWildheart } from '../support/process';
import { linkIn } from '../support/smtp';

test('a coach sets up her academy, and her first customer watches the videos in order on a phone', async ({
  page,
  smtp,
}) => {
  const server = await startWildheart();
  const menu = page.getByRole('navigation', { name: 'Hauptmenü' });

  await test.step('she creates her account', async () => {
    await page.goto(server.setupLink);
    await fillIn(page, { Vorname: 'Maria', Nachname: 'Muster', 'E-Mail': 'coach@example.org', Passwort: PASSWORD });
    await button(page, 'Konto anlegen').click();
    await expect(page.getByText('0 von 5 erledigt')).toBeVisible();
    await expect(page.getByText('E-Mails werden noch nicht zugestellt')).toBeVisible();
  });

  await test.step('she uploads her videos', async () => {
    await link(page, 'Zu den Paketen').click();
    await button(page, /^WildHeart Basic/).click();
    await button(page, 'Modul 1 Noch leer').click();
    await chooseFiles(page, 'Videos hochladen', [
      { name: '10 Ausblick.webm', mimeType: 'video/webm', buffer: readFileSync(clip('webm', 20)) },
      { name: '2 Willkommen.mp4', mimeType: 'video/mp4', buffer: readFileSync(clip('mp4', 20)) },
    ]);
    await expect(page.getByRole('list', { name: 'Videos' }).getByRole('listitem')).toHaveText([
      /^Willkommen/,
      /^Ausblick/,
    ]);
  });

  await test.step('she enters her links and her mail server', async () => {
    await link(menu, 'Dashboard').click();
    await link(page, 'Zu den Links').click();
    await fillIn(page, { 'Videokonferenz für den Gruppencall': 'example.org/call' });
    await button(page, 'Links speichern').click();
    await expectToast(page, 'Du hast die Änderungen gespeichert');
    await page.getByRole('tab', { name: 'E-Mail' }).click();
    await page.getByLabel('Verschlüsselung').selectOption('Keine');
    await fillIn(page, { Server: smtp.host, Port: String(smtp.port), Absenderadresse: 'hallo@example.org' });
    await button(page, 'Mailserver speichern').click();
    await button(page, 'Testmail senden').click();
    await expect(page.getByText('Die Testmail ist an coach@example.org unterwegs')).toBeVisible();
    expect(smtp.mails).toMatchObject([{ to: ['coach@example.org'] }]);
  });

  await test.step('she adds a customer, and only the backup is left to do', async () => {
    await link(menu, 'Dashboard').click();
    await link(page, 'Kunden hinzufügen').click();
    await fillIn(page, { Vorname: 'Anna', Nachname: 'Beispiel', 'E-Mail': 'anna@example.org' });
    await button(page, 'Hinzufügen').click();
    await expectToast(page, 'Du hast einen neuen Benutzer hinzugefügt');
    await link(menu, 'Dashboard').click();
    await expect(page.getByText('Deine Inhalte')).toBeVisible();
    await expect(page.getByText('4 von 5 erledigt')).toBeVisible();
    await expect(link(page, 'Zur Sicherung')).toBeVisible();
    // The dashboard's last call, which would be refused if she logged out during it.
    await expect(link(page, /belegt/)).toBeVisible();
    await button(page, 'Abmeldung').click();
  });

  await test.step('the customer accepts the invitation', async () => {
    await page.setViewportSize(PHONE);
    await page.goto(linkIn(await smtp.waitForMail({ to: 'anna@example.org' })));
    await fillIn(page, { 'Neues Passwort': 'mein eigener Weg', 'Neues Passwort wiederholen': 'mein eigener Weg' });
    await button(page, 'Speichern').click();
    await expectTitle(page, 'Nur noch ein Schritt');
    await expect(page.locator('[autocomplete^=username]')).toHaveValue('anna@example.org');
    await logInThroughForm(page, 'anna@example.org', 'mein eigener Weg');
    await expectTitle(page, 'Schön, dass du da bist, Anna.');
    await expect(link(page, 'Teilnehmen')).toHaveAttribute('href', 'https://example.org/call');
  });

  await test.step('she watches both videos and marks them done', async () => {
    await link(page, 'Jetzt starten').click();
    await expectPlaying(page);
    await button(page, 'Erledigt, nächstes Video').click();
    await expectToast(page, 'Du hast das Video erfolgreich abgeschlossen');
    await expectPath(page, '/videomaterialen/1');
    await expect(page.getByRole('banner')).toContainText('50 %');

    await button(page, 'Vorschau').click();
    await expect(page.getByRole('dialog', { name: 'Ausblick' })).toBeVisible();
    await expectPlaying(page);
    await button(page, 'Erledigt, nächstes Video').click();
    await expect(page.getByText('Du hast alle bisherigen Videos abgeschlossen, Anna.')).toBeVisible();
    await expect(page.getByRole('banner')).toContainText('100 %');
    await page.goto(`${server.url}/dashboard`);
    await expect(page.getByText('Auf dem neuesten Stand', { exact: true })).toBeVisible();
  });

  await page.close();
  expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
});
