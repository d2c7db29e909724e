import { expect } from '@playwright/test';
import { button, expectTitle, expectToast, field, fillIn, link, rowsOf, test, visit } from '../support/browser';
import { addCourse } from '../support/course';

const videoNames = async (admin) => (await admin.get('modules/1')).videos.map(({ name }) => name);

test('the back button walks through the three modes, each with its empty state', async ({ page, academy }) => {
  const [choosePackage, uploadFirst] = [
    'Bitte wählen Sie links eines der Pakete aus.',
    'Bitte laden Sie zuerst einige Videos hoch.',
  ].map((text) => page.getByText(text));
  await visit(page, academy.admin, '/package-managment');
  await expect(choosePackage).toBeVisible();
  await button(page, /^WildHeart Elite/).click();
  await expect(rowsOf(page, 'Module')).toHaveCount(19);
  await button(page, 'Modul 15 Noch leer').click();
  await expect(uploadFirst).toBeVisible();
  await expect(page.getByText('Änderungen gelten für WildHeart Elite und WildHeart Ultimate.')).toBeVisible();

  await button(page, 'Zurück').click();
  await expect(uploadFirst).toBeHidden();
  await expect(rowsOf(page, 'Module')).toHaveCount(19);
  await button(page, 'Zurück').click();
  await expect(choosePackage).toBeVisible();
  await expect(button(page, 'Zurück')).toBeHidden();
});

test("Enter ends a name's editing and saves, Escape discards, and save-package refreshes the list", async ({
  page,
  academy,
}) => {
  await visit(page, academy.admin, '/package-managment?paket=1');
  await page.evaluate(() => addEventListener('save-package', () => (document.body.dataset.saved = 'yes')));
  const name = field(page, 'Name des Moduls');
  await button(page, 'Modul 1 umbenennen').click();
  await name.fill('Ankommen');
  await name.press('Enter');
  await expect(name).toBeHidden();
  await expectToast(
    page,
    'Du hast die Änderungen gespeichert. Sie gelten auch für WildHeart Elite und WildHeart Ultimate.',
  );
  await expect(page.locator('body')).toHaveAttribute('data-saved', 'yes');
  await expect(button(page, 'Ankommen umbenennen')).toBeFocused();

  await page.keyboard.press('Enter');
  await name.fill('Verworfen');
  await name.press('Escape');
  await page.getByLabel('Paket ist aktiv').uncheck();
  await expect(button(page, /^WildHeart Basic.*Inaktiv/)).toBeVisible();
  expect((await academy.admin.get('modules/1')).name).toBe('Ankommen');

  await academy.admin.put('paks/2', { pak: { name: '' } });
  await page.evaluate(() => dispatchEvent(new Event('save-package')));
  await expect(button(page, /^Keine Name/)).toBeVisible();
});

test('videos are ordered by dragging, and modules by keyboard', async ({ page, academy }) => {
  await addCourse(academy.admin);
  await visit(page, academy.admin, '/package-managment?modul=1');
  await button(page, 'C verschieben').hover();
  await page.mouse.down();
  const target = await button(page, 'A verschieben').boundingBox();
  await page.mouse.move(target.x + 10, target.y + 15, { steps: 12 });
  await expect(page.getByText('Über Platz 1 von 3.')).toBeAttached();
  await page.mouse.up();
  await expect.poll(() => videoNames(academy.admin)).toEqual(['C', 'A', 'B']);
  await expect(rowsOf(page, 'Videos')).toHaveText([/^C/, /^A/, /^B/]);

  await button(page, 'Modul 1 verschieben').press('Space');
  await expect(page.getByText(/(Aufgenommen von|Über) Platz 1 von 14\./)).toBeAttached();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByText('Über Platz 2 von 14.')).toBeAttached();
  await page.keyboard.press('Space');
  await expect
    .poll(async () => (await academy.admin.get('modules')).slice(0, 3).map(({ id }) => id))
    .toEqual([2, 1, 3]);
});

test('a module is created, filled by link, moved between packages and deleted', async ({
  page,
  academy,
  tolerated,
}) => {
  tolerated.push(/400.*\/videos/);
  const popup = page.getByRole('dialog');
  await visit(page, academy.admin, '/package-managment?paket=2');
  await button(page, 'Neues Modul').click();
  await fillIn(popup, { 'Name des Moduls': 'Bonus' });
  await button(popup, 'Modul anlegen').click();

  await button(page, 'Video per Link hinzufügen').click();
  await fillIn(popup, { 'Name des Videos': 'Gruß', Link: 'https://example.org/seite' });
  await button(popup, 'Video hinzufügen').click();
  await expect(field(popup, 'Link')).toHaveAccessibleDescription(/^Bitte füge einen Link von Vimeo/);
  await fillIn(popup, { Link: 'vimeo.com/123456789' });
  await button(popup, 'Video hinzufügen').click();
  await button(page, 'Gruß umbenennen').click();
  await field(page, 'Name des Videos').fill('Abschied');
  await page.keyboard.press('Enter');
  await page.getByRole('checkbox', { name: 'WildHeart Basic' }).check();
  await expect
    .poll(() => academy.admin.get('modules/26'))
    .toMatchObject({ name: 'Bonus', packages: [1, 2, 3], videos: [{ name: 'Abschied' }] });

  await button(page, 'Abschied bearbeiten').click();
  await button(popup, 'Video löschen').click();
  await button(popup, 'Ja').click();
  await expect(page.getByText('Bitte laden Sie zuerst einige Videos hoch.')).toBeVisible();
  await button(page, 'Modul löschen').click();
  await expect(popup).toContainText('aus WildHeart Basic, WildHeart Elite und WildHeart Ultimate löschen?');
  await button(popup, 'Ja').click();
  await expect(rowsOf(page, 'Module')).toHaveCount(19);
});

test('the active modules stand per package, and a preview opens the video in a new tab', async ({
  page,
  demo,
  context,
}) => {
  await visit(page, await demo.member('admin'), '/aktive-module');
  for (const [name, count] of Object.entries({ Basic: 14, Elite: 19, Ultimate: 25 })) {
    await expect(link(page.getByRole('region', { name: `WildHeart ${name}` }), 'Vorschau')).toHaveCount(count);
  }
  await link(page, 'Vorschau').first().click();
  await expect(link(page, 'Vorschau')).toHaveCount(6);
  await expectTitle(page, 'Aktive Module');
  const [tab] = await Promise.all([context.waitForEvent('page'), link(page, 'Vorschau').first().click()]);
  await expect(tab.locator('video')).toHaveJSProperty('videoWidth', 640);
});
