import { expect } from '@playwright/test';
import sharp from 'sharp';
import { DAY, HOUR } from '../../src/server/platform/clock';
import {
  button,
  chooseFiles,
  expectTitle,
  expectToast,
  field,
  fileOf,
  fillIn,
  link,
  openTab,
  PHONE,
  rowsOf,
  storedUser,
  test,
  visit,
} from '../support/browser';
import { addCustomer, logIn } from '../support/client';
import { addCourse } from '../support/course';
import { startWildheart } from '../support/process';
import { freePort } from '../support/scratch';

const dialog = (page) => page.getByRole('dialog');
const needs = (page) => rowsOf(page, 'Wer dich heute braucht');
const inDays = (days: number) =>
  new Date(Date.now() + days * DAY).toLocaleDateString('sv-SE', { timeZone: 'Europe/Berlin' });
const sender = { firstname: 'Anna', lastname: 'Beispiel' };

test('the coach works off her dashboard, row by row', async ({ page, academy: { admin }, smtp }) => {
  await addCourse(admin);
  const anna = await addCustomer(admin, 'anna');
  await admin.patch(`customers/${anna.user.id}/term`, { start: inDays(-170), end: inDays(5) });
  await anna.post('user/support', { ...sender, theme: 'Ton fehlt', message: 'Ich höre nichts.' });
  await admin.post('user', { firstname: 'Berta', lastname: 'Probe', email: 'berta@example.org' });
  await visit(page, admin, '/');
  await expect(needs(page)).toHaveText([
    /Support/,
    /1:1 fällig/,
    /Endet bald.*in 5 Tagen/,
    /Anna.*Willkommenspaket/,
    /Berta.*Willkommenspaket/,
  ]);

  await button(page, 'Antworten: Anna Beispiel').click();
  await fillIn(dialog(page), { 'Deine Antwort': 'Schalte den Ton ein.' });
  await button(page, 'Antwort senden').click();
  expect((await smtp.waitForMail({ to: 'anna@example.org' })).text).toContain('Schalte den Ton ein.');

  await button(page, 'Eintragen: Anna Beispiel').click();
  await button(dialog(page), 'Speichern').click();
  await expect(dialog(page).getByRole('alert')).toHaveText('Bitte gib eine Uhrzeit wie 19:30 ein.');
  await fillIn(dialog(page), { Datum: inDays(2), Uhrzeit: '10:00' });
  await button(dialog(page), 'Speichern').click();

  await button(page, 'Verlängern: Anna Beispiel').click();
  await button(dialog(page), /^2\sMonate$/).click();
  await button(dialog(page), 'Speichern').click();

  await button(page, 'Erledigen: Anna Beispiel').click();
  await fillIn(dialog(page), { Ort: 'Musterstadt' });
  await button(page, 'Ist verschickt').click();

  await button(page, /^Zurückstellen: Berta/).click();
  await button(page, 'Für eine Woche').click();
  await expect(page.getByText('Nur Zurückgestelltes ist noch offen')).toBeVisible();
  await button(page, 'Zurückgestelltes anzeigen (1)').click();
  await expect(needs(page)).toHaveText([/Berta/]);
  expect(await admin.get(`customers/${anna.user.id}`)).toMatchObject({
    address: { city: 'Musterstadt' },
    oneToOneCalls: [{ state: 'booked' }, { state: 'later' }],
  });
});

