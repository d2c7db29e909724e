import { expect } from '@playwright/test';
import { button, expectPath, field, link, rowsOf, test, visit } from '../support/browser';

const heading = (page, name: string | RegExp) => page.getByRole('heading', { name });

test('the figures of the sample academy lead to their people, and the choice stays in the address', async ({
  page,
  demo,
}) => {
  await visit(page, await demo.member('admin'), '/dashboard');
  await link(page, 'Einblicke').click();
  await expect(heading(page, 'Nach Modul 4 hören die meisten auf')).toBeVisible();

  const modules = page.getByRole('region', { name: 'Nach Modul 4 hören die meisten auf' });
  await modules.getByText('Als Tabelle').click();
  await expect(modules.getByRole('row', { name: /^Modul 5: Gesunde Grenzen/ })).toContainText(/\d+ von \d+/);
  await button(page, 'Den 3 in Modul 5 schreiben').click();
  await expect(field(page.getByRole('dialog'), 'Betreff')).toBeVisible();
  await page.keyboard.press('Escape');

  await expect(heading(page, /^Bei 0:09 steigen \d+\s% aus$/)).toBeVisible();
  await button(page, 'Videos vergleichen').click();
  await button(page, /^Willkommen auf deinem Weg/).click();
  await expect(page.getByText('„Willkommen auf deinem Weg“, Modul 1.')).toBeVisible();

  await field(page, 'Zeitraum').selectOption('Gesamte Zeit');
  await button(page, /kommen bis ans Ende/).click();
  await link(page, 'Nicht bis ans Ende gekommen 3').click();
  await expect(rowsOf(page, 'Nicht bis ans Ende gekommen')).toHaveCount(3);
  await link(page.getByRole('main'), 'Einblicke').click();
  await expectPath(page, '/einblicke');
  await expect(field(page, 'Zeitraum')).toHaveValue('all');
  await expect(page.getByText('„Willkommen auf deinem Weg“, Modul 1.')).toBeVisible();

  await expect(field(page, 'Gruppe')).toHaveCount(0);
  await field(page, 'Programm').selectOption('Neuanfang');
  await field(page, 'Gruppe').selectOption('Gruppe Morgenrot');
  await expect(page).toHaveURL(/gruppe=\d/);
  await page.reload();
  await button(page, /^Wer aktiv ist Noch zu wenige/).click();
  await link(page, 'Nicht mitgezählt: Start steht noch bevor 1').click();
  await expect(rowsOf(page, 'Nicht mitgezählt: Start steht noch bevor')).toContainText(['Xenia']);
});

test('a new academy is told what will come, and has nothing to choose', async ({ page, academy }) => {
  await visit(page, academy.admin, '/einblicke?programm=9&gruppe=%2F..&zeitraum=3');
  await expect(page.getByText('Deine Einblicke wachsen mit deinen Kunden')).toBeVisible();
  await expect(page.getByRole('combobox')).toHaveCount(0);

  await academy.admin.post('user', { firstname: 'Anna', lastname: 'B', username: 'anna', email: 'anna@example.org' });
  await page.reload();
  await expect(rowsOf(page, 'Kennzahlen')).toContainText(['Noch zu wenige', 'Noch zu wenige', 'Noch zu wenige']);
  await expect(heading(page, 'Noch zu wenige, um zu sagen, wo sie aufhören')).toBeVisible();
});
