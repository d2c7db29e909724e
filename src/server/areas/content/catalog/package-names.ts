import type { PackageDetails } from '../../../../contracts/content/content';
import { searchWords } from '../../../../common/search-text';
import type { Catalog } from './catalog';

const wordsOf = (name: string) =>
  searchWords(name)
    .filter((word) => !['wildheart', 'wild', 'heart', 'paket', 'package'].includes(word))
    .join(' ');

/** By its label, its short name ("elite") or the coach's name for it, unless that fits several. */
export function packageNamed({ packages }: Catalog, name: string): PackageDetails | undefined {
  const wanted = wordsOf(name);
  if (wanted === '') return undefined;
  const all = packages.map(({ details }) => details);
  const byName = all.filter((details) => wordsOf(details.name) === wanted);
  return all.find(({ label }) => wordsOf(label) === wanted) ?? (byName.length === 1 ? byName[0] : undefined);
}

const LONGEST_LABEL = 60;
const SPELLED_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', Ä: 'Ae', Ö: 'Oe', Ü: 'Ue', ß: 'ss' };

/**
 * A new package's label. It has only ASCII letters, digits, spaces and inner hyphens, so no address or spreadsheet
 * changes it, and its capital keeps it apart from words such as `active`. `packageNamed` finds it under no other package.
 */
export function freeLabel(name: string, taken: string[]): string {
  const words = name
    .normalize('NFC')
    .replace(/[äöüÄÖÜß]/g, (letter) => SPELLED_OUT[letter] ?? letter)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .slice(0, LONGEST_LABEL)
    .match(/[a-z\d]+(-[a-z\d]+)*/gi);
  const plain = words?.join(' ') ?? '';
  const stem = /[a-z]{2}/i.test(plain) ? plain.charAt(0).toUpperCase() + plain.slice(1) : `Paket ${plain}`.trim();
  const used = new Set(['', ...taken.map(wordsOf)]);
  let label = stem;
  for (let number = 2; used.has(wordsOf(label)); number += 1) label = `${stem} ${number}`;
  return label;
}
