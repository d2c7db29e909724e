import { expect } from '@playwright/test';
import { addDays, dayOf } from '../../src/common/days';
import { formatDay } from '../../src/common/german';
import { avatarForm } from '../support/avatar';
import {
  button,
  expectPath,
  expectToast,
  field,
  fillIn,
  link,
  logInThroughForm,
  rowsOf,
  test,
  visit,
} from '../support/browser';
import { addCustomer, createClient, PASSWORD } from '../support/client';
import { loseNextAnswer, LOST_ON_PURPOSE } from '../support/poor-line';
import { enableCodes } from '../support/second-factors';
import { importFile } from '../support/tables';

const draftNotice = (page) => page.getByText('Dein Entwurf ist wieder da');
const inDays = (days: number) => addDays(dayOf(Date.now()), days);

test('an abandoned edit comes back announced, and makes nobody an administrator unasked', async ({
  page,
  context,
  academy: { admin },
}) => {
  await addCustomer(admin);
  await visit(page, admin, '/aktive-kunden');
  await link(page, 'Anna Beispiel bearbeiten').click();
  await field(page, 'Rolle').selectOption('Administrator');
  await fillIn(page, { Passwort: 'ein anderes Geheimnis' });
  const editPage = page.url();
  await page.goBack();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Geheimnis');
  await page.close();

  const tab = await context.newPage();
  await tab.goto(editPage);
  await expect(draftNotice(tab)).toBeVisible();
  await button(tab, 'Speichern').click();
  await expect(tab.getByRole('dialog')).toContainText('Anna Beispiel kann dann alles sehen');
  await button(tab, 'Nein').click();
  await button(tab, 'Entwurf verwerfen').click();
  await expect(field(tab, 'Rolle')).toHaveValue('regular');
  await expect(draftNotice(tab)).toBeHidden();

  await tab.reload();
  await fillIn(tab, { Telefon: '0171' });
  await expect(draftNotice(tab)).toBeHidden();
  await admin.put('user/2', { lastname: 'Anderswo' });
  await button(tab, 'Speichern').click();
  await expectPath(tab, '/aktive-kunden');
  expect(await admin.get('user/getuser/2')).toMatchObject({ type: 'regular', phone: '0171', lastname: 'Anderswo' });

  await tab.goto(editPage);
  await field(tab, 'Rolle').selectOption('Administrator');
  await expect(draftNotice(tab)).toBeHidden();
  await button(tab, 'Speichern').click();
  await button(tab, 'Ja').click();
  await expect(tab.getByRole('region', { name: 'Administratoren' })).toContainText('Anna Anderswo');
});

test('a draft belongs to one account and goes after a week; a tap beside a popup keeps what was typed', async ({
  page,
  academy: { admin },
}) => {
  const [anna, berta] = [await addCustomer(admin), await addCustomer(admin, 'berta')];
  await visit(page, anna, '/profil');
  await fillIn(page, { Telefon: '0171' });
  await visit(page, berta, '/profil');
  await expect(field(page, 'Telefon')).toHaveValue('');
  await visit(page, anna, '/profil');
  await expect(field(page, 'Telefon')).toHaveValue('0171');
  await expect(draftNotice(page)).toBeVisible();

  await page.clock.setFixedTime(Date.now() + 8 * 86_400_000);
  await page.reload();
  await expect(field(page, 'Telefon')).toHaveValue('');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('0171');

  await anna.post('user/support', { firstname: 'A', lastname: 'B', theme: 'Frage', message: 'M' });
  await visit(page, admin, '/dashboard');
  await button(page, 'Antworten: Anna Beispiel').click();
  await fillIn(page, { 'Deine Antwort': 'Halb geschrieben' });
  await page.mouse.click(2, 2);
  await expect(field(page, 'Deine Antwort')).toHaveValue('Halb geschrieben');
});

