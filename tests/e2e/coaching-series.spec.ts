import { expect } from '@playwright/test';
import { DAY } from '../../src/server/platform/clock';
import { button, field, fillIn, link, rowsOf, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { addRecording } from '../support/course';

const dialog = (page) => page.getByRole('dialog').last();
const inDays = (days: number) =>
  new Date(Date.now() + days * DAY).toLocaleDateString('sv-SE', { timeZone: 'Europe/Berlin' });

test('the coach gives a group a series and a recording, and only then do its members see any call', async ({
  page,
  academy: { admin },
  smtp,
  tolerated,
}) => {
  tolerated.push(/400.*\/api\/call-series/);
  const programme = await admin.post('programmes', { name: 'Challenge' });
  const { label } = await admin.post('paks', { programme: programme.id, name: 'Gratis', months: 6 });
  const group = await admin.post('groups', { programme: programme.id, name: 'Januar' });
  await addCustomer(admin, 'anna');
  const jana = await addCustomer(admin, 'jana', { package: label });
  await admin.post(`groups/${group.id}/members`, { customers: [jana.user.id] });
  await addRecording(admin, 'Auftakt.mp4');

  await visit(page, jana, '/dashboard');
  await expect(page.getByRole('main')).toContainText('Gratis');
  await expect(page.getByText(/Gruppencall/)).toHaveCount(0);

  await visit(page, admin, '/gruppencalls');
  await button(page, 'Weiteren Termin anlegen').click();
  await fillIn(dialog(page), { Titel: 'Fragerunde', Datum: inDays(3), 'Link zur Videokonferenz': 'example.org/runde' });
  await field(page, 'Wiederholung').selectOption('Alle 2 Wochen');
  await field(page, 'Letzter Tag').fill(inDays(31));
  await button(dialog(page), 'Speichern').click();
  await expect(dialog(page).getByRole('alert')).toHaveText('Bitte wähle aus, für wen das ist.');
  await field(page, 'Gruppe „Januar“').check();
  await expect(dialog(page).getByRole('status')).toHaveText(/heute 1\sPerson/);
  await button(dialog(page), 'Speichern').click();
  await expect(field(page, 'Betreff')).toHaveValue('Für deinen Kalender: Fragerunde');
  await button(page, 'Vorschau ansehen').click();
  await button(page, /^An 1\sKunden senden$/).click();
  expect((await smtp.waitForMail({ to: 'jana@example.org' })).text).toMatch(/Alle 2 Wochen am \w+ um 19:00 Uhr, vom/);
  await expect(rowsOf(page, 'Weitere Termine')).toContainText([/Fragerunde.*Für Gruppe „Januar“/]);
  await button(page, /^Absagen: Fragerunde/)
    .first()
    .click();
  await button(page, 'Ja').click();
  await expect(field(page, 'Betreff')).toHaveValue(/^„Fragerunde“ fällt am/);
  await button(page, 'Keine E-Mail senden').click();

  await link(page, 'Aufzeichnungen').click();
  await button(page, 'Auftakt bearbeiten').click();
  await field(dialog(page), 'Sichtbar für').selectOption('Bestimmte Programme, Pakete oder Gruppen');
  await field(dialog(page), 'Gruppe „Januar“').check();
  await button(dialog(page), 'Speichern').click();
  await expect(rowsOf(page, 'Aufzeichnungen')).toContainText(['Nur für Gruppe „Januar“']);

  await admin.post('groups', { programme: 1, name: 'Später', startsOn: inDays(30) });
  await visit(page, admin, '/e-mails');
  await button(page, 'An Kunden schreiben').click();
  await field(page, 'An').selectOption('Bestimmte Programme, Pakete oder Gruppen');
  await field(page, 'Alle in „WildHeart“').check();
  await expect(field(page, 'Gruppe „Später“')).not.toBeChecked();
  await field(page, 'Alle in „WildHeart“').uncheck();
  await field(page, 'Alle in „Challenge“').check();
  await expect(field(page, 'Gruppe „Januar“')).toBeChecked();
  await field(page, 'Paket „WildHeart Basic“').check();
  await fillIn(dialog(page), { Betreff: 'Hallo', Nachricht: 'Bis bald' });
  await button(page, 'Vorschau ansehen').click();
  await button(page, /^An 2\sKunden senden$/).click();
  await smtp.waitForMail({ to: 'anna@example.org' });

  await visit(page, jana, '/dashboard');
  const card = page.getByRole('region', { name: 'Nächster Gruppencall' });
  await expect(card).toContainText(/Fragerunde.*„Fragerunde“ fällt am.*Alle 2 Wochen/);
  await expect(link(card, /^Teilnehmen/)).toHaveAttribute('href', 'https://example.org/runde');
  await link(page, /^Termine/).click();
  const calls = rowsOf(page, 'Nächste Calls');
  await expect(calls).toHaveCount(3);
  await button(calls.last(), /^Thema senden/).click();
  await field(page, 'Worüber möchtest du sprechen?').fill('Dranbleiben');
  await button(dialog(page), 'Senden').click();
  await expect(calls.last()).toContainText('Dranbleiben');
  await link(page, /^Aufzeichnungen/).click();
  await expect(rowsOf(page, 'Aufzeichnungen')).toContainText(['Auftakt']);

  await visit(page, admin, '/gruppencalls');
  await button(page, 'Fragerunde bearbeiten').click();
  await button(page, 'Löschen').click();
  await button(page, 'Ja').click();
  await expect(field(page, 'Betreff')).toHaveValue('„Fragerunde“ entfällt');
  await expect(field(page, 'Gruppe „Januar“')).toBeChecked();
});
