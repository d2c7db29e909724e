import { clsx } from 'clsx';
import { ArrowDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { insightRules } from '../../../../common/insights';
import type { Insights } from '../../../../contracts/office/insights';
import { formatNumber } from '../../../lib/formats';
import type { People } from '../../../lib/people';
import { NoRows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { AsTable } from './as-table';
import { usePeopleLink } from './use-insights';
import { describeModules, hasEnough, outOf, share } from './wording';

type Module = Insights['modules'][number];

/** Draws the button that opens a mailing to these people. */
export type WriteButton = (people: People, label: string) => ReactNode;

/** Hides what stands at every bar where the chart is too narrow for so many. */
function ifRoomFor(bars: number): string | undefined {
  if (bars <= 5) return undefined;
  if (bars <= 14) return '@max-2xl:invisible';
  if (bars <= 20) return '@max-4xl:invisible';
  return bars <= 25 ? '@max-5xl:invisible' : 'invisible';
}

const titleOf = ({ number, name }: Module) => `Modul ${number}${name && `: ${name}`}`;

function Bars({ modules, worst }: { modules: Module[]; worst?: Module }) {
  const crowded = ifRoomFor(modules.length);
  const numberEvery = Math.ceil(modules.length / 14);
  return (
    <div aria-hidden className="@container">
      <div className="flex gap-0.5 @md:gap-1.5 @4xl:gap-2.5">
        {modules.map((module, index) => {
          const { id, number, done, base } = module;
          const isWorst = module === worst;
          return (
            <div key={id} title={`${titleOf(module)}, ${outOf(done, base)}`} className="max-w-28 min-w-0 flex-1">
              <div className="flex h-46 items-end pt-10">
                {hasEnough(module) ? (
                  <div
                    className={clsx('relative min-h-0.5 w-full rounded-t-md', isWorst ? 'bg-accent' : 'bg-done/70')}
                    style={{ height: `${(done * 100) / base}%` }}
                  >
                    <span
                      className={clsx(
                        'absolute bottom-full left-1/2 z-1 flex -translate-x-1/2 flex-col items-center text-tiny whitespace-nowrap',
                        isWorst ? 'rounded bg-card px-0.5 font-semibold' : ['text-muted', crowded],
                      )}
                    >
                      {isWorst && <ArrowDown size={16} className="text-accent" />}
                      {share(done, base)}
                    </span>
                  </div>
                ) : (
                  <div className="h-6 w-full rounded-t-md border border-b-0 border-dashed border-field" />
                )}
              </div>
              <p
                className={clsx(
                  'mt-1 flex justify-center text-tiny whitespace-nowrap',
                  isWorst ? 'font-semibold' : ['text-muted', index % numberEvery > 0 && crowded],
                )}
              >
                {number}
              </p>
            </div>
          );
        })}
      </div>
    </div>
  );
}

const LEAD = `Anteil, der ein Modul abschließt, unter denen, die es im Paket haben und ${insightRules.moduleDays / 7} Wochen dafür Zeit hatten oder deren Laufzeit vorbei ist.`;

export function ModuleChart({ insights, writeButton }: { insights: Insights; writeButton: WriteButton }) {
  const { modules, chosen } = insights;
  const linkTo = usePeopleLink(chosen.programme);
  const { heading, worst } = describeModules(modules);
  const stoppedIn = ({ number }: Module, ids: number[]) => ({ name: `In Modul ${number} aufgehört`, ids });
  const charted = modules.slice(0, modules.findLastIndex(hasEnough) + 1);
  const firstUncharted = charted.length > 0 ? modules[charted.length] : undefined;
  const count = worst?.reachable.length ?? 0;
  const whom = count === 1 ? 'Der Person' : `Den ${formatNumber(count)}`;

  const rows = modules.map((module) => [
    <>
      Modul&nbsp;{module.number}
      <span className="max-sm:hidden">{module.name && `: ${module.name}`}</span>
    </>,
    <>
      <span className="whitespace-nowrap">{outOf(module.done, module.base)}</span>{' '}
      <span className="whitespace-nowrap text-muted">
        ({hasEnough(module) ? share(module.done, module.base) : 'zu wenige'})
      </span>
    </>,
    module.stopped.length > 0 ? (
      <Link
        {...linkTo(stoppedIn(module, module.stopped))}
        aria-label={`${module.stopped.length} in Modul ${module.number} aufgehört`}
        className="inline-flex min-h-11 min-w-11 items-center justify-end text-link"
      >
        {formatNumber(module.stopped.length)}
      </Link>
    ) : (
      0
    ),
  ]);

  return (
    <Section
      title={heading}
      lead={LEAD}
      aside={
        worst &&
        count > 0 && (
          <div className="my-2 text-base lg:-mt-2 lg:mb-0">
            {writeButton(stoppedIn(worst, worst.reachable), `${whom} in Modul ${worst.number} schreiben`)}
          </div>
        )
      }
    >
      {charted.length > 0 ? (
        <Bars modules={charted} worst={worst} />
      ) : (
        <NoRows>Sobald {insightRules.fewestPeople} Kunden genug Zeit für ein Modul hatten, siehst du es hier.</NoRows>
      )}
      <p className="mt-3 text-sm text-muted empty:hidden">
        {worst && (
          <>
            <Link {...linkTo(stoppedIn(worst, worst.stopped))} className="text-link">
              {outOf(worst.stopped.length, worst.base)} haben in Modul {worst.number} aufgehört
            </Link>
            {count < worst.stopped.length &&
              `, ${count === 0 ? 'bei niemandem' : `bei ${formatNumber(count)}`} davon läuft der Zugang noch`}
            .{' '}
          </>
        )}
        {!charted.every(hasEnough) && 'Gestrichelt: noch zu wenige für einen Anteil. '}
        {firstUncharted && `Ab Modul ${firstUncharted.number} sind es noch zu wenige.`}
      </p>
      {modules.length > 0 && (
        <AsTable label="Abgeschlossene Module" columns={['Modul', 'Geschafft', 'Aufgehört']} rows={rows} />
      )}
    </Section>
  );
}
