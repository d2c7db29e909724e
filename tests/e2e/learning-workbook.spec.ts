import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button, expectTitle, expectToast, field, link, PHONE, rowsOf, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { enterTunnel, loseNextAnswer, LOST_ON_PURPOSE } from '../support/poor-line';
import { shareAnswer } from '../support/threads';
import { addQuestions, pagesOf } from '../support/workbook';

test.use({ viewport: PHONE });
test.beforeEach(({ tolerated }) => tolerated.push(LOST_ON_PURPOSE));

const JOURNAL = '/workbook?teil=tagebuch';
const textsOf = async (customer) => (await customer.get('journal')).map(({ text }) => text);
const menuLink = (page, name: string) => link(page.getByRole('navigation', { name: 'Hauptmenü' }), name);

async function write(page, text: string) {
  await field(page, 'Neuer Eintrag').fill(text);
  await button(page, 'Speichern').click();
}

async function edit(page, text: string) {
  await button(page, 'Eintrag bearbeiten').first().click();
  await field(page, 'Text des Eintrags').fill(text);
  await button(rowsOf(page, 'Einträge'), 'Speichern').click();
}

test('the menu has a workbook once there is an exercise, which then gathers her answer and the reply', async ({
  page,
  academy: { admin },
}) => {
  const customer = await addCustomer(admin);
  await visit(page, customer, '/dashboard');
  await button(page, 'Menü öffnen').click();
  await expect(menuLink(page, 'Meine Notizen')).toBeVisible();
  await expect(menuLink(page, 'Workbook')).toHaveCount(0);
  await page.goBack();

  const { ids } = await addQuestions(admin, 1, 'Deine Grenzen', ['Wo hast du Ja gesagt?']);
  await page.reload();
  await button(page, 'Menü öffnen').click();
  await menuLink(page, 'Workbook').click();
  await link(page, 'Zur ersten Übung').click();
  await field(page, 'Wo hast du Ja gesagt?').fill('Am Freitag');
  await page.goBack();
  await expectTitle(page, 'Workbook');
  await expect(page.getByRole('tabpanel')).toContainText('Wo hast du Ja gesagt?Am Freitag');

  await admin.post(`threads/${await shareAnswer(customer, ids[0])}/messages`, { text: 'Was hättest du gern gesagt?' });
  await page.reload();
  await expect(page.getByText('Was hättest du gern gesagt?')).toBeVisible();
});

test('without access she reaches her workbook, takes a share back and downloads the PDF', async ({
  page,
  academy: { admin },
}) => {
  const lesson = await addQuestions(admin, 1, 'Deine Grenzen', ['Wo hast du Ja gesagt?']);
  const customer = await addCustomer(admin);
  await shareAnswer(customer, lesson.ids[0], 'Am Freitag');
  await admin.delete(`videos/${lesson.id}`);
  await admin.post(`customers/${customer.user.id}/pause`, {});
  await visit(page, customer, '/dashboard');
  await link(page, 'Mein Workbook').click();

  await page.getByRole('switch', { checked: true }).click();
  await expect(page.getByText('Nur für dich')).toBeVisible();
  expect((await admin.get('threads')).waiting).toEqual([]);

  await page.getByRole('tab', { name: 'Tagebuch' }).click();
  await write(page, 'Eben noch geschrieben');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Als PDF').click()]);
  expect(download.suggestedFilename()).toMatch(/^Mein-Workbook-.+\.pdf$/);
  expect((await pagesOf(readFileSync(await download.path()))).join(' ')).toMatch(/Am Freitag.*Eben noch geschrieben/);
});

test('an entry that is written and changed in a tunnel survives the tab, and arrives once', async ({
  page,
  context,
  academy,
}) => {
  const customer = await addCustomer(academy.admin);
  await visit(page, customer, JOURNAL);
  await expect(field(page, 'Neuer Eintrag')).toBeVisible();
  const leaveTunnel = await enterTunnel(page);
  await write(page, 'Im Tunnel');
  await edit(page, 'Im langen Tunnel');
  await expect(rowsOf(page, 'Einträge')).toHaveText([/Im langen TunnelWird gesendet/]);
  await expect(page.getByText('Noch nicht gesendet: 1 Tagebucheintrag')).toBeVisible();
  await page.close();

  await leaveTunnel();
  const later = await context.newPage();
  await later.goto(academy.url + JOURNAL);
  await expect.poll(() => textsOf(customer)).toEqual(['Im langen Tunnel']);

  await loseNextAnswer(later, /journal\//);
  await write(later, 'Antwort verloren');
  await expect(rowsOf(later, 'Einträge')).toHaveText([/Antwort verloren$/, /Im langen Tunnel$/]);
  await expect(later.getByText(/^Noch nicht gesendet/)).toHaveCount(0);
  await expect.poll(() => textsOf(customer)).toEqual(['Antwort verloren', 'Im langen Tunnel']);
});

test('what a second device has written is neither overwritten nor deleted unseen', async ({ page, academy }) => {
  const customer = await addCustomer(academy.admin);
  await customer.put('journal/a', { text: 'Anfang' });
  await visit(page, customer, JOURNAL);
  await expect(rowsOf(page, 'Einträge')).toHaveCount(1);

  await customer.put('journal/a', { text: 'Am Laptop' });
  await button(page, 'Eintrag löschen').click();
  await button(page, 'Ja').click();
  await expectToast(page, 'Der Eintrag bleibt stehen, weil du ihn auf einem anderen Gerät geändert hast.');
  await expect(rowsOf(page, 'Einträge')).toHaveText([/Am Laptop/]);

  await customer.put('journal/a', { text: 'Am Laptop, weiter' });
  await edit(page, 'Am Handy');
  await expect(rowsOf(page, 'Einträge')).toHaveText([/Am Handy/, /Am Laptop, weiter/]);
  await button(page, 'Eintrag löschen').first().click();
  await button(page, 'Ja').click();
  await expect.poll(() => textsOf(customer)).toEqual(['Am Laptop, weiter']);
});

test('leaving the page saves a begun entry, and keeps one that is too long as a draft', async ({ page, academy }) => {
  const customer = await addCustomer(academy.admin);
  await visit(page, customer, JOURNAL);
  await field(page, 'Neuer Eintrag').fill('Halb fertig');
  await page.reload();
  await expect(rowsOf(page, 'Einträge')).toHaveText([/Halb fertig/]);

  await field(page, 'Neuer Eintrag').fill('x'.repeat(20_001));
  await expect(page.getByRole('alert')).toContainText('höchstens 20.000 Zeichen');
  await page.reload();
  await expect(page.getByText('Dein Entwurf ist wieder da')).toBeVisible();
  await write(page, 'ä'.repeat(20_000));
  await expect.poll(async () => (await textsOf(customer)).map(({ length }) => length)).toEqual([20_000, 11]);
});
