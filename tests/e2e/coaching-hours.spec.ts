import { expect } from '@playwright/test';
import { addDays, dayOf } from '../../src/common/days';
import { formatCallDay, weekdays } from '../../src/common/german';
import { weekdayOf } from '../../src/common/weeks';
import { addAssistant } from '../support/assistant';
import { button, expectTitle, expectToast, field, link, rowsOf, test, visit } from '../support/browser';
import { calendarOf, event, LOGIN_PAGE, startProvider } from '../support/calendars';
import { addCustomer } from '../support/client';

const dialog = (page) => page.getByRole('dialog').last();
const inDays = (days: number) => addDays(dayOf(Date.now()), days);
const rowsOn = (page, day: string) => rowsOf(page, formatCallDay(day));

test.use({ settings: { ALLOW_PRIVATE_ADDRESSES: 'true' } });

test('the coach sets an afternoon, connects her calendar, hears of its failure, and switches booking off', async ({
  page,
  academy: { admin },
  tolerated,
}) => {
  tolerated.push(/400.*\/api\/(own-calendars|availability)/);
  const [day, weekLater] = [inDays(3), inDays(10)];
  const weekday = weekdays[weekdayOf(day) - 1];
  const provider = await startProvider(LOGIN_PAGE);

  await visit(page, admin, '/termine');
  await link(page, 'Zeiten festlegen').click();
  await expect(link(page, 'Deinen Namen eintragen')).toBeVisible();
  await field(page, weekday).check();
  await expect(page.getByText('Deine Kunden lesen „1:1-Call mit WildHeart Academy“')).toBeVisible();
  await expect(page.getByText('Es fehlt noch der Link zum Call.')).toBeVisible();
  await field(page, 'Link zum Call').fill('https://example.org/raum');
  await expect(page.getByText('Es fehlt noch der Link zum Call.')).toBeHidden();
  await field(page, `${weekday}, bis`).fill('13:00');
  await button(page, 'Zeiten speichern').click();
  await expect(page.getByText('Das Ende muss nach dem Beginn liegen.')).toBeVisible();
  await expect(field(page, `${weekday}, bis`)).toBeFocused();
  await field(page, `${weekday}, bis`).fill('14:30');
  await button(page, 'Zeiten speichern').click();
  await expect(rowsOf(page, 'Wochentage').getByText('In diese Zeit passt kein ganzer Call.')).toBeVisible();
  await field(page, `${weekday}, bis`).fill('17:00');
  await button(page, 'Freie Tage eintragen').click();
  await button(page, 'Entfernen: 1. Auszeit').press('Enter');
  await expect(button(page, 'Freie Tage eintragen')).toBeFocused();
  await page.keyboard.press('Enter');
  await field(page, '1. Auszeit, von').fill(weekLater);
  await page.getByText('Weitere Regeln').click();
  await field(page, '1:1-Calls pro Tag').selectOption('Höchstens 2 pro Tag');

  await page.reload();
  await expect(page.getByText('Dein Entwurf ist wieder da')).toBeVisible();
  await button(page, 'Zeiten speichern').click();
  await expect(rowsOn(page, day)).toHaveText(['14:00', '15:00', '16:00']);
  await expect(rowsOn(page, weekLater)).toHaveCount(0);
  expect(await admin.get('availability')).toMatchObject({
    dailyMaximum: 2,
    daysOff: [{ from: weekLater, to: weekLater }],
  });

  await button(page, 'Kalender verbinden').click();
  await field(page, 'iCal-Adresse deines Kalenders').fill(provider.address);
  await button(page, 'Verbinden').click();
  await expect(dialog(page).getByRole('alert')).toContainText('eine Webseite, etwa eine Anmeldeseite');
  provider.state.answer = calendarOf(event('UID:a', `DTSTART:${day.replaceAll('-', '')}T150000`, 'DURATION:PT1H'));
  await button(page, 'Verbinden').click();
  await expect(rowsOn(page, day)).toHaveText(['14:00', '16:00']);
  await expect(page.getByText(/Verbunden\. 1\sbelegte Zeit/)).toBeVisible();

  provider.stop();
  await button(page, 'Jetzt lesen').click();
  await expect(page.getByText(/Der Kalender antwortet nicht.*Noch gilt der letzte Stand/)).toBeVisible();
  await link(page, 'Dashboard').click();
  await link(page, 'Zu deinen Buchungszeiten').click();
  await button(page, 'Entfernen: 127.0.0.1').click();
  await button(dialog(page), 'Ja').click();
  await expect(page.getByRole('main')).toBeFocused();
  await expect(rowsOn(page, day)).toHaveText(['14:00', '15:00', '16:00']);

  await button(page, 'Buchung ausschalten').click();
  await button(dialog(page), 'Ja').click();
  await expect(field(page, weekday)).not.toBeChecked();
  expect(await admin.get('availability')).toMatchObject({ windows: [], dailyMaximum: 2 });
});

