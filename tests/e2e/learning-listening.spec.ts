import { expect } from '@playwright/test';
import { addDays, dayOf } from '../../src/common/days';
import { violations } from '../support/accessibility';
import { button, expectPath, expectPlaying, field, link, PHONE, test, videoValue, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { clip } from '../support/clips';
import { addRecording, addUploadedVideo, addVideo, encoded, progressOf } from '../support/course';
import { loseNextAnswer, LOST_ON_PURPOSE } from '../support/poor-line';
import { sound } from '../support/sounds';

test.use({ viewport: PHONE });

const BY_ITSELF = 'Automatisch abschließen und weiter';
const smallPlayer = (page) => page.getByRole('region', { name: 'Kleiner Player' });
const dialog = (page, name: string) => page.getByRole('dialog', { name, exact: true });
const audioValue = (page, name: string) => page.locator('audio').evaluate((audio, property) => audio[property], name);
const addAudio = (admin, moduleId: number, name: string) => addUploadedVideo(admin, moduleId, name, sound('mp3', 60));
const lockScreen = (page, action: string, details = {}) =>
  page.evaluate(([name, given]) => void globalThis[`lockScreen-${name}`](given), [action, details]);

/** Waits until the lock screen names it, and its time runs. */
async function expectHeard(page, title: string) {
  await expect.poll(() => page.evaluate(() => navigator.mediaSession.metadata?.title)).toBe(title);
  const hasPlayed = (audio) => !audio.paused && audio.played.length > 0 && !audio.src.startsWith('blob:');
  await expect.poll(() => page.locator('audio').evaluate(hasPlayed)).toBe(true);
}

/** Chromium counts a start position as played, so `played` cannot tell where it began. */
async function expectBegunAt(page, tag: string, second: number) {
  const distance = (media, wanted) => Math.abs(media.begunAt - wanted);
  await expect.poll(() => page.locator(tag).evaluate(distance, second)).toBeLessThan(2);
}

const playToEnd = (page, tag = 'audio') =>
  page.locator(tag).evaluate((media) => (media.currentTime = media.duration - 0.3));

/** A headless browser has no screen to switch off, and no lock screen to tap. */
test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    Object.defineProperty(document, 'hidden', { get: () => globalThis.isScreenOff === true });
    addEventListener('loadstart', ({ target }: any) => delete target.begunAt, true);
    addEventListener('playing', ({ target }: any) => (target.begunAt ??= target.currentTime), true);
    const { mediaSession } = navigator;
    const register = mediaSession.setActionHandler.bind(mediaSession);
    mediaSession.setActionHandler = (action, handler) =>
      register(action, (globalThis[`lockScreen-${action}`] = handler));
  }),
);

test('a video becomes sound at the same second, goes on around the app, and gets its picture back', async ({
  page,
  academy: { admin, url },
  context,
}) => {
  await addUploadedVideo(admin, 1, 'Grenzen', clip('mp4', 90));
  await addRecording(admin, 'Mut.mp4', clip('mp4', 90));
  await encoded(admin);
  const customer = await addCustomer(admin);
  await visit(page, customer, '/videomaterialen/1');
  await button(page, 'Vorschau').click();
  await expectPlaying(page);
  await field(page, 'Geschwindigkeit').selectOption('1,25×');
  await page.locator('video').evaluate((video: any) => {
    video.pause();
    video.currentTime = 20;
  });
  await expect(field(page, 'Neue Notiz')).toHaveAttribute('placeholder', 'Notiz bei 0:20 …');

  await button(page, 'Nur Ton').click();
  await expectHeard(page, 'Grenzen');
  await expect(page.locator('video')).toHaveCount(0);
  expect(await audioValue(page, 'src')).toBe(url + (await customer.get('videos/1')).sound);
  await expectBegunAt(page, 'audio', 20);
  expect(await audioValue(page, 'playbackRate')).toBe(1.25);
  await expect(field(page, 'Schlaftimer')).toBeAttached();
  expect(await violations(page, 'the player with sound only')).toEqual([]);

  await page.locator('audio').evaluate((audio) => audio.addEventListener('pause', () => (audio.title = 'was paused')));
  await button(page, 'Schließen').click();
  await button(page, 'Menü öffnen').click();
  await link(page, 'Meine Notizen').click();
  await expect(smallPlayer(page)).toContainText(/Grenzen\s+Noch 1\sMin\./);
  expect([await audioValue(page, 'paused'), await audioValue(page, 'title')]).toEqual([false, '']);
  expect(await violations(page, 'the small player')).toEqual([]);

  await button(page, 'Anhalten').click();
  await lockScreen(page, 'seekto', { seekTime: 50 });
  await button(page, '10 Sekunden zurück').click();
  await expect.poll(async () => (await customer.get('videos/1')).seconds).toBe(40);
  await smallPlayer(page).getByRole('link').click();
  await expect(field(page, 'Neue Notiz')).toHaveAttribute('placeholder', 'Notiz bei 0:40 …');
  await button(page, 'Mit Bild').click();
  await expectPlaying(page);
  await expectBegunAt(page, 'video', 40);
  await expect(page.locator('audio')).toHaveCount(0);

  const otherTab = await context.newPage();
  await otherTab.goto(`${url}/videomaterialen-gruppe`);
  await button(otherTab, /^Mut/).click();
  await button(otherTab, 'Nur Ton').click();
  await expectHeard(otherTab, 'Mut');
  await expect.poll(() => videoValue(page, 'paused')).toBe(true);
});

