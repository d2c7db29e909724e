import { expect } from '@playwright/test';
import { button, chooseFiles, expectToast, field, fillIn, link, PHONE, rowsOf, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { folderOf } from '../support/folders';

test('a new programme is filled from a folder, copied, and archived when it cannot be deleted', async ({
  page,
  academy,
  tolerated,
}) => {
  tolerated.push(/409.*\/programmes\/3/);
  const { admin } = academy;
  const popup = page.getByRole('dialog');
  const programmes = page.getByRole('navigation', { name: 'Programme' });
  async function manage(name: string, action: string) {
    await button(page, 'Programme').click();
    await button(popup, `${name} bearbeiten`).click();
    await button(popup, action).click();
  }
  await visit(page, admin, '/package-managment');
  await button(page, 'Programme').click();
  await expect(programmes).toHaveCount(0);
  await button(popup, 'Neues Programm').click();
  await fillIn(popup, { 'Name des Programms': 'Atemkurs' });
  await popup.getByRole('radio', { name: /^Frei/ }).check();
  await button(popup, 'Programm anlegen').click();
  await expect(popup).toBeHidden();

  await chooseFiles(page, 'Ordner', folderOf('01 Ruhe/1 Einatmen.mp4', '02 Kraft/1 Ausatmen.mp4'));
  await expect(popup).toContainText('2 neue Module an, in einem ersten Paket „Atemkurs“');
  await button(popup, 'Auf die Module verteilen').click();
  await button(page, /^Atemkurs 2\sModule Inaktiv/).click();
  await expect(rowsOf(page, 'Module')).toHaveText([/Ruhe.*1\sVideo/, /Kraft.*1\sVideo/]);
  expect((await admin.get('modules/1')).videos).toEqual([]);

  await manage('Atemkurs', 'Kopieren');
  await fillIn(popup, { 'Name der Kopie': 'Atem im Herbst' });
  await button(popup, 'Kopie anlegen').click();
  await expect(link(programmes, 'Atem im Herbst')).toHaveAttribute('aria-current', 'true');
  expect((await admin.get('programmes'))[2]).toMatchObject({ order: 'free', packages: [{ id: 5, moduleCount: 2 }] });
  await admin.put('paks/5', { pak: { active: true } });
  await addCustomer(admin, 'kundin', { package: 'Atem im Herbst' });

  await manage('Atem im Herbst', 'Löschen');
  await button(popup, 'Ja').click();
  await expect(popup).toContainText('Jemand hat oder hatte damit Zugang.');
  await button(popup, 'Archivieren').click();
  await expectToast(page, 'Das Programm ist archiviert');
  await link(page, 'Aktive Module').click();
  await expect(programmes.getByRole('link')).toHaveText(['WildHeart', 'Atemkurs']);
  await link(programmes, 'Atemkurs').click();
  await expect(link(page, 'Vorschau')).toHaveCount(2);
});

test('a new package shows in the comparison as it really is', async ({ page, academy, tolerated }) => {
  tolerated.push(/400.*\/paks\/4/);
  const { admin } = academy;
  const popup = page.getByRole('dialog');
  await visit(page, admin, '/package-managment');
  await button(page, 'Neues Paket').click();
  await field(popup, 'Laufzeit').selectOption('days');
  await fillIn(popup, { 'Name des Pakets': 'Alumni', Tage: 'viele' });
  await expect(field(popup, 'Größe').getByRole('option')).toHaveText([/^Größer/, /Ultimate/, /Elite/, /Basic/]);
  await field(popup, 'Paket ist gleich aktiv').check();
  await button(popup, 'Paket anlegen').click();
  await expect(field(popup, 'Tage')).toHaveAccessibleDescription(/ganze Zahl von 1 bis 1080/);
  await fillIn(popup, { Tage: '45' });
  await button(popup, 'Paket anlegen').click();
  await expect(page.getByText(/^45\sTage · ohne 1:1-Calls/)).toBeVisible();
  await expect(page.getByText('Nach dem letzten Tag endet der Zugang')).toBeVisible();

  await button(page, 'Module übernehmen').click();
  await field(popup, 'Alle').check();
  await button(popup, 'Übernehmen').click();
  await expect(rowsOf(page, 'Module')).toHaveCount(25);
  await button(page, 'Laufzeit und 1:1-Calls ändern').click();
  await field(popup, 'Laufzeit').selectOption('while-paid');
  await button(popup, 'Speichern').click();
  await button(page, 'Leistungen und Preis ändern').click();
  await field(popup, 'Community').check();
  await fillIn(popup, { 'Preis (optional)': '49 € im Monat', 'Kauflink (optional)': 'mein Shop' });
  await button(popup, 'Speichern').click();
  await expect(field(popup, 'Kauflink (optional)')).toHaveAccessibleDescription(/Internetadresse/);
  await fillIn(popup, { 'Kauflink (optional)': 'shop.example.org/alumni' });
  await button(popup, 'Speichern').click();
  await expect(popup).toBeHidden();
  await button(page, /^WildHeart Elite/).click();
  await button(page, 'Archivieren').click();
  await expect(page.getByText('Archiv (1)')).toBeVisible();

  await page.setViewportSize(PHONE);
  await visit(page, await addCustomer(admin), '/paket-andern');
  const row = (name: RegExp) => page.getByRole('row', { name }).getByRole('cell');
  await expect(page.getByRole('columnheader')).toHaveText([/Basic/, /Ultimate/, /Alumni/]);
  await expect(row(/^Laufzeit/)).toHaveText([/6\sMonate/, /10\sMonate/, 'Solange bezahlt']);
  await expect(row(/^Gruppen/)).toHaveText(['Ja', 'Ja', 'Nein']);
  await expect(row(/^Preis/)).toHaveText(['–', '–', '49 € im Monat']);
  await expect(page.getByText('In jedem Paket: die Community.')).toBeVisible();
  await expect(link(page, 'Alumni buchen')).toHaveAttribute('href', 'https://shop.example.org/alumni');
});

test('a new product gets the package that its form shows, and one of an archived package is marked', async ({
  page,
  academy: { admin },
}) => {
  await admin.put('paks/1', { pak: { archived: true } });
  await visit(page, admin, '/einstellungen?bereich=verkauf');
  await button(page, 'Produkt zuordnen').click();
  await fillIn(page, { 'Produkt-ID': '4711' });
  await button(page.getByRole('dialog'), 'Speichern').click();
  await expect(field(page, 'Paket für 4711')).toHaveValue('WildHeart Elite');
  await expect(rowsOf(page, 'Produkte')).not.toContainText('archiviert');
  await admin.put('paks/2', { pak: { archived: true } });
  await page.reload();
  await expect(rowsOf(page, 'Produkte')).toContainText('Dieses Paket ist archiviert.');
});
