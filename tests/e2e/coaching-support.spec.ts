import { expect, type Page } from '@playwright/test';
import { violations } from '../support/accessibility';
import { addAssistant } from '../support/assistant';
import {
  button,
  chooseFiles,
  DESKTOP,
  expectToast,
  field,
  fileOf,
  fillIn,
  link,
  PHONE,
  rowsOf,
  test,
  visit,
} from '../support/browser';
import { addCustomer } from '../support/client';
import { plainImage } from '../support/pictures';
import { enterTunnel, loseNextAnswer, LOST_ON_PURPOSE } from '../support/poor-line';
import { linkIn } from '../support/smtp';
import { addTextExercise, shareAnswer } from '../support/threads';

const messages = (page: Page) => rowsOf(page, 'Verlauf');
const attached = (page: Page) => rowsOf(page, 'Angehängte Screenshots');
const toasts = (page: Page) => page.locator('[data-toast]');
const screenshot = async () => fileOf('IMG_0042.PNG', await plainImage(390, 844).png().toBuffer());
const question = { firstname: 'Anna', lastname: 'Beispiel', theme: 'Ton fehlt', message: 'Hilfe' };

test('she asks with a screenshot and writes back, and nothing is lost on a poor line', async ({
  page,
  academy: { admin },
  smtp,
  tolerated,
}) => {
  tolerated.push(LOST_ON_PURPOSE, /status of 400.*screenshots/);
  const anna = await addCustomer(admin, 'anna');
  await page.setViewportSize(PHONE);
  await visit(page, anna, '/support');
  await fillIn(page, { Thema: 'Ton fehlt', Nachricht: 'Ich höre nichts.' });
  await chooseFiles(page, 'Screenshot anhängen', fileOf('Notiz.png', 'kein Bild'));
  await expect(page.getByRole('alert')).toContainText('Dieses Bild können wir nicht lesen.');

  let release;
  await page.route(
    '**/api/user/screenshots',
    (route) => new Promise((go) => (release = go)).then(() => route.fallback()),
    { times: 1 },
  );
  await chooseFiles(page, 'Screenshot anhängen', await screenshot());
  await expect.poll(() => release).toBeDefined();
  await button(page, 'Senden').click();
  await expectToast(page, 'Dein Screenshot lädt noch. Gleich kannst du senden.');
  release();
  await expect(attached(page)).toHaveCount(1);
  await page.reload();
  await expect(attached(page).locator('img')).toHaveJSProperty('naturalWidth', 390);
  await button(page, 'Senden').click();
  await expectToast(page, 'Du hast die E-Mail erfolgreich an unseren Kundensupport gesendet.');
  await expect(attached(page)).toHaveCount(0);

  const sina = await addAssistant(admin);
  await sina.post('requests/1/replies', { text: 'Dreh lauter.' });
  await page.goto(linkIn(await smtp.waitForMail({ to: 'anna@example.org' })));
  await expect(messages(page)).toHaveText([/Du.*Ich höre nichts/, /Sina.*Neu.*Dreh lauter/]);
  await expect(page.getByText('Dein Entwurf ist wieder da')).toHaveCount(0);
  await expect(messages(page).last()).toBeInViewport();
  await expect.poll(async () => (await anna.get('home')).news).toBeUndefined();

  await expect(link(page, 'Antwort lesen')).toBeAttached();
  await button(page, 'Antworten').click();
  await page.keyboard.type('Hilft nicht.');
  await link(page, 'Start').click();
  await expect(field(page, 'Deine Nachricht')).toHaveCount(0);
  await page.goBack();
  await expect(field(page, 'Deine Nachricht')).toHaveValue('Hilft nicht.');
  const leaveTunnel = await enterTunnel(page);
  await chooseFiles(page, 'Screenshot anhängen', await screenshot());
  await expect(page.getByRole('alert').filter({ hasText: 'nicht angehängt' })).toBeVisible();
  await leaveTunnel();
  await button(page, 'Noch einmal versuchen').click();
  await expect(attached(page)).toHaveCount(1);
  expect(await violations(page, 'her answer')).toEqual([]);

  await loseNextAnswer(page, '**/api/user/requests/1/messages');
  await button(page, 'Senden').last().click();
  await expect(toasts(page).getByText(/^Keine Verbindung/)).toBeVisible();
  await button(page, 'Senden').last().click();
  await expectToast(page, 'Deine Nachricht ist gesendet');
  await expect(messages(page)).toHaveText([/höre nichts/, /Dreh lauter/, /Hilft nicht/]);
  await expect(link(page, 'Antwort lesen')).toHaveCount(0);

  await button(messages(page).last(), 'Screenshot 1 ansehen').click();
  await button(page, 'Löschen').click();
  await button(page, 'Ja').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, 'Screenshot 1 ansehen')).toHaveCount(1);

  // Of three new replies none is folded away, and the older part opens.
  for (const text of ['Eins', 'Zwei', 'Drei']) await admin.post('requests/1/replies', { text });
  await page.reload();
  await expect(messages(page)).toHaveText([/Eins/, /Zwei/, /Drei/]);
  await button(page, '3 frühere Nachrichten').click();
  await expect(messages(page)).toHaveCount(6);
});

