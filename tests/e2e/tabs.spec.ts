import { expect } from '@playwright/test';
import { button, expectPath, expectTitle, link, PHONE, rowsOf, test, visit } from '../support/browser';
import { addCustomer, PASSWORD } from '../support/client';
import { addChallenge } from '../support/programmes';

test.use({ viewport: PHONE, contextOptions: { reducedMotion: 'reduce' } });

const tabs = (page) => page.getByRole('navigation', { name: 'Bereiche' });
const tab = (page, name: string) => tabs(page).getByRole('link', { name });
const expectTabs = (page, ...names: string[]) =>
  expect(tabs(page).getByRole('link')).toHaveText(names.map((name) => new RegExp(`^${name}`)));
const scrollOf = (page) => page.evaluate(() => scrollY);
const topOf = async (element) => Math.round((await element.boundingBox()).y);

/** In steps, as a thumb does, so that each row on the way is laid out. */
async function scrollDown(page, pixels: number) {
  await expect(page.locator('[data-skeleton]')).toHaveCount(0);
  await page.evaluate(async (steps) => {
    for (let step = 0; step < steps; step++) {
      scrollBy(0, 200);
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }
  }, pixels / 200);
}

test('a customer gets around by her tabs, which cover nothing and leave paper alone', async ({ page, demo }) => {
  await visit(page, await demo.member('anna'), '/videomaterialen/5');
  await expectTabs(page, 'Start', 'Kurs', 'Workbook', 'Termine', 'Support');
  await expect(tabs(page).locator('[aria-current]')).toHaveText(/^Kurs/);
  const header = page.getByRole('banner');
  await expect(header).toContainText(/Willkommen Anna Beispiel.*\d\d:\d\d.*Prozent des abgeschlossenen Kurses30 %/);
  expect((await header.boundingBox()).height).toBeLessThanOrEqual(100);

  await tab(page, 'Kurs').click();
  await expectTitle(page, 'Videomaterialien');
  await expect(link(page, /^Weiter mit Modul 5/)).toBeInViewport();
  await expect(link(page, /^Weiter mit Modul 5/)).toHaveAttribute('href', '/videomaterialen/5');
  await scrollDown(page, 600);
  const entries = await page.evaluate(() => history.length);
  await tab(page, 'Kurs').click();
  await expect.poll(() => scrollOf(page)).toBe(0);
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await tab(page, 'Support').click();
  await expectTitle(page, 'Support');
  for (const viewport of [{ width: 844, height: 390 }, PHONE]) {
    await page.setViewportSize(viewport);
    await expect(async () => {
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      const footer = await page.getByRole('contentinfo').boundingBox();
      expect(footer.y + footer.height).toBeLessThanOrEqual((await topOf(tabs(page))) + 1);
    }).toPass();
  }

  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setSafeAreaInsetsOverride', { insets: { bottom: 34 } });
  const bottomOf = async (element) => (await topOf(element)) + (await element.boundingBox()).height;
  await expect.poll(() => bottomOf(tabs(page))).toBe(PHONE.height - 34);

  // A headless browser has no keyboard that could shrink what is visible.
  const showOnly = (height: number) =>
    page.evaluate((value) => {
      Object.defineProperty(visualViewport, 'height', { value, configurable: true });
      visualViewport.dispatchEvent(new Event('resize'));
    }, height);
  await showOnly(500);
  await expect(tabs(page)).toBeHidden();
  await showOnly(PHONE.height);
  await expect(tabs(page)).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(tabs(page)).toBeHidden();
});

