import { expect } from '@playwright/test';
import sharp from 'sharp';
import {
  button,
  expectPath,
  expectTitle,
  expectToast,
  field,
  fillIn,
  link,
  PHONE,
  test,
  visit,
} from '../support/browser';
import { addCustomer } from '../support/client';
import { addUploadedVideo } from '../support/course';
import { startWildheart } from '../support/process';
import { appIsKept } from '../support/worker';

test.use({ viewport: PHONE });

test("it goes on the home screen with the academy's name and icon", async ({
  page,
  context,
  academy: { admin, url },
}) => {
  async function middleOfIcon() {
    await page.goto(url);
    const { data, errors } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    const manifest = JSON.parse(data);
    expect([errors, manifest.display]).toEqual([[], 'standalone']);
    const icon = sharp(await (await context.request.get(url + manifest.icons[0].src)).body());
    expect(await icon.metadata()).toMatchObject({ width: 512, height: 512 });
    const [red, green, blue] = await icon.extract({ left: 256, top: 256, width: 1, height: 1 }).raw().toBuffer();
    return [manifest.name, manifest.short_name, red, green, blue];
  }
  expect(await middleOfIcon()).toEqual(['WildHeart Academy', 'WildHeart', 240, 165, 143]);

  const form = new FormData();
  const logo = sharp({ create: { width: 900, height: 200, channels: 3, background: '#0000FF' } });
  form.append('logo', new Blob([await logo.png().toBuffer()]), 'logo.png');
  await admin.put('logo', form);
  await admin.patch('settings', { academyName: 'Mut & "Herz" Academy' });
  expect(await middleOfIcon()).toEqual(['Mut & "Herz" Academy', 'Mut & "Herz"', 0, 0, 255]);
});

test('a lost connection shows a calm notice, keeps what was typed, and mends itself', async ({
  page,
  context,
  academy,
  tolerated,
}) => {
  tolerated.push(/ERR_INTERNET_DISCONNECTED/, /dynamically imported module/);
  await visit(page, await addCustomer(academy.admin), '/support');
  await fillIn(page, { Thema: 'Ton', Nachricht: 'Mein langer Text' });
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  const notice = page.getByText('Offline. Deine Eingaben bleiben erhalten.');
  await expect(notice).toBeVisible();

  await button(page, 'Menü öffnen').click();
  await link(page, 'Profil').click();
  await expect(page.getByText('Gerade keine Verbindung')).toBeVisible();
  await context.setOffline(false);
  await expectTitle(page, 'Profil');
  await expect(notice).toBeHidden();

  await page.goBack();
  await expect(field(page, 'Nachricht')).toHaveValue('Mein langer Text');
  await button(page, 'Senden').click();
  await expectToast(page, 'Du hast die E-Mail erfolgreich an unseren Kundensupport gesendet.');
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('opened by the coach while the server restarts, it waits and goes on by itself', async ({
    page,
    academy,
    tolerated,
  }) => {
    // A script that is still loading when the server stops fails inside the worker.
    tolerated.push(/ERR_CONNECTION_REFUSED|status of 503/, /ERR_FAILED.*\/assets\//);
    await visit(page, academy.admin, '/profil');
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    await academy.stop();
    await page.reload();
    await expectTitle(page, 'Gerade keine Verbindung');
    const restarted = await startWildheart(['serve'], { env: academy.env });
    try {
      await expectTitle(page, 'Profil');
    } finally {
      await page.goto('about:blank');
      await restarted.stop();
    }
  });

  test('after a logout, even one without a connection, nothing of hers stays on the device', async ({
    page,
    context,
    academy,
    tolerated,
  }) => {
    tolerated.push(/ERR_INTERNET_DISCONNECTED|ERR_CACHE_MISS|status of 504/);
    const video = await addUploadedVideo(academy.admin, 1, 'A');
    await visit(page, await addCustomer(academy.admin), '/support');
    await appIsKept(page);
    await fillIn(page, { Nachricht: 'Sehr persönlich' });
    const isCached = () =>
      page.evaluate(
        (url) =>
          fetch(url, { cache: 'only-if-cached', mode: 'same-origin' }).then(
            ({ ok }) => ok,
            () => false,
          ),
        video.url,
      );
    await page.evaluate((url) => fetch(url).then((response) => response.arrayBuffer()), video.url);
    await expect.poll(isCached).toBe(true);

    await button(page, 'Menü öffnen').click();
    await expect(button(page, 'Abmeldung')).toBeVisible();
    await context.setOffline(true);
    await button(page, 'Abmeldung').click();
    await expectPath(page, '/einloggen');
    await context.setOffline(false);
    await expectTitle(page, 'Willkommen zurück');

    await expect.poll(() => context.cookies()).toEqual([]);
    await expect.poll(isCached).toBe(false);
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(
      /Anna|kundin|persönlich|eyJ/,
    );
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/^release-/), 'app']);
  });
});

test('an edited note that could not be saved is sent later', async ({ page, context, academy, tolerated }) => {
  tolerated.push(/ERR_INTERNET_DISCONNECTED/);
  const video = await addUploadedVideo(academy.admin, 1, 'A');
  const customer = await addCustomer(academy.admin);
  await customer.post(`videos/${video.id}/notes`, { seconds: 1, text: 'Erster Gedanke' });
  await visit(page, customer, '/meine-notizen');
  await button(page, 'Notiz bearbeiten').click();
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  await fillIn(page, { 'Text der Notiz': 'Zweiter Gedanke' });
  await button(page, 'Notiz speichern').click();
  await button(page, 'Menü öffnen').click();
  await link(page, 'Dashboard').click();
  await expectPath(page, '/dashboard');
  await expect(page.getByText('Noch nicht gesendet: 1 Notiz')).toBeVisible();

  await context.setOffline(false);
  await expect.poll(async () => (await customer.get('notes'))[0].text).toBe('Zweiter Gedanke');
});

test('an edit left open never overwrites what she has written elsewhere since', async ({ page, academy }) => {
  const video = await addUploadedVideo(academy.admin, 1, 'A');
  const customer = await addCustomer(academy.admin);
  const note = await customer.post(`videos/${video.id}/notes`, { seconds: 1, text: 'Erster Gedanke' });
  await visit(page, customer, '/meine-notizen');
  await button(page, 'Notiz bearbeiten').click();
  await customer.patch(`notes/${note.id}`, { text: 'Am Handy ergänzt' });
  await page.reload();
  await expect(page.getByRole('paragraph').filter({ hasText: 'Am Handy ergänzt' })).toBeVisible();
  await expect(field(page, 'Text der Notiz')).toBeHidden();
});
