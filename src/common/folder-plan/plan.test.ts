import { expect, test } from 'vitest';
import { planFolder } from './plan';
import { planRecordings } from './recordings';
import type { Entry, KnownVideo, Situation, VideoRef } from './types';

/** "a.mp4#2" is a file of that name with other content. */
const filesOf = (paths: string[]) =>
  paths.map((text) => text.split('#')).map(([path, content = '1']) => ({ path, fingerprint: `9-${content}` }));

const known = (id: number, fileName: string, more = {}): KnownVideo => ({
  id,
  name: fileName,
  fileName,
  fileFolder: '',
  fingerprints: ['9-1'],
  hasCaptions: false,
  material: [],
  ...more,
});

const academy = (videos: KnownVideo[] = [], more = {}): Situation => ({
  modules: Array.from({ length: 9 }, (_, index) => ({
    id: index + 1,
    name: '',
    videos: index ? [] : videos,
    material: [],
  })),
  openModule: 1,
  ...more,
});

const nameOf = (video: VideoRef) => (typeof video === 'number' ? `#${video}` : video.path.split('/').pop());

function fateOf(entry: Entry): string {
  if (entry.outcome === 'left-out') return entry.reason;
  const { target } = entry;
  const place = target.kind === 'video' ? nameOf(target.video) : target.kind === 'module' ? target.number : target.kind;
  return entry.outcome === 'new' ? `${place}` : `${entry.outcome} ${place}`;
}

function expectFates(expected: Record<string, string>, situation = academy()) {
  const files = filesOf(Object.keys(expected));
  const { entries } = planFolder(files, situation);
  const fates = files.map((file) =>
    entries
      .filter((entry) => entry.file === file)
      .map(fateOf)
      .join(),
  );
  expect(Object.fromEntries(Object.keys(expected).map((path, index) => [path, fates[index]]))).toEqual(expected);
}

test.for(
  Object.entries({
    'subfolders for material and captions': {
      'Kurs/01 Ankommen/01 Hallo.mp4': '1',
      'Kurs/02 Grenzen/01 Nein.mp4': '2',
      'Kurs/02 Grenzen/Material/Blatt.pdf': '2',
      'Kurs/02 Grenzen/Material/01 Nein.pdf': '01 Nein.mp4',
      'Kurs/02 Grenzen/Untertitel/01.srt': '01 Nein.mp4',
      'Kurs/02 Grenzen/Untertitel/07.srt': 'no-video',
      'Kurs/03 Werte/Liste.pdf': '3',
      'Kurs/Sonstiges/Liste.pdf': 'no-module',
      'Kurs/Workbook.pdf': 'workbook',
      'Kurs/Workbook Modul 4.pdf': '4',
      'Kurs/Agenda.pdf': 'no-module',
      'Kurs/Trailer.mp4': 'no-module',
      'Kurs/.DS_Store': 'system-file',
    },
    'a folder of PDFs alone': { 'Blätter/a.pdf': '1', 'Blätter/Workbook.pdf': '1', 'Blätter/b.docx': 'unknown-type' },
    'lessons in folders': { 'Kurs/Modul 5/01 Einstieg/a.mp4': '5', 'Kurs/Modul 6/01 Einstieg/a.mp4': '6' },
    'one folder that names its module': { 'Modul 5/01 Einstieg/a.mp4': '5', 'Modul 5/02 Übung/b.mp4': '5' },
    'one folder that does not': { '07 Mut/01 Einstieg/a.mp4': '1', '07 Mut/02 Übung/b.mp4': '1' },
    weeks: { 'Kurs/Woche 1/a.mp4': '1', 'Kurs/Woche 2/01 Teil/b.mp4': '2', 'Kurs/Woche 10/c.mp4': '3' },
    'numbers far past the last module': { '02 A/a.mp4': '2', '99 Bonus/b.mp4': '3', '365 Tage Mut/c.mp4': '4' },
    'modules in parts': { 'Kurs/Grundlagen/01 A/a.mp4': '1', 'Kurs/Aufbau/04 B/b.mp4': '4' },
    'types side by side': {
      'Kurs/Videos/1 Mut.mp4': '1',
      'Kurs/PDFs/1 Mut.pdf': '1 Mut.mp4',
      'Kurs/Untertitel/Mut.srt': '1 Mut.mp4',
    },
    'types above modules': {
      'Videos/01 A/Intro.mp4': '1',
      'Videos/02 B/Intro.mp4': '2',
      'Videos/02 B/Mut.mp4': '2',
      'Untertitel/Modul 2/Intro.srt': 'Intro.mp4',
      'Untertitel/Intro.vtt': 'several-videos',
      'Untertitel/Mut.vtt': 'Mut.mp4',
    },
    'folders with no sure place': { '0 Vorab/a.mp4': 'number-zero', '1 A/a.mp4': '1', '1 B/a.mp4': 'same-number' },
    'old versions': {
      'A/a.mp4': '1',
      'A/alt/a.mp4': 'subfolder',
      'A/alt/a.pdf': 'subfolder',
      'A/a.srt': 'a.mp4',
      'A/a.vtt': 'duplicate',
    },
  }),
)('%s', ([, fates]) => expectFates(fates));

