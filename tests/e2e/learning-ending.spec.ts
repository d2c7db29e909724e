import { expect } from '@playwright/test';
import { button, expectTitle, expectToast, field, fillIn, link, openTab, PHONE, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { addVideo, complete } from '../support/course';
import { withFinisher } from '../support/ending';
import { addChallenge } from '../support/programmes';

const CHANGED = 'Was hat sich für dich verändert?';

test('the coach prepares an ending, a customer reaches it, and the coach reads what she may quote', async ({
  page,
  academy: { admin, url },
}) => {
  const { programme, pack, module, X, Y } = await addChallenge(admin);
  await visit(page, admin, `/package-managment?programm=${programme.id}`);
  await link(page, 'Abschluss').click();
  await fillIn(page, { 'Dein Text': 'Liebe {vorname}, danke für <b>alles</b>.', 'Deine Fragen': '1\n2\n3\n4\n5\n6' });
  await field(page, 'Bescheinigung ausstellen').check();
  await page.getByRole('radio', { name: /^Ein Link/ }).check();
  await fillIn(page, { 'Titel des Angebots': 'Retreat am Meer', Link: 'example.org/retreat' });
  await button(page, 'Speichern').click();
  await expect(page.getByRole('alert')).toContainText('höchstens 5 Fragen');
  await fillIn(page, { 'Deine Fragen': 'Was bleibt, z. B. im Alltag?\n\nWas fehlte?' });
  await button(page, 'Speichern').click();
  await expect(field(page, 'Link')).toHaveValue('https://example.org/retreat');
  await link(page, 'Vorschau').click();
  await expect(page.getByText('Liebe Anna, danke für <b>alles</b>.')).toBeVisible();

  const customer = await addCustomer(admin, 'kundin', { firstname: 'Ida', package: pack.label });
  await complete(customer, X);
  await page.setViewportSize(PHONE);
  await visit(page, customer, `/videomaterialen/${module.id}?video=${Y.id}`);
  await button(page, 'Erledigt, nächstes Video').click();
  await expect(page.getByText('Du bist den ganzen Weg gegangen, Ida.')).toBeVisible();
  await link(page, 'Zu deinem Abschluss').click();
  await expectTitle(page, 'Du hast es geschafft, Ida.');
  await expect(link(page, 'Mehr erfahren')).toHaveAttribute('href', 'https://example.org/retreat');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Bescheinigung laden').click()]);
  expect(download.suggestedFilename()).toBe('Teilnahmebescheinigung.pdf');

  await fillIn(page, { 'Was bleibt, z. B. im Alltag?': 'Mehr Ruhe' });
  await page.reload();
  await expect(field(page, 'Was bleibt, z. B. im Alltag?')).toHaveValue('Mehr Ruhe');
  await button(page, 'Rückmeldung senden').click();
  await expect(page.getByRole('radio', { name: /^Nicht zitieren/ })).toBeChecked();
  await page.getByRole('radio', { name: /^Zitieren mit Vornamen/ }).check();
  await button(page, 'Auswahl speichern').click();
  await expect(page.getByText('Zurzeit gilt: Zitieren mit Vornamen')).toBeVisible();

  await visit(page, admin, '/dashboard');
  await expect(page.getByText('Ida Beispiel hat alle Lektionen abgeschlossen.')).toBeVisible();
  await link(page, 'Abschlüsse ansehen').click();
  await expect(page.getByRole('list', { name: 'Abschlüsse' })).toContainText(/Neu.*Mehr Ruhe.*mit Vornamen/);
  await button(page, 'Alle als gelesen markieren').click();
  await expect(page.getByText('Neu', { exact: true })).toHaveCount(0);

  await customer.put(`programmes/${programme.id}/feedback/quoting`, { quoting: 'no' });
  await page.goto(`${url}/kunden/${customer.user.id}`);
  await openTab(page, 'Fortschritt');
  await expect(page.getByText(/^Erlaubnis zurückgenommen am/)).toBeVisible();
  await expect(button(page, /^Zitat kopieren/)).toHaveCount(0);
});

test('her feedback survives a lost answer and reworded questions, and her ending outlasts new lessons and her access', async ({
  page,
  academy: { admin, url },
  tolerated,
}) => {
  tolerated.push(/ERR_FAILED/);
  const { id, as: customer } = await withFinisher(
    { admin, addCustomer: (name, fields) => addCustomer(admin, name, fields) },
    'kundin',
  );
  await visit(page, customer, '/dashboard');
  await link(page, 'Zu deinem Abschluss').click();
  await fillIn(page, { [CHANGED]: 'Vieles' });
  await admin.patch(`programmes/${id}/ending-settings`, { questions: ['Ganz anders?'] });
  await page.reload();
  await page.route('**/feedback', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Rückmeldung senden').click();
  await expect(page.locator('[data-toast]')).toBeVisible();
  await expect(field(page, CHANGED)).toHaveValue('Vieles');
  await button(page, 'Rückmeldung senden').click();
  await expectToast(page, 'Danke für deine Rückmeldung!');
  expect((await admin.get('finishes/all/1')).finishers[0].feedback.answers).toEqual([
    { question: CHANGED, text: 'Vieles' },
  ]);

  await addVideo(admin, customer.user.pack.modules[0].id, 'Nachtrag');
  await page.goto(`${url}/dashboard`);
  await expect(link(page, 'Weiter ansehen')).toBeVisible();
  await expect(link(page, /^Dein Abschluss/)).toBeVisible();

  await admin.patch('settings', { accessEndsWhenCompleted: true });
  await admin.post(`user/putusercomplete/${customer.user.id}`);
  await page.reload();
  await expect(page.getByText('Du hast dein Programm abgeschlossen')).toBeVisible();
  await link(page, /^Dein Abschluss/).click();
  await button(page, 'Löschen').click();
  await button(page, 'Ja').click();
  await expect(field(page, 'Ganz anders?')).toHaveValue('');
});
