import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { button, expectPath, expectPlaying, expectTitle, link, PHONE, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { clip } from '../support/clips';
import { addCourse, addUploadedVideo, addVideo, complete } from '../support/course';
import { scratchFolder } from '../support/scratch';

test.use({ viewport: PHONE });

const rowsOf = (page, list: string) => page.getByRole('list', { name: list }).getByRole('listitem');

test("the home page holds the provider's texts, call, links and her package", async ({ page, demo }) => {
  await visit(page, await demo.member('anna'), '/dashboard');
  const main = page.getByRole('main');
  for (const text of [
    'Geh deinen Weg',
    /Donnerstag, \d+\. \S+ 20:00 Uhr/,
    'bis Mittwoch, 20:00 Uhr',
    'Link unter den Videos',
    'nach Modul 5',
    'WildHeart Basic',
  ]) {
    await expect(main).toContainText(text);
  }
  const links = {
    Teilnehmen: 'https://example.org/meeting',
    'Termin buchen': 'https://example.org/booking',
    Community: 'https://example.org/community',
    Literaturliste: 'https://example.org/literature',
    'Schreib uns': 'mailto:hallo@example.org',
    'Thema senden': /^mailto:hallo@example\.org\?subject=Themenwunsch/,
    'Paket ändern': '/paket-andern',
  };
  for (const [name, href] of Object.entries(links)) await expect(link(main, name)).toHaveAttribute('href', href);
});

test('modules and videos show their state in words, and a lock says what opens it', async ({ page, academy }) => {
  const { A, C } = await addCourse(academy.admin);
  await addVideo(academy.admin, 1, 'Später', {});
  const customer = await addCustomer(academy.admin);
  await complete(customer, A);
  await visit(page, customer, '/videomaterialen');

  await expect(rowsOf(page, 'Module')).toHaveCount(14);
  await expect(rowsOf(page, 'Module')).toContainText([
    '1 von 3 erledigt',
    'Öffnet sich nach Modul 1',
    'Bald verfügbar',
  ]);
  await link(page, 'Modul 1').click();
  await expectTitle(page, 'Modul 1');
  await expect(rowsOf(page, 'Videos')).toContainText([
    'Erledigt',
    'Vorschau',
    'Öffnet sich nach Video 2',
    'Bald verfügbar',
  ]);

  await page.goto(`${academy.url}/videomaterialen/1?video=${C.id}`);
  await expectTitle(page, 'Modul 1');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('back closes the player, and she goes on at the same second', async ({ page, academy }) => {
  await addUploadedVideo(academy.admin, 1, 'Lang', clip('mp4', 60));
  const customer = await addCustomer(academy.admin);
  await visit(page, customer, '/videomaterialen/1');
  await button(page, 'Vorschau').click();
  await expectPlaying(page);
  await page.locator('video').evaluate((video: any) => {
    video.currentTime = 31;
    video.pause();
  });
  await expect.poll(async () => (await customer.post('user/refresh')).user.nextVideo.seconds).toBe(31);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.goto(`${academy.url}/dashboard`);
  await link(page, 'Weiter ansehen').click();
  await expectPlaying(page);
  expect(
    await page.locator('video').evaluate((video: any) => video.played.start(video.played.length - 1)),
  ).toBeGreaterThanOrEqual(30);
});

test('an embedded player loads only after consent, and completing never waits for it', async ({
  page,
  academy,
  tolerated,
}) => {
  await addVideo(academy.admin, 1, 'Vimeo', { url: 'vimeo.com/123456789/ab12cd34ef' });
  await addVideo(academy.admin, 2, 'Danach');
  const requests = [];
  await page.route('https://player.vimeo.com/**', (route) => {
    requests.push([route.request().url(), route.request().headers().referer]);
    return route.fulfill({ contentType: 'text/html', body: '<p>Player</p>' });
  });
  tolerated.push(/Request to https:\/\/player\.vimeo\.com/);
  await visit(page, await addCustomer(academy.admin), '/videomaterialen/1');
  await button(page, 'Vorschau').click();
  await expect(page.getByText('Dieses Video liegt bei Vimeo')).toBeVisible();
  expect(requests).toEqual([]);

  await button(page, 'Video laden').click();
  await expect(page.frameLocator('iframe').getByText('Player')).toBeVisible();
  expect(requests).toEqual([['https://player.vimeo.com/video/123456789?h=ab12cd34ef&dnt=1', `${academy.url}/`]]);

  await button(page, 'Erledigt, nächstes Video').click();
  await link(page, 'Weiter mit Modul 2').click();
  await expectPath(page, '/videomaterialen/2');
});

test('a linked HLS stream plays in our player', async ({ page, academy, tolerated }) => {
  const folder = scratchFolder();
  execFileSync('ffmpeg', [
    '-loglevel',
    'error',
    '-i',
    clip('mp4', 20),
    '-c',
    'copy',
    '-hls_list_size',
    '0',
    `${folder}/a.m3u8`,
  ]);
  await page.route('https://videos.example.org/*', (route) =>
    route.fulfill({
      path: folder + new URL(route.request().url()).pathname,
      headers: { 'access-control-allow-origin': '*' },
    }),
  );
  tolerated.push(/Request to https:\/\/videos\.example\.org/);
  const { url } = await addVideo(academy.admin, 1, 'Stream', { url: 'https://videos.example.org/a.m3u8' });
  await visit(page, await addCustomer(academy.admin), url);
  await button(page, 'Video laden').click();
  await expectPlaying(page);
});

test('the recordings are reached from the modules, and play', async ({ page, demo }) => {
  await visit(page, await demo.member('berta'), '/videomaterialen');
  await link(page.getByRole('main'), /^Gruppencalls/).click();
  await expectPath(page, '/videomaterialen-gruppe');
  await button(page, /^Nein sagen im Job/).click();
  await expectPlaying(page);
  await expect(page.locator('video')).toHaveAttribute('src', /^\/api\/calls\/.+\.mp4$/);
});

test('a completion that is answered after she closed the player leaves her on the module', async ({
  page,
  academy,
}) => {
  await addCourse(academy.admin);
  const held = [];
  await page.route('**/user/updateprogress', (route) => held.push(route));
  await visit(page, await addCustomer(academy.admin), '/videomaterialen');
  await link(page, 'Modul 1').click();
  await button(page, 'Vorschau').click();
  await button(page, 'Erledigt, nächstes Video').click();
  await button(page, 'Schließen').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await held[0].continue();
  await expect(page.getByRole('banner')).toContainText('20 %');
  await expectPath(page, '/videomaterialen/1');
});
