import { expect } from '@playwright/test';
import { addDays, dayOf } from '../../src/common/days';
import { violations } from '../support/accessibility';
import { button, chooseFiles, field, fileOf, link, rowsOf, test, visit } from '../support/browser';

test('the coach moves in a list with an unknown package, starts a group and fills it from the list', async ({
  page,
  academy: { admin },
}) => {
  const dialog = page.getByRole('dialog');
  const list = [
    'Name;E-Mail;Paket',
    'Ida Muster;ida@example.org;Alumni',
    'Eva Probe;eva@example.org;Klein',
    'Ute Test;ute@example.org;Elite',
  ];
  await visit(page, admin, '/kunden-importieren');
  await chooseFiles(page, 'Datei wählen', fileOf('kunden.csv', list.join('\n')));
  await field(page, 'Paket für Klein').selectOption('WildHeart Basic');
  await expect(rowsOf(page, 'Fehler')).toHaveText([/„Alumni“ kennen wir nicht/]);
  expect(await violations(page, 'unknown packages')).toEqual([]);
  await button(page, 'Neu anlegen: Alumni').click();
  await button(dialog, 'Anlegen').click();
  await expect(rowsOf(page, 'Vorschau')).toContainText([/Alumni.*ohne Ende/, /WildHeart Basic/, /WildHeart Elite/]);
  await button(page, 'Jetzt importieren').click();
  await link(page, 'Zu deinen Kunden').click();
  await expect(rowsOf(page, 'Aktive Kunden')).toHaveCount(3);
  await expect(button(page, 'Auswählen')).toHaveCount(0);

  await link(page, 'Gruppen').click();
  await button(page, 'Neue Gruppe').click();
  await field(dialog, 'Name').fill('Januar');
  await field(dialog, 'Programm').selectOption('WildHeart');
  await field(dialog, /^Gemeinsamer Start/).fill(addDays(dayOf(Date.now()), 10));
  await button(dialog, 'Speichern').click();
  await expect(rowsOf(page, 'Gruppen')).toHaveText([/Januar.*Startet am.*0\sMitglieder/]);

  await page.goBack();
  await button(page, 'Auswählen').click();
  await field(page, 'Alle 3').check();
  // The buttons fade in, and their contrast counts once they have.
  await expect(button(page, 'Herausnehmen')).toHaveCSS('opacity', '1');
  expect(await violations(page, 'choosing customers')).toEqual([]);
  await button(page, 'Aufnehmen').click();
  await expect(dialog).toContainText(
    /2\sPersonen in „Januar“.*Schon begonnen: 2\sPersonen.*Ohne Zugang zum Programm dieser Gruppe: 1\sPerson/,
  );
  await button(dialog, 'Ja').click();
  await expect(dialog).toHaveCount(0);

  await link(page, 'Gruppen').click();
  await link(page, /^2\sMitglieder/).click();
  await expect(rowsOf(page, 'Aktive Kunden')).toHaveText([/Ute Test.*Wartet.*Januar/, /Eva Probe.*Wartet.*Januar/]);
  await button(page, 'Auswählen').click();
  await field(page, 'Eva Probe auswählen').check();
  await button(page, 'Herausnehmen').click();
  await button(dialog, 'Ja').click();
  await expect(rowsOf(page, 'Aktive Kunden')).toHaveText([/Ute Test/]);
});
