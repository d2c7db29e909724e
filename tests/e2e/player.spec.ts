import { expect } from '@playwright/test';
import { button, expectPlaying, field, link, PHONE, rowsOf, test, videoValue, visit } from '../support/browser';
import { addCustomer, logIn } from '../support/client';
import { clip } from '../support/clips';
import { addAttachment, addCaptions, addRecording, addUploadedVideo, encoded } from '../support/course';

const second = (page) => videoValue(page, 'currentTime');
const firstSecondPlayed = (page) => page.locator('video').evaluate((video: any) => video.played.start(0));

async function withVideo(academy, file = clip('mp4', 40)) {
  await addUploadedVideo(academy.admin, 1, 'Grenzen', file);
  await addCaptions(academy.admin, 'videos/1');
  await encoded(academy.admin);
  return addCustomer(academy.admin);
}

async function openPaused(page, customer) {
  await visit(page, customer, '/videomaterialen/1');
  await button(page, 'Vorschau').click();
  await expectPlaying(page);
  await page.keyboard.press('Space');
  await expect(page.locator('video')).toHaveJSProperty('paused', true);
}

test('HLS plays with sound, seeks, changes quality, and resumes at the same second on another device', async ({
  page,
  academy,
  browser,
}) => {
  const customer = await withVideo(academy, clip('stillHd', 40));
  const requested = new Set();
  page.on('request', (request) => requested.add(request.url().split('/').at(-1)));
  await page.setViewportSize(PHONE);
  await openPaused(page, customer);
  expect(await videoValue(page, 'webkitAudioDecodedByteCount')).toBeGreaterThan(0);
  expect([await videoValue(page, 'muted'), await videoValue(page, 'playsInline')]).toEqual([false, true]);
  expect([requested.has('360.mp4'), requested.has('file')]).toEqual([true, false]);

  await field(page, 'Qualität').selectOption('720p');
  const start = await second(page);
  for (const name of [
    '10 Sekunden vorspulen',
    '10 Sekunden vorspulen',
    '10 Sekunden vorspulen',
    '10 Sekunden zurückspulen',
  ]) {
    await button(page, name).click();
    await expect(page.locator('video')).toHaveJSProperty('seeking', false);
  }
  expect(await second(page)).toBeCloseTo(start + 20, 0);
  await expect(page.locator('video')).toHaveJSProperty('videoHeight', 720);
  const stoppedAt = Math.floor(await second(page));
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect.poll(async () => (await customer.get('videos/1')).seconds).toBe(stoppedAt);

  const laptop = await browser.newPage();
  // Its stored session is from before she watched.
  await visit(laptop, { ...(await logIn(academy.url, 'kundin')), user: customer.user }, '/dashboard');
  await link(laptop, 'Weiter ansehen').click();
  await expectPlaying(laptop);
  expect(await firstSecondPlayed(laptop)).toBeCloseTo(stoppedAt, 0);
  await laptop.close();
});

test('speed and captions are remembered, and keyboard, full screen and lock screen work', async ({ page, academy }) => {
  const captionMode = () => page.locator('video').evaluate((video: any) => video.textTracks[0].mode);
  await page.addInitScript(() => {
    const { mediaSession } = navigator;
    const register = mediaSession.setActionHandler.bind(mediaSession);
    mediaSession.setActionHandler = (action, handler) =>
      register(action, (globalThis[`lockScreen-${action}`] = handler));
  });
  await openPaused(page, await withVideo(academy));
  const start = await second(page);
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => second(page)).toBeCloseTo(start + 10, 0);
  await page.evaluate(() => globalThis['lockScreen-seekto']({ seekTime: 13 }));
  await expect.poll(() => second(page)).toBe(13);
  expect(await page.evaluate(() => navigator.mediaSession.metadata.title)).toBe('Grenzen');

  await field(page, 'Geschwindigkeit').selectOption('1,5×');
  await page.getByTitle('Untertitel').click();
  await expect
    .poll(() => page.locator('video').evaluate((video: any) => video.textTracks[0].activeCues?.[0]?.text))
    .toBe('Ein Nein ist ein ganzer Satz.');
  await button(page, 'Vollbildmodus aktivieren').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.localName)).toBe('media-controller');
  await button(page, 'Vollbildmodus beenden').click();
  await button(page, 'Bild-im-Bild-Modus aktivieren').click();
  await expect.poll(() => page.evaluate(() => document.pictureInPictureElement?.localName)).toBe('video');

  await page.reload();
  await expect(page.locator('video')).toHaveJSProperty('playbackRate', 1.5);
  await expect.poll(captionMode).toBe('showing');
});