test('one tap at the end starts the next video despite a lost answer, a text opens past a withdrawn one, and both can be undone', async ({
  page,
  academy: { admin },
  tolerated,
}) => {
  tolerated.push(LOST_ON_PURPOSE);
  const first = await addUploadedVideo(admin, 1, 'Eins', clip('silent', 90));
  const second = await addUploadedVideo(admin, 1, 'Zwei', clip('silent', 90));
  const withdrawn = await addVideo(admin, 1, 'Gestrichen', { text: 'Doch nicht.' });
  const text = await addVideo(admin, 2, 'Lesen', { text: 'Am Meer.' });
  const customer = await addCustomer(admin);
  await visit(page, customer, '/videomaterialen/1');
  await button(page, 'Vorschau').click();
  await expectPlaying(page);
  await expect(field(page, BY_ITSELF)).not.toBeChecked();
  await expect(button(page, 'Nur Ton')).toHaveCount(0);
  await playToEnd(page, 'video');
  await expect(page.getByText('Als Nächstes: Zwei')).toBeVisible();
  expect(await violations(page, "a lesson's end")).toEqual([]);
  expect((await progressOf(customer))[first.key]).toBe('unlocked');

  await loseNextAnswer(page, '**/updateprogress');
  await button(page, 'Abschließen und weiter').click();
  await expect(dialog(page, 'Zwei')).toContainText('„Eins“ ist erledigt.');
  await expectPlaying(page);
  await field(page, BY_ITSELF).check();
  await admin.patch(`videos/${withdrawn.id}`, { draft: true });
  await playToEnd(page, 'video');
  await expect(dialog(page, 'Lesen')).toContainText('Am Meer.');
  await expectPath(page, '/videomaterialen/2');
  expect(await progressOf(customer)).toMatchObject({ [second.key]: 'completed', [text.key]: 'unlocked' });

  await button(page, 'Rückgängig').click();
  await expect(dialog(page, 'Zwei')).toContainText('„Eins“ ist erledigt.');
  await button(page, 'Rückgängig').click();
  await expect(dialog(page, 'Eins')).toBeVisible();
  await expect.poll(() => progressOf(customer)).toEqual({ 1: 'unlocked', [first.key]: 'unlocked' });
  await page.reload();
  await expect(field(page, BY_ITSELF)).toBeChecked();
});

test('with the screen off, sound goes on by itself through a tunnel and into the next module', async ({
  page,
  academy: { admin },
  context,
  tolerated,
}) => {
  tolerated.push(/ERR_INTERNET_DISCONNECTED/);
  const [one, two, three] = [
    await addAudio(admin, 1, 'Eins'),
    await addAudio(admin, 2, 'Zwei'),
    await addAudio(admin, 2, 'Drei'),
  ];
  await addAudio(admin, 3, 'Später');
  await admin.patch('modules/3', { release: { on: '2090-02-01' } });
  const customer = await addCustomer(admin);
  await visit(page, customer, '/videomaterialen/1');
  await button(page, 'Anhören').click();
  await expectHeard(page, 'Eins');
  await field(page, BY_ITSELF).check();
  await button(page, 'Schließen').click();
  const element = await page.locator('audio').elementHandle();
  await expect.poll(() => element.evaluate((audio: any) => audio.buffered.end(0))).toBeGreaterThan(59);

  await page.evaluate(() => (globalThis.isScreenOff = true));
  await context.setOffline(true);
  await playToEnd(page);
  await expect(smallPlayer(page)).toContainText('Gleich geht es weiter');
  const playsSilence = (audio) => audio.src.startsWith('blob:') && audio.currentTime > 0;
  await expect.poll(() => element.evaluate(playsSilence)).toBe(true);
  await context.setOffline(false);
  await expectHeard(page, 'Zwei');
  await expect(smallPlayer(page)).toContainText('„Eins“ ist erledigt.');

  await lockScreen(page, 'nexttrack');
  await expectHeard(page, 'Drei');
  expect(await element.evaluate((audio: any) => audio.paused)).toBe(false);
  await playToEnd(page);
  await expect(smallPlayer(page)).toContainText(
    /„Drei“ ist erledigt.*öffnet sich am 1\.\sFebruar 2090.*Zu Ende gehört/,
  );
  expect(await audioValue(page, 'paused')).toBe(true);

  await page.evaluate(() => (globalThis.isScreenOff = false));
  await button(page, 'Rückgängig').click();
  await expect(smallPlayer(page)).toContainText('„Zwei“ ist erledigt.');
  await button(page, 'Rückgängig').click();
  await expect(smallPlayer(page).getByRole('link')).toContainText('Zwei');
  await expect.poll(() => progressOf(customer)).toMatchObject({ [one.key]: 'completed', [two.key]: 'unlocked' });
  expect((await progressOf(customer))[three.key]).toBeUndefined();
});

