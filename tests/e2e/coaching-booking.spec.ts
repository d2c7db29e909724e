import { expect } from '@playwright/test';
import { addDays, wallClockAt } from '../../src/common/days';
import { formatCallDay } from '../../src/common/german';
import { addCoaching, everyDay, slotsOf } from '../support/booking';
import {
  button,
  expectPath,
  expectToast,
  field,
  fillIn,
  link,
  openTab,
  PHONE,
  rowsOf,
  test,
  visit,
} from '../support/browser';

// Tokyo never changes its clocks, and there Berlin's late afternoon is already the next day.
const timeZone = 'Asia/Tokyo';
test.use({ viewport: PHONE, timezoneId: timeZone });

const shown = (time: string, options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('de-DE', { timeZone, ...options }).format(new Date(time));
const dayOf = (time: string) => shown(time, { weekday: 'long', day: 'numeric', month: 'long' });
const clockOf = (time: string) => `${shown(time, { hour: 'numeric', minute: '2-digit' })} Uhr`;
const radio = (scope, name: string) => scope.getByRole('radio', { name, exact: true });
const HOURS = {
  minutes: 60,
  windows: everyDay('17:00', '20:00'),
  noticeHours: 72,
  meetingUrl: 'https://example.org/raum',
};

test('she books on her own clock, keeps her topic when the slot has gone, and moves and cancels', async ({
  page,
  academy,
  smtp,
  tolerated,
}) => {
  tolerated.push(/status of 409/);
  const { admin } = academy;
  await admin.patch('settings', { bookingUrl: 'https://example.org/buchen', coachName: 'Maria' });
  const { addDue } = await addCoaching(admin);
  const [anna, berta] = [await addDue('anna'), await addDue('berta')];
  await visit(page, anna, '/videomaterialen');
  await expect(link(page, '1:1-Call buchen')).toHaveAttribute('href', 'https://example.org/buchen');

  await admin.put('availability', HOURS);
  await page.reload();
  await link(page, '1:1-Call buchen').click();
  await expect(page.getByRole('main')).toContainText(/1\. von 2 Calls · 60 Min\..*in deiner Zeitzone \(Japan/);
  await field(page, 'Worum soll es gehen?').fill('Das Gespräch mit meiner Chefin');
  await button(page, 'Termin buchen').click();
  await expect(page.getByRole('alert')).toHaveText('Bitte wähle eine Uhrzeit.');
  await page.reload();
  await expect(field(page, 'Worum soll es gehen?')).toHaveValue('Das Gespräch mit meiner Chefin');

  // The week after the first is whole, on whichever day this runs.
  await button(page, 'Spätere Woche').click();
  const monday = await page.getByRole('radio', { name: /^Montag/, checked: true }).getAttribute('aria-label');
  const [gone, second, third] = (await slotsOf(anna)).filter((slot) => dayOf(slot) === monday);
  await radio(page, clockOf(gone)).check();
  await berta.post('bookings', { startsAt: gone });
  await button(page, `Montag, ${clockOf(gone)} buchen`).click();
  await expect(page.getByRole('alert')).toContainText('nicht mehr frei');
  await expect(radio(page, clockOf(gone))).toHaveCount(0);
  await radio(page, clockOf(second)).check();
  await button(page, `Montag, ${clockOf(second)} buchen`).click();

  const call = page.getByRole('region', { name: 'Dein 1. Call' });
  await expect(call).toContainText(`${monday}, ${clockOf(second)}`);
  await expect(call).toContainText('Das Gespräch mit meiner Chefin');
  await expect(link(call, 'Teilnehmen')).toHaveAttribute('href', HOURS.meetingUrl);
  await smtp.waitForMail({ to: 'anna@example.org', subject: `Dein 1:1-Call: ${monday}` });

  await link(page, 'Termine').click();
  await link(page, 'Termin ansehen').click();
  await expectPath(page, '/call-buchen');
  await button(call, 'Verschieben').click();
  const dialog = page.getByRole('dialog');
  await expect(radio(dialog, monday)).toBeChecked();
  await radio(dialog, clockOf(third)).check();
  await button(dialog, `Auf Montag, ${clockOf(third)} verschieben`).click();
  await expect(call).toContainText(`${monday}, ${clockOf(third)}`);

  await button(call, 'Anliegen bearbeiten').click();
  await field(dialog, 'Worum soll es gehen?').fill('Mein Nein');
  await button(dialog, 'Speichern').click();
  await expect(call).toContainText('Mein Nein');

  await button(call, 'Absagen').click();
  await admin.put('availability', { ...HOURS, changeHours: 720 });
  await button(dialog, 'Ja').click();
  await expect(dialog).toHaveCount(0);
  await expect(call).toContainText('Selbst ändern kannst du den Termin jetzt nicht mehr.');
  await admin.put('availability', { ...HOURS, changeHours: 24 });
  await page.reload();

  await button(call, 'Absagen').click();
  await button(dialog, 'Ja').click();
  await expect(field(page, 'Worum soll es gehen?')).toHaveValue('');
  await expect(call).toHaveCount(0);
});

test('a booking whose answer is lost shows as booked, and the coach is asked before she calls it off', async ({
  page,
  academy,
  smtp,
  tolerated,
}) => {
  tolerated.push(/net::ERR_FAILED/);
  await academy.admin.put('availability', HOURS);
  const anna = await (await addCoaching(academy.admin)).addDue('anna');
  await visit(page, anna, '/call-buchen');
  await page.route('**/api/bookings', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByRole('radio', { name: /Uhr$/ }).last().check();
  await button(page, /Uhr buchen$/).click();
  await expect(page.locator('[data-toast]')).toBeVisible();
  await button(page, /Uhr buchen$/).click();
  await expect(page.getByRole('region', { name: 'Dein 1. Call' })).toBeVisible();

  await visit(page, academy.admin, `/kunden/${anna.user.id}`);
  await openTab(page, 'Fortschritt');
  await button(page, '1. Call bearbeiten').click();
  await field(page, 'Datum').fill(addDays(wallClockAt(Date.now()).date, 20));
  await expect(page.getByRole('dialog')).toContainText(/An diesem Tag frei: 17:00, 18:00/);
  await button(page, 'Termin absagen').click();
  await button(page, 'Ja').click();
  await expectToast(page, 'Der Call ist abgesagt');
  await smtp.waitForMail({ to: 'anna@example.org', subject: 'muss leider ausfallen' });
});

test('the coach is warned of a group call on a booked time, and a paused customer can still cancel', async ({
  page,
  academy: { admin },
}) => {
  await admin.put('availability', HOURS);
  const { programme, addDue } = await addCoaching(admin);
  const anna = await addDue('anna');
  const [startsAt] = await slotsOf(anna);
  await anna.post('bookings', { startsAt });
  const { date, time } = wallClockAt(startsAt);
  const { upcoming } = await admin.get('group-calls');
  const weekly = upcoming.find((call) => Date.parse(call.startsAt) > Date.now() + 3_600_000);

  await visit(page, admin, '/termine');
  await button(rowsOf(page, formatCallDay(weekly.startsAt)).filter({ hasText: 'Jede Woche' }), /^Ändern/).click();
  await page.getByRole('menuitem', { name: 'Verschieben' }).click();
  const dialog = page.getByRole('dialog');
  await fillIn(dialog, { Datum: date, Uhrzeit: time });
  await expect(dialog).toContainText(`Um ${time} Uhr hast du schon einen 1:1-Call mit Anna Beispiel.`);
  await button(dialog, 'Verschieben').click();
  await expect(page.getByText(`Anna Beispiel um ${time} Uhr überschneidet sich mit „Gruppencall“`)).toBeAttached();

  await admin.post(`customers/${anna.user.id}/pause`, { programme: programme.id });
  await visit(page, anna, '/dashboard');
  await link(rowsOf(page, 'Deine Woche'), /1:1-Call mit/).click();
  await button(page, 'Absagen').click();
  await button(dialog, 'Ja').click();
  await expect(page.getByText('Du kannst gerade keinen Call buchen')).toBeVisible();
});
