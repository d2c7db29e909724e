import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { violations } from '../support/accessibility';
import {
  button,
  chooseFiles,
  chooseFromMenu,
  expectPath,
  expectTitle,
  field,
  fileOf,
  fillIn,
  link,
  openTab,
  PHONE,
  rowsOf,
  test,
  visit,
} from '../support/browser';
import { addCustomer, logIn } from '../support/client';
import { addCourse } from '../support/course';
import { connectProviders, PASSPHRASE, sendDigistore } from '../support/payments';

const dialog = (page) => page.getByRole('dialog');

async function download(page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

test('the coach mends a file, corrects a column, imports and exports', async ({ page, academy: { admin }, smtp }) => {
  await addCourse(admin);
  await visit(page, admin, '/aktive-kunden');
  await link(page, 'Importieren').click();
  const table = (start: string) =>
    fileOf(
      'kunden.csv',
      `Name;Mail;Paket;Start;Stand\n<b>x</b> Beispiel;anna@example.org;elite;${start};1\nBerta Probe;berta@example.org;basic;;\n`,
    );

  await chooseFiles(page, 'Datei wählen', table('03/04/2026'));
  await expect(rowsOf(page, 'Fehler')).toHaveText([/^Zeile 2, Spalte „Start“: „03\/04\/2026“ ist nicht eindeutig/]);
  await expect(button(page, 'Jetzt importieren')).toHaveCount(0);

  await chooseFiles(page, 'Datei neu wählen', table('03.04.2026'));
  await field(page, 'Bedeutung der Spalte Stand').selectOption('Erledigt bis Modul');
  await expect(rowsOf(page, 'Vorschau').first()).toContainText(
    /<b>x<\/b> Beispiel.*WildHeart Elite · erledigt bis Modul 1.*3\. April 2026 bis 3\. Dezember 2026/,
  );
  await field(page, 'Einladungen per E-Mail senden').check();
  await expect(page.getByText('Dabei gehen 2 Einladungen raus.')).toBeVisible();
  expect(await violations(page, 'import')).toEqual([]);
  expect((await admin.get('admin/overview')).usersActive).toBe(0);

  await button(page, 'Jetzt importieren').click();
  await link(page, 'Zu deinen Kunden').click();
  await expect(rowsOf(page, 'Aktive Kunden')).toContainText([/Berta/, /<b>x<\/b> Beispiel.*60 %/]);
  await expect.poll(() => smtp.mails.length).toBe(2);
  expect(await download(page, 'Exportieren')).toMatchObject({
    name: expect.stringMatching(/^kunden-.*\.csv$/),
    text: expect.stringContaining('Berta;Probe;berta@example.org'),
  });
});

test('a file that is no table is named as such', async ({ page, academy: { admin }, tolerated }) => {
  tolerated.push(/422.*import\/preview/);
  await visit(page, admin, '/kunden-importieren');
  await chooseFiles(page, 'Datei wählen', fileOf('kunden.xlsx', Buffer.from('d0cf11e0a1b11ae1', 'hex')));
  await expect(page.getByRole('alert')).toContainText('hat ein Kennwort');
});

test('the coach connects Digistore24, applies a waiting purchase and lifts a hold', async ({
  page,
  academy: { admin, url },
  smtp,
}) => {
  await visit(page, admin, '/einstellungen?bereich=verkauf');
  await expect(field(page, 'Adresse für Digistore24')).toHaveValue(`${url}/api/webhooks/digistore24`);
  await fillIn(page, { 'IPN-Kennwort': PASSPHRASE });
  await button(page, 'IPN-Kennwort speichern').click();
  await expect(page.getByText('Eingerichtet', { exact: true })).toBeVisible();
  await expect(field(page, 'IPN-Kennwort')).toHaveValue('');
  await button(page, 'Produkt zuordnen').click();
  await fillIn(dialog(page), { 'Produkt-ID': '1' });
  await button(dialog(page), 'Speichern').click();
  await expect(rowsOf(page, 'Produkte')).toHaveCount(1);

  await sendDigistore(url, 'on_payment', { product_id: '77', product_name: 'Winterangebot' });
  await page.goto(url);
  await link(page, 'Jetzt zuordnen').click();
  await button(page, 'Zuordnen: Zoë Muster & Probe').click();
  await field(dialog(page), 'Schaltet frei').selectOption('WildHeart Elite');
  await button(dialog(page), 'Zuordnen').click();
  await smtp.waitForMail({ to: 'zoe@example.org', subject: 'Herzlich willkommen' });

  await sendDigistore(url, 'on_payment_missed', { product_id: '77', pay_sequence_no: '2' });
  await page.goto(`${url}/einstellungen?bereich=verkauf`);
  await expect(rowsOf(page, 'Meldungen')).toContainText([
    /Zahlung ausgeblieben.*Der Zugang ruht/,
    /Von dir zugeordnet/,
    /wartet unter/,
  ]);
  await page.goto(url);
  await button(page, 'Ansehen: Zoë Muster & Probe').click();
  await openTab(page, 'Zugänge und Käufe');
  await button(page, 'Zugang trotzdem öffnen').click();
  await button(page, 'Ja').click();
  await expect(page.getByRole('region', { name: 'Zugänge' })).toContainText(/Läuft.*Rate erlassen/);
});

test('the coach answers an access request and deletes the customer', async ({ page, academy: { admin } }) => {
  await addCustomer(admin, 'anna');
  await admin.post('customers/2/coach-notes', { text: 'Sehr mutig' });
  await visit(page, admin, '/kunden/2');
  await openTab(page, 'Kontakt und Daten');
  expect((await download(page, 'Auskunft')).text).toContain('Sehr mutig');
  await chooseFromMenu(page, 'Konto löschen');
  await button(page, 'Ja').click();
  await expectPath(page, '/aktive-kunden');
  await expect(page.getByText('Gerade ist niemand aktiv')).toBeVisible();
});

test('on her phone she is told of a missed payment, and still downloads her data', async ({
  page,
  academy: { admin, url },
}) => {
  await page.setViewportSize(PHONE);
  await connectProviders(admin);
  const zoe = await addCustomer(admin, 'zoe');
  await sendDigistore(url, 'on_payment_missed', { pay_sequence_no: '3' });
  await visit(page, await logIn(url, zoe.user.username), '/dashboard');
  await expect(page.getByRole('heading', { name: 'Eine Zahlung ist noch offen' })).toBeVisible();

  await page.goto(`${url}/profil`);
  expect(JSON.parse((await download(page, 'Als JSON')).text).account.email).toBe('zoe@example.org');
  const readable = await download(page, 'Zum Lesen herunterladen');
  await page.goto('about:blank');
  await page.setContent(readable.text);
  await expectTitle(page, 'Daten von Anna Beispiel');
});
