import { expect } from '@playwright/test';
import { addDays, dayOf } from '../../src/common/days';
import { button, chooseFromMenu, field, link, openTab, rowsOf, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { addTextExercise, shareAnswer } from '../support/threads';

const selectedTab = (page) => page.getByRole('tab', { selected: true });

test('her timeline leads to each place, and the tabs follow the keyboard, Back and a reload', async ({
  page,
  academy: { admin },
}) => {
  const { questionIds } = await addTextExercise(admin, ['Deine Grenze?']);
  const anna = await addCustomer(admin);
  for (let number = 1; number <= 20; number += 1)
    await admin.post('customers/2/coach-notes', { text: `Nr. ${number}` });
  await visit(page, admin, '/kunden/2?bereich=workbook');
  await expect(page.getByRole('tab')).toHaveText(['Verlauf', 'Fortschritt', 'Zugänge und Käufe', 'Kontakt und Daten']);
  await expect(selectedTab(page)).toHaveText('Verlauf');

  await shareAnswer(anna, questionIds[0]);
  await anna.post('user/support', { firstname: 'Anna', lastname: 'Beispiel', theme: 'Ton', message: 'Zu leise' });
  await page.goto(`${admin.url}/kunden/2`);
  const rows = rowsOf(page, 'Verlauf');
  await expect(rows).toHaveCount(20);
  await button(page, 'Support: Ton').click();
  await expect(page.getByRole('dialog')).toContainText('Zu leise');
  await page.keyboard.press('Escape');
  await expect(rows.nth(1)).toContainText(/Am Freitag.*Wartet auf Antwort/);
  await button(page, 'Geteilt: Deine Grenze?').click();
  await button(page, 'Als gelesen markieren').click();
  await expect(rows.nth(1)).not.toContainText('Wartet');

  await button(page, 'Ältere Einträge laden').click();
  await expect(button(rows.nth(20), 'Notiz bearbeiten')).toBeFocused();
  await link(page, 'Gestartet').click();
  await expect(selectedTab(page)).toHaveText('Zugänge und Käufe');
  await openTab(page, 'Workbook');
  await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Fortschritt setzen')).toBeVisible();
  await page.reload();
  for (const title of ['Fortschritt', 'Workbook', 'Zugänge und Käufe']) {
    await expect(selectedTab(page)).toHaveText(title);
    await page.goBack();
  }
  await expect(selectedTab(page)).toHaveText('Verlauf');

  await openTab(page, 'Zugänge und Käufe');
  await button(page, 'Paket wechseln').click();
  await expect(page.getByRole('dialog')).not.toContainText('Programm');
  await field(page, 'Paket').selectOption({ index: 1 });
  await button(page, 'Speichern').click();
  await expect(page.getByText(/WildHeart Elite\s·/).first()).toBeVisible();

  await chooseFromMenu(page, 'Konto löschen');
  await button(page, 'Nein').click();
  await expect(button(page, 'Weitere Aktionen')).toBeFocused();
});

test("a call's note survives a lost answer, a second device, no connection and the call's cancellation", async ({
  page,
  context,
  academy: { admin },
  tolerated,
}) => {
  tolerated.push(/net::ERR_/);
  await addCustomer(admin);
  const appointment = { date: addDays(dayOf(Date.now()), 3), time: '10:00', held: false };
  const { id: callId } = await admin.post('customers/2/one-to-one-calls', appointment);
  const stored = async () => (await admin.get('customers/2')).coachNotes.map(({ text }) => text);
  await visit(page, admin, '/kunden/2');
  const card = page.getByRole('region', { name: 'Nächster 1:1-Call' });
  await expect(card).toContainText('10:00 Uhr · 1. von 2 Calls');
  const note = field(page, 'Deine Notiz zu diesem Call');
  async function write(text: string, status: RegExp) {
    await note.fill(text);
    await note.blur();
    await expect(note).toHaveAccessibleDescription(status);
  }

  await page.route('**/call-note', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await write('Che', /nur auf diesem Gerät/);
  await write('Chefin', /^Gespeichert$/);
  await expect.poll(stored).toEqual(['Chefin']);

  await context.setOffline(true);
  await write('Chefin\nSchlaf', /nur auf diesem Gerät/);
  await admin.put('customers/2/call-note', { callId, text: 'Chefin\nAtmen', replaces: 'Chefin' });
  await context.setOffline(false);
  await expect(note).toHaveValue('Chefin\nSchlaf\nAtmen');
  await expect(note).toHaveAccessibleDescription(/anderen Gerät/);
  await expect(rowsOf(page, 'Verlauf')).toHaveText([/Gestartet/]);

  await page.route('**/call-note', (route) => route.abort());
  await write('Chefin\nSchlaf\nAtmen\nUrlaub', /nur auf diesem Gerät/);
  await page.goto(`${admin.url}/robots.txt`);
  await page.unrouteAll();
  await admin.delete(`one-to-one-calls/${callId}`);
  await page.goto(`${admin.url}/kunden/2`);
  await expect(rowsOf(page, 'Verlauf').first()).toContainText(/abgesagten Call.*Chefin\s+Schlaf\s+Atmen\s+Urlaub/);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('draft/');
});
