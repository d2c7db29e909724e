import { once } from 'node:events';
import { appendFileSync, readdirSync, renameSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { KEEP_APP_MESSAGE } from '../../src/common/releases';
import { button, expectPath, expectTitle, field, link, logInThroughForm, PHONE, test, visit } from '../support/browser';
import { addCustomer, PASSWORD } from '../support/client';
import { clip } from '../support/clips';
import { addUploadedVideo, addVideo, soundOf } from '../support/course';
import { deriveBuild } from '../support/other-build';
import { startWildheart } from '../support/process';
import { appIsKept, keptRelease } from '../support/worker';

test.use({ viewport: PHONE, serviceWorkers: 'allow' });

/** Calls may fail while the server is away. No script, style or font may. */
const SERVER_AWAY = /^Failed to load resource: (net::ERR_\w+|.* status of 50\d .*) \((?!.*\/assets\/)/;

const releaseOf = (page: Page) => page.locator('html').getAttribute('data-release');
const cacheNames = (page: Page) => page.evaluate(async () => (await caches.keys()).sort());
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

/** A headless tab is always in front. */
const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Has the worker follow the server now, and gives its answer. */
const keepNow = (page: Page) =>
  page.evaluate((message) => {
    const { port1, port2 } = new MessageChannel();
    navigator.serviceWorker.controller.postMessage(message, [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  }, KEEP_APP_MESSAGE);

async function withStandIn(port: string, answer: RequestListener, work: () => Promise<unknown>) {
  const server = createServer(answer).listen(Number(port), '127.0.0.1');
  await once(server, 'listening');
  try {
    await work();
  } finally {
    server.close().closeAllConnections();
  }
}

test("a customer's device keeps the app, and starts it on every route without the server", async ({
  page,
  academy,
  tolerated,
}) => {
  tolerated.push(SERVER_AWAY, /status of (404|416) .*\/gespeichert\//);
  const { admin, url, env } = academy;
  const form = new FormData();
  const logo = sharp({ create: { width: 200, height: 200, channels: 3, background: '#F0A58F' } });
  form.append('logo', new Blob([await logo.png().toBuffer()]), 'logo.png');
  const { url: logoUrl, width } = await admin.put('logo', form);
  await addVideo(admin, 1, 'Grenzen');
  const customer = await addCustomer(admin);

  await page.goto(`${url}/einloggen`);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  expect(await cacheNames(page)).toEqual([]);
  await logInThroughForm(page, 'kundin', PASSWORD);
  await expect.poll(() => keptRelease(page), { timeout: 60_000 }).toBe(await releaseOf(page));
  await keepNow(page);
  const keptFiles = await page.evaluate(
    async (name) => {
      const requests = await (await caches.open(name)).keys();
      return requests.map((request) => new URL(request.url).pathname).join();
    },
    `release-${await releaseOf(page)}`,
  );
  expect(keptFiles).toContain('/assets/own-player-');
  expect(keptFiles).not.toMatch(/\/assets\/(settings|packages|editor-field|hls|request-popup)-|\/api\//);

  await academy.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  const paths = ['dashboard', 'videomaterialen/1', 'videomaterialen-gruppe', 'gruppencalls', 'workbook', 'support'];
  for (const path of [...paths, 'meine-notizen', 'suche', 'profil', 'sicherheit', 'gespeichert', 'abschluss']) {
    const response = await page.goto(`${url}/${path}`);
    expect(response.headers()['content-security-policy'], path).toContain("script-src 'self'");
    await expect(heading(page), path).toBeVisible();
    await expect(button(page, 'Seite neu laden'), path).toBeHidden();
  }
  await expect(page.locator(`img[src="${logoUrl}"]`).first()).toHaveJSProperty('naturalWidth', width);

  const badGateway: RequestListener = (_, response) => void response.writeHead(502).end();
  const hanging: RequestListener = () => undefined;
  for (const answer of [badGateway, hanging])
    await withStandIn(env.PORT, answer, async () => {
      await page.goto(`${url}/videomaterialen`);
      await expectTitle(page, 'Videomaterialien');
      await page.reload();
      await expectTitle(page, 'Videomaterialien');
    });

  const answers = await page.evaluate(async (id) => {
    const address = `/gespeichert/${id}/1/ton.m4a`;
    const cache = await caches.open(`saved-${id}`);
    await cache.put(address, new Response('0123456789', { headers: { 'content-type': 'audio/mp4' } }));
    async function ask(range?: string) {
      const response = await fetch(address, { headers: range ? { range } : {} });
      return [response.status, response.headers.get('content-range'), await response.text()];
    }
    const saved = [await ask(), await ask('bytes=0-1'), await ask('bytes=7-'), await ask('bytes=10-')];
    await caches.delete(`saved-${id}`);
    return [...saved, await ask('bytes=0-1')];
  }, customer.user.id);
  expect(answers).toEqual([
    [200, null, '0123456789'],
    [206, 'bytes 0-1/10', '01'],
    [206, 'bytes 7-9/10', '789'],
    [416, 'bytes */10', ''],
    [404, null, ''],
  ]);

  await page.evaluate(async () => (await caches.open('saved-99')).put('/gespeichert/99/1/ton', new Response('Ton')));
  await page.goto(`${url}/gespeichert/99/1/ton`);
  expect(await releaseOf(page), 'a typed address gets the app, not the file').not.toBeNull();
});

test("a kept page catches up with the academy's name and with the hosts of linked streams", async ({
  page,
  context,
  academy: { admin, url },
  tolerated,
}) => {
  tolerated.push(/zweite\.example\.org/);
  await context.route('https://*.example.org/**', (route) => route.abort());
  await visit(page, await addCustomer(admin), '/videomaterialen');
  await appIsKept(page);
  const policyNaming = (host: string) =>
    page.waitForResponse(
      (response) =>
        response.request().isNavigationRequest() && response.headers()['content-security-policy']?.includes(host),
    );

  await admin.patch('settings', { academyName: 'Mutig Academy' });
  await page.goto(`${url}/videomaterialen`);
  await expect(page).toHaveTitle(/Mutig Academy/);

  await page.goto('about:blank');
  await addVideo(admin, 1, 'Erster', { url: 'https://erste.example.org/a.m3u8' });
  await Promise.all([policyNaming('erste'), page.goto(`${url}/videomaterialen`, { waitUntil: 'commit' })]);
  await expectTitle(page, 'Videomaterialien');

  await page.evaluate(() => sessionStorage.removeItem('reloaded-at'));
  // This page never reloads unasked, so only the refused stream can make it.
  await Promise.all([page.waitForResponse(`${url}/videomaterialen`), page.goto(`${url}/profil`)]);
  await expectTitle(page, 'Profil');
  await addVideo(admin, 1, 'Zweiter', { url: 'https://zweite.example.org/a.m3u8' });
  await Promise.all([
    policyNaming('zweite'),
    page.evaluate(() => void fetch('https://zweite.example.org/a.m3u8').catch(() => undefined)),
  ]);
});

test('an update waits until it is whole, strands no tab, interrupts nothing and loses nothing', async ({
  page,
  context,
  academy,
  tolerated,
}) => {
  tolerated.push(SERVER_AWAY);
  const { admin, url, env } = academy;
  await addUploadedVideo(admin, 1, 'Grenzen', clip('mp4', 90));
  await soundOf(admin, 'videos/1');
  const customer = await addCustomer(admin);
  await visit(page, customer, '/videomaterialen/1?video=1');
  await appIsKept(page);
  const old = await releaseOf(page);
  await page.locator('video').evaluate((video: any) => video.pause());
  await page.evaluate(async (name) => {
    localStorage.setItem(name, JSON.stringify({ modules: {}, away: 0, countedAt: Date.now() }));
    await (await caches.open(name)).put('/gespeichert/a', new Response('Ton'));
  }, `saved-${customer.user.id}`);

  await academy.stop();
  await field(page, 'Neue Notiz').fill('Vor dem Update');
  await button(page, 'Notiz speichern').click();
  await field(page, 'Neue Notiz').fill('Noch nicht fertig');

  const next = deriveBuild('next', (text) => text.replaceAll('Zum Inhalt springen', 'Direkt zum Inhalt'));
  appendFileSync(`${next.web}/service-worker.js`, '// The worker has changed too.');
  const lateFile = `${next.web}/assets/${readdirSync(`${next.web}/assets`).find((name) => name.startsWith('support-'))}`;
  renameSync(lateFile, `${lateFile}.away`);
  const updated = await startWildheart(['serve'], { env, command: next.command });
  try {
    await test.step('half a release is not started', async () => {
      expect(await keepNow(page)).toBe(false);
      expect(await cacheNames(page)).toContain('release-next');
      const second = await context.newPage();
      await second.goto(`${url}/support`);
      await expectTitle(second, 'Support');
      expect(await releaseOf(second)).toBe(old);
      await second.close();
    });

    await test.step('the whole one starts in a new tab, and the old tab goes on', async () => {
      renameSync(`${lateFile}.away`, lateFile);
      await expect.poll(async () => (await setHidden(page, false), keptRelease(page))).toBe('next');
      await setHidden(page, true);
      const second = await context.newPage();
      await second.goto(`${url}/videomaterialen`);
      await expect(link(second, 'Direkt zum Inhalt')).toBeAttached();
      expect(await keepNow(second)).toBe(true);
      await second.close();
      expect(await releaseOf(page)).toBe(old);
      await expect(field(page, 'Neue Notiz')).toHaveValue('Noch nicht fertig');
      await setHidden(page, false);
      await expect.poll(async () => (await customer.get('notes')).map(({ text }) => text)).toContain('Vor dem Update');
    });
  } finally {
    await updated.stop();
  }

  await test.step('the old tab finds a chunk that it has never loaded, without a server', async () => {
    await page.keyboard.press('Escape');
    await button(page, 'Menü öffnen').click();
    await link(page.getByRole('dialog'), 'Support').click();
    await expectTitle(page, 'Support');
    expect(await releaseOf(page)).toBe(old);
    await button(page, 'Menü öffnen').click();
    await link(page.getByRole('dialog'), 'Dashboard').click();
    await expectPath(page, '/dashboard');
  });

  const restarted = await startWildheart(['serve'], { env, command: next.command });
  try {
    await test.step('it stays while she listens with the screen off', async () => {
      await link(page, 'Hören').click();
      await expect.poll(() => page.locator('audio').evaluate((audio: any) => audio.played.length)).toBeGreaterThan(0);
      await button(page, 'Schließen').click();
      await expect(page.getByRole('dialog')).toBeHidden();
      await setHidden(page, true);
      const heardUntil = () => page.locator('audio').evaluate((audio: any) => audio.currentTime);
      await expect.poll(heardUntil).toBeGreaterThan((await heardUntil()) + 1);
      expect(await releaseOf(page)).toBe(old);
      await button(page, 'Hören beenden').click();
    });

    await test.step('it changes over while it is hidden, and the old release goes', async () => {
      await expect(async () => {
        await setHidden(page, false);
        await Promise.all([page.waitForEvent('load', { timeout: 5000 }), setHidden(page, true)]);
      }).toPass({ timeout: 60_000 });
      await expect(link(page, 'Direkt zum Inhalt')).toBeAttached();
      await keepNow(page);
      await expect
        .poll(async () => (await keepNow(page), cacheNames(page)))
        .toEqual(['app', 'release-next', `saved-${customer.user.id}`]);
      expect(await page.evaluate(async () => (await fetch('/gespeichert/a')).text())).toBe('Ton');
      await expect
        .poll(async () => (await customer.get('notes')).map(({ text }) => text).sort())
        .toEqual(['Noch nicht fertig', 'Vor dem Update']);
    });
  } finally {
    await page.goto('about:blank');
    await restarted.stop();
  }
});

/** What the worker of 0.1.0 does: it sends assets past itself, and knows no message. */
const FIRST_WORKER = `
  addEventListener('install', (event) => {
    skipWaiting();
    event.addRoutes({ condition: { urlPattern: { pathname: '/(api|assets)/*' } }, source: 'network' });
  });
  addEventListener('fetch', (event) => {
    if (event.request.mode === 'navigate') event.respondWith(fetch(event.request));
  });`;

test('the worker of 0.1.0 gives way at the first visit', async ({ page, academy, tolerated }) => {
  tolerated.push(SERVER_AWAY);
  const customer = await addCustomer(academy.admin);
  await academy.stop();
  const serveFirstWorker: RequestListener = ({ url }, response) =>
    url === '/service-worker.js'
      ? response.writeHead(200, { 'content-type': 'text/javascript' }).end(FIRST_WORKER)
      : response.writeHead(200, { 'content-type': 'text/html' }).end();
  await withStandIn(academy.env.PORT, serveFirstWorker, async () => {
    await page.goto(academy.url);
    await page.evaluate(async () => {
      await navigator.serviceWorker.register('/service-worker.js');
      await navigator.serviceWorker.ready;
    });
  });

  const updated = await startWildheart(['serve'], { env: academy.env });
  try {
    await visit(page, customer, '/videomaterialen');
    await expect.poll(() => keptRelease(page), { timeout: 60_000 }).toBe(await releaseOf(page));
  } finally {
    await updated.stop();
  }
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto(`${academy.url}/profil`);
  await expectTitle(page, 'Profil');
});
