import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { button, expectPath, expectPlaying, expectTitle, link, PHONE, rowsOf, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { clip } from '../support/clips';
import { addCourse, addVideo, complete } from '../support/course';
import { scratchFolder } from '../support/scratch';

test.use({ viewport: PHONE });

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
    '1:1-Call buchen': '/call-buchen',
    Community: 'https://example.org/community',
    Literaturliste: 'https://example.org/literature',
    'Schreib uns': 'mailto:hallo@example.org',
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
  await expect(page.getByRole('dialog', { name: 'Danach' })).toBeVisible();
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

test('the next video is one tap away, a mis-tap can be undone, and the ends of module and course are marked', async ({
  page,
  academy,
}) => {
  const { A, B, C, D } = await addCourse(academy.admin);
  for (let id = 3; id <= 14; id += 1) await academy.admin.delete(`modules/${id}`);
  const customer = await addCustomer(academy.admin);
  const finish = () => button(page, 'Erledigt, nächstes Video').click();
  await visit(page, customer, '/videomaterialen/1');
  await button(page, 'Vorschau').click();
  await finish();
  await expect(button(rowsOf(page, 'Videos').nth(1), 'Vorschau')).toBeFocused();

  await button(page, 'Doch nicht erledigt').click();
  await expect(rowsOf(page, 'Videos')).toContainText(['Vorschau', 'Öffnet sich nach Video 1']);
  await expect(page.getByRole('banner').getByText('0 %', { exact: true })).toBeVisible();

  await complete(customer, A, B);
  await page.goto(`${academy.url}/videomaterialen/1?video=${C.id}`);
  await finish();
  await expect(page.getByText('Modul 1 ist geschafft, Anna.')).toBeVisible();
  await link(page, 'Weiter mit Modul 2').click();
  await expect(page).toHaveURL(new RegExp(`video=${D.id}$`));
  await finish();
  await button(page, 'Vorschau').click();
  await finish();
  await expect(page.getByText('Du bist den ganzen Weg gegangen, Anna.')).toBeVisible();
});

test('when her video is deleted under her, the next one opens', async ({ page, academy, tolerated }) => {
  tolerated.push(/404.*updateprogress/);
  const { A } = await addCourse(academy.admin);
  await visit(page, await addCustomer(academy.admin), '/videomaterialen/1');
  await button(page, 'Vorschau').click();
  await expect(button(page, 'Video laden')).toBeVisible();
  await academy.admin.delete(`videos/${A.id}`);
  await button(page, 'Erledigt, nächstes Video').click();
  await expect(rowsOf(page, 'Videos')).toHaveText([/^B.*Vorschau/, /^C/]);
});
