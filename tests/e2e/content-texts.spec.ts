import { expect } from '@playwright/test';
import { violations } from '../support/accessibility';
import { button, chooseFiles, expectToast, field, fileOf, link, PHONE, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { googleDocs, WORD, WORD_ONLINE } from '../support/clipboards';
import { addVideo } from '../support/course';
import { addPicture, plainImage } from '../support/pictures';

const editorOf = (page) => page.getByRole('textbox', { name: 'Einleitung' });
const png = () => plainImage().png().toBuffer();
const stored = async (admin) =>
  (await admin.get('modules/1/introduction')).text.replace(/picture:\w+-/g, 'picture:NAME-');

async function openEditor(page, admin) {
  await visit(page, admin, '/package-managment?modul=1');
  await button(page, /^Einleitung (schreiben|ändern)$/).click();
  await expect(editorOf(page)).toBeFocused();
}

async function save(page) {
  await button(page, 'Speichern').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

const paste = (page, html: string) =>
  editorOf(page).evaluate((editor, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', html);
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, html);

test('the coach writes an introduction with the buttons, and a customer reads it', async ({ page, academy }) => {
  const { admin } = academy;
  await addVideo(admin, 1, 'Anfang');
  await openEditor(page, admin);
  const type = (text: string) => page.keyboard.type(text);
  await field(page, 'Art des Absatzes').selectOption('Überschrift');
  await expect(editorOf(page)).toBeFocused();
  await type('Hallo\nSei ');
  await button(page, 'Fett').click();
  await type('mutig');
  await button(page, 'Fett').click();
  await type(' <b>.\n');
  await button(page, 'Aufzählung').click();
  await type('Eins\nZwei\n\n');

  await button(page, 'Link').click();
  const address = field(page, 'Wohin führt der Link?');
  await address.fill('javascript:alert(1)');
  await address.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Bitte gib eine Adresse');
  await address.press('Escape');
  await button(page, 'Link').click();
  await address.fill('example.org/mut');
  await address.press('Enter');
  await expect(editorOf(page)).toBeFocused();
  await type(' hilft.');

  await chooseFiles(page, 'Bild einfügen', fileOf('bild.png', await plainImage(600, 400).png().toBuffer()));
  await expect(editorOf(page)).toBeFocused();
  await type('Danach');
  await editorOf(page).locator('figure img').click();
  await field(page, 'Was zeigt das Bild?').pressSequentially('Ein Weg');
  expect(await violations(page, 'the editor')).toEqual([]);
  await save(page);
  expect(await stored(admin)).toBe(
    '## Hallo\n\nSei **mutig** \\<b>.\n\n- Eins\n- Zwei\n\n[example.org/mut](https://example.org/mut) hilft.\n\n![Ein Weg](picture:NAME-600x400)\n\nDanach',
  );

  await page.setViewportSize(PHONE);
  await visit(page, await addCustomer(admin), '/videomaterialen/1');
  const introduction = page.getByRole('region', { name: 'Einleitung' });
  await expect(introduction).toContainText('Sei mutig <b>.');
  await button(page, 'Weiterlesen').click();
  await expect(link(page, 'example.org/mut')).toHaveAttribute('href', 'https://example.org/mut');
  await expect(page.getByRole('img', { name: 'Ein Weg' })).toHaveJSProperty('naturalWidth', 600);
});

test('a paste from Word keeps its structure and says what it leaves behind', async ({ page, academy: { admin } }) => {
  await openEditor(page, admin);
  await paste(page, WORD);
  await expectToast(page, 'Ein Bild kam nicht mit. Füge es bitte über „Bild einfügen“ hinzu.');
  await save(page);
  expect((await stored(admin)).split('\n\n')).toEqual([
    '## Deine Woche',
    'Liebe Kund\\*innen, sagt **„Nein“** und _bleibt_ freundlich.',
    '### Drei Schritte',
    '1. Atmen',
    '   - in den **Bauch**\n   - in die Brust\n2. Spüren',
    'Siehe [hier](https://example.org/mehr) und dort.',
    '3. Sprechen',
    '- Pause',
    'Montag',
    'Ruhe',
  ]);
});

test('pastes from Word in the browser and from Google Docs keep theirs', async ({ page, academy: { admin } }) => {
  await openEditor(page, admin);
  await paste(page, WORD_ONLINE);
  await save(page);
  expect(await stored(admin)).toBe('## Abend\n\n- Tee\n\n  - Kamille\n- Buch\n- Licht aus');

  await admin.patch('modules/1', { introduction: '' });
  await openEditor(page, admin);
  await paste(page, googleDocs(`data:image/png;base64,${(await png()).toString('base64')}`));
  await expect(editorOf(page).getByRole('img', { name: 'Sonne' })).toBeVisible();
  await save(page);
  expect(await stored(admin)).toBe(
    '## Morgen\n\nSteh **langsam** auf, _ganz ruhig_. [Mehr](https://example.org/ruhe)\n\n- Wasser\n\n  - warm\n- Licht\n\n![Sonne](picture:NAME-40x30)',
  );
});

test('looking changes nothing, and an unsaved text outlasts a reload', async ({ page, academy: { admin } }) => {
  await admin.patch('modules/1', { introduction: `${(await addPicture(admin)).markdown}\n\n# Alt\n* *eins*` });
  await openEditor(page, admin);
  await editorOf(page).getByText('eins').click();
  await admin.patch('modules/1', { introduction: 'Vom anderen Gerät' });
  await save(page);
  expect(await stored(admin)).toBe('Vom anderen Gerät');

  await button(page, 'Einleitung ändern').click();
  await editorOf(page).click();
  await page.keyboard.type(' ergänzt');
  await expect(editorOf(page)).toHaveText('Vom anderen Gerät ergänzt');
  await page.reload();
  await button(page, 'Einleitung ändern').click();
  await expect(editorOf(page)).toHaveText('Vom anderen Gerät ergänzt');
  await button(page, 'Entwurf verwerfen').click();
  await expect(editorOf(page)).toHaveText('Vom anderen Gerät');

  await editorOf(page).fill('Vom Laptop');
  await admin.patch('modules/1', { introduction: 'Vom Handy' });
  await button(page, 'Speichern').click();
  await expect(page.getByRole('alert')).toContainText('auf einem anderen Gerät geändert');
  expect(await stored(admin)).toBe('Vom Handy');
  await save(page);
  expect(await stored(admin)).toBe('Vom Laptop');

  await button(page, 'Einleitung ändern').click();
  await paste(page, `<p>${'Wort '.repeat(20_000)}</p>`);
  await button(page, 'Speichern').click();
  await expect(page.getByRole('alert')).toContainText(/Der Text ist um \d+ Zeichen zu lang/);
  await expect(editorOf(page)).toBeFocused();
});

test('saving waits for a picture, and one that fails leaves the text as it was', async ({
  page,
  academy,
  tolerated,
}) => {
  tolerated.push(/api\/pictures/);
  await openEditor(page, academy.admin);
  await page.keyboard.type('Davor');
  await chooseFiles(page, 'Bild einfügen', fileOf('kaputt.png', 'kein Bild'));
  await expectToast(page, 'Dieses Bild können wir nicht lesen. Bitte wähle ein JPG oder PNG.');
  await expect(editorOf(page).locator('figure')).toHaveCount(0);

  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/api/pictures', (route) => held.then(() => route.continue()));
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'bild.png', { type: 'image/png' }));
      return transfer;
    },
    [...(await png())],
  );
  await editorOf(page).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('Bild wird hochgeladen')).toBeVisible();
  await button(page, 'Speichern').click();
  await expectToast(page, 'Ein Bild wird noch hochgeladen. Bitte speichere gleich noch einmal.');
  letThrough();
  await expect(editorOf(page).locator('figure img')).toBeVisible();
  await save(page);
  expect(await stored(academy.admin)).toBe('Davor\n\n![](picture:NAME-40x30)');
});

test('a text that is cut and pasted again keeps its headings and pictures', async ({ page, academy: { admin } }) => {
  const picture = (await addPicture(admin)).markdown.replace('[]', '[2027]');
  await admin.patch('modules/1', { introduction: `### Klein\n\n${picture}\n\n• kein Listenpunkt` });
  const before = await stored(admin);
  await openEditor(page, admin);
  for (const keys of ['ControlOrMeta+a', 'ControlOrMeta+x']) await page.keyboard.press(keys);
  await expect(editorOf(page)).toHaveText('');
  await page.keyboard.press('ControlOrMeta+v');
  await expect(editorOf(page).getByRole('img', { name: '2027' })).toBeVisible();
  await page.keyboard.type('!');
  await save(page);
  expect(await stored(admin)).toBe(`${before}!`);
});
