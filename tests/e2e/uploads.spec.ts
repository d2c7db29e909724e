import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button, chooseFiles, expectToast, field, fileOf, fillIn, link, rowsOf, test, visit } from '../support/browser';
import { clip } from '../support/clips';
import { addVideo, SRT } from '../support/course';
import { folderWith } from '../support/folders';
import { startWildheart } from '../support/process';

const bytesOf = (kind?, seconds?) => readFileSync(clip(kind, seconds));
const tray = (page) => page.getByRole('region', { name: 'Hochladen' });

test('an upload shows the time left, goes on while she moves around, and outlasts a lost connection and a restart', async ({
  page,
  academy,
  context,
  tolerated,
}) => {
  tolerated.push(/Failed to load resource: net::/);
  // Padding that players skip makes it three chunks long.
  const padding = Buffer.alloc(20 * 1024 * 1024);
  padding.writeUInt32BE(padding.length);
  padding.write('free', 4);
  const file = Buffer.concat([bytesOf(), padding]);
  await visit(page, academy.admin, '/package-managment?modul=1');
  const devTools = await context.newCDPSession(page);
  const line = (conditions) =>
    devTools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput: 1e6,
      ...conditions,
    });
  await line({});
  await chooseFiles(
    page,
    'Videos hochladen',
    `${folderWith({ '3 Wege zu mehr Mut.mp4': file })}/3 Wege zu mehr Mut.mp4`,
  );
  await link(page, 'Profil').click();
  await expect(tray(page)).toContainText(/(Weniger als|Noch etwa) \d+\sMinute/);
  await button(page, 'Abmeldung').click();
  await button(page, 'Nein').click();

  await line({ offline: true });
  await expect(tray(page)).toContainText('Keine Verbindung. Es geht von selbst weiter.');
  await line({});
  await expect(tray(page)).not.toContainText('Keine Verbindung');
  await academy.stop('SIGKILL');
  await expect(tray(page)).toContainText('Keine Verbindung');
  const restarted = await startWildheart(['serve'], { env: academy.env });
  await page.route('**/api/modules/1/videos', (route) => route.abort(), { times: 1 });
  await line({ uploadThroughput: -1 });

  await expectToast(page, 'Das Video ist hochgeladen');
  const [video] = (await academy.admin.get('modules/1')).videos;
  expect(video.name).toBe('3 Wege zu mehr Mut');
  expect(Buffer.from(await (await academy.admin.raw('GET', video.url)).arrayBuffer()).equals(file)).toBe(true);
  await page.close();
  await restarted.stop();
});

test('a first upload that starts without a connection waits in the tray', async ({
  page,
  academy,
  context,
  tolerated,
}) => {
  tolerated.push(/Failed to load resource: net::/);
  const trayCode = page.waitForEvent('requestfinished', (request) => request.url().includes('upload-tray'));
  await visit(page, academy.admin, '/package-managment?modul=1');
  await trayCode;
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  await chooseFiles(page, 'Videos hochladen', [{ name: 'Anfang.mp4', mimeType: 'video/mp4', buffer: bytesOf() }]);
  await expect(tray(page)).toContainText('Wartet auf Verbindung');
  await context.setOffline(false);
  await expect(rowsOf(page, 'Videos')).toHaveText([/^Anfang/], { timeout: 90_000 });
});

test('a disguised file and a failed conversion each end in a reason and a retry', async ({
  page,
  academy,
  tolerated,
}) => {
  tolerated.push(/422/);
  const halfRubbish = bytesOf('avi', 30);
  await visit(page, academy.admin, '/package-managment?modul=1');
  await chooseFiles(page, 'Videos hochladen', fileOf('Mut.mp4', 'kein Video'));
  await expect(tray(page)).toContainText('Das ist keine Videodatei, die wir lesen können.');
  await chooseFiles(page, 'Datei neu wählen', fileOf('Mut.avi', halfRubbish.fill(0, halfRubbish.length / 2)));

  const row = rowsOf(page, 'Videos');
  await expect(row).toContainText('Die Datei ist unvollständig oder beschädigt.', { timeout: 60_000 });
  await button(row, 'Noch einmal versuchen').click();
  await expectToast(page, 'Wir versuchen es noch einmal');
  await button(row, 'Datei verwerfen').click();
  await expect(row).toContainText('Noch ohne Video');
});

test('a video gets a description, captions and material, and the academy a workbook', async ({ page, academy }) => {
  await addVideo(academy.admin, 1, 'A');
  const popup = page.getByRole('dialog', { name: 'A' });
  await visit(page, academy.admin, '/package-managment?modul=1');
  await button(page, 'A bearbeiten').click();
  await fillIn(popup, { Beschreibung: 'Worum es geht' });
  await button(popup, 'Beschreibung speichern').click();
  await chooseFiles(page, 'Untertitel hochladen', fileOf('a.srt', SRT));
  await expect(popup.getByText('Vorhanden')).toBeVisible();
  await chooseFiles(page, 'Material hinzufügen', fileOf('Blatt.docx', 'Inhalt'));
  await expect(link(popup, /^Blatt\.docx/)).toBeVisible();
  expect(await academy.admin.get('videos/1')).toMatchObject({
    description: 'Worum es geht',
    attachments: [{ name: 'Blatt.docx' }],
  });

  await page.goto(`${academy.url}/einstellungen?bereich=dateien`);
  await chooseFiles(page, 'Workbook hochladen', fileOf('Workbook.pdf', Buffer.alloc(2 * 1024 * 1024 - 6)));
  await expect(page.getByRole('region', { name: 'Speicherplatz' })).toContainText(/Material\s*2\sMB/);
});

test('a recording is uploaded with its captions, retitled, hidden and deleted', async ({ page, academy }) => {
  await visit(page, academy.admin, '/videomaterialen-gruppe');
  await chooseFiles(page, 'Aufzeichnung hochladen', [
    fileOf('GMT20270311-190000_Recording_640x360.mp4', bytesOf()),
    fileOf('GMT20270311-190000_Recording.transcript.vtt', SRT),
  ]);
  await expectToast(page, 'Die Untertitel sind gespeichert');
  await expect(rowsOf(page, 'Aufzeichnungen')).toContainText(['Gruppencall 11. März 2027']);

  await button(page, 'Gruppencall bearbeiten').click();
  await fillIn(page, { Titel: 'Mut', Datum: '2027-03-04' });
  await field(page, 'Vor Kunden verbergen').check();
  await button(page, 'Speichern').click();
  await expect(rowsOf(page, 'Aufzeichnungen')).toContainText(['Mut Verborgen 4. März 2027']);

  await button(page, 'Mut bearbeiten').click();
  await button(page, 'Aufzeichnung löschen').click();
  await button(page, 'Ja').click();
  await expect(page.getByText('Noch keine Aufzeichnungen')).toBeVisible();
});
