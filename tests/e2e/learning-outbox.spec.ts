import { expect } from '@playwright/test';
import {
  button,
  expectPath,
  expectPlaying,
  expectToast,
  field,
  logInThroughForm,
  PHONE,
  rowsOf,
  test,
  visit,
} from '../support/browser';
import { addCustomer, PASSWORD } from '../support/client';
import { clip } from '../support/clips';
import { addUploadedVideo, addVideo } from '../support/course';
import { enterTunnel, loseNextAnswer, LOST_ON_PURPOSE } from '../support/poor-line';

test.use({ viewport: PHONE });
test.beforeEach(({ tolerated }) => tolerated.push(LOST_ON_PURPOSE));

const bar = (page) => page.getByRole('status').filter({ hasText: /Noch nicht gesendet|Nicht gespeichert/ });
const textsOf = async (customer) => (await customer.get('notes')).map(({ text }) => text);
const seek = (page, seconds: number) =>
  page.locator('video').evaluate((video: any, to) => (video.currentTime = to), seconds);

async function openPaused(page, { admin }) {
  await addUploadedVideo(admin, 1, 'Grenzen', clip('silent', 90));
  await addVideo(admin, 1, 'Danach');
  const customer = await addCustomer(admin);
  await visit(page, customer, '/videomaterialen/1?video=1');
  await expectPlaying(page);
  await page.locator('video').evaluate((video: any) => video.pause());
  // The tests seek while nothing can be loaded.
  await expect.poll(() => page.locator('video').evaluate((video: any) => video.buffered.end(0))).toBeGreaterThan(7);
  return customer;
}

async function writeNote(page, text: string) {
  await field(page, 'Neue Notiz').fill(text);
  await button(page, 'Notiz speichern').click();
}

test('a note, a position and a completion from a tunnel are shown as waiting, and survive the tab', async ({
  page,
  context,
  academy,
}) => {
  const customer = await openPaused(page, academy);
  const leaveTunnel = await enterTunnel(page);
  await seek(page, 6);
  await expect(field(page, 'Neue Notiz')).toHaveAttribute('placeholder', /0:06/);
  await writeNote(page, 'Im Tunnel');
  await expect(rowsOf(page, 'Notizen')).toHaveText([/0:06Im TunnelWird gesendet/]);
  await button(page, 'Erledigt, nächstes Video').click();
  await expect(page.locator('[data-toast]')).toHaveText([/„Erledigt“ ist vorgemerkt/]);
  await expect(rowsOf(page, 'Videos').first()).toContainText('„Erledigt“ ist vorgemerkt');
  await expect(bar(page)).toContainText('1 Notiz, 1 erledigtes Video und deine Stelle im Video');
  await button(bar(page), 'Ansehen').click();
  await expect(rowsOf(page, 'Noch nicht gesendet')).toHaveText([/bis 0:06/, /Im Tunnel/, /Erledigt/]);
  await page.close();
  expect(await textsOf(customer)).toEqual([]);

  await leaveTunnel();
  const later = await context.newPage();
  await later.goto(`${academy.url}/videomaterialen/1`);
  await expectToast(later, 'Du hast das Video erfolgreich abgeschlossen');
  await expect(rowsOf(later, 'Videos').last()).toHaveAttribute('data-state', 'open');
  await expect.poll(() => textsOf(customer)).toEqual(['Im Tunnel']);
  await expect.poll(async () => (await customer.get('videos/1')).seconds).toBe(6);
  await expect(bar(later)).toHaveCount(0);
});

test('a lost answer or a failing server is tried again by itself, and doubles nothing', async ({
  page,
  academy,
  tolerated,
}) => {
  tolerated.push(/status of 500/);
  const customer = await openPaused(page, academy);
  await loseNextAnswer(page, '**/api/videos/1/notes');
  await writeNote(page, 'Einmal');
  await expect(button(page, 'Notiz bearbeiten')).toBeVisible();
  expect(await textsOf(customer)).toEqual(['Einmal']);

  await page.route('**/position', (route) => route.fulfill({ status: 500, json: ['server-error', false] }), {
    times: 1,
  });
  await seek(page, 30);
  await expect.poll(async () => (await customer.get('videos/1')).seconds).toBe(30);
});

test("a phone that comes back online leaves another device's later position alone", async ({
  page,
  context,
  academy,
}) => {
  const customer = await openPaused(page, academy);
  await context.setOffline(true);
  await seek(page, 4);
  await expect(field(page, 'Neue Notiz')).toHaveAttribute('placeholder', /0:04/);
  await button(page, 'Schließen').click();
  await button(bar(page), 'Ansehen').click();
  await expect(rowsOf(page, 'Noch nicht gesendet')).toHaveText([/bis 0:04/]);
  // The two watchings must lie further apart than a call takes.
  await page.waitForTimeout(2000);
  await customer.put('videos/1/position', { seconds: 40 });
  await context.setOffline(false);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await customer.get('videos/1')).seconds).toBe(40);
});

test('text is stored with every keystroke, and comes back as a draft when the tab is killed', async ({
  page,
  context,
  academy,
}) => {
  const customer = await openPaused(page, academy);
  await field(page, 'Neue Notiz').fill('Halber Gedanke');
  // Another tab finds the storage as it is when a phone ends this one without any event.
  const later = await context.newPage();
  await later.goto(`${academy.url}/videomaterialen/1?video=1`);
  await expect(field(later, 'Neue Notiz')).toHaveValue('Halber Gedanke');
  await expect(later.getByText('Dein Entwurf ist wieder da')).toBeVisible();
  await button(later, 'Entwurf verwerfen').click();
  await expect(field(page, 'Neue Notiz')).toHaveValue('');

  await field(page, 'Neue Notiz').fill('Vergessener Gedanke');
  const nextDay = await context.newPage();
  await nextDay.clock.setFixedTime(Date.now() + 24 * 3_600_000);
  await nextDay.goto(`${academy.url}/dashboard`);
  await expect.poll(() => textsOf(customer)).toEqual(['Vergessener Gedanke']);
});

