import { expect } from '@playwright/test';
import {
  button,
  expectTitle,
  expectToast,
  field,
  fillIn,
  link,
  rowsOf,
  storedUser,
  test,
  visit,
} from '../support/browser';

const htmlPage = (status: number) => (route) =>
  route.fulfill({ status, contentType: 'text/html', body: '<h1>nginx</h1>' });

test("a proxy's error page or a lost connection gives a German message, and keeps the form and the login", async ({
  page,
  demo,
  tolerated,
}) => {
  tolerated.push(/Failed to load resource.*user\/support/);
  await visit(page, await demo.member('anna'), '/support');
  await fillIn(page, { Thema: 'Ton', Nachricht: 'Mein langer Text' });
  const outages = [
    [htmlPage(413), 'Das ist zu groß. Bitte wähle eine kleinere Datei oder kürze den Text.'],
    [htmlPage(502), 'Die Academy ist gerade nicht erreichbar. Bitte versuch es gleich noch einmal.'],
    [(route) => route.abort(), 'Keine Verbindung. Bitte prüfe deine Internetverbindung und versuch es noch einmal.'],
  ] as const;

  for (const [answer, message] of outages) {
    await page.route('**/api/user/support', answer, { times: 1 });
    await button(page, 'Senden').click();
    await expectToast(page, message);
    await expect(page.getByRole('progressbar', { name: 'Wird geladen' })).toHaveCount(0);
    await expect(field(page, 'Nachricht')).toHaveValue('Mein langer Text');
    expect((await storedUser(page)).jwt).not.toBe('');
  }
});

test('a start without a connection logs nobody out, and a list can be tried again', async ({
  page,
  demo,
  tolerated,
}) => {
  tolerated.push(/ERR_FAILED/);
  await page.route('**/api/**', (route) => route.abort());
  await visit(page, await demo.member('anna'), '/videomaterialen-gruppe');
  await expect(page.getByText('sobald du wieder Verbindung hast')).toBeVisible();
  await page.route('**/api/site', (route) => route.continue());
  await expect(page.getByText('Das ließ sich nicht laden')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Noch einmal versuchen').click();
  await expect(page.getByRole('list', { name: 'Aufzeichnungen' })).toBeVisible();
});

test.describe('a tab from before an update', () => {
  async function openSupport(page, demo, times?: number) {
    await visit(page, await demo.member('anna'), '/profil');
    await expectTitle(page, 'Profil');
    await page.route('**/assets/support-*.js', (route) => route.fulfill({ status: 404 }), { times });
    const loads = [];
    page.on('request', (request) => request.isNavigationRequest() && loads.push(request.url()));
    await link(page, 'Support').click();
    return loads;
  }
  test.beforeEach(({ tolerated }) => tolerated.push(/404.*support-/, /dynamically imported module/));

  test('reloads once and shows the wanted page', async ({ page, demo }) => {
    const loads = await openSupport(page, demo, 1);
    await expectTitle(page, 'Support');
    expect(loads).toEqual([`${demo.url}/support`]);
  });

  test('keeps its page when the server is out of reach', async ({ page, demo, tolerated }) => {
    tolerated.push(/ERR_FAILED/);
    await page.route(`${demo.url}/`, (route) => route.abort());
    const [, loads] = await Promise.all([
      page.waitForEvent('requestfailed', (request) => request.method() === 'HEAD'),
      openSupport(page, demo),
    ]);
    await expect(button(page, 'Seite neu laden')).toBeVisible();
    expect(loads).toEqual([]);
  });

  test('does not loop when the reload does not help', async ({ page, demo }) => {
    const loads = await openSupport(page, demo);
    await expect.poll(() => loads.length).toBe(1);
    await page.waitForLoadState('networkidle');
    await expect(button(page, 'Seite neu laden')).toBeVisible();
    expect(loads).toHaveLength(1);
  });
});

test('the coach sees what is amiss with her academy, and where to mend it', async ({ page, academy, smtp }) => {
  await visit(page, academy.admin, '/einstellungen?bereich=zustand');
  const check = (subject: string) => rowsOf(page, 'Prüfungen').filter({ hasText: new RegExp(`^${subject}`) });
  await expect(check('E-Mail')).toContainText('In Ordnung');
  await expect(check('Vollständige Sicherung')).toContainText(/Bitte ansehen.*wildheart backup/);
  await smtp.stop();
  await button(page, 'Noch einmal prüfen').click();
  await expect(check('E-Mail')).toContainText('Störung');
  await link(check('E-Mail'), 'Mailserver prüfen').click();
  await expect(page.getByRole('heading', { name: 'Dein Mailserver' })).toBeVisible();
});
