import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { violations } from '../support/accessibility';
import {
  button,
  DESKTOP,
  expectPath,
  expectToast,
  link,
  logInThroughForm,
  PHONE,
  rowsOf,
  test,
  visit,
} from '../support/browser';
import { addCustomer, PASSWORD } from '../support/client';
import { addAttachment, addUploadedVideo, addVideo } from '../support/course';
import { startFileLine } from '../support/file-line';
import { addPicture } from '../support/pictures';
import { LOST_ON_PURPOSE } from '../support/poor-line';
import { expectSaved, savedTraces, saveModule, startSaving } from '../support/saving';
import { sound } from '../support/sounds';
import { appIsKept } from '../support/worker';

test.use({ serviceWorkers: 'allow', viewport: PHONE });

const [MEGABYTE, DAY] = [1024 * 1024, 86_400_000];
const MODULE = '/videomaterialen/1';
/** Larger than what a device fetches unasked. */
const longSound = (seconds = 600) => sound('mp3', seconds);
const digestOf = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

/** A module that begins with a short audio lesson, and a customer who may save it. */
async function prepare({ admin }) {
  await admin.patch('programmes/1', { offline: true });
  await addUploadedVideo(admin, 1, 'Ankommen', sound());
  return addCustomer(admin);
}

/** Every file of saved modules but the bundles, with its digest. */
const savedFiles = (page: Page) =>
  page.evaluate(async () => {
    const files = [];
    for (const name of (await caches.keys()).filter((each) => each.startsWith('saved-'))) {
      const cache = await caches.open(name);
      for (const { url } of await cache.keys()) {
        const response = /\/gespeichert\/\d+\/\d+\/\d/.test(url) && (await cache.match(url));
        if (!response) continue;
        const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await response.arrayBuffer()));
        files.push({
          url,
          type: response.headers.get('content-type'),
          digest: [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join(''),
        });
      }
    }
    return files;
  });
const savedDigests = async (page: Page) => (await savedFiles(page)).map(({ digest }) => digest).sort();
const digestsOf = (...files: Buffer[]) => files.map(digestOf).sort();
const status = (page: Page, text: string | RegExp) => page.getByRole('status').getByText(text);
const expectNothingSaved = (page: Page) => expect.poll(() => savedTraces(page)).toEqual([]);

