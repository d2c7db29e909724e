import { isSafeLink } from './addresses';
import type { Inline, Mark } from './nodes';

interface Piece {
  kind: 'text' | 'opener' | 'closer' | 'bracket';
  markdown: string;
}

const DELIMITERS = { bold: '**', italic: '_' };

export const escapeText = (text: string): string =>
  text.replace(/[\\*_`[\]<]|&(?=#?\w+;)/g, '\\$&').replace(/\p{Cc}/gu, ' ');

function addressOf(href: string): string {
  const escaped = href.replace(/[\\<>]|&(?=#?\w+;)/g, '\\$&');
  return /[\s()]/.test(href) ? `<${escaped}>` : escaped;
}

const identityOf = (mark: Mark) => (mark.type === 'link' ? mark.attrs.href : mark.type);
const isAmong = (marks: Mark[], mark: Mark) => marks.some((each) => identityOf(each) === identityOf(mark));

/** Markdown has no emphasis that begins or ends with a space, so spaces wait until the next word's marks are known. */
function piecesOf(nodes: Inline[]): Piece[] {
  const pieces: Piece[] = [];
  const open: Mark[] = [];
  let space = '';

  function addText(markdown: string): void {
    const last = pieces.at(-1);
    if (last?.kind === 'text') last.markdown += markdown;
    else if (markdown) pieces.push({ kind: 'text', markdown });
  }
  function closeAllBut(marks: Mark[]): void {
    const first = open.findIndex((mark) => !isAmong(marks, mark));
    for (const mark of open.splice(first < 0 ? open.length : first).reverse())
      pieces.push(
        mark.type === 'link'
          ? { kind: 'bracket', markdown: `](${addressOf(mark.attrs.href)})` }
          : { kind: 'closer', markdown: DELIMITERS[mark.type] },
      );
  }
  function addWords(words: string, marks: Mark[]): void {
    if (pieces.length > 0) addText(space);
    for (const mark of marks.filter((each) => !isAmong(open, each))) {
      open.push(mark);
      pieces.push(
        mark.type === 'link' ? { kind: 'bracket', markdown: '[' } : { kind: 'opener', markdown: DELIMITERS[mark.type] },
      );
    }
    addText(words);
  }

  for (const node of nodes) {
    if (node.type === 'hardBreak') {
      closeAllBut([]);
      space += '\n';
      continue;
    }
    const marks = (node.marks ?? []).filter((mark) => mark.type !== 'link' || isSafeLink(mark.attrs.href));
    const text = node.text.replace(/\p{Cc}/gu, ' ');
    const words = text.trim();
    closeAllBut(marks);
    space += text.slice(0, text.length - text.trimStart().length);
    if (!words) continue;
    addWords(words, marks);
    space = text.slice(text.trimEnd().length);
  }
  closeAllBut([]);
  return pieces;
}

const lettersOf = (piece: Piece | undefined) => Array.from(piece?.markdown ?? '');

/**
 * A delimiter does not count where a letter touches it from outside, unless it is `**` with a letter inside as well.
 * Written as an entity, the outer letter is out of the way.
 */
function freeDelimiter(pieces: Piece[], index: number, outward: 1 | -1): void {
  const outer = pieces[index + outward];
  const letters = lettersOf(outer);
  const edge = outward === 1 ? 0 : letters.length - 1;
  const inside = lettersOf(pieces[index - outward]).at(outward === 1 ? -1 : 0) ?? '';
  if (!outer || /[ \n\u00a0!-/:-@[-`{-~„“”‚‘’»«–…]/.test(letters[edge] ?? '')) return;
  if (pieces[index]?.markdown === DELIMITERS.bold && /[\p{L}\p{N}]/u.test(inside)) return;
  outer.markdown = letters.with(edge, `&#${letters[edge]?.codePointAt(0)};`).join('');
}

/** Gives one line for each line of the paragraph, with nothing at its start that would begin another block. */
export function writeInline(nodes: Inline[] = []): string[] {
  const pieces = piecesOf(nodes);
  for (const [index, piece] of pieces.entries()) {
    if (piece.kind !== 'text') continue;
    piece.markdown = piece.markdown.split('\n').map(escapeText).join('\n');
    if (pieces[index + 1]?.kind === 'bracket') piece.markdown = piece.markdown.replace(/!$/, '\\!');
  }
  // An entity is itself no letter, so each pass runs towards the delimiters that it can affect.
  for (const [index, { kind }] of pieces.entries()) if (kind === 'closer') freeDelimiter(pieces, index, 1);
  for (const [index, { kind }] of [...pieces.entries()].reverse())
    if (kind === 'opener') freeDelimiter(pieces, index, -1);

  const markdown = pieces.map((piece) => piece.markdown).join('');
  const guardStart = (line: string) => line.replace(/^[#>+=~-]/, '\\$&').replace(/^(\d+)([.)])/, '$1\\$2');
  return markdown ? markdown.split('\n').map((line) => guardStart(line.trim())) : [];
}
