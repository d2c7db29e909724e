import { copyFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { clip } from '../support/clips';
import { encoded, SRT } from '../support/course';
import { folderWith, outlineOf } from '../support/folders';
import { startWithCoach } from '../support/running';
import { scratchFolder } from '../support/scratch';
import { sound } from '../support/sounds';

function putVideos(root: string, ...names: string[]) {
  for (const name of names) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    copyFileSync(clip(), path.join(root, name));
  }
  return root;
}

const contentOf = async (admin) =>
  (await admin.get('modules'))
    .filter(({ videos }) => videos.length > 0)
    .map(({ number, name, videos }) => [number, name, videos.map((video) => video.name)]);

test('folders become modules at their numbers and files videos in natural order; a second run adds only what is new', async () => {
  const { admin, run } = await startWithCoach();
  const root = putVideos(
    scratchFolder(),
    '10 Bedu\u0308rfnisse/1 Spüren.MP4',
    '2 - Werte/10 Schluss.mp4',
    '2 - Werte/2_Der_Anfang.mp4',
  );
  writeFileSync(`${root}/2 - Werte/._2_Der_Anfang.mp4`, 'macOS');
  writeFileSync(`${root}/2 - Werte/Notizen.txt`, 'Text');

  const planned = await run(['content', 'import', '--dry-run', root]);
  expect(planned.stdout).toContain('2 - Werte/10 Schluss.mp4: would be the video "Schluss" in module 2');
  expect(await contentOf(admin)).toEqual([]);

  const first = await run(['content', 'import', root]);
  expect(first.code).toBe(0);
  expect(first.stdout).toContain('[1/3] 2 - Werte/2_Der_Anfang.mp4: added');
  expect(first.stdout).toContain('Skipped 2 - Werte/Notizen.txt: neither a video');
  expect(await contentOf(admin)).toEqual([
    [2, 'Werte', ['Der Anfang', 'Schluss']],
    [10, 'Bedürfnisse', ['Spüren']],
  ]);

  const [renamed] = (await admin.get('modules/2')).videos;
  await admin.patch(`videos/${renamed.id}`, { name: 'Umbenannt' });
  const second = await run(['content', 'import', putVideos(root, '2 - Werte/5 Mitte.mp4')]);
  expect(second.stdout).toContain('1 added, 3 already there, 0 failed.');
  expect((await contentOf(admin))[0]).toEqual([2, 'Werte', ['Umbenannt', 'Mitte', 'Schluss']]);
  expect(readFileSync(`${root}/2 - Werte/10 Schluss.mp4`).equals(readFileSync(clip()))).toBe(true);

  renameSync(`${root}/2 - Werte/10 Schluss.mp4`, `${root}/2 - Werte/11 Schluss.mp4`);
  await run(['content', 'import', root]);
  expect((await admin.get('modules/2')).videos.at(-1).fileName).toBe('11 Schluss.mp4');
});

test('a broken file is named and fails the command, and the others are imported', async () => {
  const { admin, run } = await startWithCoach();
  const root = putVideos(scratchFolder(), '1 Start/2 Heil.mp4');
  writeFileSync(`${root}/1 Start/1 Kaputt.mp4`, 'kein Video');

  expect(await run(['content', 'import', root])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('1 Start/1 Kaputt.mp4: failed, it is not'),
  });
  expect(await contentOf(admin)).toEqual([[1, 'Start', ['Heil']]]);
});

test('a folder that cannot be meant is refused before anything is changed', async () => {
  const { admin, run } = await startWithCoach();
  const cases = [
    [putVideos(scratchFolder(), '1 Eins/a.mp4', '01 Auch eins/a.mp4'), 'have the same number'],
    [putVideos(scratchFolder(), 'Kurs/1 Eins/a.mp4'), 'holds only folders'],
    [putVideos(scratchFolder(), 'lose.mp4'), 'has no module folders'],
    [`${scratchFolder()}/fehlt`, 'cannot be read'],
  ];
  for (const [root, cause] of cases) {
    expect(await run(['content', 'import', root])).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  }
  expect(await contentOf(admin)).toEqual([]);
});

test('a new folder never fills the module of another that was moved to its number', async () => {
  const { admin, run } = await startWithCoach();
  const root = putVideos(scratchFolder(), '1 Eins/a.mp4');
  await run(['content', 'import', root]);
  await admin.put('paks/1', { pak: { modules: [{ id: 2 }, { id: 1 }] } });

  const result = await run(['content', 'import', putVideos(root, '2 Zwei/b.mp4')]);
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('the module that holds "1 Eins"') });
  expect(await contentOf(admin)).toEqual([[2, 'Eins', ['a']]]);
});