test("the coach looks after one customer on that customer's page", async ({ page, academy: { admin }, smtp }) => {
  await addCourse(admin);
  await admin.post('user', { ...sender, email: 'anna@example.org' });
  await visit(page, admin, '/aktive-kunden');
  await link(page, 'Anna Beispiel').click();
  await expect(page.getByText('Noch nie angemeldet')).toBeVisible();

  await button(page, 'Einladung erneut senden').click();
  await button(page, 'Ja').click();
  await expect.poll(() => smtp.mails.length).toBe(2);

  await openTab(page, 'Fortschritt');
  await button(page, 'Fortschritt setzen').click();
  await button(dialog(page), 'Speichern').click();
  await expect(page.getByRole('region', { name: 'Fortschritt' })).toContainText('60 %');
  await button(page, 'Zurücksetzen').click();
  await button(page, 'Ja').click();
  await expect(rowsOf(page, 'Module').first()).toContainText('0 von 3');

  await field(page, 'Alle Videos öffnen').check();
  await expect.poll(async () => (await admin.get('customers/2')).everythingOpen).toBe(true);

  await openTab(page, 'Verlauf');
  await fillIn(page, { 'Neue Notiz': '<b>mutig</b>' });
  await button(page, 'Notiz speichern').click();
  await expect(rowsOf(page, 'Verlauf').first()).toContainText('<b>mutig</b>');

  await openTab(page, 'Zugänge und Käufe');
  await button(page, 'Pausieren').click();
  await button(page, 'Ja').click();
  await expect(page.getByText('Kein Zugang, weil du die Laufzeit')).toBeVisible();
  await button(page, 'Fortsetzen').click();
  await expect(page.getByRole('region', { name: 'Laufzeit' })).toContainText('Noch 6 Monate');

  await button(page, 'Schreiben').click();
  await fillIn(dialog(page), { Betreff: 'Für {vorname}', Nachricht: 'wie geht es dir?' });
  await button(page, 'Vorschau ansehen').click();
  await expect(dialog(page)).toContainText('Hallo Anna,');
  await button(page, 'Jetzt senden').click();
  await smtp.waitForMail({ subject: 'Für Anna' });
});

test('moving and cancelling a call offer the mail, and the rule can change', async ({
  page,
  academy: { admin },
  smtp,
}) => {
  await addCustomer(admin, 'anna');
  await visit(page, admin, '/gruppencalls');
  const calls = rowsOf(page, 'Nächste Calls');
  await button(calls.nth(1), /^Verschieben/).click();
  await fillIn(dialog(page), { Uhrzeit: '18:30' });
  await button(dialog(page), 'Verschieben').click();
  await expect(field(dialog(page), 'Betreff')).toHaveValue(/Neuer Termin.*18:30 Uhr/);
  await button(page, 'Vorschau ansehen').click();
  await button(page, /^An 1\sKunden senden$/).click();
  expect((await smtp.waitForMail({ to: 'anna@example.org' })).text).toMatch(/20:00 Uhr geplant[^]+18:30 Uhr/);

  await button(calls.nth(2), /^Absagen/).click();
  await button(page, 'Ja').click();
  await expect(field(dialog(page), 'Betreff')).toHaveValue(/^Kein Gruppencall am/);
  await button(page, 'Keine E-Mail senden').click();

  await button(page, 'Wochentermin ändern').click();
  await field(page, 'Wochentag').selectOption('Dienstag');
  await button(dialog(page), 'Speichern').click();
  await button(page, 'Keine E-Mail senden').click();
  await expect(calls.nth(1)).toContainText(/Donnerstag.*18:30 Uhr Verschoben/);
  await expect(calls.nth(2)).toContainText(/Dienstag.*Fällt aus/);
  expect(smtp.mails).toHaveLength(1);
});

test('a failed mail is listed with its cause and sent again', async ({ page, academy: { admin }, smtp }) => {
  await smtp.stop();
  await admin.post('user', { email: 'anna@example.org' });
  await visit(page, admin, '/e-mails');
  await expect(rowsOf(page, 'Nicht zugestellt')).toContainText(['Der Mailserver antwortet nicht.']);
  await button(page, 'Erneut senden').click();
  await expectToast(page, 'Wir versuchen es jetzt noch einmal');
  await smtp.start();
  await admin.post('mails/1/retry');
  await expect(rowsOf(page, 'Letzte E-Mails')).toContainText(['Gesendet']);
  await button(page, /Herzlich willkommen/).click();
  await expect(dialog(page)).toContainText('Passwort wählen');
});

