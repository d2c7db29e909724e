import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importContent } from '../../src/server/areas/content/import/import';
import { readInventory } from '../../src/server/areas/content/import/inventory';
import { scanContent } from '../../src/server/areas/content/import/scan';
import { planImport } from '../../src/server/cli/content-plan';
import released from '../fixtures/imports-0.1.0.json';
import { startAcademy } from '../support/academy';
import { clip } from '../support/clips';
import { SRT } from '../support/course';
import { folderOf, folderWith, outlineOf } from '../support/folders';

async function startImporting() {
  const academy = await startAcademy();
  /** Does what `content import` does, and gives the paths that it added or failed on. */
  async function importFolder(root: string) {
    const plan = planImport(await scanContent(root), await readInventory(academy.services));
    const steps = [];
    for await (const { name, outcome } of importContent(academy.services, 1, plan))
      if (outcome !== 'known') steps.push(`${outcome} ${name}`);
    return steps;
  }
  return { ...academy, importFolder };
}

// The fixture holds what release 0.1.0 made of each folder.
test.for(released)('as in release 0.1.0: $name', async ({ runs, outline }) => {
  const { admin, importFolder } = await startImporting();
  for (const paths of runs) await importFolder(folderOf(...paths));
  expect(await outlineOf(admin)).toEqual(outline);
});

test('subfolders, PDFs alone and the workbook all arrive, and a second run adds nothing', async () => {
  const { admin, importFolder } = await startImporting();
  const root = folderOf(
    '02 Grenzen/01 Nein.mp4',
    '02 Grenzen/Material/Blatt.pdf',
    '02 Grenzen/Material/Meditation.mp3',
    '02 Grenzen/Untertitel/01.srt',
    '03 Werte/Liste.pdf',
    'Modul 5/01 Einstieg/video.mp4',
    'Modul 5/01 Einstieg/Fragen.pdf',
    'Modul 5/02 Übung/video.mp4',
    'Modul 6/01 Einstieg/video.mp4',
    'Workbook.pdf',
  );
  expect(await importFolder(root)).toHaveLength(10);
  expect(await outlineOf(admin)).toEqual([
    '2 Grenzen + Blatt.pdf + Meditation.mp3',
    '- Nein + 01.srt',
    '3 Werte + Liste.pdf',
    '5',
    '- Einstieg + Fragen.pdf',
    '- Übung',
    '6',
    '- Einstieg',
  ]);
  expect(await admin.get('workbook')).toMatchObject({ name: 'Workbook.pdf' });
  expect(await importFolder(root)).toEqual([]);
});

test('another zoom_0.mp4 becomes another video with its own captions', async () => {
  const { admin, importFolder } = await startImporting();
  await importFolder(folderOf('1 Live/zoom_0.mp4', '1 Live/zoom_0.vtt'));
  await importFolder(folderWith({ '1 Live/zoom_0.mp4': readFileSync(clip('mp4', 3)), '1 Live/zoom_0.vtt': SRT }));
  expect(await outlineOf(admin)).toEqual(['1 Live', '- zoom 0 + zoom_0.vtt', '- zoom 0 + Schön, dass du da bist.']);
});

test.for([
  ['this release', {}],
  ['release 0.1.0', { file_folder: null, file_fingerprint: null }],
] as const)('a lesson imported by %s and then moved is not imported again', async ([, forgotten]) => {
  const { admin, db, importFolder } = await startImporting();
  const root = folderOf('1 Start/1 A.mp4', '1 Start/2 B.mp4');
  await importFolder(root);
  if ('file_folder' in forgotten) {
    await db.updateTable('videos').set(forgotten).execute();
    await db.updateTable('media').set({ fingerprint: null }).execute();
  }
  await admin.patch('videos/1', { moduleId: 4 });

  expect(await importFolder(folderOf('1 Start/1 A.mp4', '1 Start/2 B.mp4', '1 Start/3 C.mp4'))).toEqual([
    'added 1 Start/3 C.mp4',
  ]);
  expect(await outlineOf(admin)).toEqual(['1 Start', '- B', '- C', '4', '- A']);
});