test('other formats are converted by the running server, and captions and PDFs find their videos', async () => {
  const { admin, run } = await startWithCoach();
  const root = putVideos(scratchFolder(), '1 Start/1 Eins.mp4');
  copyFileSync(clip('hevc'), `${root}/1 Start/2 -i Zwei.MOV`);
  for (const [name, content] of Object.entries({
    '2 -i Zwei.de.srt': SRT,
    '2 -i zwei.PDF': '%PDF',
    'Überblick.pdf': '%PDF',
  })) {
    writeFileSync(`${root}/1 Start/${name}`, content);
  }
  expect((await run(['content', 'import', root])).stdout).toContain('5 added, 0 already there, 0 failed.');
  await encoded(admin);

  expect(await admin.get('videos/2')).toMatchObject({
    playable: true,
    hls: expect.any(String),
    attachments: [{ name: '2 -i zwei.PDF' }],
  });
  expect(await admin.get('videos/2/transcript')).toHaveLength(2);
  expect(await admin.get('modules/1/attachments')).toMatchObject([{ name: 'Überblick.pdf' }]);

  writeFileSync(`${root}/1 Start/1 Eins.vtt`, SRT);
  expect((await run(['content', 'import', root])).stdout).toContain('1 added, 5 already there, 0 failed.');
});

test('--programme fills another programme, even an empty one, and without it the oldest is filled', async () => {
  const { admin, run } = await startWithCoach();
  const { id } = await admin.post('programmes', { name: 'Atemkurs' });
  await admin.put('programme-order', { ids: [id, 1] });
  const root = putVideos(scratchFolder(), '2 Ruhe/1 Einatmen.mp4');

  const unknown = await run(['content', 'import', '--programme', 'Atem', root]);
  expect([unknown.code, unknown.stderr]).toEqual([1, expect.stringContaining('1 (WildHeart), 2 (Atemkurs)')]);
  expect((await run(['content', 'import', '--programme', 'atemkurs', root])).stdout).toContain('1 added');
  expect(await admin.get('paks/4')).toMatchObject({
    name: 'Atemkurs',
    active: false,
    modules: [{ videos: [] }, { name: 'Ruhe', videos: [{ name: 'Einatmen' }] }],
  });
  expect((await run(['content', 'import', root])).stdout).toMatch(/^Programme: WildHeart\n.*1 added/s);
  expect((await admin.get('modules/2')).videos).toHaveLength(1);
});

test('audio becomes lessons among the videos, stays material where it was that, and is known in a second run', async () => {
  const { admin, run } = await startWithCoach();
  // Larger than the samples by which a video is known.
  const long = sound('mp3', 40);
  await admin.post('modules/1/attachments', { name: 'Abendruhe.mp3', upload: await admin.upload(sound('mp3', 4)) });
  const root = folderWith({
    '1 Ankommen/1 Willkommen.mp4': readFileSync(clip()),
    '1 Ankommen/1 Willkommen.m4a': sound('m4a'),
    '1 Ankommen/2 Dein Raum.MP3': long,
    '1 Ankommen/2 Dein Raum.srt': SRT,
    '1 Ankommen/3 Abend.mp3': sound('mp3', 4),
    '1 Ankommen/Material/Zum Mitnehmen.mp3': long,
    '2 Stille/01.flac': sound('flac'),
  });

  const first = await run(['content', 'import', root]);
  expect(first.stdout).toContain(
    'Skipped 1 Ankommen/1 Willkommen.m4a: it seems to be the sound of the video beside it',
  );
  expect(first.stdout).toContain('Skipped 1 Ankommen/3 Abend.mp3: its module already has it as material');
  await encoded(admin);
  const outline = [
    '1 Ankommen + Abendruhe.mp3 + Zum Mitnehmen.mp3',
    '- Willkommen',
    '- Dein Raum + Schön, dass du da bist.',
    '2 Stille',
    '- Audio 01',
  ];
  expect(await outlineOf(admin)).toEqual(outline);
  expect((await run(['content', 'import', root])).stdout).toContain('0 added, 5 already there, 0 failed.');
  expect(await outlineOf(admin)).toEqual(outline);
});
