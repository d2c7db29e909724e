import { expect, type BrowserContext, type Page } from '@playwright/test';
import { violations } from '../support/accessibility';
import { addQuestions } from '../support/answers';
import { button, expectPath, field, link, logInThroughForm, PHONE, rowsOf, test, visit } from '../support/browser';
import { addCustomer, PASSWORD } from '../support/client';
import { clip } from '../support/clips';
import { addCaptions, addUploadedVideo, addVideo, complete, encoded, progressOf } from '../support/course';
import { addPicture } from '../support/pictures';
import { enterTunnel, loseNextAnswer, LOST_ON_PURPOSE } from '../support/poor-line';
import { startWildheart } from '../support/process';
import { addChallenge } from '../support/programmes';
import { savedTraces, saveModule } from '../support/saving';
import { scratchFolder, waitFor } from '../support/scratch';
import { sound } from '../support/sounds';

test.use({ viewport: PHONE, serviceWorkers: 'allow' });
test.beforeEach(({ tolerated }) => tolerated.push(LOST_ON_PURPOSE));

const QUESTION = 'Wo hast du Ja gesagt?';
const MODULE = '/videomaterialen/1';

const notice = (page: Page) => page.getByText('Offline. Deine Eingaben bleiben erhalten.');
const bar = (page: Page) => page.getByRole('status').filter({ hasText: /Noch nicht gesendet|Nicht gespeichert/ });
const tab = (page: Page, name: string) => link(page.getByRole('navigation', { name: 'Bereiche' }), name);
const lesson = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });
const row = (page: Page, name: string) => rowsOf(page, 'Lektionen').filter({ hasText: name });
const expectStates = (page: Page, states: string[]) =>
  expect
    .poll(() => rowsOf(page, 'Lektionen').evaluateAll((rows) => rows.map((each) => each.dataset.state)))
    .toEqual(states);
const secondOf = (page: Page) => page.locator('video').evaluate((video: any) => video.currentTime);

async function writeNote(page: Page, text: string) {
  await field(page, 'Neue Notiz').fill(text);
  await button(page, 'Notiz speichern').click();
  await expect(rowsOf(page, 'Notizen').filter({ hasText: text })).toBeVisible();
}

/** Completes the open lesson, and opens the next from the list. */
async function goOn(page: Page, next: string) {
  await button(page, /^Erledigt, /).click();
  await row(page, next).getByRole('button').click();
  await expect(lesson(page, next)).toBeVisible();
}

/** Four texts in a saved module 1, and one in module 2. */
async function saveTexts(page: Page, { admin }) {
  await admin.patch('programmes/1', { offline: true });
  const texts = [];
  for (const name of ['Eins', 'Zwei', 'Drei', 'Vier'])
    texts.push(await addVideo(admin, 1, name, { text: `Text ${name}` }));
  const later = await addVideo(admin, 2, 'Später', { text: 'Geheim' });
  const customer = await addCustomer(admin);
  await visit(page, customer, MODULE);
  await saveModule(page);
  return { customer, texts, later };
}

