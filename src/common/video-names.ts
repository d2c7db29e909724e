const naturally = new Intl.Collator('de', { numeric: true, sensitivity: 'base' });
const STARTS_WITH_DATE = /^\d\d?\.\d\d?\.\d{2,4}\b/;
const LEADING_NUMBER = /^(?:(?:modul|module|video|lektion|teil)[\s_.-]*)?(\d{1,3})(?:[.-]\d{1,2})?(?:[\s_.):–-]+|$)/i;

export const withoutExtension = (fileName: string): string => fileName.replace(/\.[a-z\d]{2,4}$/i, '');

/** Sorts file names as people expect: "2" before "10", and "Teil 1" before "Teil 1 Bonus". */
export const byNaturalName = (a: string, b: string): number =>
  naturally.compare(withoutExtension(a).trim(), withoutExtension(b).trim());

/** Normalises a file name, since macOS stores "ü" as two characters and many tools write underscores for spaces. */
export const tidyName = (name: string): string =>
  name
    .normalize('NFC')
    .replace(/[\p{Cc}\s_]+/gu, ' ')
    .trim();

/** Splits "03 - Gesunde Grenzen" or "Modul 3" into the number and the rest. */
export function splitLeadingNumber(name: string): { number?: number; title: string } {
  const tidy = tidyName(name);
  const match = STARTS_WITH_DATE.test(tidy) ? null : LEADING_NUMBER.exec(tidy);
  return match ? { number: Number(match[1]), title: tidy.slice(match[0].length) } : { title: tidy };
}

/**
 * Matches a number that belongs to the title, as in "5-Minuten-Meditation". In "05-Meditation" the number only sorts
 * the files.
 */
const COUNTING_WORD = /^[1-9]\d*-\p{L}+-/u;

/**
 * Derives a video's title from its file name. A leading number that only sorts the files is dropped, unless nothing
 * else is left.
 */
export function titleFromFileName(fileName: string, noun = 'Video'): string {
  const name = tidyName(withoutExtension(fileName));
  const { number, title } = splitLeadingNumber(name);
  if (COUNTING_WORD.test(name)) return name;
  if (title) return title;
  return number === undefined ? noun : name.replace(/^(?=\d)/, `${noun} `);
}