test('the coach makes the academy her own, and a guest sees it at once', async ({
  page,
  academy: { admin, url },
  tolerated,
}) => {
  tolerated.push(/400.*\/api\/(settings|wording)/);
  await visit(page, admin, '/einstellungen?bereich=aussehen');
  await fillIn(page, { 'Name deiner Academy': 'Mutwerkstatt', Farbwert: '#66CCFF' });
  await button(page, 'Aussehen speichern').click();
  await expect(page.getByRole('alert')).toHaveText(/zu hell/);
  await button(page, /^Den lesbaren Ton/).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'Meer').click();
  await button(page, 'Aussehen speichern').click();
  await expect(page).toHaveTitle('Einstellungen · Mutwerkstatt');
  await chooseFiles(
    page,
    'Logo wählen',
    fileOf(
      'logo.png',
      await sharp({ create: { width: 80, height: 80, channels: 3, background: 'gold' } })
        .png()
        .toBuffer(),
    ),
  );
  await expect(button(page, 'Logo entfernen')).toBeVisible();

  await page.getByRole('tab', { name: 'Wortlaut' }).click();

  await button(page.getByRole('list', { name: 'Texte' }), 'Abmeldung').click();
  await fillIn(page, { 'Dein Wortlaut': 'Tschüss' });
  await button(dialog(page), 'Speichern').click();
  await button(page, /^Einladung/).click();
  await fillIn(dialog(page), { Betreff: 'Hallo {vornme}' });
  await button(dialog(page), 'Speichern').click();
  await expect(dialog(page).getByRole('alert')).toHaveText(/geschweiften Klammern/);
  await fillIn(dialog(page), { Betreff: 'Herein, {vorname}' });
  await expect(dialog(page).getByRole('figure')).toContainText('Herein, Anna');
  await button(dialog(page), 'Speichern').click();

  await button(page.getByRole('banner'), 'Tschüss').click();
  await page.goto(`${url}/einloggen`);
  await expect(link(page, 'Mutwerkstatt').locator('img')).toHaveJSProperty('naturalWidth', 132);
  await expect(button(page, 'Anmelden')).toHaveCSS('background-color', 'rgb(29, 95, 138)');
});

test("the coach changes a package's months and calls", async ({ page, academy: { admin } }) => {
  await visit(page, admin, '/package-managment?paket=1');
  await button(page, 'Laufzeit und 1:1-Calls ändern').click();
  await field(page, 'Laufzeit').selectOption('7');
  await field(page, 'Anzahl der 1:1-Calls').selectOption('3');
  await field(page, '1. Call').selectOption('Nach Modul 3');
  await button(dialog(page), 'Speichern').click();
  await expect(page.getByText('nach Modul 3, nach Modul 9 und am Ende')).toBeVisible();
  expect((await admin.get('paks/1')).months).toBe(7);
});