test('where hls.js cannot run, the browser gets the playlist itself', async ({ page, academy }) => {
  const customer = await withVideo(academy, clip());
  await page.addInitScript(() => {
    for (const name of ['MediaSource', 'ManagedMediaSource', 'WebKitMediaSource']) Reflect.deleteProperty(window, name);
    HTMLMediaElement.prototype.canPlayType = () => 'maybe';
  });
  await visit(page, customer, '/videomaterialen/1?video=1');
  await expect(page.locator('video')).toHaveAttribute('src', '/api/media/1/master.m3u8');
});

test('playing goes on by itself after a dropped connection', async ({ page, academy, context, tolerated }) => {
  tolerated.push(/ERR_INTERNET_DISCONNECTED/);
  const customer = await withVideo(academy);
  let segments = 0;
  await page.route('**/api/media/1/90.mp4', async (route) => {
    if ((segments += 1) === 3) await context.setOffline(true);
    await route.continue();
  });
  await visit(page, customer, '/videomaterialen/1');
  await button(page, 'Vorschau').click();
  await expect(page.getByText('Verbindung unterbrochen')).toBeVisible();
  await expect.poll(() => videoValue(page, 'readyState')).toBeLessThan(3);

  await context.setOffline(false);
  await expect.poll(() => second(page)).toBeGreaterThan(5);
  await expect(page.getByText('Verbindung unterbrochen')).toBeHidden();
});

test('a file that could not be loaded is tried again, from where she was', async ({ page, demo, tolerated }) => {
  tolerated.push(/ERR_FAILED/);
  const clara = await demo.member('clara');
  await page.route('**/file', (route) => route.abort());
  await visit(page, clara, '/dashboard');
  await link(page, 'Weiter ansehen').click();
  await expect(page.getByText('Wir versuchen es weiter.')).toBeVisible();
  await page.unrouteAll();
  await expectPlaying(page);
  expect(await firstSecondPlayed(page)).toBeCloseTo(clara.user.nextVideo.seconds, 0);
});

test('the transcript follows the video and leads into it, beside description and material', async ({
  page,
  academy,
}) => {
  const customer = await withVideo(academy);
  await academy.admin.patch('videos/1', { description: 'Worum es <b>heute</b> geht' });
  await addAttachment(academy.admin, 'videos/1', 'Übung.pdf');
  await openPaused(page, customer);
  await expect(page.getByText('Worum es <b>heute</b> geht')).toBeVisible();

  await page.getByRole('tab', { name: 'Transkript' }).click();
  await button(page, '0:01 Schön, dass du da bist.').click();
  await expect(button(page, /^0:01/)).toHaveAttribute('aria-current', 'true');
  await page.locator('video').evaluate((video: any) => (video.currentTime = 11.5));
  await expect(button(page, /^0:12/)).toHaveAttribute('aria-current', 'true');

  await page.getByRole('tab', { name: 'Material' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, /^Übung\.pdf/).click()]);
  expect(download.suggestedFilename()).toBe('Übung.pdf');
});