test('everybody has the tabs that lead somewhere, and "Termine" holds all her calls', async ({ page, academy }) => {
  const { admin } = academy;
  const { pack } = await addChallenge(admin);
  const jana = await addCustomer(admin, 'jana', { package: pack.label });
  await visit(page, jana, '/dashboard');
  await expectTitle(page, 'Schön, dass du da bist, Anna.');
  await expectTabs(page, 'Start', 'Kurs', 'Support');

  const date = new Date(Date.now() + 10 * 86_400_000).toISOString().slice(0, 10);
  const anna = await addCustomer(admin, 'anna');
  for (const { user } of [jana, anna])
    await admin.post(`customers/${user.id}/one-to-one-calls`, { date, time: '09:15', held: false });
  await page.reload();
  await tab(page, 'Termine').click();
  await expect(rowsOf(page, 'Deine 1:1-Calls')).toHaveText([/Vereinbart: .*9:15/]);

  await visit(page, anna, '/gruppencalls');
  await expect(rowsOf(page, 'Deine 1:1-Calls')).toHaveText([/Vereinbart: .*9:15/, /Folgt am Ende/]);
  await expect(rowsOf(page, 'Nächste Calls')).toContainText(['Gruppencall', /1:1-Call.*9:15/, 'Gruppencall']);

  await admin.post(`customers/${anna.user.id}/pause`, {});
  await page.goto(`${academy.url}/dashboard`);
  await expectTabs(page, 'Start', 'Notizen', 'Support', 'Profil');

  await visit(page, admin, `/kunden/${anna.user.id}`);
  await expectTabs(page, 'Start', 'Kunden', 'Inhalte', 'Termine', 'Anfragen');
  await expect(tabs(page).locator('[aria-current]')).toHaveText('Kunden');
});

test('"Termine" shows her next call when the schedule cannot be loaded', async ({ page, demo, tolerated }) => {
  tolerated.push(/net::ERR_/);
  await page.route('**/api/group-calls', (route) => route.abort());
  await visit(page, await demo.member('anna'), '/gruppencalls');
  await expect(link(page.getByRole('region', { name: 'Nächster Gruppencall' }), /^Teilnehmen/)).toBeVisible();
  await expect(rowsOf(page, 'Nächste Calls')).toHaveCount(0);
});

test('Back finds her place: after a page, the player, a reload, late data and an unfolded list', async ({
  page,
  demo,
}) => {
  await visit(page, await demo.member('anna'), '/videomaterialen');
  const module = link(page, 'Gesunde Grenzen');
  await expect(module).toBeAttached();
  await scrollDown(page, 600);
  const moduleTop = await topOf(module);
  await module.click();
  await expectTitle(page, 'Gesunde Grenzen');
  expect(await scrollOf(page)).toBe(0);

  await scrollDown(page, 200);
  const inModule = await scrollOf(page);
  expect(inModule).toBeGreaterThan(0);
  await button(page, 'Vorschau').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await scrollOf(page)).toBe(inModule);

  // The reload empties the cache, and the list waits for this call.
  const held = [];
  await page.route('**/api/home', (route) => held.push(route));
  await page.reload();
  await expectTitle(page, 'Gesunde Grenzen');
  await page.goBack();
  await expectTitle(page, 'Videomaterialien');
  await expect(module).toHaveCount(0);
  await Promise.all(held.map((route) => route.continue()));
  await page.unrouteAll();
  await expect.poll(() => topOf(module)).toBe(moduleTop);

  for (const wayBack of [link(page, 'Videomaterialien'), tab(page, 'Kurs')]) {
    await module.click();
    await expectTitle(page, 'Gesunde Grenzen');
    await wayBack.click();
    await expect.poll(() => topOf(module)).toBe(moduleTop);
  }

  await tab(page, 'Termine').click();
  await button(page, 'Mehr Termine').click();
  await scrollDown(page, 1000);
  const call = rowsOf(page, 'Nächste Calls').nth(15);
  const callTop = await topOf(call);
  await tab(page, 'Support').click();
  await expectTitle(page, 'Support');
  await page.goBack();
  await expect.poll(() => topOf(call)).toBe(callTop);
});

test('Back finds the same row in a list that draws only some of its rows', async ({ page, academy: { admin } }) => {
  for (let number = 1; number <= 70; number++)
    await admin.post('user', {
      firstname: 'Kundin',
      lastname: `Nummer ${number}`,
      username: `kundin${number}`,
      email: `kundin${number}@example.org`,
      password: PASSWORD,
    });
  await visit(page, admin, '/aktive-kunden');
  await expect(rowsOf(page, 'Aktive Kunden').first()).toBeVisible();
  await scrollDown(page, 4000);
  const middleRow = () =>
    page.evaluate(() => {
      const row = document.elementFromPoint(100, 400).closest('[aria-posinset]');
      return row && [Number(row.ariaPosInSet), Math.round(row.getBoundingClientRect().top)];
    });
  await expect.poll(async () => (await middleRow())?.[0]).toBeGreaterThan(15);
  const before = await middleRow();
  await tab(page, 'Anfragen').click();
  await expectPath(page, '/anfragen');
  await expectTitle(page, 'Anfragen');
  await page.goBack();
  await expect.poll(middleRow).toEqual(before);
});
