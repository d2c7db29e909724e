import { A4, colours, drawBrand } from '../../../site/pdf/document';
import { fitted, writeText, type Pdf } from '../../../site/pdf/text';
import { dateOf, type BookCanvas } from './entries';
import { eyebrowStyle, gap, PAGE, styles, textRows, type Canvas, type Heading, type Row } from './rows';

/** A chapter with the number of its first page. */
export interface Listed extends Heading {
  page: number;
}

export const destinationOf = (index: number): string => `chapter-${index}`;

const HILLS = [
  'M0 575 C110 490 210 520 310 580 S500 610 596 530',
  'M0 665 C120 720 220 690 330 650 S510 620 596 680',
  'M0 755 C130 705 250 725 360 752 S520 765 596 735',
];

/** The web app's landscape, with its first hill in the academy's colour. */
function drawLandscape(pdf: Pdf, [sun, ...hills]: [string, ...string[]]): void {
  pdf.circle(392, 548, 74).fill(sun);
  for (const [index, hill] of HILLS.entries()) pdf.path(`${hill} V842 H0 Z`).fill(hills[index]);
}

export function drawCover({ pdf, look, book }: BookCanvas): void {
  const box = { x: PAGE.left, width: PAGE.width };
  pdf.addPage().rect(0, 0, A4.width, A4.height).fill(colours.page);
  drawLandscape(pdf, ['#F6DDC0', look.accent, '#5F816C', colours.nav]);
  drawBrand(pdf, look, { ...box, y: 64 });

  const eyebrow = { ...eyebrowStyle(look), size: 10.5, spacing: 1.2 };
  let y = writeText(pdf, book.programmes.join(' · ').toUpperCase(), eyebrow, { ...box, y: 196, mostLines: 2 });
  y = writeText(pdf, 'Mein Workbook', { ...styles.chapter, size: 52 }, { ...box, y: y + 6 });
  const name = fitted(pdf, book.name, { ...styles.chapter, size: 25 }, { ...box, mostLines: 3, leastSize: 14 });
  y = writeText(pdf, book.name, name, { ...box, y: y + 12, mostLines: 8 });
  const span = [...new Set(book.span?.map(dateOf))].join(' bis ');
  writeText(pdf, span, { ...styles.small, size: 11 }, { ...box, y: y + 10 });
}

function listedRow({ pdf, look }: Canvas, { place, title, page }: Listed, index: number): Row {
  const height = place ? 43 : 33;
  const box = { x: PAGE.left, width: PAGE.width - 44, mostLines: 1 };
  const style = { ...styles.lesson, size: 13 };
  function draw(y: number): void {
    const titleTop = y + height - 25;
    writeText(pdf, place.toUpperCase(), { ...eyebrowStyle(look), size: 7.5 }, { ...box, y: y + 7 });
    writeText(pdf, title, style, { ...box, y: titleTop });
    writeText(pdf, String(page), style, { x: PAGE.left, y: titleTop, width: PAGE.width, align: 'right' });
    pdf
      .path(`M${PAGE.left} ${y + height} h${PAGE.width}`)
      .lineWidth(0.5)
      .stroke(colours.hairline);
    pdf.goTo(PAGE.left, y, PAGE.width, height, destinationOf(index));
  }
  return { height, draw };
}

/** The table of contents. `isWhole` is false if the fonts lack some of her characters. */
export function contentsRows(canvas: Canvas, chapters: Listed[], isWhole: boolean): Row[] {
  const remarks = [
    chapters.length > 0
      ? 'Dieses Workbook gehört dir. Es enthält auch, was du mit niemandem geteilt hast.'
      : 'Dein Workbook ist noch leer. Es füllt sich mit deinen Antworten, deinen Notizen und deinem Tagebuch.',
    !isWhole &&
      'Manche Schriftzeichen kann dieses PDF nur als Kästchen zeigen. In der Academy und im Download deiner Daten stehen sie vollständig.',
  ];
  return [
    ...textRows(canvas.pdf, 'Inhalt', { ...styles.chapter, size: 30 }),
    gap(14),
    ...chapters.map((chapter, index) => listedRow(canvas, chapter, index)),
    gap(22),
    ...textRows(canvas.pdf, remarks.filter(Boolean).join('\n'), { ...styles.small, size: 9.5 }),
  ];
}
