import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCaptions, toWebVtt } from './caption-file';

const SRT =
  '1\n00:00:01,000 --> 00:00:03,500\nSchön, dass du\nda bist.\n\n2\n00:01:12,040 --> 00:01:14,000\nZähle bis\n3\n\n3\n01:00:00,000 --> 01:00:02,000\n„Ende“ – 5 €\n';
const cues = [
  { start: 1, end: 3.5, text: 'Schön, dass du da bist.' },
  { start: 72.04, end: 74, text: 'Zähle bis 3' },
  { start: 3600, end: 3602, text: '„Ende“ – 5 €' },
];
const VTT = `WEBVTT - Titel
Kind: captions

STYLE
::cue { color: red }

NOTE geprüft

einstieg
00:01.000 --> 00:03.5 align:start position:0%
<v Maria>Sch&#246;n,&nbsp;<00:00:02.000><c.gelb>dass</c> du da bist.

NOTE
noch ein Kommentar

01:12.040 --> 01:14.000
Zähle bis
3

ende
1:00:00.000 --> 1:00:02.000
„Ende“ – 5 €`;
const windows1252 = Buffer.from(
  SRT.replace('„', '\x84').replace('“', '\x93').replace('–', '\x96').replace('€', '\x80'),
  'latin1',
);

test.for([
  ['SRT', SRT],
  ['WebVTT with comments, names, settings and markup', VTT],
  ['a byte-order mark and CRLF', `\uFEFF${SRT.replaceAll('\n', '\r\n')}`],
  ['old Mac line endings', SRT.replaceAll('\n', '\r')],
  ['doubled line endings', SRT.replaceAll('\n', '\r\r\n')],
  ['UTF-16', Buffer.from(`\uFEFF${SRT}`, 'utf16le')],
  ['Windows-1252', windows1252],
  ['no blank lines', SRT.replaceAll('\n\n', '\n')],
  ['no numbers', SRT.replace(/^\d\n(?=0)/gm, '')],
  ['trailing spaces and blank lines', `\n\n${SRT.replaceAll('\n', '  \n')}\n\n`],
  ['dots for commas', SRT.replace(/,(?=\d)/g, '.')],
  ["a word processor's arrows", SRT.replaceAll('-->', '—>')],
  ['decomposed umlauts', SRT.normalize('NFD')],
  ['styling', SRT.replace('Schön', '{\\an8}<font color="red"><b>Schön</b></font>')],
] as const)('captions read the same with %s', ([, content]) => {
  expect(parseCaptions(Buffer.from(content))).toEqual(cues);
});

test('what only looks like an entity stays as it was written', () => {
  const [{ text }] = parseCaptions(Buffer.from(SRT.replace('Schön', '&constructor;')));
  expect(text).toContain('&constructor;');
});

test('a time that cannot be read is named, not passed over', () => {
  expect(() => parseCaptions(Buffer.from(SRT.replace('00:01:14,000', '00:01:1x,000')))).toThrow('captions-timing');
  expect(() => parseCaptions(Buffer.from('WEBVTT\n'))).toThrow('captions-format');
});

test('what we serve reads back unchanged', () => {
  const word = fc.oneof(
    fc.constantFrom('<i>', '&amp;', '-->', 'NOTE', '7', 'Größe'),
    fc.stringMatching(/^[!-z]{1,8}$/),
  );
  const cue = fc.record({ at: fc.nat(20_000_000), words: fc.array(word, { minLength: 1, maxLength: 5 }) });
  const holds = fc.property(fc.array(cue, { minLength: 1 }), (drawn) => {
    const written = drawn
      .sort((a, b) => a.at - b.at)
      .map(({ at, words }) => ({ start: at / 1000, end: (at + 1500) / 1000, text: words.join(' ') }));
    expect(parseCaptions(Buffer.from(toWebVtt(written)))).toEqual(written);
  });
  fc.assert(holds, { seed: 20270309, numRuns: 300 });
});

test("Teams' times count milliseconds without padding", () => {
  const teams = 'WEBVTT\n\n0:0:2.40 --> 0:0:3.500\n<v Ida>Guten Abend.</v>\n\n0:12:14.90 --> 0:12:14.860\nJa.\n';
  expect(parseCaptions(Buffer.from(teams))).toEqual([
    { start: 2.04, end: 3.5, text: 'Guten Abend.' },
    { start: 734.09, end: 734.86, text: 'Ja.' },
  ]);
});

test("YouTube's rolling lines are read once, and what is said twice stays", () => {
  const rolling = [
    'WEBVTT\nKind: captions',
    '00:00.100 --> 00:02.000 align:start\n \natme<00:00:00.900><c> tief</c>',
    '00:02.000 --> 00:02.010 align:start\natme tief\n ',
    '00:02.010 --> 00:04.000 align:start\natme tief\nund<00:00:02.900><c> ruhig</c>',
    '00:04.000 --> 00:04.010 align:start\nund ruhig\n ',
    '00:04.010 --> 00:06.000 align:start\nund ruhig\nund<00:00:04.900><c> ruhig</c>',
  ].join('\n\n');
  expect(parseCaptions(Buffer.from(rolling))).toEqual([
    { start: 0.1, end: 2, text: 'atme tief' },
    { start: 2.01, end: 4, text: 'und ruhig' },
    { start: 4.01, end: 6, text: 'und ruhig' },
  ]);
});
