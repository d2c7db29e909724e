import { expect } from '@playwright/test';
import { addDays, dayOf } from '../../src/common/days';
import { violations } from '../support/accessibility';
import { button, expectTitle, link, PHONE, rowsOf, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { addCourse, addRecording, addVideo } from '../support/course';
import { addTextExercise, shareAnswer } from '../support/threads';

const inDays = (days: number) => addDays(dayOf(Date.now()), days);
const newsRows = (page) => rowsOf(page, 'Neu für dich');
const tabs = (page) => page.getByRole('navigation', { name: 'Bereiche' });
const dottedTabs = (page) => tabs(page).getByRole('link', { name: /neu/ });
const kindsOnServer = async (customer) => ((await customer.get('home')).news ?? []).map(({ kind }) => kind);

async function giveBonus(admin, customer, module: number) {
  await addVideo(admin, module, 'Abendruhe');
  await admin.put(`modules/${module}/bonus`, { audience: { programmes: [], packages: [], groups: [] } });
  await admin.put(`customers/${customer.user.id}/bonus-modules`, { module, given: true });
}

test.use({ viewport: PHONE });

test('her start page leads with the next step, her news and her week, and each dot goes once she has been there', async ({
  page,
  academy: { admin },
}) => {
  await admin.patch('settings', { coachName: 'Maria' });
  await addCourse(admin);
  await admin.patch('modules/2', { release: { afterDays: 2 } });
  const anna = await addCustomer(admin, 'anna');
  await anna.get('home');
  await anna.post('user/support', { firstname: 'Anna', lastname: 'B', theme: 'Im Zug', message: 'Geht das?' });
  await admin.post('requests/1/replies', { text: 'Ja, gute Fahrt!' });
  await giveBonus(admin, anna, 25);
  await addRecording(admin, 'Mut.mp4', undefined, { title: 'Über Mut' });
  await admin.post(`customers/${anna.user.id}/one-to-one-calls`, { date: inDays(3), time: '10:00', held: false });
  const audience = { programmes: [1], packages: [], groups: [] };
  await admin.post('call-series', { title: 'Abend', date: inDays(4), time: '19:30', minutes: 60, link: '', audience });
  await expect.poll(() => kindsOnServer(anna)).toEqual(['reply', 'module', 'recording']);

  await visit(page, anna, '/dashboard');
  await expect(newsRows(page)).toHaveText([/Anfrage.*gute Fahrt/, /Ein Bonus für dich/, /Aufzeichnung.*Über Mut/]);
  await expect(rowsOf(page, 'Deine Woche').filter({ hasNotText: 'Gruppencall' })).toHaveText([
    /Modul 2 öffnet sich/,
    /1:1-Call mit Maria, 10:00/,
    /Abend, 19:30.*Themen bis/,
  ]);
  const parts = [link(page, 'Jetzt starten'), newsRows(page), rowsOf(page, 'Deine Woche'), page.locator('h1')];
  const tops = await Promise.all(parts.map(async (part) => (await part.first().boundingBox()).y));
  expect(tops).toEqual(tops.toSorted((a, b) => a - b));
  await expect(dottedTabs(page)).toHaveText([/Kurs/, /Termine/, /Support/]);
  expect(await violations(page, 'her news')).toEqual([]);

  await link(page, /^Antwort auf deine Anfrage/).click();
  await expect(page.getByText('Ja, gute Fahrt!')).toBeInViewport();
  await expect(dottedTabs(page)).toHaveText([/Kurs/, /Termine/]);
  await expect(rowsOf(page, 'Deine Anfragen').first()).toContainText('Im Zug (neue Antwort)');

  await link(tabs(page), /^Kurs/).click();
  await expect(rowsOf(page, 'Bonusmodule')).toContainText(['(neu)']);
  await expect(link(page, /^Neu für dich: Bonus/)).toBeInViewport();
  await link(page, /^Gruppencalls.*neu/).click();
  await expect(dottedTabs(page)).toHaveText([/Kurs/]);
  await expect.poll(() => kindsOnServer(anna)).toEqual(['module']);
  await expect(rowsOf(page, 'Aufzeichnungen')).toContainText(['(neu)']);

  await link(tabs(page), 'Start').click();
  await link(page, /^Ein Bonus für dich/).click();
  await expect(dottedTabs(page)).toHaveCount(0);
  await expect.poll(() => kindsOnServer(anna)).toEqual([]);
  await page.goBack();
  await expectTitle(page, 'Schön, dass du da bist, Anna.');
  await expect(newsRows(page)).toHaveCount(0);
});

test('many new modules are marked as seen at once, also while the server cannot be told', async ({
  page,
  tolerated,
  academy: { admin },
}) => {
  tolerated.push(/net::ERR_/);
  const anna = await addCustomer(admin, 'anna');
  for (const module of [22, 23, 24, 25]) await giveBonus(admin, anna, module);
  await page.clock.install();
  await visit(page, anna, '/dashboard');
  await expect(newsRows(page)).toHaveCount(3);
  await button(page, 'Mehr Neues').click();
  await expect(newsRows(page)).toHaveCount(4);

  await page.route('**/news/seen', (route) => route.abort(), { times: 1 });
  await Promise.all([page.waitForEvent('requestfailed'), button(page, 'Module als gesehen markieren').click()]);
  await expect(newsRows(page)).toHaveCount(0);
  await expect(async () => {
    await page.clock.fastForward(15_000);
    expect(await kindsOnServer(anna)).toEqual([]);
  }).toPass();
});

test('the dot on "Workbook" leads to the reply, wherever it lies', async ({ page, academy: { admin } }) => {
  const anna = await addCustomer(admin, 'anna');
  const { questionIds } = await addTextExercise(admin);
  await admin.post(`threads/${await shareAnswer(anna, questionIds[0])}/messages`, { text: 'Danke dafür' });
  await visit(page, anna, '/workbook?teil=tagebuch');
  await expect(dottedTabs(page)).toHaveText([/Workbook/]);
  await link(page, 'Antwort lesen').click();
  await expect(page.getByRole('dialog')).toContainText('Danke dafür');
  await expect.poll(async () => (await anna.get('home')).replies).toBeUndefined();
  await page.keyboard.press('Escape');
  await expectTitle(page, 'Workbook');
  await expect(link(tabs(page), 'Workbook')).toBeVisible();
});
