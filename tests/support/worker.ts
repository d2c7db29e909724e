import { expect, type Page } from '@playwright/test';
import { KEEP_APP_MESSAGE } from '../../src/common/releases';

/** The release that the device would start without a network, if it has one. */
export const keptRelease = (page: Page) =>
  page.evaluate(async () => {
    const html = await (await caches.match('/', { cacheName: 'app' }))?.text();
    return /data-release="(\w+)"/.exec(html ?? '')?.[1];
  });

/** Puts the app on the device, without the seconds that a page lets pass first. The test must allow service workers. */
export async function appIsKept(page: Page) {
  await page.evaluate(
    async (message) => (await navigator.serviceWorker.ready).active.postMessage(message),
    KEEP_APP_MESSAGE,
  );
  await expect.poll(() => keptRelease(page), { timeout: 60_000 }).toBeDefined();
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}
