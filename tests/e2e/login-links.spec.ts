import { expect } from '@playwright/test';
import { violations } from '../support/accessibility';
import {
  button,
  expectPath,
  expectTitle,
  fillIn,
  field,
  link,
  PHONE,
  storedUser,
  test,
  visit,
} from '../support/browser';
import { addCustomer } from '../support/client';
import { loseNextAnswer, LOST_ON_PURPOSE } from '../support/poor-line';
import { codeAt, enableCodes } from '../support/second-factors';
import { codeIn, linkIn } from '../support/smtp';

const email = 'kundin@example.org';
test.use({ viewport: PHONE });

test('she types the mailed code, also after a reload, and arrives where she wanted to go', async ({
  page,
  academy,
  smtp,
  tolerated,
}) => {
  tolerated.push(/400.*link\/code/);
  await addCustomer(academy.admin, 'kundin');
  await page.goto(`${academy.url}/profil`);
  await fillIn(page, { 'Benutzername oder E-Mail': email });
  await link(page, 'Link zum Anmelden schicken').click();
  await expect(field(page, 'E-Mail')).toHaveValue(email);
  await button(page, 'Link zum Anmelden schicken').click();
  await expectTitle(page, 'Sieh in dein Postfach');
  const mail = await smtp.waitForMail();

  await page.reload();
  await fillIn(page, { 'Code aus der E-Mail': '123' });
  await button(page, 'Anmelden').click();
  await expect(page.getByText('Dieser Code stimmt nicht oder ist abgelaufen.')).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await fillIn(page, { 'Code aus der E-Mail': codeIn(mail) });
  await button(page, 'Anmelden').click();
  await expectPath(page, '/profil');
});

test('the link opens the page that she wanted in a new tab, also after a detour and a second mail', async ({
  page,
  context,
  academy,
  smtp,
}) => {
  await addCustomer(academy.admin, 'kundin');
  await page.goto(`${academy.url}/support`);
  await link(page, 'Link zum Anmelden schicken').click();
  await link(page, 'Zurück zur Anmeldung').click();
  await link(page, 'Link zum Anmelden schicken').click();
  await fillIn(page, { 'E-Mail': email });
  await button(page, 'Link zum Anmelden schicken').click();
  await expect(field(page, 'Code aus der E-Mail')).toBeFocused();
  await smtp.waitForMail();

  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await page.reload();
  await expect(page.getByText('nicht in dieser App'), 'on an iPhone’s home screen').toBeVisible();
  await button(page, 'Noch einmal schicken').click();
  await expect.poll(() => smtp.mails.length).toBe(2);

  const newTab = await context.newPage();
  await newTab.goto(linkIn(smtp.mails[1]));
  await button(newTab, 'Jetzt anmelden').click();
  await expectPath(newTab, '/support');
  await expectPath(page, '/support');
});

test('a scanner’s visit and a lost answer leave her the link, which then is spent', async ({
  page,
  academy,
  smtp,
  tolerated,
}) => {
  tolerated.push(LOST_ON_PURPOSE);
  const customer = await addCustomer(academy.admin, 'kundin');
  await customer.post('login/link', { email });
  const address = linkIn(await smtp.waitForMail());
  for (const visitor of ['scanner', 'customer']) {
    await page.goto(address);
    await expect(page.getByText(`als ${email} angemeldet`), visitor).toBeVisible();
  }
  await loseNextAnswer(page, /link\/confirm/);
  await button(page, 'Jetzt anmelden').click();
  await expect(page.getByText('Keine Verbindung.')).toBeVisible();
  await button(page, 'Jetzt anmelden').click();
  await expectPath(page, '/dashboard');

  await page.goto(address);
  await expectPath(page, '/dashboard');
  await page.evaluate(() => localStorage.clear());
  await page.goto(address);
  await link(page, 'Neuen Link anfordern').click();
  await expectTitle(page, 'Ohne Passwort anmelden');
});

test('on a device where another is logged in, the link asks first, and then for her one-time code', async ({
  page,
  academy,
  smtp,
  tolerated,
}) => {
  tolerated.push(/401.*link\/confirm/);
  const customer = await addCustomer(academy.admin, 'kundin');
  await customer.post('login/link', { email });
  const address = linkIn(await smtp.waitForMail());
  const { secret } = await enableCodes(customer, Date.now());
  await visit(page, academy.admin, new URL(address).pathname);
  await button(page, 'Abmelden und wechseln').click();
  await button(page, 'Jetzt anmelden').click();
  await fillIn(page, { Einmalcode: codeAt(secret, Date.now() + 30_000) });
  await button(page, 'Jetzt anmelden').click();
  await expectPath(page, '/dashboard');
  expect(await storedUser(page)).toMatchObject({ email });
});