test('the command pairs types side by side too, and does not guess whether a lone folder is the course', () => {
  const command = academy([], { openModule: undefined });
  expectFates({ 'Videos/1 Mut.mp4': '1', 'Untertitel/1 Mut.srt': '1 Mut.mp4', 'PDFs/Plan.pdf': '1' }, command);
  expectFates({ 'Kurs/01 A/a.mp4': 'holds-modules' }, command);
});

test('a file is known by name and content, and captions that are there are replaced only on purpose', () => {
  const situation = academy([known(1, 'zoom_0.mp4', { hasCaptions: true }), known(2, 'Mut.mp4')]);
  expectFates({ 'zoom_0.mp4': 'known #1', 'zoom_0.vtt': 'known #1' }, situation);
  expectFates({ 'zoom_0.mp4#2': '1', 'zoom_0.vtt': 'zoom_0.mp4' }, situation);
  expectFates({ 'zoom_0.vtt': 'replaces #1' }, situation);
  expectFates({ 'Mut.mp4#2': 'changed', 'Mut.srt': 'video-left-out' }, situation);
  const released = academy([known(1, 'zoom_0.mp4', { fingerprints: [] }), known(2, 'Mut.mp4', { fingerprints: [] })]);
  expectFates({ 'zoom_0.mp4': 'maybe-known', 'zoom_0.vtt': 'video-left-out', 'Mut.mp4': 'known #2' }, released);
});

test('the coach can have a numbered course read as modules, and dropping it again then adds nothing', () => {
  const choices = { unwraps: true };
  expectFates({ '21 Tage/01 A/a.mp4': '1', '21 Tage/02 B/b.mp4': '2' }, academy([], { choices }));
  expectFates(
    { '21 Tage/01 A/a.mp4': 'known #1' },
    academy([known(1, 'a.mp4', { fileFolder: '01 A' })], { openModule: 2 }),
  );
});

test('folders with no number fill the empty modules of the open package, and then new ones', () => {
  const situation = academy([known(1, 'a.mp4')], { openPackage: [1, 2, 4, 9] });
  situation.modules[8].name = 'Bonus';
  expectFates({ 'Woche 1/b.mp4': '2', 'Woche 2/c.mp4': '4', 'Woche 3/d.mp4': '10' }, situation);
});

test('what is being uploaded is not planned again', () => {
  const onTheirWay = new Set(['a.mp4/9-1', 'a.srt/9-1', 'b.pdf/9-1']);
  expectFates(
    { 'a.mp4': 'on-its-way', 'a.srt': 'on-its-way', 'b.pdf': 'on-its-way', 'c.mp4': '1' },
    academy([], { onTheirWay }),
  );
});

