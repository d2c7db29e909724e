import { expect } from '@playwright/test';
import { expectTitle, test, visit } from '../support/browser';

async function transferredScriptKiB(page) {
  await page.waitForLoadState('networkidle');
  const sizes = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .map((entry: any) => entry.transferSize),
  );
  expect(Math.min(...sizes), 'no script comes from the cache').toBeGreaterThan(0);
  return sizes.reduce((sum, size) => sum + size) / 1024;
}

test('the login page transfers at most 125 KiB of JavaScript', async ({ page, demo }) => {
  await page.goto(`${demo.url}/einloggen`);
  await expectTitle(page, 'Willkommen zurück');
  const size = await transferredScriptKiB(page);
  console.log(`Login page: ${size.toFixed(1)} KiB of JavaScript`);
  expect(size).toBeLessThanOrEqual(125);
});

test('the module list transfers at most 165 KiB of JavaScript', async ({ page, demo }) => {
  await visit(page, await demo.member('anna'), '/videomaterialen');
  await expect(page.getByRole('link', { name: 'Gesunde Grenzen' })).toBeVisible();
  const size = await transferredScriptKiB(page);
  console.log(`Module list: ${size.toFixed(1)} KiB of JavaScript`);
  expect(size).toBeLessThanOrEqual(165);
});
