import { expect } from '@playwright/test';
import {
  button,
  chooseFromMenu,
  expectPath,
  expectTitle,
  expectToast,
  field,
  fillIn,
  link,
  startDemo,
  test,
  visit,
} from '../support/browser';
import { addCustomer } from '../support/client';

const ASK = 'Möchten Sie den Benutzer mit der ID-Nummer #2 wirklich';

test('a customer is completed, edited, reactivated and deleted, each after its question', async ({ page, academy }) => {
  await addCustomer(academy.admin);
  const popup = page.getByRole('dialog');
  await visit(page, academy.admin, '/aktive-kunden');
  await expect(page.getByRole('region', { name: 'Administratoren' })).toContainText('Maria Muster');
  for (const answer of ['Nein', 'Schließen', 'Ja']) {
    await button(page, 'Anna Beispiel abschließen').click();
    await expect(popup).toContainText(`${ASK} in die abgeschlossenen Benutzer verschieben?`);
    await button(popup, answer).click();
  }
  await expectToast(page, 'Du hast den Status erfolgreich auf "Abgeschlossen" geändert');
  await expectPath(page, '/abgeschlossene-kunden');

  await link(page, 'Anna Beispiel bearbeiten').click();
  await fillIn(page, { Vorname: '=SUM(A1)' });
  await page.getByRole('radio', { name: 'WildHeart Elite' }).check();
  await button(page, 'Speichern').click();
  await expectToast(page, 'Du hast die Änderungen gespeichert');
  await expectPath(page, '/abgeschlossene-kunden');
  await expect(page.getByRole('list', { name: 'Abgeschlossene Kunden' })).toContainText('WildHeart Elite');

  await button(page, '=SUM(A1) Beispiel aktivieren').click();
  await expect(popup).toContainText(`${ASK} zu den aktiven Benutzern verschieben?`);
  await button(popup, 'Ja').click();
  await expectToast(page, 'Du hast den Status erfolgreich auf "Aktiv" geändert');
  await expectTitle(page, 'Aktive Kunden');

  await button(page, '=SUM(A1) Beispiel löschen').click();
  await expect(popup).toContainText(`${ASK} löschen?`);
  await button(popup, 'Ja').click();
  await expectToast(page, 'Du hast den Benutzer erfolgreich gelöscht');
  await expect(page.getByText('Gerade ist niemand aktiv')).toBeVisible();
});

test('the question before completing says whether the access ends', async ({ page, academy: { admin } }) => {
  await addCustomer(admin);
  for (const [accessEndsWhenCompleted, note] of [
    [false, 'Zugang und Fortschritt bleiben erhalten.'],
    [true, 'Damit endet der Zugang'],
  ]) {
    await admin.patch('settings', { accessEndsWhenCompleted });
    await visit(page, admin, '/aktive-kunden');
    await button(page, 'Anna Beispiel abschließen').click();
    await expect(page.getByRole('dialog')).toContainText(note);
  }
});

test('a start date is asked of a customer alone, and the last administrator cannot be deleted', async ({
  page,
  academy: { admin },
}) => {
  await visit(page, admin, '/aktive-kunden');
  await expect(link(page, 'Maria Muster bearbeiten')).toBeVisible();
  await expect(button(page, 'Maria Muster löschen')).toBeHidden();

  await visit(page, admin, '/neuen-kunden-hinzufuegen');
  const today = await field(page, 'Start der Laufzeit').inputValue();
  await field(page, 'Rolle').selectOption('Administrator');
  await field(page, 'Rolle').selectOption('Kunde');
  await expect(field(page, 'Start der Laufzeit')).toHaveValue(today);

  await fillIn(page, { Vorname: 'Berta', 'E-Mail': 'berta@example.org', 'Start der Laufzeit': '' });
  await field(page, 'Rolle').selectOption('Administrator');
  await button(page, 'Hinzufügen').click();
  await expect(button(page.getByRole('region', { name: 'Administratoren' }), 'Berta löschen')).toBeVisible();
});

test('a taken address is named at its field and the form stays; an invitation link can be copied', async ({
  page,
  academy,
  context,
  tolerated,
}) => {
  tolerated.push(/400.*\/api\/user\)/);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, academy.admin, '/neuen-kunden-hinzufuegen');
  await expect(page.getByRole('radio', { name: 'WildHeart Basic' })).toBeChecked();
  await expect(field(page, 'Rolle').locator(':checked')).toHaveText('Kunde');
  await fillIn(page, { Vorname: 'Berta', 'E-Mail': 'COACH@example.org' });
  await button(page, 'Hinzufügen').click();
  await expect(field(page, 'E-Mail')).toHaveAccessibleDescription('Das gehört schon zu einem anderen Konto.');
  await expect(field(page, 'E-Mail')).toBeFocused();

  await fillIn(page, { 'E-Mail': 'berta@example.org' });
  await button(page, 'Hinzufügen').click();
  await link(page, 'Berta bearbeiten').click();
  await button(page, 'Einladungslink kopieren').click();
  await expectToast(page, 'Der Einladungslink ist kopiert');
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectTitle(page, 'Schön, dass du dabei bist');
});

