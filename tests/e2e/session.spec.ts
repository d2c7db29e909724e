import { expect } from '@playwright/test';
import {
  button,
  expectPath,
  expectTitle,
  expectToast,
  field,
  fillIn,
  link,
  logInThroughForm,
  storedUser,
  test,
  visit,
} from '../support/browser';
import { addCustomer, PASSWORD } from '../support/client';
import { linkIn } from '../support/smtp';

test('login clears what was wrong, and success stores the user and leads to the dashboard', async ({
  page,
  academy,
  tolerated,
}) => {
  tolerated.push(/401.*\/api\/login/);
  const [username, password] = [field(page, 'Benutzername oder E-Mail'), field(page, 'Passwort')];
  await page.goto(academy.url);
  await button(page, 'Anmelden').click();
  await expect(page.getByText('Bitte fülle dieses Feld aus.')).toHaveCount(2);

  await logInThroughForm(page, 'niemand', 'geraten');
  await expectToast(page, 'Der Benutzer mit dieser Benutzername und diesem Passwort existiert nicht');
  await expect(username).toHaveValue('');
  await expect(password).toHaveValue('');

  await logInThroughForm(page, 'coach', 'geraten');
  await expectToast(page, 'Passwort sind falsch');
  await expect(username).toHaveValue('coach');
  await expect(password).toHaveValue('');

  await logInThroughForm(page, 'coach', PASSWORD);
  await expectToast(page, 'Du hast dich erfolgreich angemeldet');
  await expectPath(page, '/dashboard');
  expect(await storedUser(page)).toMatchObject({
    id: 1,
    username: 'coach',
    type: 'administrator',
    jwt: expect.stringMatching(/\..+\./),
  });

  await page.goto(`${academy.url}/einloggen`);
  await expectPath(page, '/');
  await expectTitle(page, 'Dashboard');
});

test('logout clears the token in every tab, and the next login does not return to her page', async ({
  page,
  academy,
  context,
}) => {
  await visit(page, academy.admin, '/einstellungen');
  const otherTab = await context.newPage();
  await otherTab.goto(`${academy.url}/profil`);
  await expectTitle(otherTab, 'Profil');
  await otherTab.waitForLoadState('networkidle');

  await button(page, 'Abmeldung').click();

  await expectPath(page, '/einloggen');
  await expectPath(otherTab, '/einloggen');
  expect(await storedUser(page)).toEqual({ jwt: '' });
  await expect.poll(async () => (await academy.admin.send('POST', 'user/refresh')).status).toBe(401);
  await logInThroughForm(page, 'coach', PASSWORD);
  await expectPath(page, '/dashboard');
});

test('an ended login leads to the login screen, and then back to the wanted page', async ({
  page,
  academy,
  tolerated,
}) => {
  tolerated.push(/401/);
  await academy.admin.post('logout');
  await visit(page, academy.admin, '/einstellungen?bereich=mail');
  await expectPath(page, '/einloggen');
  expect((await storedUser(page)).jwt).toBe('');

  await logInThroughForm(page, 'coach', PASSWORD);
  await expect(page).toHaveURL(`${academy.url}/einstellungen?bereich=mail`);
});

test('a stored user of another shape is mended by the refresh, and rubbish is a logout', async ({ page, academy }) => {
  await visit(page, { ...academy.admin, user: { pack: 'alt' } }, '/profil');
  await expect(field(page, 'Vorname')).toHaveValue('Maria');
  await page.evaluate(() => localStorage.setItem('user', '{kaputt'));
  await page.reload();
  await expectPath(page, '/einloggen');
});

test('a forgotten password is reset by mail', async ({ page, academy, smtp, tolerated }) => {
  tolerated.push(/404.*passwordforgot/, /400.*resetpassword/);
  await page.goto(`${academy.url}/einloggen`);
  await link(page, 'Passwort vergessen?').click();
  await expect(link(page, 'Zurück zur Anmeldung')).toHaveAttribute('href', '/einloggen');
  await fillIn(page, { 'E-Mail': 'niemand@example.org' });
  await button(page, 'Link senden').click();
  await expectToast(page, 'Deine E-Mail existiert nicht. Versuche es mit einer anderen E-Mail');
  await fillIn(page, { 'E-Mail': 'coach@example.org' });
  await button(page, 'Link senden').click();
  await expectToast(page, 'Überprüfe Deine E-Mails, um Dein Passwort zu ändern');
  await expectPath(page, '/einloggen');

  const resetLink = linkIn(await smtp.waitForMail());
  await page.goto(resetLink);
  await fillIn(page, { 'Neues Passwort': 'ein neuer Morgen', 'Neues Passwort wiederholen': 'ein neuer Abend' });
  await expect(button(page, 'Speichern')).toBeDisabled();
  await expect(field(page, 'Neues Passwort')).toHaveAttribute('type', 'password');
  await button(page, 'Eingabe anzeigen').first().click();
  await expect(field(page, 'Neues Passwort')).toHaveAttribute('type', 'text');
  await fillIn(page, { 'Neues Passwort wiederholen': 'ein neuer Morgen' });
  await button(page, 'Speichern').click();
  await expectToast(page, 'Du hast Dein Passwort erfolgreich geändert');
  await expectPath(page, '/einloggen');

  await page.goto(resetLink);
  await expect(page.getByText('Dieser Link ist abgelaufen oder wurde schon benutzt.')).toBeVisible();
  await fillIn(page, { 'Neues Passwort': 'noch ein Morgen', 'Neues Passwort wiederholen': 'noch ein Morgen' });
  await button(page, 'Speichern').click();
  await expectToast(page, 'Der Benutzer existiert nicht. Versuche es erneut');
});

test('a customer is led to her dashboard from wherever she may not be', async ({ page, academy, tolerated }) => {
  tolerated.push(/40[34].*\/api\/modules\//);
  await visit(page, await addCustomer(academy.admin), '/profil');
  const shut = [
    '/',
    '/einloggen',
    '/neuen-kunden-hinzufuegen',
    '/aktive-kunden',
    '/abgeschlossene-kunden',
    '/kunden-bearbeiten/1',
    '/package-managment',
    '/einstellungen',
  ];
  for (const path of [
    ...shut,
    '/videomaterialen/15',
    '/videomaterialen/999',
    '/videomaterialen/x',
    '/module/15',
    '/module/999',
  ]) {
    await page.goto(academy.url + path);
    await expectPath(page, '/dashboard');
  }
});

test('the navigate helper leads only to our own routes', async ({ page, demo }) => {
  await visit(page, await demo.member('admin'), '/profil');
  const targets = {
    'aktive-kunden': '/aktive-kunden',
    '|paket-andern': '/paket-andern',
    'module|3': '/module/3',
    einloggen: '/',
    '||example.org': '/dashboard',
    '%5Cexample.org': '/dashboard',
  };
  for (const [route, path] of Object.entries(targets)) {
    await page.goto(`${demo.url}/navigate/${route}`);
    await expect(page).toHaveURL(demo.url + path);
  }
});
