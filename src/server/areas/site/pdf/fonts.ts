import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';

/** Figtree, its semibold cut, and Fraunces, as in the web app. */
export type Face = 'sans' | 'bold' | 'serif';

/** A piece of text that one font can show. */
export interface Run {
  font: Font;
  text: string;
}

const NOTO_SCRIPTS = ['latin', 'latin-ext', 'cyrillic', 'cyrillic-ext', 'greek', 'greek-ext', 'vietnamese'];
const OWN_SCRIPTS = ['latin', 'latin-ext'];

const filesOf = (family: string, weight: number, scripts: string[]) =>
  scripts.map((script) => `@fontsource/${family}/files/${family}-${script}-${weight}-normal.woff`);

const EMOJI = filesOf('noto-emoji', 400, ['emoji']);

/** For each face, the fonts in the order in which they are asked for a character. */
const FALLBACKS: Record<Face, string[]> = {
  sans: [...filesOf('figtree', 400, OWN_SCRIPTS), ...filesOf('noto-sans', 400, NOTO_SCRIPTS), ...EMOJI],
  bold: [...filesOf('figtree', 600, OWN_SCRIPTS), ...filesOf('noto-sans', 600, NOTO_SCRIPTS), ...EMOJI],
  serif: [...filesOf('fraunces', 500, OWN_SCRIPTS), ...filesOf('noto-serif', 500, NOTO_SCRIPTS), ...EMOJI],
};

/** Signs that people type and that none of the fonts has. */
const LOOK_ALIKES: Partial<Record<string, string>> = {
  '→': '->',
  '←': '<-',
  '⇒': '=>',
  '≤': '<=',
  '≥': '>=',
  '≠': '=/=',
  '≈': '~',
  '‐': '-',
  '‑': '-',
  '●': '•',
  '◦': '•',
  '✓': '✔',
  '✗': '✖',
  '♡': '♥',
  '★': '⭐',
  '☆': '⭐',
};

const UNKNOWN_SIGN = '◻';
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const ASKS_FOR_EMOJI = /\uFE0F|\u20E3/;
const PLAIN_GERMAN = /^[ -~äöüÄÖÜß]*$/;

const segmenter = new Intl.Segmenter('de');
const loaded = new Map<string, Font>();

function load(file: string): Font {
  const font = loaded.get(file) ?? (create(readFileSync(createRequire(import.meta.url).resolve(file))) as Font);
  loaded.set(file, font);
  return font;
}

function runOf(sign: string, face: Face): Run | undefined {
  const visible = sign.replace(INVISIBLE, '');
  const codePoints = Array.from(visible, (character) => character.codePointAt(0) ?? 0);
  const files = ASKS_FOR_EMOJI.test(sign) ? [...EMOJI, ...FALLBACKS[face]] : FALLBACKS[face];
  const file = files.find((each) => codePoints.every((codePoint) => load(each).hasGlyphForCodePoint(codePoint)));
  if (file === undefined) return undefined;
  // The emoji font needs the joiners, to draw a family or a flag as one picture.
  return { font: load(file), text: EMOJI.includes(file) ? sign.replaceAll('\uFE0F', '') : visible };
}

const nearestRunOf = (sign: string, face: Face) =>
  runOf(sign, face) ?? runOf(LOOK_ALIKES[sign] ?? sign.normalize('NFKC'), face);

/** What a reader takes for single characters, such as a letter with its accent or a whole emoji. */
export const signsOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** Whether the text has no character that would be drawn as an empty box, as Arabic or Chinese ones are. */
export function canShow(text: string): boolean {
  const unusual = new Set(text.normalize().match(/[^\s\p{Cc}!-~]/gu));
  return [...unusual].every((character) => nearestRunOf(character, 'sans'));
}

/** Splits a word where its font changes. */
export function runsOf(word: string, face: Face): Run[] {
  const runs: Run[] = [];
  const plain = PLAIN_GERMAN.test(word) && runOf('a', face);
  if (plain) return [{ font: plain.font, text: word }];
  for (const sign of signsOf(word)) {
    const run = nearestRunOf(sign, face) ?? runOf(UNKNOWN_SIGN, face);
    const last = runs.at(-1);
    if (last && last.font === run?.font) last.text += run.text;
    else if (run) runs.push(run);
  }
  return runs;
}
