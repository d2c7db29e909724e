import { expect, test as base, type Page } from '@playwright/test';
import { logIn, setUpCoach, type Member } from './client';
import { serveInReusedProcess, startWildheart, type RunningWildheart } from './process';
import { waitFor } from './scratch';
import { startSmtp, tokenIn, type Smtp } from './smtp';

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1400, height: 900 };

interface Fixtures {
  /** Whatever is listed here may appear as a console error, or be requested from another host. Nothing else may. */
  tolerated: RegExp[];
  smtp: Smtp;
  /** Environment variables for `academy`. */
  settings: Record<string, string>;
  /** A new installation for this test, with its coach and a mail server. */
  academy: RunningWildheart & { admin: Member };
}

interface SharedFixtures {
  /** For benchmarks and screenshots, which need a new process for each academy and every recording encoded. */
  noShortcuts: boolean;
  /** The sample academy, shared by tests that only look. */
  demo: RunningWildheart & { member: (username: string) => Promise<Member> };
}

export async function startDemo(args: string[] = [], env = {}) {
  const server = await startWildheart(['demo', '--no-backup', ...args], { env });
  return { ...server, member: (username: string) => logIn(server.url, username, server.logins[0].password) };
}

/** Streams of all its recordings would take half a minute. It stops encoding once each has a poster and its sound, and one a stream. */
async function startSettledDemo() {
  const demo = await startDemo();
  const admin = await demo.member('admin');
  const { length: recordings } = await admin.get('recordings');
  await waitFor('the first stream', async () => {
    const waiting = await admin.get('processing');
    const isStreaming = waiting.length < recordings && waiting.every(({ step }) => step === 'stream');
    return isStreaming && (await admin.get('recordings')).every(({ sound }) => sound);
  });
  await demo.stop();
  const env = { ...demo.env, DATA_DIR: `${demo.dataDir}/demo` };
  const { stop, pid, printed } = await startWildheart(['serve', '--no-encoding'], { env });
  return { ...demo, stop, pid, printed };
}

export const test = base.extend<Fixtures, SharedFixtures>({
  tolerated: [
    async ({ context }, use) => {
      const tolerated: RegExp[] = [];
      const faults: string[] = [];
      context.on(
        'console',
        (message) => message.type() === 'error' && faults.push(`${message.text()} (${message.location().url})`),
      );
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on('request', (request) => {
        if (/^https?:\/\/(?!(127\.0\.0\.1|localhost)[:/])/.test(request.url()))
          faults.push(`Request to ${request.url()}`);
      });
      await use(tolerated);
      expect(faults.filter((fault) => !tolerated.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],

  async smtp({}, use) {
    const smtp = await startSmtp();
    await use(smtp);
    await smtp.stop();
  },

  settings: [{}, { option: true }],

  async academy({ smtp, settings, context, noShortcuts }, use) {
    const env = { SMTP_URL: smtp.url, ...settings };
    const server = await (noShortcuts ? startWildheart(['serve'], { env }) : serveInReusedProcess(env));
    await use({ ...server, admin: await setUpCoach(server.url, tokenIn(server.setupLink)) });
    // A page that outlived its server would fill the console.
    await Promise.all(context.pages().map((page) => page.goto('about:blank').catch(() => undefined)));
    await ('release' in server ? server.release() : server.stop());
  },

  noShortcuts: [false, { scope: 'worker', option: true }],

  demo: [
    async ({ noShortcuts }, use) => {
      const demo = await (noShortcuts ? startDemo() : startSettledDemo());
      await use(demo);
      await demo.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});

/** Opens a page as someone who logged in on an earlier visit. */
export async function visit(page: Page, member: Member, path: string) {
  const [name, value] = member.setCookie.split(';')[0].split('=');
  await page.context().addCookies([{ name, value, domain: '127.0.0.1', path: '/api' }]);
  await page.goto(`${member.url}/robots.txt`);
  await page.evaluate((user) => localStorage.setItem('user', JSON.stringify(user)), {
    ...member.user,
    jwt: member.jwt,
  });
  await page.goto(member.url + path);
}

export async function fillIn(scope, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    await scope.getByLabel(label, { exact: true }).filter({ visible: true }).fill(value);
  }
}

export const button = (scope, name: string | RegExp) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name: string | RegExp) => scope.getByRole('link', { name, exact: true });
export const field = (scope, label: string) => scope.getByLabel(label, { exact: true });
export async function openTab(page: Page, name: string) {
  const tab = page.getByRole('tab', { name, exact: true });
  await tab.click();
  await expect(tab).toHaveAttribute('aria-selected', 'true');
}
export async function chooseFromMenu(page: Page, name: string) {
  await button(page, 'Weitere Aktionen').click();
  await page.getByRole('menuitem', { name, exact: true }).click();
}
export async function chooseFiles(page: Page, buttonName: string, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, buttonName).last().click()]);
  await chooser.setFiles(files);
}

export const fileOf = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
export const rowsOf = (page: Page, list: string) =>
  page.getByRole('list', { name: list, exact: true }).getByRole('listitem');
export const videoValue = (page: Page, name: string) =>
  page.locator('video').evaluate((video, property) => video[property], name);
export const storedUser = (page: Page) => page.evaluate(() => JSON.parse(localStorage.getItem('user')));

export const expectToast = (page: Page, text: string) =>
  expect(page.locator('[data-toast]').getByText(text, { exact: true })).toBeVisible();
export const expectPath = (page: Page, path: string) => expect(page).toHaveURL((url) => url.pathname === path);
export const expectTitle = (page: Page, title: string) =>
  expect(page.getByRole('heading', { level: 1 })).toHaveText(title);

export async function logInThroughForm(page: Page, username: string, password: string) {
  await fillIn(page, { 'Benutzername oder E-Mail': username, Passwort: password });
  await button(page, 'Anmelden').click();
}

/** Waits until frames have really been decoded and the time runs. */
export const expectPlaying = (page: Page) =>
  expect
    .poll(() =>
      page.locator('video').evaluate(
        (video: any) =>
          // A jump right after the start leaves a first range that is only a few frames long.
          Array.from(video.played, (_, at) => video.played.end(at) - video.played.start(at)).some(
            (seconds) => seconds > 0.2,
          ) && video.getVideoPlaybackQuality().totalVideoFrames > 0,
      ),
    )
    .toBe(true);
