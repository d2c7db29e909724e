import type { Curve } from '../../../../contracts/learning/answers';
import { formatDayAndMonth } from '../../../lib/formats';

type Point = Curve['points'][number];

/** Beyond this many, numbers would overlap on a phone, and only the first and the last are written. */
const MOST_LABELLED = 12;

const placeOf = ({ week, moduleTitle }: Point) => (week ? 'Check-in' : moduleTitle);

function headingOf(first: Point, last: Point): string {
  if (first.steps !== last.steps)
    return `Zuerst war es eine ${first.value} von ${first.steps}, zuletzt eine ${last.value} von ${last.steps}.`;
  return first.value === last.value
    ? `Zuerst wie zuletzt war es eine ${last.value}.`
    : `Zuerst war es eine ${first.value}, zuletzt eine ${last.value}.`;
}

/** Her answers to one scale over time. It says nothing of better or worse, since nothing is graded. */
export function CurveChart({ curve: { points }, title = 'Deine Kurve' }: { curve: Curve; title?: string }) {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first === last) return null;
  const dots = points.map((point, index) => ({
    ...point,
    x: `${4 + (92 * index) / (points.length - 1)}%`,
    y: 92 - (66 * (point.value - 1)) / Math.max(1, point.steps - 1),
    isLabelled: points.length <= MOST_LABELLED || point === first || point === last,
  }));
  return (
    <figure className="rounded-control bg-page px-4 pt-3">
      <figcaption className="text-compact">
        <span className="font-semibold">{title}:</span> {headingOf(first, last)}
      </figcaption>
      <svg aria-hidden className="h-25 w-full overflow-visible">
        {[26, 59, 92].map((y) => (
          <line key={y} x1="0" x2="100%" y1={y} y2={y} className="stroke-hairline" />
        ))}
        {dots.slice(1).map(({ answerId, x, y }, index) => (
          <line key={answerId} x1={dots[index]?.x} y1={dots[index]?.y} x2={x} y2={y} className="stroke-done stroke-2" />
        ))}
        {dots.map(({ answerId, x, y, value, isLabelled }) => (
          <g key={answerId}>
            <circle cx={x} cy={y} r={isLabelled ? 4.5 : 2} className="fill-done" />
            {isLabelled && (
              <text x={x} y={y - 10} textAnchor="middle" className="fill-ink text-tiny font-semibold">
                {value}
              </text>
            )}
          </g>
        ))}
      </svg>
      <p aria-hidden className="mt-1 flex justify-between text-tiny text-muted">
        <span>{formatDayAndMonth(first.createdAt)}</span>
        <span>{formatDayAndMonth(last.createdAt)}</span>
      </p>
      <details className="text-sm">
        <summary className="w-fit py-3 font-medium text-accent">Als Tabelle</summary>
        <table className="mb-3 w-full text-left [&_td]:py-1 [&_td]:align-top">
          <thead>
            <tr>
              <th>Wann und wo</th>
              <th className="w-px text-right">Antwort</th>
            </tr>
          </thead>
          <tbody>
            {points.map((point) => (
              <tr key={point.answerId} className="border-t border-hairline">
                <td className="pr-2 wrap-anywhere">
                  {formatDayAndMonth(point.createdAt)} <span className="block text-muted">{placeOf(point)}</span>
                </td>
                <td className="text-right whitespace-nowrap">
                  {point.value} von {point.steps}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  );
}
