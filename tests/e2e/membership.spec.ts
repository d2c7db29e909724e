import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { addDays, addMonths, FAR_DAY } from '../../src/common/days';
import { formatDay } from '../../src/common/german';
import { violations } from '../support/accessibility';
import {
  button,
  chooseFromMenu,
  expectToast,
  field,
  fillIn,
  link,
  openTab,
  PHONE,
  rowsOf,
  test,
  visit,
} from '../support/browser';
import { addCustomer } from '../support/client';
import { checkout, connectProviders, sendDigistore, sendStripe } from '../support/payments';

const dialog = (page) => page.getByRole('dialog');
const reason = (page) => page.getByRole('main').getByRole('status');
const region = (page, name: string) => page.getByRole('region', { name, exact: true });

/** The next such call is carried out, but its answer never arrives. */
const loseAnswer = (page, path: string) =>
  page.route(`**/api/${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });

test('the coach ties access to a refunded order, unties it, and opens it with a package', async ({
  page,
  academy: { admin, url },
}) => {
  await connectProviders(admin);
  await addCustomer(admin, 'zoe');
  await sendDigistore(url, 'on_payment');
  await visit(page, admin, '/kunden/2');
  await openTab(page, 'Zugänge und Käufe');
  await expect(region(page, 'Zugänge')).toContainText(/Läuft.*Von dir eingetragen am.*Bezahlt.*ORD-1/);

  // The page does not know of the refund yet.
  await sendDigistore(url, 'on_refund');
  const tie = button(page, 'Zugang daran binden: Bestellung ORD-1');
  await tie.click();
  await expect(dialog(page)).toContainText('Dieser Zugang schließt deshalb sofort.');
  await button(page, 'Ja').click();
  await expect(reason(page)).toContainText('Kein Zugang, weil die Zahlung der Bestellung ORD-1');
  await button(page, 'Bindung lösen: Bestellung ORD-1').click();
  await button(page, 'Ja').click();
  await expect(reason(page)).toContainText('Der Zugang ist offen, weil du WildHeart Basic eingetragen hast');

  await tie.click();
  await button(page, 'Ja').click();
  await button(page, 'Zugang trotzdem öffnen').click();
  await button(dialog(page), 'Zugang öffnen').click();
  await expect(dialog(page).getByRole('alert')).toBeVisible();
  await field(page, 'Mit welchem Paket?').selectOption('WildHeart Elite');
  expect(await violations(page, 'opening a refunded access')).toEqual([]);
  await button(dialog(page), 'Zugang öffnen').click();
  await expect(reason(page)).toContainText('Der Zugang ist offen, weil du WildHeart Elite eingetragen hast');
});

test('a cancelled subscription is ended on a day, and a renewal keeps the former term', async ({
  page,
  academy: { admin, url },
}) => {
  await connectProviders(admin);
  await sendDigistore(url, 'on_payment');
  await sendDigistore(url, 'on_rebill_cancelled');
  const { start, end } = (await admin.get('customers/2')).term;
  const lastDay = addDays(start, 20);
  await visit(page, admin, '/');
  const need = button(page, 'Zugang beenden: Zoë Muster & Probe');
  await need.click();
  await fillIn(page, { 'Letzter Tag': lastDay });
  await button(dialog(page), 'Zugang beenden').click();
  await expect(dialog(page)).toHaveCount(0);
  await expect(need).toHaveCount(0);

  await link(page, 'Zoë Muster & Probe').click();
  await openTab(page, 'Zugänge und Käufe');
  await expect(region(page, 'Laufzeit')).toContainText(`zum ${formatDay(lastDay)} beendet`);
  await button(page, 'Ende zurücknehmen').click();
  await expect(region(page, 'Laufzeit')).toContainText(formatDay(end));

  await chooseFromMenu(page, 'Bearbeiten');
  await page.getByRole('radio', { name: /Elite/ }).check();
  await expect(reason(page)).toContainText(
    `geht bis zum ${formatDay(addMonths(start, 8))} (bisher: ${formatDay(end)})`,
  );

  await admin.patch('customers/2/term', { start: '2020-01-01' });
  await sendDigistore(url, 'on_payment', { order_id: 'ORD-2', product_id: '2' });
  await page.goto(`${url}/kunden/2`);
  await openTab(page, 'Zugänge und Käufe');
  await button(page, /^Laufzeit ändern: WildHeart Basic/).click();
  await fillIn(page, { 'Letzter Tag': '2020-08-15' });
  await button(dialog(page), 'Speichern').click();
  await expect(region(page, 'Zugänge')).toContainText(
    /Elite Aktuell.*Läuft.*ORD-2.*Abgelaufen.*1\. Januar 2020 bis 15\. August 2020.*ORD-1/,
  );
});

test('applying a purchase asks for a missing address, and says when it gave nothing', async ({
  page,
  academy: { admin, url },
  tolerated,
}) => {
  tolerated.push(/orders\/\d+\/decision/);
  await connectProviders(admin);
  await addCustomer(admin, 'anna', { package: 'WildHeart Ultimate' });
  await sendDigistore(url, 'on_payment', { email: 'anna(at)example.org' });
  await sendStripe(url, Date.now(), 'checkout.session.completed', checkout({ payment_link: null }));
  await visit(page, admin, '/anfragen');
  await button(page, 'Zuordnen: Zoë Muster & Probe').click();
  await expect(field(page, 'Schaltet frei')).toHaveValue('WildHeart Basic');
  await fillIn(page, { 'E-Mail-Adresse': admin.user.email });
  await button(dialog(page), 'Zuordnen').click();
  await expect(dialog(page).getByRole('alert')).toContainText('gehört einem Administrator');
  await fillIn(page, { 'E-Mail-Adresse': 'anna@example.org' });
  await button(dialog(page), 'Zuordnen').click();
  await expect(rowsOf(page, 'Ergebnis')).toContainText(['Dieses oder ein größeres Paket läuft schon']);
  expect(await page.locator('[data-toast]').count()).toBe(0);
  expect(await violations(page, 'outcome')).toEqual([]);
  await button(page, 'Verstanden').click();

  const shopSale = button(page, 'Zuordnen: Zoë von Muster');
  await expect(page.getByText('Beiseitegelegte Käufe')).toHaveCount(0);
  await shopSale.click();
  await field(page, 'Schaltet frei').selectOption('Nichts, es gehört nicht zur Academy');
  await field(page, 'Solche Käufe künftig ignorieren').check();
  await button(page, 'Beiseitelegen').click();
  await page.getByText('Beiseitegelegte Käufe (1)').click();
  await shopSale.click();
  await field(page, 'Schaltet frei').selectOption('WildHeart Elite');
  await loseAnswer(page, 'orders/*/decision');
  await button(dialog(page), 'Zuordnen').click();
  await expect(page.locator('[data-toast]').getByText('Keine Verbindung')).toBeVisible();
  await button(dialog(page), 'Zuordnen').click();
  await expect(dialog(page)).toHaveCount(0);
  await expect(page.getByText('Beiseitegelegte Käufe')).toHaveCount(0);
  expect((await admin.get('customers/3')).package).toBe('WildHeart Elite');

  await page.goto(`${url}/einstellungen?bereich=verkauf`);
  await field(page, 'Käufe aus meinem Shop ignorieren').uncheck();
  await expect.poll(async () => (await admin.get('settings/sales')).mutesShopSales).toBe(false);
});

test('a buyer without an account is erased, and mapping the product applies the other one', async ({
  page,
  academy: { admin, url },
}) => {
  await connectProviders(admin);
  await sendDigistore(url, 'on_payment', { product_id: '77' });
  const nele = { order_id: 'ORD-2', email: 'nele@example.org', address_first_name: 'Nele', address_last_name: 'Neu' };
  await sendDigistore(url, 'on_payment', { product_id: '77', ...nele });
  await visit(page, admin, '/einstellungen?bereich=verkauf');
  await fillIn(page, { 'Name, E-Mail oder Bestellnummer': 'nele' });
  await button(page, 'Suchen').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Auskunft: Nele Neu').click()]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('ORD-2');
  expect(await violations(page, 'buyers')).toEqual([]);
  await button(page, 'Daten löschen: Nele Neu').click();
  await button(page, 'Ja').click();
  await expect(region(page, 'Käufer ohne Konto')).toContainText('gibt es niemanden ohne Konto');

  await button(page, 'Produkt zuordnen').click();
  await fillIn(dialog(page), { 'Produkt-ID': '77' });
  await field(dialog(page), 'Schaltet frei').selectOption('WildHeart Elite');
  await button(dialog(page), 'Speichern').click();
  await expect(rowsOf(page, 'Wartende Käufe')).toContainText(['zoe@example.org']);
  await button(page, 'Jetzt freischalten').click();
  await expectToast(page, 'Der Kauf ist zugeordnet');
  expect(await admin.get('customers/2')).toMatchObject({ email: 'zoe@example.org', package: 'WildHeart Elite' });
});

test('on her phone she reads why her upgrade is held, and sees no end of an endless term', async ({
  page,
  academy: { admin, url },
}) => {
  await page.setViewportSize(PHONE);
  await connectProviders(admin);
  const zoe = await addCustomer(admin, 'zoe');
  await sendDigistore(url, 'on_payment', { product_id: '2' });
  await sendDigistore(url, 'on_payment_missed', { product_id: '2', pay_sequence_no: '2' });
  await admin.patch('customers/2/term', { end: FAR_DAY });
  const main = page.getByRole('main');
  await visit(page, zoe, '/dashboard');
  await expect(main).toContainText(/Für WildHeart Elite ist noch eine Rate offen.*mit WildHeart Basic weiter/);
  await expect(region(page, 'Dein Paket')).toContainText('Unbegrenzt');
  await expect(main).not.toContainText('2099');

  await link(main, 'Paket ändern').click();
  await expect(page.getByRole('radio')).toHaveAttribute('value', 'WildHeart Ultimate');
  await expect(main).toContainText('noch eine Rate offen');

  await visit(page, admin, '/kunden/2');
  await openTab(page, 'Zugänge und Käufe');
  await button(page, 'WildHeart Elite trotzdem öffnen').click();
  await button(page, 'Ja').click();
  await expect(reason(page)).toContainText('trotz einer offenen Rate der Bestellung ORD-1');
  await expect(region(page, 'Laufzeit')).toContainText('ohne Ende');
  await expect(main).not.toContainText('2099');
});

test('a refunded customer asks for a larger package, and the coach reads that it would stay closed', async ({
  page,
  academy: { admin, url },
  tolerated,
}) => {
  tolerated.push(/requests\/\d+\//);
  await connectProviders(admin);
  const zoe = await addCustomer(admin, 'zoe');
  await sendDigistore(url, 'on_payment', { pay_sequence_no: '2' });
  await sendDigistore(url, 'on_payment_missed', { pay_sequence_no: '3' });
  await visit(page, zoe, '/paket-andern');
  await expect(region(page, 'Dein Paket')).toContainText('Ruht, bis die offene Zahlung eingeht');

  await sendDigistore(url, 'on_refund', { pay_sequence_no: '2' });
  await page.reload();
  await expect(page.getByRole('main')).toContainText('Dein Kauf wurde rückgängig gemacht');
  await expect(region(page, 'Dein Paket')).toHaveCount(0);
  await page.getByRole('radio', { name: /Elite/ }).check();
  await button(page, 'Senden').click();
  await expect(page.getByRole('main')).toContainText('Deine Anfrage läuft');

  await visit(page, admin, '/kunden/2');
  await openTab(page, 'Zugänge und Käufe');
  await expect(region(page, 'Laufzeit')).toContainText('Erstattet');
  await openTab(page, 'Kontakt und Daten');
  await button(page, /Wechsel zu WildHeart Elite/).click();
  await expect(dialog(page)).toContainText('bleibt es auch mit dem neuen Paket');

  await zoe.delete('user/changepackage');
  await button(page, 'Annehmen').click();
  await expect(button(page, 'Annehmen')).toHaveCount(0);
  await expect(dialog(page)).toContainText('Zurückgezogen');
});