test('ten thousand customers are searched, filtered, sorted and scrolled with few rows in the page', async ({
  page,
}) => {
  test.slow();
  // Without ffmpeg on its path, it spends no time on the recordings.
  const demo = await startDemo(['--customers', '12600'], { PATH: '' });
  const admin = await demo.member('admin');
  const { users } = await admin.get('user/getactiveusers');
  const rows = page.getByRole('list', { name: 'Aktive Kunden' }).getByRole('listitem');
  const count = page.getByRole('main').getByRole('status');
  expect(users.length).toBeGreaterThanOrEqual(10_000);

  await visit(page, admin, '/aktive-kunden');
  await expect(count).toHaveText(`${users.length.toLocaleString('de')} Kunden`);
  await expect(async () => {
    await page.keyboard.press('End');
    await expect(rows.last()).toContainText('anna@example.org', { timeout: 2000 });
  }).toPass();
  expect(await rows.count()).toBeLessThan(50);

  await field(page, 'Nach Paket filtern').scrollIntoViewIfNeeded();
  await field(page, 'Nach Paket filtern').selectOption('WildHeart Elite');
  await expect(count).toContainText(
    `${users.filter((user) => user.package === 'WildHeart Elite').length.toLocaleString('de')} von`,
  );
  await field(page, 'Sortierung').selectOption('Geringster Fortschritt');
  await expect(rows.first().getByRole('progressbar')).toHaveAttribute('aria-valuenow', '0');
  await field(page, 'Kunden suchen').fill('BERTA@example');
  await expect(rows).toHaveText([/berta@example\.org/]);
  await field(page, 'Kunden suchen').fill('gibt es nicht');
  await button(page, 'Alle anzeigen').click();
  await expect(count).toHaveText(`${users.length.toLocaleString('de')} Kunden`);

  await page.close();
  await demo.stop();
});

test('an old form saves only what was edited in it, and the list keeps its search', async ({ page, academy }) => {
  await addCustomer(academy.admin);
  await visit(page, academy.admin, '/aktive-kunden');
  await field(page, 'Kunden suchen').fill('anna');
  await link(page, 'Anna Beispiel bearbeiten').click();
  await fillIn(page, { Telefon: '030 23125000' });
  await academy.admin.put('user/2', { package: 'WildHeart Elite' });
  await button(page, 'Speichern').click();

  await expect(field(page, 'Kunden suchen')).toHaveValue('anna');
  expect(await academy.admin.get('user/getuser/2')).toMatchObject({
    phone: '030 23125000',
    package: 'WildHeart Elite',
  });
});

test('a change renews the pages that it makes stale, and refetches nothing else', async ({ page, academy }) => {
  await addCustomer(academy.admin);
  // With the clock stopped no cached answer ages, so only a change can renew one.
  await page.clock.setFixedTime(Date.now());
  const menu = page.getByRole('navigation', { name: 'Hauptmenü' });
  await visit(page, academy.admin, '/abgeschlossene-kunden');
  await expect(page.getByText('Noch hat niemand abgeschlossen')).toBeVisible();
  await link(menu, 'Aktive Kunden').click();
  await link(page, 'Anna Beispiel').click();
  await expect(page.getByRole('list', { name: 'Verlauf' })).toBeVisible();
  await fillIn(page, { 'Neue Notiz': 'Mag Tee' });

  const calls = [];
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url().split('/api/')[1]));
  await button(page, 'Notiz speichern').click();
  await expect(field(page, 'Neue Notiz')).toHaveValue('');
  expect(calls).toEqual(['customers/2/coach-notes', 'customers/2', 'customers/2/timeline']);

  await chooseFromMenu(page, 'Abschließen');
  await button(page.getByRole('dialog'), 'Ja').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Weitere Aktionen').click();
  await expect(page.getByRole('menuitem', { name: 'Aktivieren' })).toBeVisible();
  await link(menu, 'Abgeschlossene Kunden').click();
  await expect(page.getByRole('list', { name: 'Abgeschlossene Kunden' })).toContainText('Anna Beispiel');
  await link(menu, 'Aktive Kunden').click();
  await expect(page.getByText('Gerade ist niemand aktiv')).toBeVisible();
});
