import { execFileSync } from 'node:child_process';
import { chromium, expect, type Page } from '@playwright/test';
import { link, PHONE, test, visit } from '../tests/support/browser';
import { addCustomer } from '../tests/support/client';
import { addUploadedVideo, encoded, soundOf } from '../tests/support/course';
import { saveModule } from '../tests/support/saving';
import { scratchFolder } from '../tests/support/scratch';
import { appIsKept } from '../tests/support/worker';
import { median } from './support/load';

const RUNS = Number(process.env.BENCH_RUNS ?? 7);
const SOUND_MINUTES = 20;

/** Lighthouse's slow 4G as it simulates it, and with the delay per request that it sets when it throttles for real. */
const LINES = {
  'slow 4G, 150 ms': { latency: 150, downloadThroughput: (1638.4 * 1024) / 8, uploadThroughput: (750 * 1024) / 8 },
  'slow 4G, 562.5 ms': { latency: 562.5, downloadThroughput: (1474.56 * 1024) / 8, uploadThroughput: (675 * 1024) / 8 },
};

/** Each page is usable once the link to her next step is drawn. */
const PAGES = {
  '/dashboard': 'main a[href*="?video="]',
  '/videomaterialen': 'main a[href^="/videomaterialen/"]',
  '/videomaterialen/5': 'main [data-state=open]',
};

const report = (what: string, times: number[]) =>
  console.log(`${what}: median ${Math.round(median(times))} ms, of ${times.map(Math.round).join(', ')}`);

/** With a profile on disk, as on a phone. A context without one holds its caches in memory. */
const openProfile = (launchOptions) =>
  chromium.launchPersistentContext(scratchFolder(), { ...launchOptions, viewport: PHONE, serviceWorkers: 'allow' });

/** A phone ends an idle worker, so each run has to wake it. */
async function stopWorker(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  return session;
}

/** Runs in the page: from the start of the navigation to the frame after the one that holds the element. */
function noteTimeToUsable(selector: string) {
  (window as any).usable = new Promise((resolve) =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true }),
  );
}

test('a repeat visit on a slow line', async ({ demo, launchOptions }) => {
  await encoded(await demo.member('admin'));
  const browser = await openProfile(launchOptions);
  const [first] = browser.pages();
  await visit(first, await demo.member('anna'), '/dashboard');
  await appIsKept(first);
  await first.goto('about:blank');

  for (const [lineName, line] of Object.entries(LINES))
    for (const rate of [1, 4])
      for (const [path, selector] of Object.entries(PAGES)) {
        const times = [];
        for (let run = 0; run < RUNS; run += 1) {
          const page = await browser.newPage();
          const session = await stopWorker(page);
          await session.send('Network.enable');
          await session.send('Network.emulateNetworkConditions', { offline: false, ...line });
          await session.send('Emulation.setCPUThrottlingRate', { rate });
          await page.addInitScript(noteTimeToUsable, selector);
          const refreshed = page.waitForResponse(/user\/refresh/);
          await page.goto(demo.url + path);
          times.push(await page.evaluate(() => (window as any).usable));
          await (await refreshed).finished();
          const call = await page.waitForFunction(
            () => performance.getEntriesByType('resource').find(({ name }) => name.includes('user/refresh'))?.duration,
          );
          if ((await call.jsonValue()) < line.latency * 0.9) throw new Error('The line was not throttled');
          await page.close();
        }
        report(`Repeat visit of ${path}, ${lineName}, CPU slowed ${rate}×`, times);
      }
  await browser.close();
});

function longTalk() {
  const file = `${scratchFolder()}/talk.mp4`;
  const seconds = SOUND_MINUTES * 60;
  const source = `-f lavfi -i color=size=160x90:rate=1:duration=${seconds} -f lavfi -i anoisesrc=duration=${seconds}`;
  execFileSync('ffmpeg', [...`-loglevel error ${source} -preset ultrafast -pix_fmt yuv420p -c:a aac`.split(' '), file]);
  return file;
}

/** Runs in the page: from the next tap until the time of a saved file runs. */
function timeToSound() {
  return new Promise<number>((resolve) => {
    let tappedAt = 0;
    addEventListener('click', ({ timeStamp }) => (tappedAt = timeStamp), { capture: true, once: true });
    const watch = setInterval(() => {
      const audio = document.querySelector('audio');
      if (!audio?.currentSrc.includes('/gespeichert/') || audio.paused || audio.played.length === 0) return;
      clearInterval(watch);
      resolve(performance.now() - tappedAt);
    }, 5);
  });
}

test(`saved sound of ${SOUND_MINUTES} minutes, with no network`, async ({ academy, launchOptions }) => {
  const { admin, url } = academy;
  await admin.patch('programmes/1', { offline: true });
  await addUploadedVideo(admin, 1, 'Vortrag', longTalk());
  await soundOf(admin, 'videos/1');
  await encoded(admin);
  const customer = await addCustomer(admin);
  await customer.put('videos/1/position', { seconds: SOUND_MINUTES * 30 });

  const browser = await openProfile(launchOptions);
  const [first] = browser.pages();
  await visit(first, customer, '/videomaterialen/1');
  await saveModule(first, 'sound');
  await first.goto('about:blank');
  await academy.stop();

  for (const rate of [1, 4]) {
    const times = [];
    for (let run = 0; run < RUNS; run += 1) {
      const page = await browser.newPage();
      await page.goto(`${url}/dashboard`);
      await expect(link(page, 'Hören')).toBeVisible();
      // She looks at the page for a moment before she taps.
      await page.waitForTimeout(1000);
      await (await stopWorker(page)).send('Emulation.setCPUThrottlingRate', { rate });
      const [time] = await Promise.all([page.evaluate(timeToSound), link(page, 'Hören').click()]);
      times.push(time);
      await page.close();
    }
    report(`Saved sound from its middle, CPU slowed ${rate}×`, times);
  }
  await browser.close();
});
