import { expect } from '@playwright/test';
import { button, expectToast, field, fillIn, link, PHONE, rowsOf, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { addAttachment, addVideo } from '../support/course';

const addQuestion = (page, kind: string) => button(page.getByRole('group', { name: 'Frage hinzufügen' }), kind).click();
const textOf = (page) => page.getByRole('textbox', { name: 'Text', exact: true });
const question = (page, number: number) => page.getByRole('textbox', { name: `Frage ${number}`, exact: true });

test('the coach writes an exercise of all five kinds as a draft, previews it and publishes it', async ({
  page,
  academy: { admin },
}) => {
  const scale = { kind: 'scale', text: 'Wie mutig bist du?', scale: { steps: 7, low: 'kaum', high: 'sehr' } };
  const earlier = await addVideo(admin, 1, 'Anfang', { questions: [scale] });
  const customer = await addCustomer(admin);
  await visit(page, admin, '/package-managment?modul=2');
  await button(page, 'Übung anlegen').click();
  await field(page, 'Titel').fill('Dein Mut');
  await field(page, 'Titel').press('Enter');
  await textOf(page).fill('Nimm dir Zeit.');
  await question(page, 1).fill('Was hast du gewagt?');
  await addQuestion(page, 'Skala');
  await expect(question(page, 2)).toBeFocused();
  await expect(page.getByLabel('Auch als wöchentlichen Check-in stellen')).toBeInViewport();
  await field(page, 'Eine frühere Skala noch einmal stellen?').selectOption({ index: 1 });
  await page.getByLabel('Auch als wöchentlichen Check-in stellen').check();
  await addQuestion(page, 'Auswahl');
  await question(page, 3).fill('Wo?');
  await fillIn(page, { 'Antworten zur Wahl': 'Daheim' });
  await addQuestion(page, 'Checkliste');
  await question(page, 4).fill('Was half?');
  await fillIn(page, { 'Punkte zum Abhaken': '• Atmen\n\n• Reden\n' });
  await addQuestion(page, 'Foto');
  await question(page, 5).fill('Zeig deine Seite.');
  await button(page, 'Frage 5 nach oben').click();

  await button(page, 'Als Entwurf speichern').click();
  await expect(page.getByRole('alert')).toContainText('mindestens zwei Antworten');
  await expect(field(page, 'Antworten zur Wahl')).toBeFocused();
  await fillIn(page, { 'Antworten zur Wahl': 'Daheim\nIm Büro' });

  await page.reload();
  await button(page, 'Übung anlegen').click();
  await expect(page.getByText('Dein Entwurf ist wieder da')).toBeVisible();
  await expect(textOf(page)).toHaveText('Nimm dir Zeit.');
  await button(page, 'Als Entwurf speichern').click();
  await expectToast(page, 'Der Entwurf ist gespeichert');
  expect((await customer.get('modules/2')).videos).toEqual([]);

  const opening = page.context().waitForEvent('page');
  await link(page.getByRole('dialog'), 'Vorschau').click();
  const preview = (await opening).getByRole('dialog', { name: 'Dein Mut' });
  await expect(preview).toContainText(/Entwurf: So sehen.*Nimm dir Zeit\..*Was hast du gewagt\?.*Im Büro/s);

  await button(page, 'Veröffentlichen').click();
  await expect(rowsOf(page, 'Lektionen')).toHaveText([/^Dein Mut\s*Übung · 5\sFragen/]);
  const [{ id }] = (await customer.get('modules/2')).videos;
  expect((await admin.get(`videos/${id}`)).questions).toMatchObject([
    { kind: 'text', text: 'Was hast du gewagt?' },
    { ...scale, repeats: earlier.questions[0].id, weekly: true },
    { kind: 'choice', options: ['Daheim', 'Im Büro'] },
    { kind: 'photo' },
    { kind: 'checklist', options: ['Atmen', 'Reden'] },
  ]);
  await button(page, 'Übung anlegen').click();
  await expect(field(page, 'Titel')).toHaveValue('');
});

test('an edit sends only what changed, outlasts Escape, and cannot empty a text', async ({
  page,
  academy: { admin },
}) => {
  const { id } = await addVideo(admin, 1, 'Lesen', { text: 'Alt' });
  const video = await addVideo(admin, 1, 'Sehen');
  await visit(page, admin, '/package-managment?modul=1');
  await button(page, 'Lesen bearbeiten').click();
  await textOf(page).fill('');
  await button(page, 'Speichern').click();
  await expect(page.getByRole('alert')).toContainText('Bitte schreib einen Text');
  await textOf(page).fill('Neu');
  await page.keyboard.press('Escape');
  await button(page, 'Lesen bearbeiten').click();
  await expect(textOf(page)).toHaveText('Neu');
  await admin.patch(`videos/${id}`, { questions: [{ kind: 'text', text: 'Vom anderen Gerät?' }] });
  await button(page, 'Speichern').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await admin.get(`videos/${id}`)).toMatchObject({ text: 'Neu', questions: [{ text: 'Vom anderen Gerät?' }] });

  await button(page, 'Lesen bearbeiten').click();
  await expect(question(page, 1)).toHaveValue('Vom anderen Gerät?');
  await textOf(page).fill('Vom Laptop');
  await admin.patch(`videos/${id}`, { text: 'Vom Handy' });
  await button(page, 'Speichern').click();
  await expect(page.getByRole('alert')).toContainText('auf einem anderen Gerät geändert');
  expect((await admin.get(`videos/${id}`)).text).toBe('Vom Handy');
  await button(page, 'Speichern').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await admin.get(`videos/${id}`)).text).toBe('Vom Laptop');

  await button(page, 'Sehen bearbeiten').click();
  await button(page, 'Text oder Fragen ergänzen').click();
  await addQuestion(page, 'Freier Text');
  await question(page, 1).fill('Was bleibt?');
  await button(page, 'Speichern').click();
  await expect(page.getByRole('dialog', { name: 'Sehen' })).toContainText('1 Frage');
  await page.getByLabel('Als Entwurf verbergen').check();
  await expectToast(page, 'Die Lektion ist jetzt ein Entwurf');
  expect(await admin.get(`videos/${video.id}`)).toMatchObject({ url: video.url, draft: true });
});