test('the list and the dashboard say how things stand, and show the customer just added', async ({
  page,
  academy: { admin },
}) => {
  await addCustomer(admin, 'kundin', { start: inDays(-400) });
  await importFile(admin, 'E-Mail;Vorname\nclara@example.org;Clara\n');
  await visit(page, admin, '/aktive-kunden');
  const rows = rowsOf(page, 'Aktive Kunden');
  await page.getByRole('searchbox').fill('Clara');
  await expect(rows).toHaveText([/Ohne Einladung/]);

  await link(page.getByRole('main'), 'Neuen Kunden hinzufügen').click();
  await fillIn(page, { Vorname: 'Berta', 'E-Mail': 'berta@example.org', 'Start der Laufzeit': inDays(70) });
  await field(page, 'Rolle').selectOption('Administrator');
  await field(page, 'Rolle').selectOption('Kunde');
  await button(page, 'Hinzufügen').click();
  await expect(rows.first()).toContainText('Eingeladen');
  await expect(rows.first()).toContainText(`Beginnt am ${formatDay(inDays(70))}`);
  await button(page, 'Laufzeit von Anna Beispiel verlängern').click();
  await button(page, 'Abbrechen').click();

  await page.goto(`${admin.url}/dashboard`);
  await button(page, 'Verlängern: Anna Beispiel').click();
  await button(page, '2 Monate').click();
  await button(page, 'Speichern').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, 'Verlängern: Anna Beispiel')).toBeHidden();
  expect((await admin.get('user/getuser/2')).term.daysLeft).toBeGreaterThan(55);

  for (const { customer, key } of (await admin.get('admin/today')).needs)
    await admin.post(`customers/${customer.id}/put-off`, { key, days: 3 });
  await page.reload();
  await expect(page.getByText('Nur Zurückgestelltes ist noch offen')).toBeVisible();
});

test('she removes her picture, learns why she must log in again, and that a recovery code is used up', async ({
  page,
  academy: { admin, url },
  tolerated,
}) => {
  tolerated.push(/401/);
  const anna = await addCustomer(admin);
  await anna.post('user/updateme', await avatarForm());
  await visit(page, anna, '/profil');
  await button(page, 'Bild entfernen').click();
  await button(page, 'Speichern').click();
  await expectToast(page, 'Du hast erfolgreich dein Profil aktualisiert');
  await expect(button(page, 'Bild entfernen')).toBeHidden();
  expect((await admin.get('user/getuser/2')).avatar.url).toBe('');

  const [code] = (await enableCodes(anna, Date.now())).recoveryCodes;
  await createClient(url).post('login', { username: 'kundin', password: PASSWORD, code });
  await anna.post('logout');
  await page.reload();
  await expect(page.getByText('Deine Anmeldung ist abgelaufen oder wurde beendet')).toBeVisible();
  await logInThroughForm(page, 'kundin', PASSWORD);
  await fillIn(page, { Einmalcode: code });
  await button(page, 'Anmelden').click();
  await expect(page.getByText('Dieser Notfallcode stimmt nicht oder wurde schon benutzt')).toBeVisible();
});

test('a field changed back after a lost answer is saved, and an edit of a note outlives a reload', async ({
  page,
  academy: { admin },
  tolerated,
}) => {
  tolerated.push(LOST_ON_PURPOSE);
  await addCustomer(admin, 'kundin', { phone: '0171' });
  await admin.post('customers/2/coach-notes', { text: 'Alt' });
  await visit(page, admin, '/aktive-kunden');
  await link(page, 'Anna Beispiel bearbeiten').click();
  await fillIn(page, { Telefon: '0999' });
  await loseNextAnswer(page, '**/api/user/2');
  await button(page, 'Speichern').click();
  await expect(page.getByText('Keine Verbindung')).toBeVisible();
  await fillIn(page, { Telefon: '0171' });
  await button(page, 'Speichern').click();
  await expectPath(page, '/aktive-kunden');
  expect((await admin.get('user/getuser/2')).phone).toBe('0171');

  await link(page, 'Anna Beispiel').click();
  await button(page, 'Notiz bearbeiten').click();
  await fillIn(page, { Notiz: 'Neu' });
  await page.reload();
  await button(page, 'Notiz bearbeiten').click();
  await expect(draftNotice(page)).toBeVisible();
  await button(page, 'Speichern').click();
  await expect(rowsOf(page, 'Verlauf').first()).toHaveText(/Deine Notiz.*Neu/);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('draft/');
});

test('a password is chosen despite a lost answer, and asking for a link warns while no mail can leave', async ({
  page,
  academy: { admin, url },
  smtp,
  tolerated,
}) => {
  tolerated.push(LOST_ON_PURPOSE);
  await importFile(admin, 'E-Mail\nclara@example.org\n');
  await page.goto((await admin.post('user/2/invitation-link')).link);
  await fillIn(page, { 'Neues Passwort': 'ein neuer Morgen', 'Neues Passwort wiederholen': 'ein neuer Morgen' });
  await loseNextAnswer(page, '**/api/user/resetpassword');
  await button(page, 'Speichern').click();
  await expect(page.getByText('Keine Verbindung')).toBeVisible();
  await button(page, 'Speichern').click();
  await expectToast(page, 'Du hast Dein Passwort erfolgreich geändert');

  await smtp.stop();
  await admin.post('settings/mail/test');
  await page.goto(`${url}/passwort-vergessen`);
  await expect(page.getByText('Wir können gerade keine E-Mails versenden')).toBeVisible();
});
