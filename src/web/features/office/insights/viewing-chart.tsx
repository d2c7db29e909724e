import { insightRules } from '../../../../common/insights';
import type { ViewingCurve } from '../../../../contracts/office/insights';
import { formatNumber } from '../../../lib/formats';
import { AsTable } from './as-table';
import { share, startOfSection } from './wording';

const { sections } = insightRules;

interface ViewingChartProps {
  curve: ViewingCurve;
  reached: number[];
  /** The section to mark. */
  steepest?: number;
}

export function ViewingChart({ curve, reached, steepest }: ViewingChartProps) {
  const { viewers } = curve;
  const xOf = (section: number) => (section * 100) / sections;
  // Whoever has reached the last section has stayed to the end.
  const yOf = (section: number) => 100 - ((reached[Math.min(section, sections - 1)] ?? 0) * 100) / viewers;
  const line = Array.from({ length: sections + 1 }, (_, section) => `${xOf(section)},${yOf(section)}`).join(' ');
  return (
    <>
      <div aria-hidden className="grid grid-cols-[auto_1fr] gap-x-2 pt-2 text-tiny text-muted">
        <div className="-my-2.5 flex flex-col justify-between text-right">
          <span>100 %</span>
          <span>50 %</span>
          <span>0 %</span>
        </div>
        <svg className="h-32 w-full overflow-visible">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" className="overflow-visible">
            <polygon points={`0,100 ${line} 100,100`} className="fill-done-tint" />
            <path d="M0 0H100M0 50H100M0 100H100" vectorEffect="non-scaling-stroke" className="stroke-hairline" />
            <polyline
              points={line}
              vectorEffect="non-scaling-stroke"
              strokeLinejoin="round"
              className="fill-none stroke-done stroke-[2.5]"
            />
          </svg>
          {steepest !== undefined && (
            <circle
              cx={`${xOf(steepest + 0.5)}%`}
              cy={`${(yOf(steepest) + yOf(steepest + 1)) / 2}%`}
              r={6}
              className="fill-accent"
            />
          )}
        </svg>
        <p className="col-start-2 mt-1.5 flex justify-between">
          {[0, sections / 2, sections].map((section) => (
            <span key={section}>{startOfSection(curve, section)}</span>
          ))}
        </p>
      </div>
      <AsTable
        label="Zuschauer im Verlauf"
        columns={['Stelle', 'Noch dabei', 'Anteil']}
        rows={reached.map((count, section) => [
          startOfSection(curve, section),
          formatNumber(count),
          share(count, viewers),
        ])}
      />
    </>
  );
}
