import { scaleEnds } from '../../../../../common/answers';
import { formatter } from '../../../../../common/german';
import { ACADEMY_ZONE } from '../../../../../common/time-zone';
import type { Curve } from '../../../../../contracts/learning/answers';
import { colours } from '../../../site/pdf/document';
import { writeText } from '../../../site/pdf/text';
import { gap, PAGE, styles, textRows, type Canvas, type Row } from './rows';

const CHART = { left: PAGE.left + 52, width: PAGE.width - 52 - 36, above: 24, height: 104, below: 34 };
const MOST_DATES = 8;

const formatShort = formatter({ day: 'numeric', month: 'short', timeZone: ACADEMY_ZONE });

function drawChart({ pdf, look }: Canvas, { points, question }: Curve, top: number): void {
  const steps = question.scale?.steps ?? 2;
  const xOf = (index: number) => CHART.left + (CHART.width * index) / (points.length - 1);
  // A point keeps its height on the scale, also if that had another number of steps then.
  const yOf = (value: number, of: number) => top + CHART.above + CHART.height * (1 - (value - 1) / Math.max(1, of - 1));
  const floor = yOf(1, steps);
  pdf.roundedRect(PAGE.left, top, PAGE.width, CHART.above + CHART.height + CHART.below, 10).fill(colours.page);
  for (let step = 1; step <= steps; step++) {
    const y = yOf(step, steps);
    pdf
      .path(`M${CHART.left - 12} ${y} h${CHART.width + 24}`)
      .lineWidth(0.5)
      .stroke(colours.hairline);
    writeText(pdf, String(step), styles.small, { x: PAGE.left, y: y - 6.2, width: 32, align: 'right' });
  }
  const spots = points.map(({ value, steps: of }, index) => [xOf(index), yOf(value, of)] as [number, number]);
  pdf.save().polygon([CHART.left, floor], ...spots, [CHART.left + CHART.width, floor]);
  pdf.fillOpacity(0.1).fill(look.accent).restore();
  pdf.path(`M${spots.map((spot) => spot.join(' ')).join(' L')}`);
  pdf.lineWidth(1.8).lineJoin('round').stroke(look.accent);
  for (const [x, y] of spots) pdf.circle(x, y, points.length > 30 ? 1.8 : 3.2).fill(look.accent);
  const every = Math.ceil(points.length / MOST_DATES);
  for (const [index, { createdAt }] of points.entries()) {
    const box = { x: xOf(index) - 30, y: floor + 10, width: 60, align: 'center' } as const;
    if (index % every === 0) writeText(pdf, formatShort(createdAt), styles.small, box);
  }
}

/** A scale that she has answered several times, with a sentence that says where it began and ended. */
export function* curveRows(canvas: Canvas, curve: Curve): Generator<Row> {
  const { question, points } = curve;
  const said = [points[0], points.at(-1)].map((point) => point && `${point.value} von ${point.steps}`);
  const ends = scaleEnds(question.scale).join(', ');
  const sentence = `Am Anfang ${said[0] ?? ''}, zuletzt ${said[1] ?? ''}${ends && ` (${ends})`}`;
  yield gap(20, true);
  yield* textRows(canvas.pdf, question.text, styles.question, { keepsWithNext: true });
  yield* textRows(canvas.pdf, sentence, styles.small, { keepsWithNext: true });
  yield gap(7, true);
  yield { height: CHART.above + CHART.height + CHART.below, draw: (y) => drawChart(canvas, curve, y) };
}
