import { formatter } from '../../../../../common/german';
import { ACADEMY_ZONE } from '../../../../../common/time-zone';
import { lineHeightOf, linesOf, writeText } from '../../../site/pdf/text';
import { curveRows } from './curve';
import { answerRows, noteRows, writtenRows, type BookCanvas } from './entries';
import { eyebrowStyle, gap, PAGE, styles, textRows, type Canvas, type Heading, type Row } from './rows';

const PADDING = 20;
const formatEntryDay = formatter({ dateStyle: 'full', timeZone: ACADEMY_ZONE });

/** A chapter's title on a tinted band. It begins a new page unless there is room for some of its text. */
function* openingRows({ pdf, look }: Canvas, heading: Heading): Generator<Row> {
  const box = { x: PAGE.left + PADDING, width: PAGE.width - 2 * PADDING };
  const placeHeight = heading.place ? 16 : 0;
  const titleHeight = linesOf(pdf, heading.title, styles.chapter, box.width).length * lineHeightOf(styles.chapter);
  const height = placeHeight + titleHeight + 2 * PADDING;
  function draw(y: number): void {
    pdf.roundedRect(PAGE.left, y, PAGE.width, height, 14).fill(look.tint);
    writeText(pdf, heading.place.toUpperCase(), eyebrowStyle(look), { ...box, y: y + PADDING, mostLines: 1 });
    writeText(pdf, heading.title, styles.chapter, { ...box, y: y + PADDING + placeHeight });
  }
  yield gap(40, true);
  yield { height, needs: height + 90, keepsWithNext: true, opens: heading, draw };
}

function* titleRows({ pdf }: Canvas, title: string): Generator<Row> {
  yield gap(26, true);
  yield* textRows(pdf, title, styles.lesson, { keepsWithNext: true });
}

/** Everything after the table of contents. Rows are made as they are needed, so a long book takes little memory. */
export function* bodyRows(canvas: BookCanvas): Generator<Row> {
  const { curves, chapters, journal } = canvas.book;
  if (curves.length > 0) yield* openingRows(canvas, { place: '', title: 'Meine Entwicklung' });
  for (const curve of curves) yield* curveRows(canvas, curve);

  for (const { place, title, lessons } of chapters) {
    yield* openingRows(canvas, { place, title });
    for (const lesson of lessons) {
      yield* titleRows(canvas, lesson.title);
      for (const item of lesson.items) yield* item.question ? answerRows(canvas, item) : noteRows(canvas, item);
    }
  }

  if (journal.length > 0) yield* openingRows(canvas, { place: '', title: 'Mein Tagebuch' });
  for (const { text, writtenAt } of journal) {
    yield* titleRows(canvas, formatEntryDay(writtenAt));
    yield gap(7, true);
    yield* writtenRows(canvas, text);
  }
}