test('a note is tied to its second, is kept even unsent, and is gathered, printable and found', async ({
  page,
  academy,
}) => {
  await page.setViewportSize(PHONE);
  await openPaused(page, await withVideo(academy, clip('silent', 90)));
  const input = field(page, 'Neue Notiz');
  await page.locator('video').evaluate((video: any) => (video.currentTime = 65));
  await expect(input).toHaveAttribute('placeholder', 'Notiz bei 1:05 …');
  await input.pressSequentially('Große Füße');
  await input.press('Enter');
  await expect(rowsOf(page, 'Notizen')).toHaveText(['1:05Große Füße']);
  await input.fill('Halber Gedanke');
  await button(page, 'Erledigt, nächstes Video').click();

  await button(page, 'Menü öffnen').click();
  await link(page, 'Meine Notizen').click();
  const notes = page.getByRole('region', { name: 'Grenzen' }).getByRole('listitem');
  await expect(notes).toHaveText([/Große Füße/, /Halber Gedanke/]);
  await button(notes.last(), 'Notiz bearbeiten').click();
  await button(page, 'Notiz löschen').click();
  await button(page, 'Ja').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#root')).toHaveText(
    /^Meine Notizen\s+Deine Notizen siehst nur du\.\s+MODUL 1\s+Grenzen\s+1:05\s+Große Füße$/,
    { useInnerText: true },
  );
  const floatsOverThePage = (elements) =>
    elements.some((element) => getComputedStyle(element).position === 'fixed' && element.checkVisibility());
  expect(await page.locator('body *').evaluateAll(floatsOverThePage)).toBe(false);
  await page.emulateMedia({ media: 'screen' });

  await page.goto(`${academy.url}/suche`);
  await field(page, 'Suchbegriff').fill('fuesse');
  await expect(page.locator('mark')).toHaveText('Füße');
  await link(page, /^1:05/).click();
  await expectPlaying(page);
  expect(await firstSecondPlayed(page)).toBeCloseTo(65, 0);
  await page.goBack();
  await expect(field(page, 'Suchbegriff')).toHaveValue('fuesse');
});

test('a recording goes on where she stopped, and a position from a tunnel arrives later', async ({
  page,
  academy,
  context,
  tolerated,
}) => {
  tolerated.push(/ERR_INTERNET_DISCONNECTED/);
  await addRecording(academy.admin, '2027-03-11 Mut.mp4', clip('silent', 200));
  const customer = await addCustomer(academy.admin);
  await customer.put('recordings/1/position', { seconds: 80 });
  await visit(page, customer, '/videomaterialen-gruppe');
  await button(page, /^Mut 11\. März 2027/).click();
  await expectPlaying(page);
  expect(await firstSecondPlayed(page)).toBeCloseTo(80, 0);
  await context.setOffline(true);
  await page.locator('video').evaluate((video: any) => (video.currentTime += 5));
  await expect(field(page, 'Neue Notiz')).toHaveAttribute('placeholder', /1:(2[5-9]|[3-5]\d)/);
  await button(page, 'Schließen').click();
  await context.setOffline(false);
  await expect.poll(async () => (await customer.get('recordings/1')).seconds).toBeGreaterThanOrEqual(85);
});

test('an upright video is shown whole, on any screen', async ({ page, academy }) => {
  await addUploadedVideo(academy.admin, 1, 'Hochkant', clip('portrait', 6));
  await visit(page, await addCustomer(academy.admin), '/videomaterialen/1?video=1');
  await expect(page.locator('video')).toHaveJSProperty('videoWidth', 720);
  for (const viewport of [{ width: 1400, height: 900 }, { width: 844, height: 390 }, PHONE]) {
    await page.setViewportSize(viewport);
    await expect(async () => {
      expect(await page.locator('video').boundingBox()).toEqual(await page.locator('media-controller').boundingBox());
    }).toPass({ timeout: 10_000 });
  }
  await expect.poll(async () => (await page.locator('video').boundingBox()).height).toBeGreaterThan(PHONE.width);
});

test("Escape ends only a note's edit, and closing the player keeps one", async ({ page, academy }) => {
  await addUploadedVideo(academy.admin, 1, 'Grenzen');
  const customer = await addCustomer(academy.admin);
  await customer.post('videos/1/notes', { seconds: 1, text: 'Anfang' });
  await visit(page, customer, '/videomaterialen/1?video=1');
  await button(page, 'Notiz bearbeiten').click();
  await page.keyboard.type(' verworfen');
  await page.keyboard.press('Escape');
  await button(page, 'Notiz bearbeiten').click();
  await page.keyboard.type(' und Ende');
  await button(page, 'Schließen').click();
  await expect.poll(() => customer.get('notes')).toMatchObject([{ text: 'Anfang und Ende' }]);
});

test('hiding a recording closes it for whoever is watching', async ({ page, academy, tolerated }) => {
  tolerated.push(/404/);
  await addRecording(academy.admin, 'Privat.mp4', clip('silent', 90));
  await visit(page, await addCustomer(academy.admin), '/videomaterialen-gruppe');
  await button(page, /^Privat/).click();
  await expectPlaying(page);
  await academy.admin.patch('recordings/1', { hidden: true });
  await expect(page.getByText('Diese Aufzeichnung ist nicht mehr verfügbar.')).toBeVisible();
  await expect(page.locator('video')).toHaveCount(0);
});