test('with the server stopped and the browser reopened she plays, seeks, writes and completes, and all of it arrives', async ({
  playwright,
  launchOptions,
  academy,
}) => {
  const { admin } = academy;
  await admin.patch('programmes/1', { offline: true });
  const first = await addUploadedVideo(admin, 1, 'Ankommen', clip('mp4', 60));
  await addCaptions(admin, `videos/${first.id}`);
  const exercise = await addQuestions(admin, [{ kind: 'text', text: QUESTION }]);
  const picture = await addPicture(admin);
  await admin.patch(`videos/${exercise.id}`, {
    text: `Sieh hin.\n\n${picture.markdown.replace('![]', '![Ein Zaun]')}`,
  });
  const third = await addUploadedVideo(admin, 1, 'Nachklang', clip('mp4', 60));
  const fourth = await addVideo(admin, 1, 'Rückblick', { text: 'Zum Schluss' });
  const customer = await addCustomer(admin);
  await customer.post(`videos/${first.id}/notes`, { seconds: 2, text: 'Von zu Hause' });
  await encoded(admin);
  for (const { id } of [first, third]) await waitFor('the sound', async () => (await admin.get(`videos/${id}`)).sound);

  const profile = scratchFolder();
  const crashes: Error[] = [];
  let browser: BrowserContext;
  async function openBrowser(path: string) {
    await browser?.close();
    browser = await playwright.chromium.launchPersistentContext(profile, launchOptions);
    browser.on('weberror', (error) => crashes.push(error.error()));
    const [page] = browser.pages();
    await page.goto(academy.url + path);
    return page;
  }
  let restarted;
  try {
    let page = await openBrowser(MODULE);
    await logInThroughForm(page, 'kundin', PASSWORD);
    await expectPath(page, MODULE);
    await saveModule(page, 'video');
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match('/gespeichert/kopie/api/check-ins'))))
      .toBe(true);
    await academy.stop();

    page = await openBrowser('/dashboard');
    await expect(notice(page)).toBeVisible();
    await link(page, 'Jetzt starten').click();
    await expect.poll(() => secondOf(page)).toBeGreaterThan(0.2);
    await page.locator('video').evaluate((video: any) => (video.currentTime = 40));
    await expect.poll(() => secondOf(page)).toBeGreaterThan(40.2);
    await page.getByRole('tab', { name: 'Transkript' }).click();
    await expect(page.getByRole('tabpanel')).toContainText('Ein Nein ist ein ganzer Satz.');
    await page.locator('video').evaluate((video: any) => (video.pause(), (video.textTracks[0].mode = 'hidden')));
    await expect.poll(() => page.locator('video').evaluate((video: any) => video.textTracks[0].cues?.length)).toBe(2);
    await page.getByRole('tab', { name: 'Notizen' }).click();
    await expect(rowsOf(page, 'Notizen')).toHaveText([/Von zu Hause/]);
    await writeNote(page, 'Im Tunnel');

    await goOn(page, 'Deine drei Grenzen');
    const fence = page.getByRole('img', { name: 'Ein Zaun' });
    await expect.poll(() => fence.evaluate((image: any) => image.naturalWidth)).toBeGreaterThan(0);
    await field(page, QUESTION).fill('Am Freitag');
    await goOn(page, 'Nachklang');
    await expect.poll(() => secondOf(page)).toBeGreaterThan(0.2);
    await page.locator('video').evaluate((video: any) => (video.pause(), (video.currentTime = 20)));
    await expect(field(page, 'Neue Notiz')).toHaveAttribute('placeholder', /0:20/);
    await writeNote(page, 'Zwei Lektionen weiter');

    await page.goto(`${academy.url}/workbook?teil=tagebuch`);
    await field(page, 'Neuer Eintrag').fill('Ein ruhiger Morgen');
    await button(page, /speichern/i).click();
    await tab(page, 'Start').click();
    await expect(link(page, 'Weiter ansehen')).toHaveAttribute('href', `${MODULE}?video=${third.id}`);
    await expect(page.getByRole('banner')).toContainText('50 %');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await page.goto(academy.url + MODULE);
    await expectStates(page, ['done', 'done', 'open', 'locked']);
    await expect(bar(page)).toContainText('2 Notizen, 1 Antwort, 1 Tagebucheintrag, 2 erledigte Lektionen');
    expect(await violations(page, 'a module without a connection')).toEqual([]);

    const refused = [];
    page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
    restarted = await startWildheart(['serve'], { env: academy.env });
    await expect(notice(page)).toBeHidden();
    await expect(bar(page)).toHaveCount(0);
    await expectStates(page, ['done', 'done', 'open', 'locked']);
    expect({ refused, crashes }).toEqual({ refused: [], crashes: [] });

    const { user } = await customer.post('user/refresh');
    expect(user.progress).toMatchObject({ [first.key]: 'completed', [exercise.key]: 'completed' });
    expect(user.progress[fourth.key]).toBeUndefined();
    expect(user).toMatchObject({ latestCompletion: exercise.id, nextVideo: { videoId: third.id, seconds: 20 } });
    expect((await customer.get(`videos/${first.id}`)).seconds).toBeGreaterThanOrEqual(40);
    expect(await customer.get('notes')).toMatchObject([
      { text: 'Von zu Hause' },
      { videoId: first.id, text: 'Im Tunnel' },
      { videoId: third.id, seconds: 20, text: 'Zwei Lektionen weiter' },
    ]);
    expect((await customer.get(`videos/${exercise.id}/answers`)).answers).toMatchObject([{ value: 'Am Freitag' }]);
    expect(await customer.get('journal')).toMatchObject([{ text: 'Ein ruhiger Morgen' }]);

    // What has left the outbox is in the device's copies.
    await restarted.stop();
    await page.goto(`${academy.url}${MODULE}?video=${exercise.id}`);
    await expect(field(page, QUESTION)).toHaveValue('Am Freitag');
    await page.goto(`${academy.url}/meine-notizen`);
    await expect(page.getByText('Zwei Lektionen weiter')).toBeVisible();
  } finally {
    await browser?.close();
    await restarted?.stop();
  }
});

