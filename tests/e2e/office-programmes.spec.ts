import { expect } from '@playwright/test';
import { addDays, dayOf } from '../../src/common/days';
import { violations } from '../support/accessibility';
import { button, field, link, openTab, rowsOf, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { addProgramme } from '../support/programmes';

test('the coach gives a second programme, looks after it by itself, and takes it back', async ({
  page,
  academy: { admin },
}) => {
  const dialog = page.getByRole('dialog');
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  await addCustomer(admin, 'anna');
  await visit(page, admin, '/kunden/2');
  await openTab(page, 'Zugänge und Käufe');
  await expect(region('Laufzeit')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/Programm|Gruppe|Weiteren Zugang|zurücknehmen/);

  const { id, labels } = await addProgramme(admin, 'Atemkurs', { Basis: { days: 30 }, Plus: {} });
  await admin.post('groups', { programme: id, name: 'Frühling', startsOn: addDays(dayOf(Date.now()), 10) });
  await page.reload();
  await button(page, 'Weiteren Zugang geben').click();
  await field(dialog, 'Paket').selectOption(labels.Basis);
  await expect(dialog.locator('optgroup[label=Atemkurs] option')).toHaveText(['Basis', 'Plus']);
  await expect(dialog).toContainText('30 Tage');
  expect(await violations(page, 'giving a further access')).toEqual([]);
  await button(dialog, 'Zugang geben').click();
  await expect(button(page, 'Atemkurs')).toHaveAttribute('aria-pressed', 'true');

  await button(page, 'Paket wechseln').click();
  await field(dialog, 'Paket').selectOption(labels.Plus);
  await expect(dialog).toContainText('Die Laufzeit hat kein Ende');
  await button(dialog, 'Speichern').click();
  await button(page, 'Gruppe wählen').click();
  await field(dialog, 'Gruppe').selectOption({ index: 1 });
  await button(dialog, 'Speichern').click();
  await expect(rowsOf(page, 'Programme')).toContainText([/WildHeart Basic.*Noch 6/, /Plus · Frühling.*Beginnt am/]);
  await button(page, 'Pausieren').click();
  await button(page, 'Ja').click();
  await expect(rowsOf(page, 'Programme')).toContainText([/Noch 6/, /Pausiert/]);
  await expect(page.getByRole('main')).not.toContainText('2099');
  expect(await violations(page, 'a customer with two programmes')).toEqual([]);

  await visit(page, admin, '/');
  await link(page, '1 aktiv in Atemkurs').click();
  await expect(rowsOf(page, 'Aktive Kunden')).toContainText([/Pausiert.*Atemkurs.*Plus/]);
  await button(page, 'Anna Beispiel abschließen').click();
  await button(page, 'Ja').click();
  await button(page, 'Alle anzeigen').click();
  await expect(rowsOf(page, 'Aktive Kunden')).toContainText([/Auch in: Atemkurs.*WildHeart Basic/]);

  await link(page.getByRole('main'), 'Neuen Kunden hinzufügen').click();
  await field(page, 'E-Mail').fill('ida@example.org');
  await field(page, 'Programm').selectOption('Atemkurs');
  await expect(page.getByRole('radio')).toHaveCount(2);
  await field(page, 'Gruppe').selectOption({ index: 1 });
  await button(page, 'Hinzufügen').click();
  await expect(rowsOf(page, 'Aktive Kunden').first()).toContainText(/ida@.*Beginnt am.*Atemkurs.*Basis/);

  await visit(page, admin, `/kunden/2?programm=${id}`);
  await openTab(page, 'Zugänge und Käufe');
  await button(page, /^Zugang zurücknehmen: Plus/).click();
  await button(page, 'Ja').click();
  await expect(region('Zugänge')).toContainText('WildHeart Basic');
  await expect(rowsOf(page, 'Programme')).toHaveCount(0);
});
