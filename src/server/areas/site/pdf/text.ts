import { LineBreaker } from 'linebreak';
import { memoize, memoizePerObject } from '../../../platform/memoize';
import { runsOf, signsOf, type Face, type Run } from './fonts';

// pdfkit sets a text in one font. Names and answers need several, so lines are broken here and only drawn by pdfkit.

export type Pdf = PDFKit.PDFDocument;

export interface TextStyle {
  face: Face;
  size: number;
  colour: string;
  /** The height of a line as a multiple of `size`. */
  leading?: number;
  /** Points between letters. */
  spacing?: number;
}

export interface Line {
  runs: (Run & { width: number })[];
  width: number;
}

export interface TextBox {
  x: number;
  y: number;
  width: number;
  align?: 'left' | 'center' | 'right';
  /** A longer text ends with "…". */
  mostLines?: number;
}

export const lineHeightOf = ({ size, leading = 1.45 }: TextStyle): number => size * leading;

const useFont = (pdf: Pdf, { font }: Run, { size }: TextStyle) =>
  // pdfkit takes an opened font too, which its types do not say.
  pdf.font(font as unknown as Buffer).fontSize(size);

function measure(text: string, style: TextStyle): Line {
  const runs = runsOf(text, style.face).map((run) => ({
    ...run,
    width:
      (run.font.layout(run.text).advanceWidth / run.font.unitsPerEm) * style.size +
      (style.spacing ?? 0) * run.text.length,
  }));
  return { runs, width: runs.reduce((sum, { width }) => sum + width, 0) };
}

const MOST_KNOWN_WORDS = 20_000;

/** Measures each word once, which is most of the work in a long text. `append` copies what it takes from a result. */
const measurerOf = memoizePerObject<Pdf, (styleKey: string) => (text: string) => Line>(() =>
  memoize((styleKey: string) => {
    const style = JSON.parse(styleKey) as TextStyle;
    return memoize((text: string) => measure(text, style), MOST_KNOWN_WORDS);
  }),
);

function append(line: Line, piece: Line): void {
  for (const run of piece.runs) {
    const last = line.runs.at(-1);
    if (last?.font === run.font) {
      last.text += run.text;
      last.width += run.width;
    } else line.runs.push({ ...run });
  }
  line.width += piece.width;
}

const cleaned = (text: string) =>
  text
    .normalize()
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\t', '    ')
    .replace(/(?!\n)\p{Cc}/gu, '');

/** A longer word is not measured whole: it is a line of its own at any size. */
const LONGEST_WORD = 200;

function breakParagraph(paragraph: string, measured: (text: string) => Line, width: number): Line[] {
  const space = measured(' ');
  let line: Line = { runs: [], width: 0 };
  const lines = [line];
  let spaces = 0;
  function add(piece: Line) {
    if (line.width + spaces * space.width + piece.width <= width)
      for (let count = 0; count < spaces; count++) append(line, space);
    else if (line.runs.length > 0) lines.push((line = { runs: [], width: 0 }));
    append(line, piece);
    spaces = 0;
  }
  for (const { substring } of new LineBreaker(paragraph)) {
    const word = substring.trimEnd();
    const whole = word.length <= LONGEST_WORD && measured(word);
    if (!whole || whole.width > width) for (const sign of signsOf(word)) add(measured(sign));
    else if (word) add(whole);
    spaces += substring.length - word.length;
  }
  return lines;
}

/** Breaks a text into lines of at most `width`. A word that is longer than a line is cut. */
export function linesOf(pdf: Pdf, text: string, style: TextStyle, width: number): Line[] {
  const measured = measurerOf(pdf)(JSON.stringify(style));
  return cleaned(text)
    .split('\n')
    .flatMap((paragraph) => breakParagraph(paragraph, measured, width));
}

/** Draws one line, whose top is at `box.y`. */
export function drawLine(pdf: Pdf, line: Line, style: TextStyle, { x, y, width, align = 'left' }: TextBox): void {
  const baseline = y + lineHeightOf(style) / 2 + style.size * 0.35;
  let left = x + (width - line.width) * { left: 0, center: 0.5, right: 1 }[align];
  pdf.fillColor(style.colour);
  for (const run of line.runs) {
    const options = { lineBreak: false, baseline: 'alphabetic', characterSpacing: style.spacing } as const;
    useFont(pdf, run, style).text(run.text, left, baseline, options);
    left += run.width;
  }
}

function shortened(pdf: Pdf, text: string, style: TextStyle, { width, mostLines = Infinity }: TextBox): Line[] {
  const lines = linesOf(pdf, text, style, width);
  if (lines.length <= mostLines) return lines;
  const dots = measure(' …', style);
  const kept = linesOf(pdf, text, style, width - dots.width).slice(0, mostLines);
  const last = kept.at(-1);
  if (last) append(last, dots);
  return kept;
}

/** Writes a text on the present page, and returns where it ends. */
export function writeText(pdf: Pdf, text: string, style: TextStyle, box: TextBox): number {
  const lines = shortened(pdf, text, style, box);
  lines.forEach((line, index) => drawLine(pdf, line, style, { ...box, y: box.y + index * lineHeightOf(style) }));
  return box.y + lines.length * lineHeightOf(style);
}

/** The style, made smaller until the text takes at most `mostLines`, but not smaller than `leastSize`. */
export function fitted(
  pdf: Pdf,
  text: string,
  style: TextStyle,
  { width, mostLines, leastSize }: { width: number; mostLines: number; leastSize: number },
): TextStyle {
  let { size } = style;
  while (size > leastSize && linesOf(pdf, text, { ...style, size }, width).length > mostLines) size -= 1;
  return { ...style, size };
}

const MOST_KEPT_LAYOUTS = 12_000;

/**
 * pdfkit keeps some kilobytes for each different word that it has drawn, and offers no way to limit that. A long
 * document calls this now and then.
 */
export function forgetWordLayouts(pdf: Pdf): void {
  const { _fontFamilies: fonts = {} } = pdf as { _fontFamilies?: Record<string, { layoutCache?: object }> };
  for (const font of Object.values(fonts))
    if (Object.keys(font.layoutCache ?? {}).length > MOST_KEPT_LAYOUTS)
      font.layoutCache = Object.create(null) as object;
}
