import { expect } from '@playwright/test';
import { addDays, dayOf } from '../../src/common/days';
import { formatDay } from '../../src/common/german';
import {
  button,
  DESKTOP,
  expectPath,
  expectToast,
  field,
  link,
  openTab,
  PHONE,
  rowsOf,
  test,
  visit,
} from '../support/browser';
import { addCustomer } from '../support/client';
import { addCourse, addUploadedVideo, complete } from '../support/course';
import { addChallenge } from '../support/programmes';

const region = (page, name: string) => page.getByRole('region', { name, exact: true });
const switcher = (page) => page.getByRole('navigation', { name: 'Deine Programme' });
const choice = (page, name: string) => switcher(page).getByRole('button', { name });
const expectChosen = (page, name: string) => expect(choice(page, name)).toHaveAttribute('aria-current', 'true');
const expectPercent = (page, percent: number) =>
  expect(page.getByRole('banner')).toContainText(new RegExp(`\\D${percent}\\s%`));

test('on her phone she switches programmes in one tap, follows links into either, and waits for her group', async ({
  page,
  academy: { admin, url },
}) => {
  await page.setViewportSize(PHONE);
  const { A } = await addCourse(admin);
  const { pack, module, X } = await addChallenge(admin);
  await admin.patch('programmes/1', { name: 'Jahreskurs' });
  await admin.patch('settings', { communityUrl: 'https://example.org/alle' });
  const anna = await addCustomer(admin);
  await visit(page, anna, '/dashboard');
  await expect(region(page, 'Deine 1:1-Calls')).toBeVisible();
  await expect(switcher(page)).toHaveCount(0);

  await admin.post('customers/2/enrolments', { package: pack.label });
  await complete(anna, A, X);
  await anna.post(`videos/${X.id}/notes`, { seconds: 1, text: 'Gedanke' });
  await page.reload();
  await expectChosen(page, 'Jahreskurs');
  await expectPercent(page, 20);
  await expect(link(page, 'Community')).toBeVisible();

  await choice(page, 'Challenge').click();
  await expectPercent(page, 50);
  await expect(region(page, 'Dein Paket')).toContainText(/Challenge gratis.*Noch \d\sTage/);
  await expect(page.getByRole('heading', { name: 'Ysop' })).toBeVisible();
  await expect(region(page, 'Deine 1:1-Calls').or(link(page, 'Community'))).toHaveCount(0);
  await page.reload();
  await expectChosen(page, 'Challenge');

  await page.goto(`${url}/videomaterialen/1`);
  await expect(rowsOf(page, 'Videos')).toHaveCount(3);
  await expectChosen(page, 'Jahreskurs');
  await choice(page, 'Challenge').click();
  await expectPath(page, '/videomaterialen');
  await link(page, 'Tag eins').click();
  await button(page, 'Doch nicht erledigt').click();
  await expectPercent(page, 0);
  await page.goto(`${url}/dashboard?programm=1`);
  await expectPercent(page, 20);
  await link(page, 'Support').click();
  await expect(switcher(page), 'where a choice changes nothing').toHaveCount(0);
  await page.goto(`${url}/meine-notizen`);
  await expect(region(page, 'Xylophon')).toContainText('Challenge · Modul 1 · Tag eins');

  // The programme that she chose last closes.
  const startsOn = addDays(dayOf(Date.now()), 9);
  const group = await admin.post('groups', {
    programme: 1,
    name: 'Januar',
    startsOn,
    communityUrl: 'https://example.org/januar',
  });
  await admin.post(`groups/${group.id}/members`, { customers: [2] });
  await page.goto(`${url}/videomaterialen`);
  await expectChosen(page, 'Challenge');
  await choice(page, 'Jahreskurs').click();
  await page.reload();
  await expect(page.getByRole('heading', { name: `Am ${formatDay(startsOn)} geht es los` })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Januar');
  await expect(link(page, 'Zur Community')).toHaveAttribute('href', 'https://example.org/januar');
  await page.goto(`${url}/suche`);
  await field(page, 'Suchbegriff').fill('xylophon');
  await link(page, 'Xylophon').waitFor();
  await page.goto(`${url}/videomaterialen/${module.id}`);
  await expect(rowsOf(page, 'Videos')).toHaveCount(2);
});

test('the coach makes a bonus module and gives it to a customer whose package has nothing else', async ({
  page,
  academy: { admin },
}) => {
  const { pack, X, Y } = await addChallenge(admin);
  const guest = await addCustomer(admin, 'gast', { package: pack.label });
  const { id } = await admin.post('modules', { name: 'Rauhnächte', packages: [1] });
  for (const name of ['Stille', 'Rauch']) await addUploadedVideo(admin, id, name);

  await page.setViewportSize(DESKTOP);
  await visit(page, admin, `/package-managment?modul=${id}`);
  await button(page, 'Zum Bonusmodul machen').click();
  await page.getByRole('dialog').getByLabel('Paket „WildHeart Basic“').uncheck();
  await page.getByRole('dialog').getByLabel('Paket „WildHeart Elite“').check();
  await button(page, 'Speichern').click();
  await expect(region(page, 'Gewähltes Modul')).toContainText('Für Paket „WildHeart Elite“.');
  await expect(rowsOf(page, 'Bonusmodule')).toHaveText([/Rauhnächte/]);
  await visit(page, admin, '/kunden/2');
  await openTab(page, 'Fortschritt');
  await region(page, 'Bonusmodule').getByLabel('Rauhnächte').check();
  await expectToast(page, 'Du hast die Änderungen gespeichert');

  await page.setViewportSize(PHONE);
  await visit(page, guest, '/videomaterialen');
  await link(region(page, 'Dein Bonus'), 'Rauhnächte').click();
  await button(rowsOf(page, 'Videos').last(), 'Vorschau').click();
  await button(page, 'Erledigt, nächstes Video').click();
  await expectToast(page, 'Du hast das Video erfolgreich abgeschlossen');
  await expect(rowsOf(page, 'Videos').last()).toHaveAttribute('data-state', 'done');
  await expectPercent(page, 0);

  for (const path of ['/dashboard', '/videomaterialen', '/profil']) {
    await visit(page, guest, path);
    await page.waitForLoadState('networkidle');
    await button(page, 'Menü öffnen').click();
    await expect(page.getByRole('dialog')).toContainText('Meine Notizen');
    await expect(page.locator('body')).not.toContainText(/Call|Community|Workbook|Willkommenspaket|Postadresse|Monat/i);
  }
  await complete(guest, X, Y);
  await visit(page, guest, '/dashboard');
  await expect(page.getByRole('main')).toContainText(/jedes Video bis zum \d/);
  await visit(page, guest, '/paket-andern');
  await expect(page.getByRole('main')).toContainText('Zu diesem Programm gibt es nur dein Paket.');
  await expect(page.getByRole('main')).not.toContainText(/größ/);
});
