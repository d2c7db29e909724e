import { expect } from '@playwright/test';
import { button, expectPath, expectTitle, expectToast, link, PHONE, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { addCourse, complete } from '../support/course';

const menuOf = (page) => page.getByRole('navigation', { name: 'Hauptmenü' });
const CAPTION = 'Prozent des abgeschlossenen Kurses';

test('a customer has her greeting, her progress and her menu, whose active item follows the path', async ({
  page,
  demo,
}) => {
  await visit(page, await demo.member('anna'), '/videomaterialen/5');
  const header = page.getByRole('banner');
  await expect(header).toContainText('Willkommen Anna Beispiel');
  await expect(header.getByRole('progressbar', { name: CAPTION })).toHaveAttribute('aria-valuenow', '30');
  await expect(menuOf(page).getByRole('link')).toHaveText([
    'Dashboard',
    'Videomaterialien',
    'Paket ändern',
    'Support',
    'Profil',
    /^Termine/,
    /^Workbook/,
    'Meine Notizen',
    'Gespeichert',
    'Suche',
  ]);
  await expect(menuOf(page).locator('[aria-current]')).toHaveText('Videomaterialien');
  await link(header, 'anna').click();
  await expect(menuOf(page).locator('[aria-current]')).toHaveText('Profil');
});

test('the coach has her menu and her tiles, and no progress bar', async ({ page, demo }) => {
  await visit(page, await demo.member('admin'), '/');
  await expect(menuOf(page).getByRole('list').first().getByRole('link')).toHaveText([
    'Dashboard',
    'Aktive Kunden',
    'Abgeschlossene Kunden',
    'Aktive Module',
    'Support',
    'Profil',
  ]);
  await expect(page.getByText(CAPTION)).toHaveCount(0);
  const tiles = {
    '36 Aktive Kunden': '/aktive-kunden',
    '7 Abgeschlossene Kunden': '/abgeschlossene-kunden',
    '41 Aktive Module': '/aktive-module',
    'Neuen Kunden hinzufügen': '/neuen-kunden-hinzufuegen',
    Support: '/support',
  };
  for (const [name, path] of Object.entries(tiles))
    await expect(link(page.getByRole('main'), name)).toHaveAttribute('href', path);
});

test('the public links stand in header and footer, before login too, and an empty one is hidden', async ({
  page,
  academy,
}) => {
  await academy.admin.patch('settings', {
    blogUrl: 'https://example.org/blog',
    imprintUrl: 'https://example.org/impressum',
  });
  for (const arrive of [() => page.goto(academy.url), () => visit(page, academy.admin, '/')]) {
    await arrive();
    for (const part of ['banner', 'contentinfo'] as const) {
      await expect(page.getByRole(part).getByRole('navigation').getByRole('link')).toHaveText(['Blog', 'Impressum']);
    }
  }
});

test('the burger menu opens, closes, and gets out of the way of a chosen page', async ({ page, demo }) => {
  await page.setViewportSize(PHONE);
  await visit(page, await demo.member('anna'), '/dashboard');
  await button(page, 'Menü öffnen').click();
  await button(page, 'Schließen').click();
  await expect(menuOf(page)).toBeHidden();
  await expect(button(page, 'Menü öffnen')).toBeFocused();

  await button(page, 'Menü öffnen').click();
  await page.goBack();
  await expect(menuOf(page)).toBeHidden();
  await expectPath(page, '/dashboard');

  await button(page, 'Menü öffnen').click();
  await link(menuOf(page), 'Support').click();
  await expectPath(page, '/support');
  await expect(menuOf(page)).toBeHidden();
});

test('the clock is refreshed every second, and a toast stays 2000 ms plus 200 ms a word', async ({ page, academy }) => {
  await page.clock.install({ time: '2027-03-09T17:30:00Z' });
  await visit(page, academy.admin, '/einstellungen');
  await expect(button(page, 'Texte speichern')).toBeVisible();
  await page.clock.pauseAt('2027-03-09T17:42:59Z');
  await expect(page.getByRole('banner')).toContainText('09.03.2027 | 18:42');
  await page.clock.runFor(1000);
  await expect(page.getByRole('banner')).toContainText('09.03.2027 | 18:43');

  await button(page, 'Texte speichern').click();
  await expectToast(page, 'Du hast die Änderungen gespeichert');
  await page.clock.runFor(2000 + 5 * 200 - 1);
  await expect(page.locator('[data-toast]')).toHaveCount(1);
  await page.clock.runFor(1);
  await expect(page.locator('[data-toast]')).toHaveCount(0);
});

test('the loading indicator shows during a call, but not during a silent one', async ({ page, demo }) => {
  const held = [];
  await page.route(/api\/(user\/getactiveusers|appointments\/[\d-]+)$/, (route) => held.push(route));
  const indicator = page.getByRole('progressbar', { name: 'Wird geladen' });
  await visit(page, await demo.member('admin'), '/aktive-kunden');
  await expectTitle(page, 'Aktive Kunden');
  await expect.poll(() => held.length).toBe(1);
  await expect(indicator).toHaveCount(0);

  await link(menuOf(page), 'Termine').click();
  await expect(indicator).toBeVisible();
  await expect.poll(() => held.length).toBe(2);
  await held[1].continue();
  await expect(indicator).toHaveCount(0);
});

test('the progress bar refreshes on catena-user-progress', async ({ page, academy }) => {
  const { A, B } = await addCourse(academy.admin);
  const customer = await addCustomer(academy.admin);
  await visit(page, customer, '/profil');
  await expect(page.getByRole('banner')).toContainText('0 %');
  for (const [video, target, shown] of [
    [A, 'window', '20 %'],
    [B, 'document', '40 %'],
  ]) {
    await complete(customer, video);
    await page.evaluate((name) => globalThis[name].dispatchEvent(new Event('catena-user-progress')), target);
    await expect(page.getByRole('banner')).toContainText(shown);
  }
});
