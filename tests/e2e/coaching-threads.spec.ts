import { expect, type Page } from '@playwright/test';
import { violations } from '../support/accessibility';
import { button, DESKTOP, expectToast, field, link, openTab, PHONE, rowsOf, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { linkIn } from '../support/smtp';
import { addTextExercise, shareAnswer } from '../support/threads';

const QUESTION = 'Wo hast du Ja gesagt und Nein gemeint?';
const ANSWER = 'Am Freitag. <b>Ich war schon müde.</b>';
const REPLY = 'Du hast die Müdigkeit bemerkt. Was hättest du gern gesagt?';
const dialog = (page: Page) => page.getByRole('dialog');
const messages = (page: Page) => rowsOf(page, 'Gespräch');

async function withExercise(admin, questions = [QUESTION]) {
  await admin.patch('settings', { coachName: 'Maria' });
  const exercise = await addTextExercise(admin, questions);
  return { ...exercise, path: `/videomaterialen/1?video=${exercise.id}`, anna: await addCustomer(admin, 'anna') };
}

test("an exercise, from writing to the coach's reply and back", async ({ page, browser, academy: { admin }, smtp }) => {
  const { anna, path } = await withExercise(admin, [QUESTION, 'Was bleibt geheim?']);
  await page.setViewportSize(PHONE);
  await visit(page, anna, path);
  await page.getByRole('textbox', { name: QUESTION }).fill(ANSWER);
  await page.getByRole('textbox', { name: 'Was bleibt geheim?' }).fill('Mein Geheimnis');
  const share = page.getByRole('switch', { name: 'Mit Maria teilen' }).first();
  await share.click();
  await button(page, 'Einwilligen und teilen').click();
  await expect(page.getByText('Mit Maria geteilt')).toBeVisible();
  await expect.poll(async () => (await admin.get('threads')).total).toBe(1);

  const coach = await (await browser.newContext({ viewport: DESKTOP })).newPage();
  await visit(coach, admin, '/');
  await expect(rowsOf(coach, 'Wer dich heute braucht').first()).toContainText('Hat eine Antwort geteilt');
  await link(coach, 'Anfragen 1 offen').click();
  await rowsOf(coach, 'Geteilte Antworten').getByRole('button').click();
  await expect(dialog(coach)).toContainText(ANSWER);
  await expect(coach.locator('body')).not.toContainText('Geheimnis');
  await field(coach, 'Deine Antwort').fill(REPLY);
  await button(coach, 'Antwort senden').click();
  await expect(dialog(coach)).toHaveCount(0);
  await expect(rowsOf(coach, 'Letzte Gespräche')).toHaveText([/Beantwortet/]);

  const mail = await smtp.waitForMail({ to: 'anna@example.org' });
  expect(mail.subject).toBe('Maria hat dir geantwortet');
  expect(mail.text).not.toMatch(/müde|Müdigkeit|Nein gemeint/);
  await page.goto(`${anna.url}/dashboard`);
  await expect(rowsOf(page, 'Neu für dich')).toHaveText([/Maria hat dir geantwortet.*Du hast die Müdigkeit/]);
  await page.goto(linkIn(mail));
  await expect(messages(page)).toHaveText([/Maria · heute.*Neu.*Du hast die Müdigkeit/]);
  await expect.poll(async () => (await anna.get('home')).replies).toBeUndefined();
  expect(await violations(page, 'her conversation')).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(page.getByText('hat dir geantwortet')).toHaveCount(0);

  await page.goto(anna.url + path);
  await button(page, 'Antworten').click();
  await page.keyboard.type('Heute nicht, ich brauche Schlaf.');
  await button(page, 'Senden').click();
  await expect(messages(page)).toHaveText([/Maria/, /Du · heute.*brauche Schlaf/]);

  await coach.goto(`${admin.url}/kunden/${anna.user.id}`);
  await openTab(coach, 'Workbook');
  await button(coach, /brauche Schlaf.*Neue Nachricht/).click();
  await button(coach, 'Als gelesen markieren').click();
  await expect(rowsOf(coach, 'Geteilte Antworten')).toHaveText([/Gelesen/]);
  await page.reload();
  await expect(page.getByText('Maria hat es gelesen.')).toBeVisible();

  await page.getByRole('textbox', { name: QUESTION }).fill('Eigentlich am Samstag.');
  await expect(messages(page).last()).toContainText('Danach hast du deine Antwort geändert');
  await coach.reload();
  await button(coach, /Samstag.*Geändert/).click();
  await field(coach, 'Deine Antwort').fill('Zu spät');

  await share.click();
  await expect(page.getByText('Dieses Gespräch siehst nur noch du.')).toBeVisible();
  await expect(messages(page).first()).toContainText(REPLY);
  await button(coach, 'Antwort senden').click();
  await expect(dialog(coach)).toContainText('Diese Antwort ist nicht mehr geteilt.');
  await expect(coach.locator('body')).not.toContainText('Samstag');
  await coach.context().close();
});

test('the coach goes from one answer of a customer to the next, and misses nothing that came meanwhile', async ({
  page,
  academy: { admin },
}) => {
  const { anna, questionIds } = await withExercise(admin, ['Erste Frage', 'Zweite Frage']);
  for (const id of questionIds) await shareAnswer(anna, id);
  await visit(page, admin, '/');
  await button(page, 'Lesen: Anna Beispiel').click();
  await field(page, 'Deine Antwort').fill('Danke dir.');
  await button(page, 'Antwort senden').click();
  await expectToast(page, 'Deine Antwort ist gesendet. Hier ist das Nächste von Anna.');
  await expect(dialog(page)).toContainText('Zweite Frage');
  await expect(field(page, 'Deine Antwort')).toHaveValue('');

  await anna.put(`questions/${questionIds[1]}/answer`, { value: 'Noch etwas Wichtiges' });
  await button(page, 'Als gelesen markieren').click();
  await expectToast(page, 'Inzwischen ist hier etwas Neues von Anna dazugekommen.');
  await expect(dialog(page)).toContainText('Noch etwas Wichtiges');
  await button(page, 'Als gelesen markieren').click();
  await expect(dialog(page)).toHaveCount(0);
  await expect(button(page, 'Lesen: Anna Beispiel')).toHaveCount(0);
});

test('her message survives a reload and being offline, arrives once although its answer is lost, and can be deleted', async ({
  page,
  context,
  tolerated,
  academy: { admin },
}) => {
  tolerated.push(/net::ERR_/);
  const { anna, questionIds, path } = await withExercise(admin);
  const id = await shareAnswer(anna, questionIds[0]);
  await admin.post(`threads/${id}/messages`, { text: REPLY });
  const stored = async () => (await admin.get(`threads/${id}`)).messages.length;
  await visit(page, anna, path);
  await button(page, 'Antworten').click();
  await field(page, 'Deine Nachricht an Maria').fill('Heute nicht.');
  await page.reload();
  await expect(page.getByText('Dein Entwurf ist wieder da')).toBeVisible();

  await context.setOffline(true);
  await button(page, 'Senden').click();
  await expect(page.locator('[data-toast]')).toBeVisible();
  await expect(field(page, 'Deine Nachricht an Maria')).toHaveValue('Heute nicht.');
  await context.setOffline(false);

  await page.route('**/messages', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Senden').click();
  await expect.poll(stored).toBe(2);
  await expect(button(page, 'Senden')).not.toHaveAttribute('aria-busy', 'true');
  await button(page, 'Senden').click();
  await expect(button(page, 'Antworten')).toBeVisible();
  await expect(messages(page)).toHaveCount(2);
  expect(await stored()).toBe(2);

  await button(page, 'Nachricht löschen').click();
  await button(page, 'Ja').click();
  await expect(messages(page)).toHaveCount(1);
  expect((await admin.get('threads')).total).toBe(0);
});

test('the workbook shows the conversation, and its menu item counts the reply until she has seen it', async ({
  page,
  academy: { admin },
}) => {
  const { anna, questionIds } = await withExercise(admin);
  await admin.post(`threads/${await shareAnswer(anna, questionIds[0])}/messages`, { text: REPLY });
  await visit(page, anna, '/profil');
  await link(page, 'Workbook 1 ungelesen').click();
  await expect(messages(page)).toContainText([REPLY]);
  await expect(link(page, 'Workbook')).toBeVisible();
});

test('after her access has closed she still reads a reply, and is shown the way to support', async ({
  page,
  academy: { admin },
}) => {
  const { anna, questionIds } = await withExercise(admin);
  const id = await shareAnswer(anna, questionIds[0]);
  await admin.post(`customers/${anna.user.id}/pause`, {});
  await admin.post(`threads/${id}/messages`, { text: REPLY });
  await visit(page, anna, '/dashboard');
  await expect(page.getByText('Du machst gerade Pause')).toBeVisible();
  await link(page, /Maria hat dir geantwortet/).click();
  await expect(messages(page)).toContainText([REPLY]);
  await expect(button(page, 'Antworten')).toHaveCount(0);
  await expect(link(dialog(page), 'Support')).toBeVisible();
});
