import { defineConfig } from '@playwright/test';
import { findChromium, findTestBrowser } from './scripts/programs.js';

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
/** No page lives long enough to repay an optimising compiler, and a machine without a GPU would emulate one. */
const THRIFTY = ['--js-flags=--max-opt=1', '--disable-gpu'];

/** Chromium as people use it, for benchmarks and screenshots. */
export const usualBrowser = { executablePath: findChromium(), args: QUIET };

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  // With more workers than cores, the server's ffmpeg would starve at its low priority. `npm test` evens that out.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only the second time is listed as flaky, and has a race that wants mending.
  retries: process.env.CI ? 1 : 0,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    locale: 'de-DE',
    timezoneId: 'Europe/Berlin',
    viewport: { width: 1400, height: 900 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    // A service worker hides page loads from Playwright. The tests of the phone allow it.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findTestBrowser(), args: [...QUIET, ...THRIFTY] },
  },
});