test('a customer reads a text, takes a note, finds it again, and goes on to a video with a question', async ({
  page,
  academy: { admin },
}) => {
  const text = await addVideo(admin, 1, 'Lesen', { text: '## Der Leuchtturm\n\nEr steht am **Meer**.' });
  await addAttachment(admin, `videos/${text.id}`);
  const questions = [{ kind: 'text', text: 'Was bleibt?' }];
  await addVideo(admin, 1, 'Sehen', { url: 'https://vimeo.com/1234', text: 'Zum Nachlesen', questions });
  await addVideo(admin, 1, 'Üben', { questions });
  await page.setViewportSize(PHONE);
  await visit(page, await addCustomer(admin), '/videomaterialen/1');
  await expect(rowsOf(page, 'Lektionen')).toContainText([
    'Text · 1 Min.',
    'Video · Öffnet sich nach Lektion 1',
    'Übung · Öffnet sich nach Lektion 2',
  ]);

  await button(page, 'Lesen').click();
  const screen = page.getByRole('dialog');
  await expect(screen.getByRole('heading', { name: 'Der Leuchtturm' })).toBeVisible();
  await expect(screen.getByRole('region', { name: 'Material' })).toContainText('Blatt');
  await field(screen, 'Neue Notiz').fill('Ans Meer fahren');
  await field(screen, 'Neue Notiz').press('Enter');
  await expect(rowsOf(page, 'Notizen')).toHaveText(['Ans Meer fahren']);
  await button(page, 'Erledigt, weiter').click();
  await expectToast(page, 'Du hast die Lektion abgeschlossen');

  await button(page, 'Vorschau').click();
  await expect(screen).toContainText(/Lektion 2 von 3.*Zum Nachlesen.*Was bleibt\?/s);
  await button(page, 'Erledigt, nächstes Video').click();
  await expect(button(page, 'Öffnen')).toBeVisible();

  await page.goto(`${admin.url}/suche`);
  await page.getByRole('searchbox').fill('meer');
  const hits = page.getByRole('region', { name: 'Lesen' }).getByRole('listitem');
  await expect(hits).toHaveText([/^\s*Ans Meer fahren/, /Er steht am Meer\. Text der Lektion/]);
  await hits.last().getByRole('link').click();
  await expect(screen).toContainText('Modul 1 · Text');
});
