import { expect } from '@playwright/test';
import { addDays, dayOf } from '../../src/common/days';
import { formatDay } from '../../src/common/german';
import { timeAt } from '../../src/server/platform/wall-clock';
import { button, DESKTOP, expectToast, field, link, openTab, PHONE, rowsOf, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { addAttachment, addCourse, complete } from '../support/course';

const inDays = (days: number) => addDays(dayOf(Date.now()), days);

test('the coach sets a module a week, changes one date, opens it early and takes all back', async ({
  page,
  academy,
}) => {
  const { admin } = academy;
  await addCourse(admin);
  await addCustomer(admin);
  await admin.post('groups', { programme: 1, name: 'Januar', startsOn: '2090-01-09' });
  await page.setViewportSize(DESKTOP);
  await visit(page, admin, '/package-managment?modul=2');

  await button(page, 'Ein Modul pro Woche').click();
  await field(page, 'Vorschau für').selectOption({ index: 1 });
  await expect(rowsOf(page, 'Vorschau der Termine').nth(2)).toHaveText('Modul 3 Mo., 23.01.2090');
  await field(page, 'Takt').selectOption('Ein Modul alle zwei Wochen');
  await expect(page.getByRole('dialog')).toContainText(/Laufzeit von WildHeart Basic, .*Ultimate, bevor/);
  await field(page, 'Takt').selectOption('Ein Modul pro Woche');
  await expect(page.getByRole('dialog')).not.toContainText('Laufzeit');
  await button(page, 'Termine festlegen').click();
  const panel = page.getByRole('region', { name: 'Gewähltes Modul' });
  await expect(panel).toContainText('Öffnet sich 7 Tage nach dem Start');

  await button(page, 'Termin des Moduls ändern').click();
  await field(page, 'Tage nach dem Start').fill('-1');
  await button(page, 'Speichern').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await field(page, 'Öffnet sich').selectOption('An einem festen Tag');
  await field(page, 'Tag').fill('2090-02-01');
  await button(page, 'Speichern').click();
  await expect(panel).toContainText('Öffnet sich am 1. Februar 2090');

  await page.goto(`${academy.url}/kunden/2`);
  await openTab(page, 'Fortschritt');
  await button(page, 'Vorzeitig öffnen: Modul 2').click();
  const first = rowsOf(page, 'Nächste Module').first();
  await expect(first).toContainText('Vorzeitig geöffnet, statt am 1. Februar 2090');
  await button(page, 'Zurücknehmen: Modul 2').click();
  await expect(first).toContainText('Öffnet sich am 1. Februar 2090');

  await page.goto(`${academy.url}/package-managment?modul=2`);
  await button(page, 'Ein Modul pro Woche').click();
  await button(page, 'Alle Termine entfernen').click();
  await button(page, 'Ja').click();
  await expectToast(page, 'Die Termine sind entfernt');
  await expect(page.getByText(/Öffnet sich/)).toHaveCount(0);
});

test('she reads the day wherever she meets the lock, and her open page lets her in at midnight', async ({
  page,
  academy,
}) => {
  const { admin } = academy;
  const { A, B, C } = await addCourse(admin);
  await addAttachment(admin, 'modules/2', 'Tagebuch.pdf');
  await admin.patch('modules/2', { release: { on: inDays(2) } });
  const customer = await addCustomer(admin);
  await complete(customer, A, B, C);
  const note = `ffnet sich am ${formatDay(inDays(2))}`;
  await page.setViewportSize(PHONE);
  await page.clock.install({ time: timeAt({ date: inDays(1), time: '23:50' }) });

  await visit(page, customer, '/dashboard');
  await expect(page.getByText(note).first()).toBeVisible();
  await link(page, 'Zu deinen Videos').click();
  await expect(rowsOf(page, 'Module').nth(1)).toContainText(note);
  await link(page, 'Modul 1').click();
  await expect(page.getByRole('region', { name: 'Geschafft' })).toContainText(note);
  await page.goBack();
  await link(page, 'Modul 2').click();
  await expect(page.getByText(note)).toBeVisible();
  // Only after a page load can the test wait until no call is on its way.
  await page.reload({ waitUntil: 'networkidle' });

  // The server's clock cannot be moved here, so the day is.
  await admin.patch('modules/2', { release: { on: inDays(0) } });
  await page.clock.fastForward('05:00');
  await expect(button(page, 'Vorschau')).toHaveCount(0);
  await page.clock.fastForward('06:00');
  await expect(button(page, 'Vorschau')).toBeVisible();
  await expect(page.getByText('Tagebuch.pdf')).toBeVisible();
  await expect(page.getByText(note)).toHaveCount(0);
});
