import { expect, type Page } from '@playwright/test';
import { button } from './browser';

const QUALITIES = { sound: /^Nur Ton/, video: /^Kleines Video/ };

/** On a module's page. It leaves the popup open. A module without videos offers no quality. */
export async function startSaving(page: Page, quality?: keyof typeof QUALITIES) {
  await button(page, 'Offline').click();
  if (quality) await page.getByRole('radio', { name: QUALITIES[quality] }).check();
  await button(page, 'Modul speichern').click();
}

export const expectSaved = (page: Page) =>
  expect(page.getByText('Auf diesem Gerät gespeichert')).toBeVisible({ timeout: 60_000 });

/** It also puts the app on the device. The test must allow service workers, and the programme saving. */
export async function saveModule(page: Page, quality?: keyof typeof QUALITIES) {
  await startSaving(page, quality);
  await expectSaved(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

/** The names of all caches and keys of local storage that hold something saved. */
export const savedTraces = (page: Page) =>
  page.evaluate(async () =>
    [...(await caches.keys()), ...Object.keys(localStorage)].filter((name) => name.startsWith('saved-')),
  );
