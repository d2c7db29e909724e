import { devices, expect } from '@playwright/test';
import { violations } from '../support/accessibility';
import { button, expectTitle, expectToast, logInThroughForm, PHONE, rowsOf, test, visit } from '../support/browser';
import { addCustomer, PASSWORD } from '../support/client';
import { addTextExercise } from '../support/threads';

test.use({ viewport: PHONE, hasTouch: true, isMobile: true, contextOptions: { reducedMotion: 'reduce' } });

const hint = (page) => page.getByRole('complementary', { name: 'Als App installieren' });

/** Two lessons, so that a completion can be repeated. */
async function customerWithLessons(admin) {
  for (const question of ['Was war gut?', 'Was kommt?']) await addTextExercise(admin, [question]);
  return addCustomer(admin, 'anna');
}

/** Completes the open lesson, and leaves the next one if that opens. */
async function completeOne(page, percent: number) {
  await button(page, 'Öffnen').click();
  await button(page, 'Erledigt, weiter').click();
  await expect(page.locator('header').first()).toContainText(`${percent} %`);
  await expect(async () => {
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden({ timeout: 1000 });
  }).toPass();
}

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 15'].userAgent });

  test('the hint comes once, after a completion, and the steps stay in the menu', async ({ page, academy }) => {
    const anna = await customerWithLessons(academy.admin);
    await visit(page, anna, '/videomaterialen/1');
    await expect(button(page, 'Öffnen')).toBeVisible();
    await expect(hint(page)).toBeHidden();
    await completeOne(page, 50);
    await expect(hint(page)).toBeVisible();
    expect(await violations(page, 'the hint')).toEqual([]);
    await button(hint(page), 'So geht’s').click();
    await expect(rowsOf(page, 'So geht’s')).toContainText(['Teilen', 'Zum Home-Bildschirm', 'Hinzufügen']);
    expect(await violations(page, 'the steps')).toEqual([]);
    await button(page, 'Schließen').click();
    await expect(hint(page)).toBeHidden();

    await page.reload();
    await completeOne(page, 100);
    await button(page, 'Menü öffnen').click();
    await button(page, 'Als App installieren').click();
    await expect(page.getByText('Deshalb meldest du dich dort einmal neu an.')).toBeVisible();
    await expect(page.getByText('Dein Kurs, immer griffbereit')).toHaveCount(0);
  });
});

test("the browser's offer on the login page is kept until she wants it", async ({ page, academy }) => {
  await addCustomer(academy.admin, 'anna');
  await page.goto(academy.url);
  await expectTitle(page, 'Willkommen zurück');
  // A headless browser makes no offer of its own.
  const bannerMayShow = await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt', { cancelable: true }), {
        prompt: async () => ({ outcome: 'accepted' }),
      }),
    ),
  );
  expect(bannerMayShow).toBe(false);
  await logInThroughForm(page, 'anna', PASSWORD);
  await button(page, 'Menü öffnen').click();
  await button(page, 'Als App installieren').click();
  await button(page, 'Installieren').click();
  await expectToast(page, 'Die App wird installiert');

  // An offer works only once.
  await button(page, 'Als App installieren').click();
  await expect(rowsOf(page, 'So geht’s')).toContainText(['Zum Startbildschirm hinzufügen']);
});

test('the installed app says nothing of installing', async ({ page, academy }) => {
  // Chromium cannot emulate the display mode.
  await page.addInitScript(() => {
    const match = matchMedia.bind(window);
    window.matchMedia = (query) => match(query === '(display-mode: standalone)' ? 'all' : query);
  });
  const anna = await customerWithLessons(academy.admin);
  await visit(page, anna, '/videomaterialen/1');
  await completeOne(page, 50);
  await button(page, 'Menü öffnen').click();
  await expect(button(page, 'Abmeldung')).toBeVisible();
  await expect(page.getByText(/Als App installieren|immer griffbereit/)).toHaveCount(0);
});