test('two sheets of one name both stay', () => {
  const { entries } = planFolder(filesOf(['A/Blatt.pdf', 'A/Material/Blatt.pdf#2']), academy());
  expect(entries.map(({ name }) => name)).toEqual(['Blatt.pdf', 'Blatt (2).pdf']);
});

test.for([
  [['02 B.mp4', '05 E.mp4'], '#1 02 B.mp4 #3 #4 05 E.mp4 #6'],
  [['01 A.mp4', '02 B.mp4', '03 C.mp4'], '#1 02 B.mp4 #3 #4 #6'],
  [['01 Neu.mp4', '02 Auch.mp4'], '#1 #3 #4 #6 01 Neu.mp4 02 Auch.mp4'],
  [['Bonus.mp4'], '#1 #3 #4 #6 Bonus.mp4'],
] as const)('%s take their places among the videos that are there', ([paths, line]) => {
  const situation = academy([known(1, '01 A.mp4'), known(3, '03 C.mp4'), known(4, '04 D.mp4'), known(6, '06 F.mp4')]);
  expect(
    planFolder(filesOf([...paths]), situation)
      .lineUps.get(1)
      ?.map(nameOf)
      .join(' '),
  ).toBe(line);
});

test('a recording is known by its content under any name, also in the bin', () => {
  const recordings = [
    { id: 1, fingerprint: '9-1', hasCaptions: false, isInBin: false },
    { id: 2, fingerprint: '9-2', hasCaptions: false, isInBin: true },
  ];
  const files = filesOf(['a.mp4', 'b.mp4#2', 'c.mp4#3', 'd.mp4#4', 'e.mp4#4', 'a.vtt', 'chat.txt']);
  const entries = planRecordings(files, recordings, { onTheirWay: new Set(['x.mp4/9-3']) });
  expect(entries.map(fateOf)).toEqual(['known #1', 'in-bin', 'on-its-way', 'calls', 'duplicate', '#1', 'unknown-type']);
});

test('audio is a lesson, but material in a folder for that, and left out as the sound of a video', () => {
  expectFates({
    '01 Mut/1 Start.mp4': '1',
    '01 Mut/Audio/1 Start.mp3#2': 'sound-of-video',
    '01 Mut/Audio/2 Ruhe.wav#3': '1',
    '01 Mut/2 Ruhe.pdf': '2 Ruhe.wav',
    '01 Mut/Material/1 Start.ogg#4': '1 Start.mp4',
    '02 Call/video1234567.mp4': '2',
    '02 Call/audio1234567.m4a': 'sound-of-video',
    '03 Stille/Atem.flac': '3',
  });
});

test('audio is not taken for the old video of its name, and for material only until the coach says otherwise', () => {
  const material = [{ name: 'Abendruhe.mp3', fingerprint: '9-2' }];
  const situation = academy([known(7, 'Mut.mp4', { fingerprints: [], material })]);
  expectFates({ 'Mut.mp3': '1', 'Abend.mp3#2': 'is-material' }, situation);

  const files = filesOf(['Abend.mp3#2', 'Morgen.mp3#3']);
  const choices = (['video', 'material'] as const).map(
    (as, index) => [files[index], { kind: 'module', number: 1, as }] as const,
  );
  const { entries } = planFolder(files, { ...situation, choices: { files: new Map(choices) } });
  expect(entries).toMatchObject([
    { name: 'Abend', role: 'video', outcome: 'new' },
    { name: 'Morgen.mp3', role: 'material', outcome: 'new' },
  ]);
});

test('audio does not become a recording', () => {
  expect(planRecordings(filesOf(['Call.mp4', 'Ruhe.mp3#2']), [], {}).map(fateOf)).toEqual(['calls', 'unknown-type']);
});
