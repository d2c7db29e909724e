import { expect } from '@playwright/test';
import { expectTitle, test, visit } from '../support/browser';

/** Gives a function that adds up the scripts so far as they came over the wire, with their headers. */
function weighScripts(page) {
  const sizes = [];
  page.on('request', (request) => request.url().endsWith('.js') && sizes.push(request.sizes()));
  return async () => {
    await page.waitForLoadState('networkidle');
    const bytes = (await Promise.all(sizes)).map((size) => size.responseBodySize + size.responseHeadersSize);
    expect(Math.min(...bytes), 'no script comes from the cache').toBeGreaterThan(0);
    return bytes.reduce((sum, size) => sum + size) / 1024;
  };
}

test('the login page transfers at most 125 KiB of JavaScript', async ({ page, demo }) => {
  const weigh = weighScripts(page);
  await page.goto(`${demo.url}/einloggen`);
  await expectTitle(page, 'Willkommen zurück');
  expect(await weigh()).toBeLessThanOrEqual(125);
});

test('the module list transfers at most 165 KiB of JavaScript, with what it loads ahead', async ({ page, demo }) => {
  const weigh = weighScripts(page);
  await Promise.all([
    page.waitForResponse(/assets\/modal-/),
    visit(page, await demo.member('anna'), '/videomaterialen'),
  ]);
  await expect(page.getByRole('link', { name: 'Gesunde Grenzen' })).toBeVisible();
  expect(await weigh()).toBeLessThanOrEqual(165);
  const loaded = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .join(),
  );
  expect(loaded).toContain('/course-');
  expect(loaded, "the login's form library").not.toContain('/forms-');
});

test('a module transfers at most 165 KiB of JavaScript, with the player that it loads ahead', async ({
  page,
  demo,
}) => {
  const weigh = weighScripts(page);
  await Promise.all([
    page.waitForResponse(/assets\/player-/),
    visit(page, await demo.member('anna'), '/videomaterialen/5'),
  ]);
  await expectTitle(page, 'Gesunde Grenzen');
  expect(await weigh()).toBeLessThanOrEqual(165);
});

for (const username of ['anna', 'admin'])
  test(`the dashboard of ${username} loads no form library`, async ({ page, demo }) => {
    const scripts = [];
    page.on('request', (request) => scripts.push(request.url()));
    await visit(page, await demo.member(username), '/dashboard');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await page.waitForLoadState('networkidle');
    expect(scripts.join()).toContain('/course-');
    expect(scripts.join()).not.toContain('/forms-');
  });
