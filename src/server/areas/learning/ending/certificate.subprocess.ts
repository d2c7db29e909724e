import { buffer } from 'node:stream/consumers';
import { counted } from '../../../../common/amounts';
import { formatDay } from '../../../../common/german';
import { A4, colours, drawBrand, startPdf } from '../../site/pdf/document';
import { canShow } from '../../site/pdf/fonts';
import type { PdfLook } from '../../site/pdf/look';
import { fitted, lineHeightOf, linesOf, writeText, type Pdf, type TextStyle } from '../../site/pdf/text';
import type { Attendance } from './attendance';

interface Certificate {
  name: string;
  programme: string;
  attendance: Attendance;
  /** The coach's own sentence. */
  text: string;
  coachName: string;
  isSample: boolean;
  look: PdfLook;
}

/** A centred text with the room above it. Without a text, it is a line to write on. */
interface Block {
  text?: string;
  style: TextStyle;
  mostLines: number;
  gap: number;
}

const MARGIN = 76;
const COLUMN = { x: MARGIN, width: A4.width - 2 * MARGIN, align: 'center' } as const;
const BODY = { top: 150, bottom: 618 };
const SIGNED_AT = 634;
/** Many printers cannot reach the paper's edge. */
const INSET = 28;
const SUN = '#F0C6A2';

const plain: TextStyle = { face: 'sans', size: 13, colour: colours.muted };

function drawFrame(pdf: Pdf, { accent }: PdfLook): void {
  const frame = () => pdf.roundedRect(INSET, INSET, A4.width - 2 * INSET, A4.height - 2 * INSET, 18);
  const hill = (path: string, colour: string) => pdf.path(`${path} V${A4.height} H0 Z`).fill(colour);
  pdf.save();
  frame().clip();
  pdf.rect(0, 0, A4.width, A4.height).fill(colours.page);
  pdf.circle(462, 742, 34).fill(SUN);
  hill('M0 752 Q130 706 290 748 T600 736', accent);
  hill('M0 768 Q160 800 330 772 T600 782', colours.done);
  hill('M0 796 Q140 776 300 795 T600 790', colours.nav);
  pdf.restore();
}

function periodOf({ started_on: start, finished_on: end }: Attendance): string {
  return start === end ? `am ${formatDay(end)}` : `vom ${formatDay(start)} bis zum ${formatDay(end)}`;
}

function blocksOf(pdf: Pdf, { name, programme, attendance, text, isSample, look }: Certificate): Block[] {
  const fit = (words: string, style: TextStyle, mostLines: number, leastSize: number) => {
    const readable = Math.max(12, style.size * 0.6);
    // Fewer and smaller lines read better than large ones with a word left over.
    const inTwoLines = fitted(pdf, words, style, { ...COLUMN, mostLines: 2, leastSize: readable });
    const inOneLine = fitted(pdf, words, style, { ...COLUMN, mostLines: 1, leastSize: readable });
    const isOneLine = linesOf(pdf, words, inOneLine, COLUMN.width).length === 1;
    const smallest = fitted(pdf, words, inTwoLines, { ...COLUMN, mostLines, leastSize });
    return { text: words, mostLines, style: isOneLine ? inOneLine : smallest };
  };
  const serif = (size: number, colour: string): TextStyle => ({ face: 'serif', size, colour, leading: 1.22 });
  const scope = `${counted(attendance.module_count, 'Modul', 'Module')} · ${counted(attendance.lesson_count, 'Lektion', 'Lektionen')}`;
  const heading: TextStyle = { face: 'bold', size: 13, colour: look.accent, spacing: 2.2 };
  return [
    { text: `TEILNAHMEBESCHEINIGUNG${isSample ? ' (MUSTER)' : ''}`, style: heading, mostLines: 1, gap: 0 },
    // A name in a script that the fonts lack would be a row of boxes, so she gets a line to write it on.
    canShow(name)
      ? { ...fit(name, serif(42, colours.ink), 4, 8), gap: 34 }
      : { style: serif(42, colours.ink), mostLines: 1, gap: 34 },
    { text: `hat ${periodOf(attendance)} am Programm`, style: plain, mostLines: 2, gap: 20 },
    { ...fit(programme, serif(28, colours.done), 3, 10), gap: 12 },
    { text: 'teilgenommen.', style: plain, mostLines: 1, gap: 12 },
    { text: scope, style: { ...plain, face: 'bold', size: 11, colour: colours.ink }, mostLines: 1, gap: 24 },
    ...(text ? [{ ...fit(text.replace(/\s+/g, ' '), { ...plain, size: 12 }, 5, 7), gap: 10 }] : []),
  ];
}

function drawRule(pdf: Pdf, y: number, width: number): void {
  const left = (A4.width - width) / 2;
  pdf.moveTo(left, y).lineTo(left + width, y);
  pdf.lineWidth(0.7).stroke(colours.outline);
}

function drawBlocks(pdf: Pdf, blocks: Block[]): void {
  const heightOf = ({ text = '', style, mostLines }: Block) =>
    Math.min(mostLines, linesOf(pdf, text, style, COLUMN.width).length) * lineHeightOf(style);
  const whole = blocks.reduce((sum, block) => sum + block.gap + heightOf(block), 0);
  let y = (BODY.top + BODY.bottom - whole) / 2;
  for (const block of blocks) {
    const { text, style, mostLines, gap } = block;
    if (text !== undefined) writeText(pdf, text, style, { ...COLUMN, y: y + gap, mostLines });
    y += gap + heightOf(block);
    if (text === undefined) drawRule(pdf, y, COLUMN.width * 0.8);
  }
}

function drawIssuer(pdf: Pdf, { coachName, look }: Certificate): void {
  const issuer = [...new Set([coachName, look.academyName])].filter(Boolean).join(' · ');
  const style: TextStyle = { face: 'serif', size: 15, colour: colours.ink };
  drawRule(pdf, SIGNED_AT, 190);
  const y = writeText(pdf, issuer, fitted(pdf, issuer, style, { ...COLUMN, mostLines: 1, leastSize: 9 }), {
    ...COLUMN,
    y: SIGNED_AT + 8,
    mostLines: 1,
  });
  const note = 'Bestätigt wird die Teilnahme. Eine Prüfung oder Bewertung ist damit nicht verbunden.';
  writeText(pdf, note, { ...plain, size: 8.5 }, { ...COLUMN, y: y + 4 });
}

export default function drawCertificate(certificate: Certificate): Promise<Buffer> {
  const { look } = certificate;
  const pdf = startPdf('Teilnahmebescheinigung', look);
  pdf.addPage();
  drawFrame(pdf, look);
  drawBrand(pdf, look, { ...COLUMN, y: 88 });
  drawBlocks(pdf, blocksOf(pdf, certificate));
  drawIssuer(pdf, certificate);
  pdf.end();
  return buffer(pdf);
}