test('a reply crosses her message, becomes a saved reply, and is used for somebody else', async ({
  page,
  academy: { admin },
  tolerated,
}) => {
  tolerated.push(/status of 400.*saved-replies/);
  const [anna, berta] = [await addCustomer(admin, 'anna'), await addCustomer(admin, 'berta', { firstname: 'Berta' })];
  const threadId = await shareAnswer(berta, (await addTextExercise(admin)).questionIds[0]);
  await anna.post('user/support', question);
  await page.setViewportSize(DESKTOP);
  await visit(page, admin, '/anfragen?anfrage=1');
  await field(page, 'Deine Antwort').fill('Danke, Anna. Ich schaue nach.');
  await anna.post('user/requests/1/messages', { text: 'Nur im Zug' });
  await button(page, 'Antwort senden').click();
  await expect(toasts(page)).toContainText(['Inzwischen hat Anna noch etwas geschrieben.']);
  await expect(messages(page)).toHaveText([/Hilfe/, /Neu.*Nur im Zug/, /Ich schaue nach/]);

  await button(page, 'Als Vorlage speichern').click();
  await expect(field(page, 'Text')).toHaveValue('Danke, {vorname}. Ich schaue nach.');
  await field(page, 'Titel').fill('Dank');
  expect(await violations(page, 'a new saved reply')).toEqual([]);
  await button(page, 'Speichern').click();
  await expectToast(page, 'Die Vorlage ist gespeichert');
  await button(page, 'Ohne E-Mail erledigen').click();
  await expect(rowsOf(page, 'Erledigte Anfragen')).toHaveText([/Nur im Zug/]);

  await rowsOf(page, 'Geteilte Antworten').getByRole('button').click();
  await field(page, 'Deine Antwort').fill('Wie schön!');
  await button(page.getByRole('dialog'), 'Vorlagen').click();
  await button(page, '„Dank“ bearbeiten').click();
  await field(page, 'Text').fill('Danke, {vornam}.');
  await button(page, 'Speichern').click();
  await expect(page.getByRole('alert')).toContainText('geschweiften Klammern');
  await field(page, 'Text').fill('Danke, {vorname}.');
  await button(page, 'Speichern').click();
  await button(page, 'Dank Danke, {vorname}.').click();
  await expect(field(page, 'Deine Antwort')).toHaveValue('Wie schön! Danke, Berta.');
  expect((await admin.get(`threads/${threadId}`)).messages).toEqual([]);
  await button(page, 'Antwort senden').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button(page, 'Vorlagen').click();
  await button(page, '„Dank“ löschen').click();
  await button(page, 'Ja').click();
  await expect(page.getByText(/^Noch keine Vorlage/)).toBeVisible();
});
