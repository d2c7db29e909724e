import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { test, visit } from '../tests/support/browser';
import { encoded } from '../tests/support/course';
import { freePort, scratchFolder } from '../tests/support/scratch';
import { median } from './support/load';

const RUNS = Number(process.env.BENCH_RUNS ?? 5);
const pages = [
  ['Login', undefined, '/einloggen'],
  ['Module list', 'anna', '/videomaterialen'],
  ['One module', 'anna', '/videomaterialen/5'],
  ["Customer's dashboard", 'anna', '/dashboard'],
  ["Coach's dashboard", 'admin', '/dashboard'],
];

for (const [name, username, path] of pages) {
  test(`Lighthouse on a phone: ${name}`, async ({ demo, launchOptions }) => {
    await encoded(await demo.member('admin'));
    const port = await freePort();
    const args = [...launchOptions.args, `--remote-debugging-port=${port}`];
    // Lighthouse opens its tab in the default context, and empties the cache but not the login.
    const browser = await chromium.launchPersistentContext(scratchFolder(), { ...launchOptions, args, viewport: null });
    const [page] = browser.pages();
    if (username) await visit(page, await demo.member(username), '/robots.txt');
    await page.goto('about:blank');

    const reports = [];
    for (let run = 0; run < RUNS; run += 1) {
      const { lhr } = await lighthouse(demo.url + path, {
        port,
        onlyCategories: ['performance'],
        disableFullPageScreenshot: true,
      });
      if (lhr.runtimeError || lhr.finalDisplayedUrl !== demo.url + path)
        throw new Error(lhr.runtimeError?.message ?? `It measured ${lhr.finalDisplayedUrl}`);
      reports.push(lhr);
    }
    await browser.close();

    const scores = reports.map(({ categories }) => Math.round(categories.performance.score * 100));
    const metric = (id: string) => median(reports.map(({ audits }) => audits[id].numericValue));
    const times = ['first-contentful-paint', 'largest-contentful-paint', 'total-blocking-time'].map((id) =>
      Math.round(metric(id)),
    );
    const scripts = reports[0].audits['network-requests'].details.items.filter(
      ({ resourceType }) => resourceType === 'Script',
    );
    console.log(
      `${name}: ${median(scores)} (${scores.join(', ')}); FCP, LCP, TBT ${times.join(', ')} ms; CLS ${metric('cumulative-layout-shift').toFixed(3)}; ` +
        `${scripts.length} scripts, ${(scripts.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1024).toFixed(1)} KiB; CPU index ${reports[0].environment.benchmarkIndex}`,
    );
  });
}