test('the sleep timer stops by the clock or at the end, and completes nothing', async ({
  page,
  academy: { admin },
}) => {
  const lesson = await addAudio(admin, 1, 'Schlaf');
  await addVideo(admin, 1, 'Träume', { questions: [{ kind: 'text', text: 'Was bleibt?' }] });
  const customer = await addCustomer(admin);
  await visit(page, customer, '/videomaterialen/1');
  await button(page, 'Anhören').click();
  await expectHeard(page, 'Schlaf');
  await field(page, BY_ITSELF).check();
  const [play, timer] = [page.locator('media-play-button'), field(page, 'Schlaftimer')];

  await timer.selectOption('In 15 Minuten anhalten');
  await page.clock.setFixedTime(Date.now() + 10 * 60_000);
  await expect(dialog(page, 'Schlaf')).toContainText(/(?<!\d)5\sMin\./);
  await page.clock.setFixedTime(Date.now() + 16 * 60_000);
  await expect.poll(() => audioValue(page, 'paused')).toBe(true);
  await expect(timer).toHaveValue('0');

  // A timer that runs out during a pause does not stop her afterwards.
  await timer.selectOption('In 5 Minuten anhalten');
  await page.clock.setFixedTime(Date.now() + 60 * 60_000);
  const pausedAt = await audioValue(page, 'currentTime');
  await play.click();
  await expect.poll(() => audioValue(page, 'currentTime')).toBeGreaterThan(pausedAt + 1);

  await timer.selectOption('Am Ende anhalten');
  await button(page, 'Schließen').click();
  await playToEnd(page);
  await expect(smallPlayer(page)).toContainText('Als Nächstes: Träume (Übung)');
  expect((await progressOf(customer))[lesson.key]).toBe('unlocked');
  await button(page, 'Abschließen und weiter').click();
  await expect(dialog(page, 'Träume')).toContainText('Was bleibt?');
  await expect(page.locator('audio')).toHaveCount(0);
});

test('sound comes back after a failure, and ends with a recording, her access and her login', async ({
  page,
  academy: { admin, url },
  tolerated,
}) => {
  tolerated.push(/ERR_FAILED|40[34]|status of 500/);
  await addAudio(admin, 1, 'Eins');
  await addRecording(admin, 'Mut.mp4', clip('mp4', 90));
  await encoded(admin);
  const customer = await addCustomer(admin);
  const daysAgo = (days: number) => addDays(dayOf(Date.now()), -days);
  await admin.patch(`customers/${customer.user.id}/term`, { start: daysAgo(9) });
  async function expectEnded() {
    await expect(page.locator('audio')).toHaveCount(0);
    await expect(smallPlayer(page)).toHaveCount(0);
    expect(await page.evaluate(() => navigator.mediaSession.metadata)).toBeNull();
  }
  async function listenTo(path: string, title: string) {
    await page.goto(url + path);
    await page.getByRole('heading', { name: title }).click();
    await page.locator('media-play-button').waitFor();
    await button(page, 'Schließen').click();
    await lockScreen(page, 'play');
    await expectHeard(page, title);
  }

  await customer.put('videos/1/position', { seconds: 12 });
  await page.route('**/file', (route) => route.abort());
  await visit(page, customer, '/videomaterialen/1');
  await button(page, 'Anhören').click();
  await expect(page.getByText('Wir versuchen es weiter.')).toBeVisible();
  // A failing server does not mean that the lesson is gone.
  await page.route('**/api/videos/1', (route) => route.fulfill({ status: 500, json: ['server-error', false] }));
  await page.waitForResponse((response) => response.status() === 500);
  await page.unrouteAll();
  await expectHeard(page, 'Eins');
  await expectBegunAt(page, 'audio', 12);

  await listenTo('/videomaterialen-gruppe?aufzeichnung=1&ton', 'Mut');
  await admin.patch('recordings/1', { hidden: true });
  await lockScreen(page, 'seekforward');
  await expectEnded();

  await listenTo('/videomaterialen/1?video=1', 'Eins');
  await admin.put(`customers/${customer.user.id}/access-end`, { lastDay: daysAgo(2) });
  await lockScreen(page, 'seekforward');
  await expectEnded();

  await admin.delete(`customers/${customer.user.id}/access-end`);
  await listenTo('/videomaterialen/1?video=1', 'Eins');
  await lockScreen(page, 'pause');
  await button(page, 'Menü öffnen').click();
  await button(page, 'Abmeldung').click();
  await expectPath(page, '/einloggen');
  await expectEnded();
});
