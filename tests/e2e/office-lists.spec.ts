import { expect } from '@playwright/test';
import { addDays, dayOf } from '../../src/common/days';
import { violations } from '../support/accessibility';
import { button, expectTitle, field, fillIn, link, PHONE, rowsOf, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { importFile } from '../support/tables';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const dialog = (page) => page.getByRole('dialog');
const needs = (page) => rowsOf(page, 'Wer dich heute braucht');
const address = { street: 'Musterweg 1', postcode: '12345', city: 'Musterstadt' };

/** The bar of tabs covers the foot of the screen. */
async function expectAboveTabs(page, row) {
  const [box, tabs] = [await row.boundingBox(), await page.getByRole('navigation', { name: 'Bereiche' }).boundingBox()];
  expect(box.y + box.height).toBeLessThanOrEqual(tabs.y);
}

async function addThree(admin) {
  const [anna, berta, clara] = [
    await addCustomer(admin, 'anna'),
    await addCustomer(admin, 'berta', { firstname: 'Berta' }),
    await addCustomer(admin, 'clara', { firstname: 'Clara' }),
  ];
  for (const { user } of [anna, berta]) await admin.patch(`customers/${user.id}`, address);
  return { anna, berta, clara };
}

test('the coach filters her list, acts on several rows, and packs from a printed list', async ({
  page,
  academy: { admin },
  smtp,
}) => {
  const { anna } = await addThree(admin);
  await anna.post('user/support', { firstname: 'Anna', lastname: 'Beispiel', theme: 'Ton', message: 'Fehlt.' });
  await visit(page, admin, '/');
  await field(page, 'Nach Anlass filtern').selectOption('Willkommenspaket (3)');
  await expect(needs(page)).toHaveCount(3);
  await page.reload();
  await expect(needs(page)).toHaveCount(3);

  await button(page, 'An diese 3 schreiben').click();
  await fillIn(dialog(page), { Betreff: 'Post für {vorname}', Nachricht: 'bald kommt etwas.' });
  await button(page, 'Vorschau ansehen').click();
  await button(page, /^An 3\sKunden senden$/).click();
  await smtp.waitForMail({ subject: 'Post für Clara' });

  await button(page, 'Auswählen').click();
  await field(page, 'Alle 3').check();
  await field(page, 'Auswählen: Anna Beispiel, Willkommenspaket').uncheck();
  expect(await violations(page, 'choosing rows')).toEqual([]);
  await button(page, 'Zurückstellen').click();
  await button(page, 'Für eine Woche').click();
  await expect(dialog(page)).toContainText('2 Einträge sind zurückgestellt');
  expect(await violations(page, 'the result')).toEqual([]);
  await button(page, 'Rückgängig machen').click();
  await expect(dialog(page)).toHaveCount(0);
  await expect(needs(page)).toHaveCount(3);

  await link(page, 'Packliste').click();
  await expect(rowsOf(page, 'Ohne Adresse')).toHaveText([/Clara Beispiel/]);
  await field(page, 'Berta Beispiel auswählen').uncheck();
  await page.evaluate(() => void (window.print = () => void (document.body.dataset.printed = 'yes')));
  await button(page, /^1\sAdresse drucken$/).click();
  await expect(page.locator('body')).toHaveAttribute('data-printed', 'yes');
  await page.emulateMedia({ media: 'print' });
  await expect(rowsOf(page, 'Pakete')).toHaveText([/Anna BeispielMusterweg 112345 Musterstadt/]);
  await expect(page.getByRole('button').or(page.getByRole('link'))).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });

  // What was not on the paper is not ticked off, even after a reload.
  await page.reload();
  await button(page, 'Adresse eintragen: Clara Beispiel').click();
  await fillIn(dialog(page), { 'Straße und Hausnummer': 'Probeweg 2', Ort: 'Probedorf' });
  await button(dialog(page), 'Speichern').click();
  await expect(rowsOf(page, 'Pakete').last()).toContainText('Die Postleitzahl fehlt');
  await button(page, '1 als verschickt abhaken').click();
  await button(page, 'Fertig').click();
  await expect(rowsOf(page, 'Pakete')).toHaveText([/Berta/, /Clara/]);
});

