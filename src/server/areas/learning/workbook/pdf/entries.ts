import { formatSecond } from '../../../../../common/amounts';
import { scaleEnds } from '../../../../../common/answers';
import { dayOf } from '../../../../../common/days';
import { formatDay } from '../../../../../common/german';
import type { AskedQuestion } from '../../../../../contracts/learning/answers';
import { colours } from '../../../site/pdf/document';
import { writeText } from '../../../site/pdf/text';
import type { Book, BookAnswer, BookMessage, BookNote } from '../book';
import { gap, PAGE, styles, textRows, type Canvas, type Row } from './rows';

/** What her own words are set in from the margin. */
const INDENT = 14;
const PHOTO_HEIGHT = 430;

export interface BookCanvas extends Canvas {
  book: Book;
  /** The local file of each photo, by its key. */
  photos: Map<string, string>;
}

export const dateOf = (time: string): string => formatDay(dayOf(time));

/** Her words, beside a rule. */
export const writtenRows = ({ pdf, look }: Canvas, text: string): Row[] =>
  textRows(pdf, text, styles.body, {
    left: INDENT,
    decorate: (y, height) => pdf.rect(PAGE.left, y, 2, height + 0.3).fill(look.darkAccent),
  });

function scaleRows({ pdf }: Canvas, value: number, { steps, low, high }: NonNullable<AskedQuestion['scale']>): Row[] {
  const [size, pitch] = [24, 31];
  function draw(y: number): void {
    for (let step = 1; step <= steps; step++) {
      const x = PAGE.left + (step - 1) * pitch;
      pdf.circle(x + size / 2, y + 2 + size / 2, size / 2).lineWidth(0.7);
      if (step === value) pdf.fill(colours.nav);
      else pdf.stroke(colours.outline);
      const style = {
        ...styles.question,
        leading: size / 10.5,
        colour: step === value ? colours.onNav : colours.muted,
      };
      writeText(pdf, String(step), style, { x, y: y + 2, width: size, align: 'center' });
    }
  }
  const ends = scaleEnds({ steps, low, high }).join(', ');
  const words = `${value} von ${steps}${ends && ` (${ends})`}`;
  return [{ height: size + 7, draw, keepsWithNext: true }, ...textRows(pdf, words, styles.small)];
}

/** All options as she saw them, with hers ticked. */
function optionRows({ pdf }: Canvas, { kind, options = [] }: AskedQuestion, chosen: string[]): Row[] {
  return [...new Set([...options, ...chosen])].flatMap((option) => {
    const isChosen = chosen.includes(option);
    function drawBox(y: number): void {
      pdf.roundedRect(PAGE.left, y + 2.5, 11, 11, kind === 'choice' ? 5.5 : 2.5).lineWidth(0.7);
      if (!isChosen) return void pdf.stroke(colours.outline);
      pdf.fill(colours.done);
      pdf.path(`M${PAGE.left + 3} ${y + 8.2} l1.9 1.9 l3.3 -4`);
      pdf.lineWidth(1.2).lineCap('round').lineJoin('round').stroke(colours.card);
    }
    const style = { ...styles.body, colour: isChosen ? colours.ink : colours.muted };
    return textRows(pdf, option, style, { left: 18, decorate: (y, _, index) => index === 0 && drawBox(y) });
  });
}

function photoRows({ pdf, photos }: BookCanvas, size: { width: number; height: number }, key = ''): Row[] {
  const lost = 'Dieses Foto lässt sich nicht mehr anzeigen.';
  const file = photos.get(key);
  if (!file) return textRows(pdf, lost, styles.small);
  const scale = Math.min(PAGE.width / size.width, PHOTO_HEIGHT / size.height, 0.75);
  const [width, height] = [size.width * scale, size.height * scale];
  function draw(y: number): void {
    const frame = () => pdf.roundedRect(PAGE.left, y + 2, width, height, Math.min(8, width / 2, height / 2));
    pdf.save();
    frame().clip();
    try {
      pdf.image(file ?? '', PAGE.left, y + 2, { width, height });
    } catch {
      writeText(pdf, lost, styles.small, { x: PAGE.left + INDENT, y: y + INDENT, width: PAGE.width });
    }
    pdf.restore();
    frame().lineWidth(0.7).stroke(colours.hairline);
  }
  return [{ height: height + 4, draw }];
}

function valueRows(canvas: BookCanvas, { question, value, photo, photoKey }: BookAnswer): Row[] {
  if (photo) return photoRows(canvas, photo, photoKey);
  if (typeof value === 'number') return scaleRows(canvas, value, question.scale ?? { steps: value, low: '', high: '' });
  if (question.kind === 'text') return writtenRows(canvas, String(value));
  return optionRows(canvas, question, [value].flat());
}

/** A message in a tinted box, which may go on over several pages. */
function messageRows({ pdf, look, book }: BookCanvas, { fromCoach, text, createdAt }: BookMessage): Row[] {
  const [x, width, padding] = [PAGE.left + INDENT, PAGE.width - INDENT, 9];
  const fill = fromCoach ? look.tint : colours.page;
  // Neighbours overlap, or a viewer would show seams between them.
  const decorate = (y: number, height: number) => void pdf.rect(x, y - 0.5, width, height + 1).fill(fill);
  const inBox = { left: INDENT + 12, right: 12, keepsWithNext: true, decorate };
  function edge(isTop: boolean): Row {
    function draw(y: number): void {
      pdf.save().rect(x, y, width, padding).clip();
      pdf.roundedRect(x, isTop ? y : y - padding, width, 2 * padding, padding).fill(fill);
      pdf.restore();
    }
    return { height: padding, keepsWithNext: isTop, draw };
  }
  const author = `${fromCoach ? book.coachName : book.firstname} · ${dateOf(createdAt)}`;
  return [
    gap(7, true),
    edge(true),
    ...textRows(pdf, author, { ...styles.small, face: 'bold', colour: fromCoach ? look.accent : colours.muted }, inBox),
    ...textRows(pdf, text, { ...styles.body, size: 10 }, inBox),
    edge(false),
  ];
}

export function* answerRows(canvas: BookCanvas, answer: BookAnswer): Generator<Row> {
  const { pdf } = canvas;
  yield gap(15, true);
  yield* textRows(pdf, dateOf(answer.createdAt), styles.small, { keepsWithNext: true });
  yield* textRows(pdf, answer.question.text, styles.question, { keepsWithNext: true });
  yield gap(5, true);
  yield* valueRows(canvas, answer);
  for (const message of answer.messages) yield* messageRows(canvas, message);
}

export function* noteRows(canvas: Canvas, { seconds, text, createdAt }: BookNote): Generator<Row> {
  const label = `${dateOf(createdAt)} · Notiz${seconds >= 1 ? ` bei ${formatSecond(seconds)}` : ''}`;
  yield gap(15, true);
  yield* textRows(canvas.pdf, label, styles.small, { keepsWithNext: true });
  yield gap(3, true);
  yield* writtenRows(canvas, text);
}
