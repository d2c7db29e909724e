import { clsx } from 'clsx';
import { Link } from 'react-router';
import { pathTo } from '../../../../common/paths';
import { hasMoreToCome, moduleState, type StepState } from '../../../lib/course';
import { counted } from '../../../lib/formats';
import { useUser } from '../../../lib/session';
import { moduleTitle } from '../../../lib/titles';
import { Section } from '../../../ui/section';
import { openingNote } from './opening';
import { stateLabels, StepMarker } from './step-marker';

/** Counts the modules that the percentage counts: those with something to watch. */
function describeSteps(states: StepState[]): string {
  const count = (wanted: StepState) => states.filter((state) => state === wanted).length;
  const coming = count('soon');
  const available = states.length - coming;
  if (available === 0) return counted(coming, 'Modul folgt', 'Module folgen');
  const finished = `${count('done')} von ${counted(available, 'Modul', 'Modulen')} abgeschlossen`;
  return coming > 0 ? `${finished}, ${counted(coming, 'weiteres folgt', 'weitere folgen')}` : finished;
}

export function Journey() {
  const user = useUser();
  const steps = user.pack.modules.map((module) => ({ module, state: moduleState(user, module) }));
  if (steps.length === 0) return null;
  const available = steps.filter(({ state }) => state !== 'soon');
  const isUpToDate = available.length > 0 && available.every(({ state }) => state === 'done') && hasMoreToCome(user);

  return (
    <Section
      title="Dein Weg"
      aside={describeSteps(steps.map(({ state }) => state))}
      lead={isUpToDate && 'Du bist auf dem neuesten Stand.'}
    >
      <ol className="-mx-1 -my-1 grid grid-cols-[repeat(auto-fit,minmax(2.5rem,1fr))] overflow-hidden">
        {steps.map(({ module, state }, index) => {
          const label = `${moduleTitle(module)}: ${openingNote(user, module) ?? stateLabels[state]}`;
          const lineBefore = steps[index - 1]?.state === 'done' ? 'before:bg-done' : 'before:bg-hairline';
          return (
            <li
              key={module.id}
              className={clsx(
                'relative isolate grid h-12 place-items-center',
                'before:absolute before:left-0 before:-z-10 before:h-0.5 before:w-1/2 first:before:hidden',
                'after:absolute after:right-0 after:-z-10 after:h-0.5 after:w-1/2 last:after:hidden',
                lineBefore,
                state === 'done' ? 'after:bg-done' : 'after:bg-hairline',
              )}
            >
              <Link to={pathTo.moduleVideos(module.id)} title={label} className="rounded-full outline-offset-0">
                <StepMarker state={state} number={module.number} />
                <span className="sr-only">{label}</span>
              </Link>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
