import { expect } from '@playwright/test';
import { button, expectToast, field, link, logInThroughForm, rowsOf, test, visit } from '../support/browser';
import { addCustomer, PASSWORD } from '../support/client';
import { addVideo } from '../support/course';

test('the coach switches to polished German among her first steps, and her customer reads it', async ({
  page,
  academy: { admin, url },
  tolerated,
}) => {
  tolerated.push(/40[01].*\/api\/login/);
  await addVideo(admin, 1, 'Ankommen');
  await admin.put('wording/texts/loggedIn', { text: 'Da bist du ja' });
  await visit(page, admin, '/dashboard');
  await field(page, 'Geschliffenes Deutsch verwenden').check();
  await expectToast(page, 'Deine Academy spricht jetzt geschliffenes Deutsch');

  await link(page, 'Vorher und nachher ansehen').click();
  const changes = rowsOf(page, 'Vorher und nachher');
  await expect(changes.first()).toHaveText(/Vorschau.*Ansehen/);
  await expect(field(page, 'Geschliffenes Deutsch verwenden')).toBeChecked();
  await button(page, /^Alle \d+ Texte zeigen/).click();
  await expect(changes.filter({ hasText: 'erfolgreich angemeldet' })).toContainText('Da bist du ja (dein eigener');

  await addCustomer(admin);
  await button(page.getByRole('banner'), 'Abmelden').click();
  await logInThroughForm(page, 'kundin', 'daneben');
  await expectToast(page, 'Das Passwort stimmt nicht. Bitte versuch es noch einmal.');
  await logInThroughForm(page, 'kundin', PASSWORD);
  await expectToast(page, 'Da bist du ja');
  await page.goto(`${url}/videomaterialen/1`);
  await expect(button(page, 'Ansehen')).toBeVisible();
});