test('on a line that hangs she goes through the module and no further, takes it back, and it arrives in order', async ({
  page,
  context,
  academy,
  tolerated,
}) => {
  tolerated.push(/status of 403.*position/);
  const { customer, texts, later } = await saveTexts(page, academy);
  const hanging = [];
  let isHanging = true;
  await context.route('**/api/**', (route) => (isHanging ? void hanging.push(route) : route.fallback()));
  await page.goto(`${academy.url}${MODULE}?video=${texts[2].id}`);
  await expect(notice(page)).toBeVisible();
  await expectStates(page, ['open', 'locked', 'locked', 'locked']);
  await page.goto(academy.url + MODULE);
  await button(page, 'Lesen').click();
  for (const next of ['Zwei', 'Drei', 'Vier']) await goOn(page, next);
  await expect(page.getByText('Text Vier')).toBeVisible();
  await button(page, /^Erledigt, /).click();
  await expect(page.getByRole('region', { name: 'Geschafft' })).toContainText('sobald du wieder Verbindung hast');
  await tab(page, 'Start').click();
  await expect(page.getByRole('main')).toContainText('Weiter geht es, sobald du wieder Verbindung hast');
  await page.goBack();
  for (const name of ['Vier', 'Drei', 'Zwei', 'Eins']) await button(row(page, name), 'Doch nicht erledigt').click();
  await expectStates(page, ['open', 'locked', 'locked', 'locked']);
  await button(page, 'Lesen').click();
  for (const next of ['Zwei', 'Drei']) await goOn(page, next);

  const answered = [];
  page.on('response', (response) => {
    if (/(updateprogress|completion)$/.test(response.url()))
      answered.push(response.request().postDataJSON()?.completed ?? 'undo');
  });
  await loseNextAnswer(page, '**/api/videos/*/completion');
  isHanging = false;
  await Promise.allSettled(hanging.map((route) => route.abort()));
  // Only the first completion had left the device, so only that one is taken back by a call.
  await expect.poll(() => answered).toEqual([texts[0].key, 'undo', texts[0].key, texts[1].key]);
  const progress = await progressOf(customer);
  expect([...texts, later].map(({ key }) => progress[key])).toEqual([
    'completed',
    'completed',
    'unlocked',
    undefined,
    undefined,
  ]);
});

