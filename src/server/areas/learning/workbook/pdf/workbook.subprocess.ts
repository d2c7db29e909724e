import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { startPdf } from '../../../site/pdf/document';
import { canShow } from '../../../site/pdf/fonts';
import { forgetWordLayouts, writeText } from '../../../site/pdf/text';
import { bodyRows } from './body';
import type { BookCanvas } from './entries';
import { contentsRows, destinationOf, drawCover, type Listed } from './front';
import { PAGE, paginate, styles, type Row } from './rows';

function addPage({ pdf, book }: BookCanvas, number: number): void {
  const footer = { x: PAGE.left, y: PAGE.bottom + 26, width: PAGE.width };
  pdf.addPage();
  writeText(pdf, `Mein Workbook · ${book.name}`, styles.small, { ...footer, width: PAGE.width - 44, mostLines: 1 });
  writeText(pdf, String(number), styles.small, { ...footer, align: 'right' });
}

async function drawPages(canvas: BookCanvas, rows: Iterable<Row>, firstNumber: number): Promise<void> {
  const { pdf } = canvas;
  let [pages, chapters] = [0, 0];
  for (const { row, page, y } of paginate(rows)) {
    if (page === pages) {
      // Lets the finished pages flow into the file.
      await setImmediate();
      if (pages % 10 === 0) forgetWordLayouts(pdf);
      addPage(canvas, firstNumber + pages++);
    }
    if (row.opens) {
      pdf.addNamedDestination(destinationOf(chapters++), 'XYZ', 0, y - 12, 0);
      pdf.outline.addItem([row.opens.place, row.opens.title].filter(Boolean).join(': '));
    }
    row.draw?.(y);
  }
}

/** The body is laid out twice, first only to learn its page numbers, so that no page has to be kept in memory. */
async function drawBook(canvas: BookCanvas): Promise<void> {
  const chapters: Listed[] = [];
  for (const { row, page } of paginate(bodyRows(canvas))) if (row.opens) chapters.push({ ...row.opens, page });
  const isWhole = canShow(JSON.stringify(canvas.book));
  const lastOfContents = [...paginate(contentsRows(canvas, chapters, isWhole))].at(-1)?.page ?? 0;
  const firstOfBody = 3 + lastOfContents;
  const numbered = chapters.map((chapter) => ({ ...chapter, page: firstOfBody + chapter.page }));

  drawCover(canvas);
  await drawPages(canvas, contentsRows(canvas, numbered, isWhole), 2);
  await drawPages(canvas, bodyRows(canvas), firstOfBody);
  canvas.pdf.end();
}

export default async function drawWorkbook(contents: Omit<BookCanvas, 'pdf'>, file: string): Promise<void> {
  const pdf = startPdf(`Mein Workbook – ${contents.book.name}`, contents.look);
  await Promise.all([pipeline(pdf, createWriteStream(file, { mode: 0o600 })), drawBook({ ...contents, pdf })]);
}