test('a download resumes at its byte after a break, a pause from another tab and a reload, and never mixes versions', async ({
  page,
  context,
  academy,
  tolerated,
}) => {
  tolerated.push(/\/files\//);
  const customer = await prepare(academy);
  const long = await addUploadedVideo(academy.admin, 1, 'Meditation', longSound());
  const line = await startFileLine(academy.url);
  const startsOfLong = () => line.asked.filter(({ name }) => name.startsWith(`${long.id}-`)).map(({ from }) => from);
  await visit(page, { ...customer, url: line.url }, MODULE);
  line.allow(sound().length + 0.5 * MEGABYTE);
  await startSaving(page);
  await expect(page.getByText('1 Lektion bereit')).toBeVisible({ timeout: 60_000 });
  const expectPercent = (bytes: number) =>
    expect(page.getByRole('progressbar', { name: /gespeichert$/ })).toHaveAttribute(
      'aria-valuenow',
      String(Math.floor(((sound().length + bytes) * 100) / (sound().length + longSound().length))),
    );
  await expectPercent(0.5 * MEGABYTE);
  expect(await violations(page)).toEqual([]);

  line.allow(0.25 * MEGABYTE);
  line.cut();
  await expectPercent(0.75 * MEGABYTE);
  const second = await context.newPage();
  await second.goto(`${line.url}/gespeichert`);
  await button(second, 'Anhalten').dblclick();
  await expect(status(page, 'Angehalten')).toBeVisible();
  await second.close();
  line.allow(1.5 * MEGABYTE);
  await button(page, 'Fortsetzen').click();
  await expectPercent(2.25 * MEGABYTE);
  line.allow(0);
  await page.reload();
  await expect.poll(startsOfLong).toHaveLength(4);
  expect(startsOfLong().slice(0, 3)).toEqual([0, 0.5 * MEGABYTE, 0.75 * MEGABYTE]);
  expect(startsOfLong()[3]).toBeGreaterThanOrEqual(1.75 * MEGABYTE);
  line.allow(Infinity);
  line.cut();
  await expect(button(page, 'Gespeichert')).toBeVisible();
  expect(await savedDigests(page)).toEqual(digestsOf(sound(), longSound()));

  // The coach replaces the file, and again while its download hangs.
  const replace = async (file: Buffer) =>
    academy.admin.patch(`videos/${long.id}`, { upload: await academy.admin.upload(file) });
  await replace(longSound(601));
  await page.goto(`${line.url}/gespeichert`);
  await expect(status(page, 'Es gibt Neues')).toBeVisible();
  await expect.poll(() => savedDigests(page)).toEqual(digestsOf(sound()));
  line.allow(1.5 * MEGABYTE);
  await button(page, 'Aktualisieren').click();
  await expect.poll(() => savedFiles(page)).toHaveLength(2);
  await replace(longSound());
  line.allow(Infinity);
  line.cut();
  await expectSaved(page);
  expect(await savedDigests(page)).toEqual(digestsOf(sound(), longSound()));
  await page.goto('about:blank');
  line.stop();
});

test('full storage says so and keeps whole lessons, and what the browser has cleared is noticed', async ({
  page,
  context,
  academy,
}) => {
  const customer = await prepare(academy);
  await addUploadedVideo(academy.admin, 1, 'Meditation', longSound());
  await visit(page, customer, MODULE);
  await appIsKept(page);
  const [browser, origin] = [await context.newCDPSession(page), academy.url];
  const { usage } = await browser.send('Storage.getUsageAndQuota', { origin });
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: usage + 2.5 * MEGABYTE });
  await startSaving(page);
  await expect(status(page, 'Der Speicher ist voll')).toBeVisible();
  await expect(page.getByText('1 Lektion bereit')).toBeVisible();
  expect(await savedDigests(page)).toEqual(digestsOf(sound()));

  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await button(page, 'Fortsetzen').click();
  await expectSaved(page);

  await page.evaluate((name) => caches.delete(name), `saved-${customer.user.id}`);
  await page.goto(`${origin}/gespeichert`);
  await expect(status(page, 'Vom Browser gelöscht')).toBeVisible();
  await button(page, 'Neu laden').click();
  await expectSaved(page);
  expect(await savedDigests(page)).toEqual(digestsOf(sound(), longSound()));
  expect(await violations(page)).toEqual([]);
  await button(page, 'Entfernen').click();
  await button(page, 'Ja').click();
  await expect(page.getByText('Auf diesem Gerät ist nichts gespeichert')).toBeVisible();
  await expectNothingSaved(page);
});

