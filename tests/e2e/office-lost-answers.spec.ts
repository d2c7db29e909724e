import { expect } from '@playwright/test';
import { addMonths } from '../../src/common/days';
import { button, field, fillIn, openTab, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { loseNextAnswer, LOST_ON_PURPOSE } from '../support/poor-line';

test.beforeEach(({ tolerated }) => tolerated.push(LOST_ON_PURPOSE, /status of 422/));

const dialog = (page) => page.getByRole('dialog');

async function pressAndLoseAnswer(page, target, path: string) {
  await loseNextAnswer(page, `**/api/${path}`);
  await target.click();
  await expect(page.locator('[data-toast=error]')).toContainText('Keine Verbindung');
}

/** Coming back online makes the page read its data again, beneath any open dialog. */
async function reconnect(page, path: string) {
  await page.context().setOffline(true);
  await page.clock.setSystemTime(Date.now() + 60_000);
  await Promise.all([page.waitForResponse(`**/api/${path}`), page.context().setOffline(false)]);
}

test('an extension and a corrected one-to-one call count once after a lost answer', async ({
  page,
  academy: { admin },
}) => {
  const customer = await addCustomer(admin);
  const { term } = customer.user;
  await visit(page, admin, '/kunden/2');
  await openTab(page, 'Zugänge und Käufe');
  await button(page, 'Verlängern').click();
  await button(page, /^2\sMonate$/).click();
  await pressAndLoseAnswer(page, button(dialog(page), 'Speichern'), 'customers/2/term');
  await reconnect(page, 'customers/2');
  await button(page, /^2\sMonate$/).click();
  await button(dialog(page), 'Speichern').click();
  await expect(dialog(page)).toHaveCount(0);
  expect((await customer.post('user/refresh')).user.term.end).toBe(addMonths(term.end, 2));

  await openTab(page, 'Fortschritt');
  await button(page, 'Call eintragen').first().click();
  await fillIn(dialog(page), { Datum: term.end, Uhrzeit: '10:00' });
  await pressAndLoseAnswer(page, button(dialog(page), 'Speichern'), 'customers/2/one-to-one-calls');
  await fillIn(dialog(page), { Uhrzeit: '11:00' });
  await button(dialog(page), 'Speichern').click();
  await expect(page.getByText(/Dein voriger Versuch ist doch angekommen/)).toBeVisible();
});

test('the schedule catches up when she gives up, and a restored call still offers its mail', async ({
  page,
  academy: { admin },
}) => {
  await addCustomer(admin);
  await visit(page, admin, '/gruppencalls');
  await button(page, /^Verschieben: /)
    .nth(1)
    .click();
  await fillIn(dialog(page), { Uhrzeit: '17:05' });
  await pressAndLoseAnswer(page, button(dialog(page), 'Verschieben'), 'group-calls/*/move');
  await page.route('**/api/group-calls', (route) => route.abort(), { times: 2 });
  await button(page, 'Abbrechen').click();
  await expect(page.getByText(/17:05/)).toBeVisible();

  await pressAndLoseAnswer(page, button(page, /^Wie gewohnt/), 'group-calls/*/restore');
  await reconnect(page, 'group-calls');
  await expect(page.getByText(/17:05/)).toHaveCount(0);
  await button(page, /^Wie gewohnt/).click();
  await expect(field(page, 'Betreff')).not.toHaveValue('');
});

test('the text of a decision that has arrived leaves the field', async ({ page, academy: { admin } }) => {
  await (
    await addCustomer(admin)
  ).post('user/changepackage', { firstname: 'A', lastname: 'B', package: 'WildHeart Elite' });
  await visit(page, admin, '/anfragen?anfrage=1');
  await fillIn(page, { 'Deine Nachricht dazu (optional)': 'Sehr gern.' });
  await pressAndLoseAnswer(page, button(page, 'Annehmen'), 'requests/1/accept');
  await reconnect(page, 'requests');
  await expect(field(page, 'Deine Antwort')).toHaveValue('');
});

test('two tabs that send one draft after a lost answer send it once', async ({ page, context, academy }) => {
  await visit(page, await addCustomer(academy.admin), '/support');
  await fillIn(page, { Thema: 'Ton', Nachricht: 'Ich höre nichts.' });
  await pressAndLoseAnswer(page, button(page, 'Senden'), 'user/support');
  const other = await context.newPage();
  await other.goto(`${academy.url}/support`);
  await expect(field(other, 'Thema')).toHaveValue('Ton');
  for (const tab of [other, page]) {
    await button(tab, 'Senden').click();
    await expect(field(tab, 'Nachricht')).toHaveValue('');
  }
  expect((await academy.admin.get('requests')).pending).toHaveLength(1);
});

test('the wording of a mail comes back as a draft', async ({ page, academy: { admin } }) => {
  await visit(page, admin, '/einstellungen?bereich=wortlaut');
  await button(page, /^Einladung/).click();
  await fillIn(dialog(page), { Betreff: 'Komm herein' });
  await page.reload();
  await button(page, /^Einladung/).click();
  await expect(dialog(page)).toContainText('Dein Entwurf ist wieder da');
  await expect(field(dialog(page), 'Betreff')).toHaveValue('Komm herein');
});

test('a request that she has withdrawn, or whose draft she has discarded, can be made anew', async ({
  page,
  academy,
}) => {
  await visit(page, await addCustomer(academy.admin), '/paket-andern');
  const chooseElite = () => page.getByText(/19.Module/).click();
  await chooseElite();
  await pressAndLoseAnswer(page, button(page, 'Senden'), 'user/changepackage');
  await page.reload();
  await button(page, /zurückziehen/).click();
  await chooseElite();
  await button(page, 'Senden').click();
  await expect.poll(async () => (await academy.admin.get('requests')).pending.length).toBe(1);

  await page.goto(`${academy.url}/support`);
  await fillIn(page, { Thema: 'Ton', Nachricht: 'Ich höre nichts.' });
  await pressAndLoseAnswer(page, button(page, 'Senden'), 'user/support');
  await page.reload();
  await button(page, 'Entwurf verwerfen').click();
  await fillIn(page, { Thema: 'Bild', Nachricht: 'Ich sehe nichts.' });
  await button(page, 'Senden').click();
  await expect.poll(async () => (await academy.admin.get('requests')).pending.length).toBe(3);
});

test('a call that hangs ends with a message, which her next success takes away', async ({ page, academy }) => {
  await page.clock.install();
  await visit(page, await addCustomer(academy.admin), '/support');
  await fillIn(page, { Thema: 'Ton', Nachricht: 'Ich höre nichts.' });
  await page.route('**/api/user/support', () => undefined, { times: 1 });
  await Promise.all([page.waitForRequest('**/api/user/support'), button(page, 'Senden').click()]);
  await page.clock.fastForward(30_000);
  await expect(page.locator('[data-toast]')).toHaveText([/Keine Verbindung/]);
  await button(page, 'Senden').click();
  await expect(page.locator('[data-toast=success]')).toBeVisible();
  expect(await page.locator('[data-toast=error]').count()).toBe(0);
});
