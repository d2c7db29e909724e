import { expect } from '@playwright/test';
import { violations } from '../support/accessibility';
import { addQuestions } from '../support/answers';
import {
  button,
  expectPath,
  expectPlaying,
  expectTitle,
  expectToast,
  field,
  fillIn,
  link,
  openTab,
  PHONE,
  test,
  visit,
} from '../support/browser';
import { addCustomer } from '../support/client';
import { addUploadedVideo, addVideo, complete } from '../support/course';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const ONLY_LOOKING = 'In dieser Ansicht kannst du nur schauen. Es wird nichts gespeichert, gesendet oder geändert.';
const barOf = (page) => page.locator('[aria-label=Kundenansicht]');

const deviceOf = (page) => page.evaluate(async () => ({ stored: { ...localStorage }, caches: await caches.keys() }));

test('the coach walks through her academy, and neither the customer nor the device keeps a trace', async ({
  page,
  context,
  academy: { admin, url },
}) => {
  const exercise = await addQuestions(
    admin,
    ['Geteilt', 'Privat'].map((text) => ({ kind: 'text', text })),
  );
  await addUploadedVideo(admin, 1, 'Ankommen');
  await addVideo(admin, 2, 'Später');
  const customer = await addCustomer(admin);
  const [shared, hidden] = exercise.questions.map(({ id }) => `questions/${id}/answer`);
  await customer.put(shared, { value: 'Das darfst du lesen', shared: true });
  await customer.put(hidden, { value: 'streng geheim' });
  await customer.put('journal/eintrag', { text: 'streng geheim' });
  await complete(customer, exercise);
  async function hers() {
    const { progress, nextVideo } = (await customer.post('user/refresh')).user;
    return { progress, nextVideo, requests: await customer.get('user/requests') };
  }
  const before = await hers();

  const ownTab = await context.newPage();
  await visit(ownTab, admin, '/support');
  await field(ownTab, 'Nachricht').fill('Mein Entwurf');
  await expect.poll(async () => JSON.stringify(await deviceOf(ownTab))).toContain('Mein Entwurf');
  await page.goto(`${url}/kunden/2`);
  await expectTitle(page, 'Anna Beispiel');
  await ownTab.evaluate(() => caches.open('saved-1'));
  const [device, cookies] = [await deviceOf(ownTab), await context.cookies()];
  const changes = [];
  page.on('request', (request) => request.method() !== 'GET' && changes.push(new URL(request.url()).pathname));

  await link(page, 'Als Anna ansehen').click();
  await expectTitle(page, 'Schön, dass du da bist, Anna.');
  await expect(barOf(page)).toContainText('Du siehst die Academy als Anna Beispiel', { useInnerText: true });
  await expect(page).toHaveTitle(/^Ansicht: /);
  await button(page, 'Was ist gesperrt?').click();
  await expect(page.getByRole('dialog')).toContainText('Anna fehlt davor noch „Ankommen“ in Modul 1.');
  await page.keyboard.press('Escape');

  await link(page, 'Videomaterialien').first().click();
  await link(page, 'Modul 2').click();
  await page.reload();
  await expectPath(page, '/ansicht/2/videomaterialen/2');
  await expect(barOf(page)).toContainText('Die Lektionen öffnen sich der Reihe nach.');
  await page.goBack();
  await link(page, 'Modul 1').click();

  await button(page, 'Noch einmal öffnen').click();
  await expect(page.getByRole('dialog')).toContainText('Das darfst du lesen');
  await expect(field(page, 'Privat')).toBeDisabled();
  await expect(field(page, 'Privat')).toHaveValue('');
  await page.keyboard.press('Escape');
  await button(page, 'Vorschau').click();
  await expectPlaying(page);
  await expect(page.getByText('Notizen sind privat')).toBeVisible();
  await button(page, /^Erledigt/).click();
  await expectToast(page, ONLY_LOOKING);
  // The bar lies above the player too.
  await barOf(page).locator('a').click({ trial: true });
  await page.keyboard.press('Escape');

  await link(page, 'Workbook').first().click();
  await expect(page.getByText('Das darfst du lesen')).toBeVisible();
  await openTab(page, 'Tagebuch');
  await expect(page.getByText('Das Tagebuch ist privat')).toBeVisible();
  await link(page, 'Support').first().click();
  await expect(field(page, 'Nachricht')).toHaveValue('');
  await fillIn(page, { Thema: 'Probe', Nachricht: 'Aus der Ansicht' });
  await expect(page.locator('[data-toast]')).toHaveCount(0, { timeout: 10_000 });
  await button(page, 'Senden').click();
  await expectToast(page, ONLY_LOOKING);

  expect([...new Set(changes)].sort()).toEqual(['/api/customers/2/view', '/api/user/refresh']);
  expect([await hers(), await deviceOf(ownTab), await context.cookies()]).toEqual([
    before,
    device,
    // The coach's own tabs renew her cookie.
    cookies.map((cookie) => ({ ...cookie, expires: expect.any(Number) })),
  ]);
  await expect(ownTab.getByText('Willkommen Maria Muster')).toBeVisible();
  await link(page, 'Ansicht beenden').click();
  await expectPath(page, '/kunden/2');
  await expect(page.getByText('Willkommen Maria Muster')).toBeVisible();
});

test("it says why she has no access, and ends with the coach's login", async ({
  page,
  context,
  academy: { admin, url },
}) => {
  await admin.post('user', { firstname: 'Nora', lastname: 'Neu', email: 'nora@example.org' });
  await admin.post('customers/2/pause');
  await page.setViewportSize(PHONE);
  await visit(page, admin, '/ansicht/2/dashboard');
  await expect(page.getByText('Du machst gerade Pause')).toBeVisible();
  await expect(barOf(page)).toContainText(/Kein Zugang, weil du .* pausiert hast\. .* Nora hat noch kein Passwort/);

  const ownTab = await context.newPage();
  await ownTab.goto(`${url}/profil`);
  await button(ownTab, 'Abmeldung').click();
  await expect(page.getByText('Die Ansicht ist beendet')).toBeVisible();
  await expect(page.getByText('Nora')).toHaveCount(0);
  expect(await violations(page, 'the ended view')).toEqual([]);
  await button(page, 'Neu öffnen').click();
  await expectPath(page, '/einloggen');
});