test('a long list has pages, and a bulk action reaches all of them', async ({ page, academy: { admin } }) => {
  const start = addDays(dayOf(Date.now()), -10);
  const lines = Array.from({ length: 520 }, (_, index) => `kundin${index}@example.org;${start};nein`);
  await importFile(admin, ['E-Mail;Start;Willkommenspaket', ...lines].join('\n'));
  await visit(page, admin, '/');
  await button(page, '514 mehr anzeigen').click();
  await button(page, 'Nächste Seite').click();
  await expect(page.getByText('101 bis 200 von 520')).toBeVisible();
  await link(page, 'kundin100').click();
  await expectTitle(page, 'kundin100');
  await page.goBack();
  await expect(needs(page).first()).toContainText('kundin100');

  await button(page, 'Auswählen').click();
  await field(page, 'Alle 520').check();
  await button(page, 'Zurückstellen').click();
  await button(page, 'Bis morgen').click();
  await expect(dialog(page)).toContainText('520 Einträge sind zurückgestellt');
  await button(page, 'Fertig').click();
  await expect(page.getByText('Nur Zurückgestelltes ist noch offen')).toBeVisible();
});

test('a mailing to a filtered list is scheduled, changed and sent early', async ({
  page,
  academy: { admin },
  smtp,
  tolerated,
}) => {
  tolerated.push(/400.*preview/);
  const { berta, clara } = await addThree(admin);
  for (const { user } of [berta, clara]) await admin.post(`user/putusercomplete/${user.id}`);
  await visit(page, admin, '/abgeschlossene-kunden');
  await field(page, 'Kunden suchen').fill('berta');
  await button(page, 'An diese Person schreiben').click();
  await fillIn(dialog(page), { Betreff: 'Wie geht es dir?', Nachricht: 'erzähl mal.' });
  await field(page, 'Später senden').check();
  await fillIn(dialog(page), { Datum: addDays(dayOf(Date.now()), -1) });
  await button(page, 'Vorschau ansehen').click();
  await expect(dialog(page).getByRole('alert')).toHaveText('Dieser Zeitpunkt ist schon vorbei.');
  await fillIn(dialog(page), { Datum: addDays(dayOf(Date.now()), 3), Uhrzeit: '18:30' });
  await button(page, 'Vorschau ansehen').click();
  await expect(dialog(page)).toContainText('1 Person mit Abschluss');
  // A second Enter must not send what she has not read.
  await expect(dialog(page)).toBeFocused();
  await button(page, 'Versand planen').click();
  await expect(dialog(page)).toHaveCount(0);

  await link(page, 'E-Mails').click();
  await button(page, 'Ändern: Wie geht es dir?').click();
  await fillIn(dialog(page), { Betreff: 'Hallo {vorname}' });
  await button(page, 'Vorschau ansehen').click();
  await button(page, 'Versand planen').click();
  const scheduled = rowsOf(page, 'Geplante E-Mails');
  await expect(scheduled).toHaveText([/Hallo \{vorname\}.*18:30 Uhr.*Abgeschlossene Kunden, Auswahl \(1\sPerson\)/]);
  await button(page, 'Jetzt senden: Hallo {vorname}').click();
  await button(page, 'Ja').click();
  await expect(scheduled).toHaveCount(0);
  expect((await smtp.waitForMail({ subject: 'Hallo Berta' })).to).toEqual(['berta@example.org']);
});

test('on a phone her list starts on the first screen, and five customers fit on it', async ({ page, demo }) => {
  await visit(page, await demo.member('admin'), '/profil');
  for (const height of [PHONE.height, 664]) {
    await page.setViewportSize({ width: PHONE.width, height });
    await page.goto(`${demo.url}/dashboard`);
    await expect(rowsOf(page, 'Überblick')).toHaveCount(5);
    await page.waitForLoadState('networkidle');
    await expectAboveTabs(page, needs(page).first().getByRole('button').first());

    await page.goto(`${demo.url}/aktive-kunden`);
    const fifth = rowsOf(page, 'Aktive Kunden').nth(4);
    await expectAboveTabs(page, fifth);
    await expect(fifth.getByRole('progressbar')).toBeVisible();
    await expect(button(fifth, /(abschließen|löschen)$/).or(link(fifth, /bearbeiten$/))).toHaveCount(3);
  }
  await button(page, 'Filtern und sortieren').click();
  await field(page, 'Sortierung').selectOption('Vorname A–Z');
  await expect(rowsOf(page, 'Aktive Kunden').first()).toContainText('Anna');
  await button(page, 'Weitere Aktionen').click();
  await page.getByRole('menuitem', { name: 'Gruppen' }).click();
  await expectTitle(page, 'Gruppen');
});
