import { A4, colours } from '../../../site/pdf/document';
import type { PdfLook } from '../../../site/pdf/look';
import { drawLine, lineHeightOf, linesOf, type Pdf, type TextStyle } from '../../../site/pdf/text';

export const PAGE = { left: 68, width: A4.width - 2 * 68, top: 66, bottom: A4.height - 76 };

export const styles = {
  body: { face: 'sans', size: 10.5, colour: colours.ink, leading: 1.55 },
  question: { face: 'bold', size: 10.5, colour: colours.ink, leading: 1.45 },
  lesson: { face: 'serif', size: 15, colour: colours.ink, leading: 1.3 },
  chapter: { face: 'serif', size: 23, colour: colours.ink, leading: 1.2 },
  small: { face: 'sans', size: 8.5, colour: colours.muted },
} satisfies Record<string, TextStyle>;

export const eyebrowStyle = ({ accent }: PdfLook): TextStyle => ({
  face: 'bold',
  size: 8.5,
  colour: accent,
  spacing: 0.9,
});

/** What every part of the workbook draws with. */
export interface Canvas {
  pdf: Pdf;
  look: PdfLook;
}

/** A strip across the page that is never split, such as a line of text or a photo. */
export interface Row {
  height: number;
  /** A row without it is a gap, which the top of a page swallows. */
  draw?: (y: number) => void;
  keepsWithNext?: boolean;
  /** It begins a new page unless this much room is left. */
  needs?: number;
  /** The chapter that begins here. */
  opens?: Heading;
}

export interface Heading {
  place: string;
  title: string;
}

export const gap = (height: number, keepsWithNext = false): Row => ({ height, keepsWithNext });

interface TextOptions {
  left?: number;
  right?: number;
  keepsWithNext?: boolean;
  /** Draws what lies behind or beside a line. */
  decorate?: (y: number, height: number, index: number) => void;
}

/** A text as one row for each line. No page begins with its last line, or ends with its first. */
export function textRows(pdf: Pdf, text: string, style: TextStyle, options: TextOptions = {}): Row[] {
  const { left = 0, right = 0, keepsWithNext, decorate } = options;
  const box = { x: PAGE.left + left, width: PAGE.width - left - right };
  const lines = linesOf(pdf, text.trim().replace(/\n\s*\n/g, '\n\n'), style, box.width);
  return lines.map((line, index) => {
    const height = lineHeightOf(style) * (line.runs.length > 0 ? 1 : 0.5);
    const isLast = index === lines.length - 1;
    return {
      height,
      keepsWithNext: isLast ? keepsWithNext : index === 0 || index === lines.length - 2,
      draw(y) {
        decorate?.(y, height, index);
        drawLine(pdf, line, style, { ...box, y });
      },
    };
  });
}

function* groupsOf(rows: Iterable<Row>): Generator<Row[]> {
  let group: Row[] = [];
  for (const row of rows) {
    group.push(row);
    if (row.keepsWithNext) continue;
    yield group;
    group = [];
  }
  yield group;
}

/** Gives each row its page, counted from 0, and its place on it. */
export function* paginate(rows: Iterable<Row>): Generator<{ row: Row; page: number; y: number }> {
  let [page, y] = [0, PAGE.top];
  function makeRoom(height: number): void {
    if (y > PAGE.top && y + height > PAGE.bottom) [page, y] = [page + 1, PAGE.top];
  }
  for (const group of groupsOf(rows)) {
    makeRoom(group.reduce((sum, { height, needs = height }) => sum + needs, 0));
    for (const row of group) {
      makeRoom(row.height);
      if (!row.draw && y === PAGE.top) continue;
      yield { row, page, y };
      y += row.height;
    }
  }
}
