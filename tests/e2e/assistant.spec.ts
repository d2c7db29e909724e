import { expect } from '@playwright/test';
import { addAssistant } from '../support/assistant';
import {
  button,
  DESKTOP,
  expectTitle,
  expectToast,
  field,
  fillIn,
  link,
  openTab,
  test,
  visit,
} from '../support/browser';
import { addCustomer } from '../support/client';

const HER_PAGES = /kunden|^\/(dashboard|anfragen|termine|packliste|passwort-andern|sicherheit)$/;

test.use({ viewport: DESKTOP });

test('the coach makes an assistant, and cannot make herself one', async ({ page, academy, tolerated }) => {
  tolerated.push(/409.*\/api\/user\/1/);
  await visit(page, academy.admin, '/neuen-kunden-hinzufuegen');
  await expect(field(page, 'Rolle')).toHaveValue('regular');
  await expect(field(page, 'Nur als Assistenz')).toBeHidden();
  await link(page, 'Abbrechen').click();
  await link(page, 'Assistenz hinzufügen').click();
  await expect(field(page, 'Nur als Assistenz')).toBeChecked();
  await expect(page.getByRole('radio')).toHaveCount(0);
  await fillIn(page, { Vorname: 'Sina', 'E-Mail': 'sina@example.org' });
  await button(page, 'Hinzufügen').click();
  const administrators = page.getByRole('region', { name: 'Administratoren' });
  await expect(administrators.getByRole('listitem').filter({ hasText: 'Sina' })).toContainText('Assistenz');
  await expect(button(page, 'Maria Muster löschen')).toBeHidden();

  await link(page, 'Maria Muster bearbeiten').click();
  await field(page, 'Nur als Assistenz').check();
  await button(page, 'Speichern').click();
  await expect(page.getByRole('dialog')).toContainText('Zur Assistenz machen?');
  await button(page, 'Ja').click();
  await expect(page.getByText('Mindestens ein Administrator muss bleiben').first()).toBeVisible();
});

// A refused call would be an error in the console, and so fail the test.
test('an assistant finds her work, and nothing that would be refused', async ({ page, academy }) => {
  const anna = await addCustomer(academy.admin);
  await anna.post('user/support', { firstname: 'Anna', lastname: 'Beispiel', theme: 'Mein Paket', message: 'Wo?' });
  await academy.admin.post('customers/2/coach-notes', { text: 'Vertraulich' });
  const sina = await addAssistant(academy.admin);
  await visit(page, sina, '/einstellungen');
  await expect(page.getByText('Diese Seite bleibt bei der Leitung')).toBeVisible();
  const menu = page.getByRole('navigation', { name: 'Hauptmenü' });
  await expect(menu.getByRole('link')).toHaveText([
    'Dashboard',
    'Aktive Kunden',
    'Abgeschlossene Kunden',
    'Profil',
    /^Anfragen/,
    'Termine',
  ]);
  for (const title of ['Dashboard', 'Termine', 'Anfragen', 'Profil', 'Abgeschlossene Kunden', 'Aktive Kunden']) {
    await link(menu, new RegExp(`^${title}`)).click();
    await expectTitle(page, title);
    await expect(page.locator('[data-skeleton]')).toHaveCount(0);
    const paths = await page
      .locator('main a[href^="/"]')
      .evaluateAll((links) => links.map((each: any) => each.pathname));
    expect(
      paths.filter((path) => !HER_PAGES.test(path)),
      `links on ${title}`,
    ).toEqual([]);
  }

  await link(page, 'Anna Beispiel').click();
  await expect(page.getByText('Mein Paket').first()).toBeVisible();
  await expect(page.getByText('Vertraulich')).toBeHidden();
  for (const name of await page.getByRole('tab').allInnerTexts()) await openTab(page, name);
  await link(page, 'Kontaktdaten ändern').click();
  await fillIn(page, { Telefon: '030 23125009' });
  await expect(field(page, 'E-Mail')).toBeHidden();
  await button(page, 'Speichern').click();
  await expect(page.getByText('030 23125009').first()).toBeVisible();

  await page.goto(`${academy.url}/neuen-kunden-hinzufuegen`);
  await fillIn(page, { 'E-Mail': 'berta@example.org' });
  await expect(field(page, 'Passwort')).toBeHidden();
  await button(page, 'Hinzufügen').click();
  await expectToast(page, 'Die Einladung ist unterwegs.');

  await academy.admin.put(`user/${sina.user.id}`, { assistant: false });
  await page.goto(`${academy.url}/einstellungen`);
  await expectTitle(page, 'Einstellungen');
});
