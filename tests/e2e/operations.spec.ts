import { rmSync } from 'node:fs';
import { expect } from '@playwright/test';
import Sqlite from 'better-sqlite3';
import { violations } from '../support/accessibility';
import { button, expectToast, rowsOf, test, visit } from '../support/browser';
import { addCustomer } from '../support/client';
import { addAttachment, addRecording, addUploadedVideo, encoded } from '../support/course';

test('the coach confirms the loss of files that she knows by their titles, and a doubted date', async ({
  page,
  academy: { admin, dataDir },
  tolerated,
}) => {
  const video = await addUploadedVideo(admin, 1, 'Ankommen');
  await addAttachment(admin, `videos/${video.id}`, 'Übungsblatt.pdf');
  await addRecording(admin, '2026-03-04 Mut.mp4');
  await encoded(admin);
  for (const folder of ['videos', 'attachments', 'calls']) rmSync(`${dataDir}/${folder}`, { recursive: true });
  new Sqlite(`${dataDir}/wildheart.sqlite`)
    .exec('update clock_watch set believed_at = believed_at - 8640000000')
    .close();

  await visit(page, admin, '/einstellungen?bereich=zustand');
  await expect(rowsOf(page, 'Fehlende Dateien')).toHaveText([
    /^Übungsblatt\.pdf Material · Ankommen/,
    /^Ankommen Video/,
    /^Mut Aufzeichnung vom 4\. März 2026/,
  ]);
  await expect(rowsOf(page, 'Prüfungen').filter({ hasText: '3 Dateien fehlen' })).toBeVisible();
  expect(await violations(page, 'Zustand')).toEqual([]);
  await button(page, 'Verlust bestätigen').click();
  await button(page, 'Ja').click();
  await expectToast(page, 'Der Verlust ist bestätigt');
  await expect(page.getByText('Dateien fehlen')).toHaveCount(0);

  await button(page, 'Das Datum stimmt').click();
  await expectToast(page, 'Das Datum ist bestätigt');
  await expect(page.getByText(/Stimmt das Datum|ist gesprungen/)).toHaveCount(0);

  await page.goto(`${admin.url}/package-managment?modul=1`);
  await expect(rowsOf(page, 'Videos')).toContainText([/Ankommen.*Die Datei ist verloren/]);
  tolerated.push(/status of 404/);
  await visit(page, await addCustomer(admin), `/videomaterialen/1?video=${video.id}`);
  await expect(page.getByRole('alert')).toContainText('Dieses Video ist bei uns leider verloren gegangen');
});
