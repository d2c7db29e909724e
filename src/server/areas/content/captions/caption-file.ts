import type { Cue } from '../../../../contracts/learning/watching';
import { refuse } from '../../../platform/errors';
import { decodeText } from '../../../platform/text-file';

const TIME = String.raw`(?:(\d{1,3}):)?(\d{1,2}):(\d{1,2})(?:[.,:](\d{1,3}))?`;
/** Word processors turn the arrow's hyphens into a dash, or all of it into one sign. */
const ARROW = String.raw`(?:[-–—]+ ?>|→)`;
const TIMING = new RegExp(String.raw`^${TIME}\s*${ARROW}\s*${TIME}(?:\s|$)`);
/**
 * Matches a line that is meant as a timing, even a broken one. Hyphens right after the time are matched only by `\S*`,
 * because two ways to match them would take quadratic time.
 */
const LOOKS_LIKE_TIMING = new RegExp(String.raw`^\d+:\S*(?:\s+${ARROW}|[-–—] ?>|→)|-->\s*\d`);
const MARKUP = /<\/?(?:[biuc]|v|font|lang|ruby|rt|span)(?:[. ][^<>]*)?>|<[\d:.]+>|\{\\[^{}]*\}/gi;
const ENTITIES = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    lrm: '',
    rlm: '',
  }),
);

type TimeParts = (string | undefined)[];

/** Teams pads no part of a time, so that its `0:0:2.40` is two seconds and 40 milliseconds. */
const isUnpadded = (times: TimeParts[]) =>
  times.some(([hours, minutes]) => hours?.length === 1 && minutes?.length === 1) &&
  !times.flat().some((part) => /^0\d/.test(part ?? ''));

function toSeconds([hours, minutes, seconds, fraction = '']: TimeParts, unpadded: boolean): number {
  const whole = Number(hours ?? 0) * 3600 + Number(minutes) * 60 + Number(seconds);
  return (whole * 1000 + Number(unpadded ? fraction : fraction.padEnd(3, '0'))) / 1000;
}

function decodeEntity(entity: string, name: string): string {
  if (!name.startsWith('#')) return ENTITIES.get(name) ?? entity;
  const code = Number(name.replace('#', '0'));
  return code >= 32 && code <= 0x10ffff ? String.fromCodePoint(code) : ' ';
}

const plainText = (lines: string[]) =>
  lines
    .join(' ')
    .replace(/<br ?\/?>/gi, ' ')
    .replace(MARKUP, '')
    .replace(/&(#\d+|#x[\da-f]+|[a-z]+);/gi, decodeEntity)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    // Limits the accents on one letter, because `normalize` sorts them in quadratic time.
    .replace(/(\p{M}{30})\p{M}+/gu, '$1')
    .normalize('NFC')
    .trim();

/** A cue's text: the lines between two timings, without the next cue's number or name and without WebVTT's comments. */
function textLines(between: string[], isLast: boolean): string[] {
  const blocks = between.join('\n').split(/\n{2,}/);
  const lines = blocks
    .filter((block, index) => index === 0 || !/^(NOTE|STYLE|REGION)\b/.test(block))
    .join('\n')
    .trim()
    .split('\n');
  const endsInName = between.at(-1) !== '' && between.at(-2) === '';
  return !isLast && (endsInName || (/^\d+$/.test(lines.at(-1) ?? '') && hasCounter(between)))
    ? lines.slice(0, -1)
    : lines;
}

/**
 * Whether a number at the end of these lines is the next cue's counter and not spoken text. It is if it stands right
 * above the timing, or alone between blank lines.
 */
const hasCounter = (between: string[]) => between.at(-1) !== '' || between.at(-3) === '';

type ShownCue = Omit<Cue, 'text'> & { lines: string[] };

const LONGEST_ROLL_SECONDS = 0.02;

/**
 * YouTube's automatic captions roll upwards: each line is shown again for a hundredth of a second, and once more above
 * the next line.
 */
function withoutRolling(cues: ShownCue[]): ShownCue[] {
  const rolledLines = cues.map(({ start, end, lines }, position) => {
    if (end - start > LONGEST_ROLL_SECONDS) return undefined;
    const text = plainText(lines);
    return text && text === plainText(cues[position - 1]?.lines.slice(-1) ?? []) ? text : undefined;
  });
  return cues.flatMap((cue, position) => {
    if (rolledLines[position]) return [];
    const above = rolledLines[position - 1];
    return above && above === plainText(cue.lines.slice(0, 1)) ? { ...cue, lines: cue.lines.slice(1) } : cue;
  });
}

/**
 * Reads WebVTT and SRT alike, by looking only for their timing lines. Parser libraries refuse much that people's tools
 * write: missing or doubled blank lines, no header, no hours, a comma for a dot.
 */
export function parseCaptions(bytes: Uint8Array): Cue[] {
  const lines = decodeText(bytes)
    .text.split('\n')
    .map((line) => line.trim());
  if (lines.some((line) => LOOKS_LIKE_TIMING.test(line) && !TIMING.test(line))) throw refuse('captions-timing');

  const written = lines.flatMap((line, index) => {
    const parts = TIMING.exec(line);
    return parts ? { index, from: parts.slice(1, 5), to: parts.slice(5) } : [];
  });
  const unpadded = isUnpadded(written.flatMap(({ from, to }) => [from, to]));
  const shown = written.map(({ index, from, to }, position) => {
    const next = written[position + 1];
    const cueLines = textLines(lines.slice(index + 1, next?.index), !next);
    return { start: toSeconds(from, unpadded), end: toSeconds(to, unpadded), lines: cueLines };
  });
  if (shown.some(({ start, end }) => end < start)) throw refuse('captions-timing');

  const cues = withoutRolling(shown)
    .map(({ start, end, lines }) => ({ start, end, text: plainText(lines) }))
    .filter(({ text }) => text !== '');
  if (cues.length === 0) throw refuse('captions-format');
  return cues.sort((a, b) => a.start - b.start);
}

function timestamp(seconds: number): string {
  const hours = String(Math.floor(seconds / 3600)).padStart(2, '0');
  return `${hours}${new Date(Math.round(seconds * 1000)).toISOString().slice(13, 23)}`;
}

export function toWebVtt(cues: Cue[]): string {
  const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const blocks = cues.map(({ start, end, text }) => `${timestamp(start)} --> ${timestamp(end)}\n${escaped(text)}\n`);
  return ['WEBVTT\n', ...blocks].join('\n');
}