test('cancelling says truly who is mailed, and what is gone already just leaves the list', async ({
  page,
  academy: { admin },
  smtp,
  tolerated,
}) => {
  tolerated.push(/404.*\/api\/one-to-one-calls/);
  const anna = await addCustomer(admin, 'anna');
  const record = (days: number) =>
    admin.post(`customers/${anna.user.id}/one-to-one-calls`, { date: inDays(days), time: '10:00', held: false });
  const annaOn = (days: number) => rowsOn(page, inDays(days)).filter({ hasText: 'Anna Beispiel' });
  async function cancel(days: number, notice: string) {
    await button(annaOn(days), /^Ändern/).click();
    await page.getByRole('menuitem', { name: 'Absagen' }).click();
    await expect(dialog(page)).toContainText(notice);
    await button(dialog(page), 'Ja').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(annaOn(days)).toHaveCount(0);
  }
  const cancelledElsewhere = await record(2);
  await record(3);

  await visit(page, admin, '/termine');
  await expect(annaOn(2)).toBeVisible();
  await admin.delete(`one-to-one-calls/${cancelledElsewhere.id}`);
  await cancel(2, 'gib die Absage deshalb selbst weiter');

  await admin.put('availability', { minutes: 60, windows: [{ weekday: 1, from: '14:00', to: '15:00' }] });
  await page.reload();
  await cancel(3, 'Anna Beispiel bekommt eine E-Mail');
  await smtp.waitForMail({ to: 'anna@example.org', subject: 'muss leider ausfallen' });
});

test('under "Termine" the coach confirms, moves and cancels calls, and an assistant sees no topic', async ({
  page,
  academy: { admin },
  smtp,
}) => {
  const anna = await addCustomer(admin, 'anna', { start: inDays(-175) });
  const sina = await addAssistant(admin);
  const windows = [{ weekday: weekdayOf(inDays(3)), from: '14:00', to: '15:00' }];
  await admin.put('availability', { minutes: 60, windows, meetingUrl: 'https://example.org/raum' });
  await anna.post('bookings', { ...(await anna.get('slots'))[0], topic: 'Meine Chefin' });
  await admin.post(`customers/${anna.user.id}/one-to-one-calls`, { date: inDays(0), time: '00:00', held: false });
  async function choose(row, action: string) {
    await button(row, /^Ändern/).click();
    await page.getByRole('menuitem', { name: action }).click();
  }
  const annaOn = (days: number) => rowsOn(page, inDays(days)).filter({ hasText: 'Anna Beispiel' });

  await visit(page, sina, '/termine');
  await expect(annaOn(3)).toContainText('14:00');
  await expect(page.getByRole('main')).not.toContainText(/Chefin|Zeiten ändern/);

  await visit(page, admin, '/dashboard');
  await expect(page.getByRole('region', { name: 'Deine Termine heute' })).toContainText('Anna Beispiel');
  await link(page, 'Alle Termine').click();
  await button(annaOn(0), /^Hat stattgefunden/).click();
  await expect(annaOn(0)).toContainText('Stattgefunden');
  await expect(annaOn(3)).toContainText('„Meine Chefin“');

  await choose(annaOn(3), 'Verschieben');
  await field(page, 'Datum').fill(inDays(30));
  await button(dialog(page), 'Speichern').click();
  await expect(annaOn(3)).toHaveCount(0);
  await button(page, 'Spätere Termine').click();
  await choose(annaOn(30), 'Absagen');
  await expect(dialog(page)).toContainText('bekommt eine E-Mail');
  await button(dialog(page), 'Ja').click();
  await expect(annaOn(30)).toHaveCount(0);
  await smtp.waitForMail({ to: 'anna@example.org', subject: 'muss leider ausfallen' });

  const weekly = page.getByRole('listitem').filter({ hasText: 'Jede Woche' }).first();
  await choose(weekly, 'Absagen');
  await button(dialog(page), 'Ja').click();
  await expectToast(page, 'Der Call ist abgesagt');
  await expect(field(page, 'Betreff')).toBeVisible();
  await page.reload();
  await expect(weekly).toContainText('Fällt aus');
  await link(weekly, 'Gruppencall').click();
  await expectTitle(page, 'Gruppencalls');
});