test('a video that is deleted while she writes leaves her the note', async ({ page, academy, tolerated }) => {
  tolerated.push(/status of 404/);
  const customer = await openPaused(page, academy);
  await field(page, 'Neue Notiz').fill('Bleibt mir');
  await academy.admin.delete('videos/1');
  await seek(page, 20);
  await expect(page.locator('video')).toHaveCount(0);
  await expect.poll(() => customer.get('notes')).toMatchObject([{ title: 'Grenzen', text: 'Bleibt mir' }]);
});

test('a change to a note that another device has deleted stays until she discards it', async ({
  page,
  academy,
  tolerated,
}) => {
  tolerated.push(/status of 404/);
  await addVideo(academy.admin, 1, 'Grenzen');
  const customer = await addCustomer(academy.admin);
  await customer.post('videos/1/notes', { seconds: 1, text: 'Anfang' });
  await visit(page, customer, '/meine-notizen');
  await button(page, 'Notiz bearbeiten').click();
  await field(page, 'Text der Notiz').fill('Viel mehr');
  await customer.delete('notes/1');
  await button(page, 'Notiz speichern').click();
  await expect(bar(page)).toContainText('Nicht gespeichert: 1 Notiz');
  await page.reload();
  await button(bar(page), 'Ansehen').click();
  await expect(rowsOf(page, 'Noch nicht gesendet')).toHaveText([/Viel mehr.*anderen Gerät gelöscht/]);
  await button(page, 'Verwerfen').click();
  await expect(bar(page)).toHaveCount(0);
});

test('the outbox belongs to one account, outlasts an ended login, and asks before a logout drops it', async ({
  page,
  academy,
  tolerated,
}) => {
  tolerated.push(/status of 401/);
  const customer = await openPaused(page, academy);
  const other = await addCustomer(academy.admin, 'andere');
  const leaveTunnel = await enterTunnel(page);
  await writeNote(page, 'Nur meins');
  await customer.post('logout');
  await leaveTunnel();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expectPath(page, '/einloggen');
  await logInThroughForm(page, 'andere', PASSWORD);
  await button(page, 'Schließen').click();
  await button(page, 'Menü öffnen').click();
  await button(page, 'Abmeldung').click();
  expect(await textsOf(other)).toEqual([]);

  await logInThroughForm(page, 'kundin', PASSWORD);
  await expectPath(page, '/dashboard');
  await page.goto(`${academy.url}/meine-notizen`);
  await expect(button(page, 'Notiz bearbeiten')).toBeVisible();
  await expect(page.getByText('Nur meins')).toBeVisible();

  await page.goto(`${academy.url}/videomaterialen/1?video=1`);
  await expectPlaying(page);
  await enterTunnel(page);
  await button(page, 'Erledigt, nächstes Video').click();
  await button(page, 'Menü öffnen').click();
  await button(page, 'Abmeldung').click();
  await expect(page.getByRole('dialog', { name: 'Wirklich abmelden?' })).toContainText(/verloren.*GrenzenErledigt/);
  await button(page, 'Ja').click();
  await expectPath(page, '/einloggen');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Grenzen');
});

test('an abandoned edit that takes words away stays a draft, and a pause holds no note back', async ({
  page,
  academy: { admin },
}) => {
  await addVideo(admin, 1, 'Grenzen');
  const customer = await addCustomer(admin);
  await customer.post('videos/1/notes', { seconds: 1, text: 'Mein langer Gedanke' });
  await visit(page, customer, '/meine-notizen');
  await button(page, 'Notiz bearbeiten').click();
  await field(page, 'Text der Notiz').fill('Mein');
  await admin.post('customers/2/pause', {});
  await page.reload();
  await expect(page.getByText('Dein Entwurf ist wieder da')).toBeVisible();
  await expect(page.getByText('Gerade nicht verfügbar')).toBeVisible();
  expect(await textsOf(customer)).toEqual(['Mein langer Gedanke']);
  await button(page, 'Notiz speichern').click();
  await expect.poll(() => textsOf(customer)).toEqual(['Mein']);
  await customer.post('videos/1/notes', { seconds: 2, text: 'Verspätet', title: 'Grenzen' });
});

test('what waits of a text names neither a video nor a second', async ({ page, academy: { admin } }) => {
  const { id } = await addVideo(admin, 1, 'Lesen', { text: 'Ein Nein ist ein ganzer Satz.' });
  const customer = await addCustomer(admin);
  await visit(page, customer, `/videomaterialen/1?video=${id}`);
  await expect(page.getByText('Ein Nein ist ein ganzer Satz.')).toBeVisible();
  await enterTunnel(page);
  await writeNote(page, 'Im Tunnel');
  await button(page, 'Erledigt, weiter').click();
  await expect(bar(page)).toContainText('1 erledigte Lektion');
  await button(bar(page), 'Ansehen').click();
  const waiting = page.getByRole('list', { name: 'Noch nicht gesendet' });
  await expect(waiting).toContainText('Im Tunnel');
  await expect(waiting).not.toContainText(/Video|0:00/);
});
