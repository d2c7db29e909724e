import { expect } from '@playwright/test';
import { button, expectTitle, field, fillIn, rowsOf, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { addUploadedVideo } from '../support/course';

// A window of 1400 by 900 at 200 % zoom.
test.use({ viewport: { width: 700, height: 450 } });

const press = (page, name: string | RegExp) => button(page, name).first().press('Enter');

test('the focus goes to the first fault on the page, and stays in sight in the menu', async ({ page, academy }) => {
  await visit(page, await addCustomer(academy.admin, 'kundin', { firstname: '', lastname: '' }), '/support');
  await press(page, 'Senden');
  await expect(field(page, 'Vorname')).toBeFocused();

  await press(page, 'Menü öffnen');
  await expect(page.getByRole('dialog').locator(':focus')).toBeVisible();
  await page.keyboard.press('Shift+Tab');
  await expect(page.locator(':focus')).toBeInViewport();
});

test('the focus never drops with the control that had it', async ({ page, academy }) => {
  const video = await addUploadedVideo(academy.admin, 1, 'A');
  const customer = await addCustomer(academy.admin);
  await customer.post(`videos/${video.id}/notes`, { seconds: 1, text: 'Ein Gedanke' });
  await customer.post('user/updateprogress', { completed: `1/${video.id}` });

  await visit(page, customer, '/meine-notizen');
  await press(page, 'Notiz bearbeiten');
  await field(page, 'Text der Notiz').press('Escape');
  await expect(button(page, 'Notiz bearbeiten')).toBeFocused();

  await page.goto(`${academy.url}/videomaterialen/1`);
  await press(page, 'Doch nicht erledigt');
  await expect(button(page, 'Vorschau')).toBeFocused();

  await page.goto(`${academy.url}/gruppencalls`);
  await press(page, 'Mehr Termine');
  await expect(rowsOf(page, 'Nächste Calls').nth(6)).toBeFocused();
});

test('a popup starts at its top, and a tap beside it loses nothing', async ({ page, academy: { admin } }) => {
  await addUploadedVideo(admin, 1, 'A');
  await visit(page, admin, '/package-managment?modul=1');
  await expectTitle(page, 'Pakete');
  await press(page, 'A bearbeiten');
  await expect(page.getByRole('dialog')).toBeFocused();
  await page.keyboard.press('Escape');

  await press(page, 'Video per Link hinzufügen');
  await fillIn(page.getByRole('dialog'), { 'Name des Videos': 'Halb fertig' });
  await page.mouse.click(10, 200);
  await expect(field(page.getByRole('dialog'), 'Name des Videos')).toHaveValue('Halb fertig');
  await press(page, 'Abbrechen');
  await expect(button(page, 'Video per Link hinzufügen')).toBeFocused();
});
