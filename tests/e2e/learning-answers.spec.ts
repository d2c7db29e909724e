import { expect } from '@playwright/test';
import { violations } from '../support/accessibility';
import { addQuestions, pagePhoto } from '../support/answers';
import { button, chooseFiles, expectToast, field, fileOf, PHONE, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { enterTunnel, loseNextAnswer, LOST_ON_PURPOSE } from '../support/poor-line';

test.use({ viewport: PHONE, contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(({ tolerated }) => tolerated.push(LOST_ON_PURPOSE));

const QUESTION = 'Wo hast du Ja gesagt?';
const expectSaved = (page) => expect(page.getByText('Gespeichert', { exact: true })).toBeVisible();
const firstSwitch = (page) => page.getByRole('switch').first();

async function openExercise(page, { admin }) {
  const lesson = await addQuestions(admin);
  const customer = await addCustomer(admin);
  const path = `/videomaterialen/1?video=${lesson.id}`;
  await visit(page, customer, path);
  await expect(field(page, QUESTION)).toBeVisible();
  const stored = async () => (await customer.get(`videos/${lesson.id}/answers`)).answers;
  return { lesson, customer, stored, path };
}

test('all five kinds save by themselves, and she shares one after being told who reads it', async ({
  page,
  academy,
}) => {
  const { stored } = await openExercise(page, academy);
  await expect(page.getByText(/auf dem Server und in seinen Sicherungen/)).toBeVisible();
  await field(page, QUESTION).pressSequentially('Am Freitag');
  await page.getByRole('radio', { name: '5, leicht' }).check();
  for (const option of ['Familie', 'Schlaf', 'Pause']) await field(page, option).check();
  await chooseFiles(page, 'Foto aufnehmen oder wählen', fileOf('seite.jpg', await pagePhoto()));
  await expect(page.getByRole('img', { name: /Foto der Seite/ })).toBeVisible();
  await expectSaved(page);
  await page.reload();
  await expect(field(page, QUESTION)).toHaveValue('Am Freitag');
  for (const option of ['5, leicht', 'Familie', 'Schlaf', 'Pause']) await expect(field(page, option)).toBeChecked();

  await firstSwitch(page).click();
  await expect(page.getByRole('dialog', { name: 'Bevor du teilst' })).toContainText('Maria Muster');
  expect(await violations(page, 'the consent')).toEqual([]);
  await button(page, 'Privat lassen').click();
  expect((await stored()).filter(({ shared }) => shared)).toEqual([]);
  await firstSwitch(page).click();
  await button(page, 'Einwilligen und teilen').click();
  await expect(firstSwitch(page)).toBeChecked();
  await firstSwitch(page).click();
  await expect(firstSwitch(page)).not.toBeChecked();

  await field(page, QUESTION).fill('Gleich geteilt');
  await firstSwitch(page).click();
  await expect(firstSwitch(page)).toBeChecked();
  await field(page, QUESTION).fill('Geteilt und geändert');
  await expectSaved(page);
  expect((await stored()).filter(({ shared }) => shared)).toMatchObject([
    { value: 'Geteilt und geändert', displaced: [] },
  ]);

  await button(page, 'Antwort löschen').first().click();
  await button(page, 'Ja').click();
  await expect(field(page, QUESTION)).toHaveValue('');
  expect(await stored()).toHaveLength(4);
});

test('an answer from a tunnel survives the tab and a reworded question, and a lost answer is no conflict', async ({
  page,
  context,
  academy,
}) => {
  const { lesson, stored, path } = await openExercise(page, academy);
  await loseNextAnswer(page, /answer$/);
  await field(page, QUESTION).fill('Erst so');
  await expect(page.getByText(/Auf diesem Gerät gespeichert/)).toBeVisible();
  const leaveTunnel = await enterTunnel(page);
  await page.unroute(/answer$/);
  await field(page, QUESTION).fill('Dann anders');
  await page.close();
  const reworded = { ...lesson.questions[0], text: 'Wen magst du?' };
  await academy.admin.patch(`videos/${lesson.id}`, { questions: [reworded] });
  await leaveTunnel();

  const later = await context.newPage();
  await later.goto(academy.url + path);
  await expect(field(later, QUESTION)).toHaveValue('Dann anders');
  await expectSaved(later);
  await button(later, 'Neue Fassung beantworten').click();
  await field(later, 'Wen magst du?').fill('Mich');
  await expectSaved(later);
  expect((await stored()).map(({ question, value, displaced }) => [question.text, value, displaced])).toEqual([
    [QUESTION, 'Dann anders', []],
    ['Wen magst du?', 'Mich', []],
  ]);
});

test('what another device wrote meanwhile is shown, and what it shared does not expose this one', async ({
  page,
  academy,
}) => {
  const { customer, lesson, stored } = await openExercise(page, academy);
  await customer.put(lesson.to.text, { value: 'Vom Laptop', shared: true });
  await field(page, QUESTION).fill('Vom Handy');
  await expect(page.getByRole('status').filter({ hasText: 'anderen Gerät' })).toContainText('Vom Laptop');
  expect(await violations(page, 'two versions')).toEqual([]);
  await button(page, 'Beide behalten').click();
  await expect(field(page, QUESTION)).toHaveValue('Vom Handy\n\nVom Laptop');
  await expect.poll(stored).toMatchObject([{ value: 'Vom Handy\n\nVom Laptop', displaced: [], shared: false }]);
});

test('too long a text is kept on the device, and what needs a connection says so', async ({ page, academy }) => {
  const { customer, lesson, stored } = await openExercise(page, academy);
  await customer.put(lesson.to.text, { value: 'Kurz', shared: true });
  await page.reload();
  await field(page, QUESTION).fill('ä'.repeat(20_001));
  await expect(page.getByRole('alert')).toContainText('höchstens 20.000 Zeichen');
  await page.reload();
  await expect(field(page, QUESTION)).toHaveValue('ä'.repeat(20_001));
  await field(page, QUESTION).fill('€'.repeat(20_000));
  await expect.poll(async () => (await stored())[0].value.length).toBe(20_000);

  const leaveTunnel = await enterTunnel(page);
  await firstSwitch(page).click();
  await expect(page.locator('[data-toast]')).toContainText('Keine Verbindung');
  await expect(firstSwitch(page)).toBeChecked();
  await chooseFiles(page, 'Foto aufnehmen oder wählen', fileOf('seite.jpg', await pagePhoto()));
  await expect(page.getByText(/Das Foto ist nicht gespeichert/)).toBeVisible();
  await leaveTunnel();
  await button(page, 'Foto noch einmal senden').click();
  await expect(page.getByRole('img', { name: /Foto der Seite/ })).toBeVisible();
});

test('the coach tries an exercise without saving, and switches sharing off', async ({ page, academy }) => {
  const { admin } = academy;
  const lesson = await addQuestions(admin);
  const path = `/videomaterialen/1?video=${lesson.id}`;
  await visit(page, admin, path);
  await field(page, QUESTION).fill('Probe');
  await expect(page.getByRole('switch')).toHaveCount(5);

  await page.goto(`${academy.url}/package-managment`);
  await button(page, 'Programme').click();
  await button(page, /bearbeiten$/)
    .last()
    .click();
  await field(page, 'Kunden können Antworten mit dir teilen').uncheck();
  await button(page, 'Speichern').click();
  await expectToast(page, 'Du hast die Änderungen gespeichert');
  expect((await admin.get(`videos/${lesson.id}/answers`)).answers).toEqual([]);

  await visit(page, await addCustomer(admin), path);
  await expect(page.getByText('Nur für dich')).toHaveCount(5);
  await expect(page.getByRole('switch')).toHaveCount(0);
});

test("this week's check-in on her start page extends her curve", async ({ page, demo }) => {
  const anna = await demo.member('anna');
  await visit(page, anna, '/dashboard');
  const card = page.locator('[data-question]').filter({ hasText: 'Dein Check-in der Woche' });
  await expect(card).toContainText('war es eine');
  await card.getByRole('radio', { name: '5, ganz leicht' }).check();
  await expect(card.getByRole('figure')).toContainText('Zuerst war es eine 1, zuletzt eine 5.');
  expect(await violations(page, 'the curve')).toEqual([]);
  // Other tests share the sample academy.
  await anna.delete(`answers/${(await anna.get('check-ins')).answers[0].id}`);
});
