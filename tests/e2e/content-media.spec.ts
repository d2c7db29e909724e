import { expect } from '@playwright/test';
import sharp from 'sharp';
import { violations } from '../support/accessibility';
import {
  button,
  chooseFiles,
  expectPlaying,
  expectToast,
  field,
  fileOf,
  fillIn,
  PHONE,
  test,
  visit,
} from '../support/browser';
import { addCustomer } from '../support/client';
import { clip, clipFrom } from '../support/clips';
import { addCaptions, addUploadedVideo } from '../support/course';
import { sound } from '../support/sounds';

const audioValue = (page, name: string) => page.locator('audio').evaluate((audio, property) => audio[property], name);

async function picture(background: string) {
  const content = await sharp({ create: { width: 800, height: 450, channels: 3, background } })
    .png()
    .toBuffer();
  return fileOf('bild.png', content);
}

test('an uploaded MP3 plays on a phone with its cover, at its own speed, and goes on where she stopped', async ({
  page,
  academy,
}) => {
  const { admin } = academy;
  await visit(page, admin, '/package-managment?modul=1');
  await chooseFiles(page, 'Videos hochladen', fileOf('Dein Raum.mp3', sound('mp3WithArt', 60)));
  await expectToast(page, 'Das Audio ist hochgeladen');
  const [{ id, poster }] = (await admin.get('modules/1')).videos;
  await addCaptions(admin, `videos/${id}`);

  const customer = await addCustomer(admin);
  await page.setViewportSize(PHONE);
  await page.evaluate(() => localStorage.setItem('playback-speed', '2'));
  await visit(page, customer, `/videomaterialen/1?video=${id}`);
  await expect.poll(() => audioValue(page, 'currentTime')).toBeGreaterThan(0.2);
  expect(await audioValue(page, 'playbackRate')).toBe(1);
  const lockScreen = await page.evaluate(() => [
    navigator.mediaSession.metadata.title,
    navigator.mediaSession.metadata.artwork[0].src,
  ]);
  expect(lockScreen).toEqual(['Dein Raum', academy.url + poster]);

  await page.getByRole('tab', { name: 'Transkript' }).click();
  await page.getByText('Ein Nein ist ein ganzer Satz.').click();
  await page.locator('media-seek-forward-button').click();
  await page.locator('media-play-button').click();
  await expect.poll(() => audioValue(page, 'paused')).toBe(true);
  expect(await audioValue(page, 'currentTime')).toBeGreaterThanOrEqual(22);
  expect(await violations(page, 'the audio player')).toEqual([]);

  await page.reload();
  await expect.poll(() => audioValue(page, 'readyState')).toBeGreaterThan(1);
  expect(await audioValue(page, 'currentTime')).toBeGreaterThanOrEqual(20);
});

test('the coach takes a frame as the poster, and gives a module its cover', async ({ page, academy }) => {
  const { admin } = academy;
  const colour = (name: string) => `-f lavfi -i color=${name}:size=160x90:rate=10:duration=2`;
  const film = clipFrom(
    `${colour('red')} ${colour('blue')} -filter_complex concat=n=2 -c:v libx264 -pix_fmt yuv420p mp4`,
  );
  const { id } = await addUploadedVideo(admin, 1, 'Anfang', film);
  await visit(page, admin, '/package-managment?modul=1');
  await chooseFiles(page, 'Bild wählen', await picture('teal'));
  await expectToast(page, 'Das Bild ist gespeichert');

  await button(page, 'Anfang bearbeiten').click();
  await button(page, 'Aus dem Video').click();
  await field(page, 'Stelle im Video').fill('3');
  await button(page, 'Dieses Standbild nehmen').click();
  await expect(button(page.getByRole('dialog'), 'Bild entfernen')).toBeVisible();
  const { poster } = await admin.get(`videos/${id}`);
  const { dominant } = await sharp(await (await admin.raw('GET', poster)).arrayBuffer()).stats();
  expect(dominant.b - dominant.r).toBeGreaterThan(200);

  await visit(page, await addCustomer(admin), '/videomaterialen');
  await expect(page.locator(`img[src="${(await admin.get('modules/1')).cover}"]`)).toHaveJSProperty(
    'naturalWidth',
    800,
  );
});

test('her name, portrait and welcome video greet a customer, and stand beside her reply', async ({ page, academy }) => {
  const { admin } = academy;
  await visit(page, admin, '/einstellungen?bereich=ueber-dich');
  await fillIn(page, { 'Dein Name': 'Maria' });
  await chooseFiles(page, 'Porträt wählen', await picture('teal'));
  await expectToast(page, 'Dein Porträt ist gespeichert');
  await button(page, 'Namen speichern').click();
  await chooseFiles(page, 'Video hochladen', clip('mp4', 20));
  await expect(button(page, 'Video entfernen')).toBeVisible();

  const customer = await addCustomer(admin);
  await customer.post('user/support', {
    firstname: 'A',
    lastname: 'B',
    theme: 'Frage',
    message: 'Wie geht es weiter?',
  });
  await admin.post('requests/1/replies', { text: 'Mit Modul 1.' });
  await page.setViewportSize(PHONE);
  await visit(page, customer, '/dashboard');
  await button(page, 'Eine Begrüßung von Maria').click();
  await expectPlaying(page);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.goto(`${academy.url}/support`);
  const reply = page.getByRole('list', { name: 'Verlauf' }).getByRole('listitem').last();
  await expect(reply).toContainText(/Maria.*Mit Modul 1\./);
  await reply.scrollIntoViewIfNeeded();
  await expect(reply.locator('img')).toHaveJSProperty('naturalWidth', 320);
});