test('she chooses sound or video, has pictures and material offline, and a logout there removes it all', async ({
  page,
  context,
  academy,
  tolerated,
}) => {
  tolerated.push(LOST_ON_PURPOSE);
  const { admin } = academy;
  const customer = await prepare(academy);
  await addUploadedVideo(admin, 1, 'Mit Bild');
  await addVideo(admin, 1, 'Anderswo');
  await addAttachment(admin, 'modules/1');
  const soundType = async () => (await customer.get('offline/modules/1')).lessons[1]?.sound?.type;
  await expect.poll(soundType, { timeout: 120_000 }).toBe('audio/mp4');
  await visit(page, customer, MODULE);
  await startSaving(page, 'sound');
  await expectSaved(page);
  await expect(page.getByText('„Anderswo“ (läuft bei einem anderen Anbieter)')).toBeVisible();
  const savedMedia = async () =>
    (await savedFiles(page)).map(({ type }) => type).filter((type) => type?.endsWith('/mp4'));
  expect(await savedMedia()).toEqual(['audio/mp4']);
  await button(page, /^Stattdessen das Video speichern/).click();
  await expect(page.getByText(/^Das ersetzt, was du/)).toBeVisible();
  expect(await savedMedia()).toEqual(['audio/mp4']);
  await button(page, 'Ja').click();
  await expect.poll(savedMedia).toEqual(['video/mp4']);
  await expectSaved(page);

  await button(page, 'Fertig').click();
  await page.getByRole('main').getByRole('link', { name: 'Videomaterialien' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Offline gespeichert' })).toHaveText([/^Modul 1\D/]);
  await page.goBack();

  // A small change arrives without her tap.
  const before = (await savedFiles(page)).length;
  await admin.patch('modules/1', { introduction: (await addPicture(admin)).markdown });
  await page.reload();
  await expect.poll(() => savedFiles(page)).toHaveLength(before + 1);
  await expect(button(page, 'Gespeichert')).toBeVisible();
  await context.setOffline(true);
  await page.reload();
  const picture = page.locator('figure img');
  await expect(picture).toHaveAttribute('src', /^\/gespeichert\//);
  await expect(picture).toHaveJSProperty('naturalWidth', 40);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Blatt.pdf').click()]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual(['Blatt.pdf', '%PDF']);

  const [{ url }] = await savedFiles(page);
  await page.setViewportSize(DESKTOP);
  await button(page, 'Abmeldung').click();
  await expect(page.getByText('Was du offline gespeichert hast, wird von diesem Gerät entfernt.')).toBeVisible();
  await button(page, 'Ja').click();
  await expectPath(page, '/einloggen');
  await expectNothingSaved(page);
  tolerated.push(/404.*gespeichert/);
  expect(await page.evaluate(async (address) => (await fetch(address)).status, url)).toBe(404);
});

test('saved content goes with the switch, her access and her login, and a second person gets none', async ({
  page,
  browser,
  academy,
  tolerated,
}) => {
  tolerated.push(/status of 40[13]/);
  const { admin } = academy;
  const customer = await prepare(academy);
  const her = `customers/${customer.user.id}`;
  async function saveThen(change: () => Promise<unknown>) {
    await page.goto(academy.url + MODULE);
    await saveModule(page);
    await change();
    await page.reload();
    await expectNothingSaved(page);
  }
  await visit(page, customer, '/gespeichert');
  await saveThen(() => admin.patch('programmes/1', { offline: false }));
  await expectToast(page, 'Ein gespeichertes Modul ist nicht mehr freigegeben und wurde von diesem Gerät entfernt.');
  await expect(button(page, 'Offline')).toBeHidden();

  const coach = await browser.newPage();
  await visit(coach, admin, '/package-managment');
  await button(coach, 'Programme').click();
  await button(coach.getByRole('dialog'), / bearbeiten$/).click();
  await expect(coach.getByText('Eine gespeicherte Datei lässt sich kopieren')).toBeVisible();
  await coach.getByRole('checkbox', { name: /^Kunden können Module offline speichern/ }).check();
  await button(coach, 'Speichern').click();
  await expect.poll(async () => (await admin.get('programmes'))[0].offline).toBe(true);
  await coach.close();

  const daysAgo = (days: number) => new Date(Date.now() - days * DAY).toISOString().slice(0, 10);
  await admin.patch(`${her}/term`, { start: daysAgo(9) });
  await saveThen(() => admin.put(`${her}/access-end`, { lastDay: daysAgo(2) }));
  await admin.delete(`${her}/access-end`);
  await page.goto(`${academy.url}/gespeichert`);
  await expect(link(page, 'Zu deinem Kurs')).toBeVisible();
  // A page that is closed in the middle of a removal leaves the files without their index.
  await saveThen(() => page.evaluate((key) => localStorage.removeItem(key), `saved-${customer.user.id}`));
  await saveThen(() => customer.post('logout'));

  // Another login takes the place of hers while no page of the app is open.
  await logInThroughForm(page, 'kundin', PASSWORD);
  await saveModule(page);
  await visit(page, await addCustomer(admin, 'schwester'), '/gespeichert');
  await expect(page.getByText('Auf diesem Gerät ist nichts gespeichert')).toBeVisible();
  await expectNothingSaved(page);
});

test('saved content goes after 30 days without contact, which a clock that is set back does not extend', async ({
  page,
  context,
  academy,
  tolerated,
}) => {
  tolerated.push(LOST_ON_PURPOSE);
  await visit(page, await prepare(academy), MODULE);
  await saveModule(page);
  const start = Date.now();
  const daysAway = () => page.evaluate(() => Math.round(JSON.parse(localStorage['saved-2']).away / 86_400_000));
  async function openOnDay(day: number) {
    await page.goto('about:blank');
    await context.clock.setSystemTime(start + day * DAY);
    await page.goto(`${academy.url}/gespeichert`);
  }
  await context.setOffline(true);
  await openOnDay(25.5);
  await expect(page.getByText('Sonst werden deine Module in 5 Tagen')).toBeVisible();
  await context.setOffline(false);
  await expect.poll(daysAway).toBe(0);

  await context.setOffline(true);
  await openOnDay(50.5);
  await expect(rowsOf(page, 'Gespeicherte Module')).toHaveCount(1);
  await expect.poll(daysAway).toBe(25);
  await openOnDay(48.5);
  await expect.poll(daysAway).toBeGreaterThanOrEqual(26);
  await openOnDay(54);
  await expect(page.getByText('Auf diesem Gerät ist nichts gespeichert')).toBeVisible();
  await expectNothingSaved(page);
});