test('a lesson that the coach puts in meanwhile, and another device, cost her no completion and no note', async ({
  page,
  academy,
  tolerated,
}) => {
  tolerated.push(/status of 403/);
  const { customer, texts } = await saveTexts(page, academy);
  const leaveTunnel = await enterTunnel(page);
  await button(page, 'Lesen').click();
  for (const next of ['Zwei', 'Drei']) await goOn(page, next);
  await writeNote(page, 'Zu Drei');
  await button(page, 'Schließen').click();

  await addVideo(academy.admin, 1, 'Dazwischen', { text: 'Neu', before: texts[1].id });
  await complete(customer, texts[0]);
  await leaveTunnel();
  await expect(bar(page)).toContainText('Nicht gespeichert: 1 erledigte Lektion');
  await expectStates(page, ['done', 'open', 'locked', 'locked', 'locked']);
  await expect.poll(() => customer.get('notes')).toMatchObject([{ title: 'Drei', text: 'Zu Drei' }]);

  await button(page, 'Lesen').click();
  await button(page, /^Erledigt, /).click();
  await expect.poll(async () => (await progressOf(customer))[texts[2].key]).toBe('unlocked');
});

test('a new first lesson costs her no completion from the tunnel, and brings back none that she undid', async ({
  page,
  academy,
  tolerated,
}) => {
  tolerated.push(/status of 403/);
  const { customer, texts } = await saveTexts(page, academy);
  const leaveTunnel = await enterTunnel(page);
  await button(page, 'Lesen').click();
  await button(page, /^Erledigt, /).click();
  await button(row(page, 'Eins'), 'Doch nicht erledigt').click();
  await button(page, 'Lesen').click();
  await button(page, /^Erledigt, /).click();
  await expectStates(page, ['done', 'open', 'locked', 'locked']);

  await addVideo(academy.admin, 1, 'Willkommen', { text: 'Neu', before: texts[0].id });
  await leaveTunnel();
  await expectStates(page, ['open', 'locked', 'locked', 'locked', 'locked']);
  await button(bar(page), 'Ansehen').click();
  await expect(rowsOf(page, 'Noch nicht gesendet')).toHaveText([/Eins.*Erledigt.*zählt auch das hier/]);
  await page.keyboard.press('Escape');
  await button(page, 'Lesen').click();
  await button(page, /^Erledigt, /).click();
  await expect.poll(async () => (await progressOf(customer))[texts[0].key]).toBe('completed');
});

test('in her second programme the device goes on at the second where she stopped', async ({ page, academy }) => {
  const { admin } = academy;
  const { programme, pack, module, X, Y } = await addChallenge(admin);
  await admin.patch(`programmes/${programme.id}`, { offline: true });
  const { id } = await addUploadedVideo(admin, module.id, 'Atem', sound('mp3', 600));
  for (const linked of [X, Y]) await admin.delete(`videos/${linked.id}`);
  const customer = await addCustomer(admin);
  await admin.post(`customers/${customer.user.id}/enrolments`, { package: pack.label });
  await visit(page, customer, `/videomaterialen/${module.id}`);
  await saveModule(page);
  const heardSecond = () => page.locator('audio').evaluate((audio: any) => audio.currentTime);
  await button(page, 'Anhören').click();
  await expect.poll(heardSecond).toBeGreaterThan(0.2);
  await page.locator('audio').evaluate((audio: any) => (audio.pause(), (audio.currentTime = 400)));
  await expect.poll(async () => (await customer.get(`videos/${id}`)).seconds).toBe(400);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain('outbox/');

  await enterTunnel(page);
  await page.reload();
  await expect.poll(heardSecond).toBeGreaterThanOrEqual(400);
});

test('with nothing saved she still sees her course, is told what needs a connection, and it mends itself', async ({
  page,
  academy,
}) => {
  await addVideo(academy.admin, 1, 'Eins', { text: 'Text Eins' });
  const leaveTunnel = await enterTunnel(page);
  await visit(page, await addCustomer(academy.admin), '/dashboard');
  await expect(notice(page)).toBeVisible();
  await expect(page.getByRole('banner')).toContainText('0 %');
  await link(page, 'Jetzt starten').click();
  await expect(lesson(page, 'Eins')).toContainText('nicht auf diesem Gerät gespeichert');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await leaveTunnel();
  await expect(page.getByText('Text Eins')).toBeVisible();
  await expect(notice(page)).toBeHidden();
  expect(await savedTraces(page)).toEqual([]);
});