test.describe('on her phone in New York', () => {
  test.use({ viewport: PHONE, timezoneId: 'America/New_York' });

  test('she sees the call in her own time, sends a topic and finds her calendar', async ({
    page,
    academy: { admin },
    smtp,
  }) => {
    await visit(page, await addCustomer(admin, 'anna'), '/dashboard');
    await expect(page.getByRole('region', { name: 'Nächster Gruppencall' })).toContainText(
      /Bei dir: Donnerstag, 1[45]:00/,
    );
    await expect(page.getByText('Dein erster Call folgt nach Modul 5, der zweite am Ende.')).toBeVisible();
    await button(page, 'Thema senden').click();
    await fillIn(page, { 'Worüber möchtest du sprechen?': 'Nein sagen' });
    await button(dialog(page), 'Senden').click();
    expect((await smtp.waitForMail({ subject: 'Themenwunsch' })).text).toContain('Nein sagen');

    await page.goto(`${admin.url}/gruppencalls`);
    await expect(rowsOf(page, 'Themenwünsche')).toContainText(['Nein sagen']);
    await button(page, 'Kalender abonnieren').click();
    await expect(link(page, 'In der Kalender-App öffnen')).toHaveAttribute('href', /^webcal:/);
    expect(await (await fetch(await field(page, 'Kalender-Adresse').inputValue())).text()).toContain('BEGIN:VEVENT');
  });

  test('her upgrade request shows as pending until the coach accepts it in the inbox', async ({
    page,
    academy: { admin },
  }) => {
    const anna = await addCustomer(admin, 'anna');
    await visit(page, anna, '/paket-andern');
    await expect(page.getByRole('row', { name: /^Module/ })).toHaveText('Module141925');
    await expect(page.getByText(/unverbindlich/)).toBeVisible();
    await page.getByRole('radio', { name: /Elite/ }).check();
    await button(page, 'Senden').click();
    await expect(page.getByRole('heading', { name: 'Deine Anfrage läuft: WildHeart Elite' })).toBeInViewport();

    await visit(page, admin, '/anfragen');
    await button(page, /Wechsel zu WildHeart Elite.*Noch 47\sStd/).click();
    await fillIn(page, { 'Deine Nachricht dazu (optional)': 'Ich freue mich!' });
    await button(page, 'Annehmen').click();
    await expect(rowsOf(page, 'Erledigte Anfragen')).toContainText(['Angenommen']);

    await visit(page, anna, '/support');
    await expect(rowsOf(page, 'Verlauf').last()).toContainText('Ich freue mich!');
    await expect.poll(async () => (await storedUser(page)).package).toBe('WildHeart Elite');
  });

  test('without access she is told why, and keeps notes and support', async ({ page, academy: { admin } }) => {
    const anna = await addCustomer(admin, 'anna', { start: inDays(-400) });
    await visit(page, admin, '/einstellungen?bereich=begleitung');
    await field(page, 'Zugang nur während der Laufzeit').check();
    await button(page, 'Einstellungen speichern').click();
    await expectToast(page, 'Du hast die Änderungen gespeichert');

    await visit(page, await logIn(admin.url, anna.user.username), '/dashboard');
    await expect(page.getByRole('heading', { name: 'Deine Laufzeit ist zu Ende' })).toBeVisible();
    for (const path of ['/videomaterialen', '/gruppencalls', '/videomaterialen-gruppe']) {
      await page.goto(admin.url + path);
      await expectTitle(page, 'Videos und Calls');
    }
    await link(page.getByRole('main'), 'Meine Notizen').click();
    await expectTitle(page, 'Meine Notizen');
  });

  test("a reminder's link switches it off with one click, and her profile switches it on again", async ({
    page,
    academy,
    smtp,
  }) => {
    const { admin } = academy;
    const anna = await addCustomer(admin, 'anna');
    const soon = new Date(Date.now() + 2 * HOUR).toLocaleString('sv-SE', { timeZone: 'Europe/Berlin' });
    await admin.post(`group-calls/${(await admin.get('home')).nextCall.week}/move`, {
      date: soon.slice(0, 10),
      time: soon.slice(11, 16),
    });
    await admin.patch('settings', { remindOfCall: true });
    // A server looks for due reminders as it starts.
    const second = await startWildheart(['serve'], {
      env: { ...academy.env, PORT: String(await freePort()), BASE_URL: academy.url },
    });
    const mail = await smtp.waitForMail({ subject: 'Unser Gruppencall beginnt' }).finally(() => second.stop());

    await page.goto(/http\S+erinnerung-abbestellen\S+/.exec(mail.text)[0]);
    await expect(page.getByText('Die Erinnerung vor dem Gruppencall ist abbestellt.')).toBeVisible();
    await button(page, 'Doch wieder erinnern').click();
    await expect(button(page, 'Abbestellen')).toBeVisible();
    await page.reload();
    await expect(page.getByText(/ist wieder eingeschaltet/)).toBeVisible();
    await button(page, 'Abbestellen').click();
    await expect(page.getByText(/ist abbestellt/)).toBeVisible();
    await visit(page, anna, '/profil');
    await expect(field(page, 'Erinnerung vor dem Gruppencall')).not.toBeChecked();
    await field(page, 'Erinnerung vor dem Gruppencall').click();
    await expect(field(page, 'Erinnerung vor dem Gruppencall')).toBeChecked();
    await expect.poll(() => anna.get('reminders')).toEqual([{ kind: 'call', wanted: true }]);
  });
});
