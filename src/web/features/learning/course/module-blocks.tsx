import { clsx } from 'clsx';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Module } from '../../../../contracts/content/content';
import { pathTo } from '../../../../common/paths';
import { doneCount, moduleBefore, moduleState, playableVideos } from '../../../lib/course';
import { lessonCount } from '../../../lib/lessons';
import { useUnseen } from '../../../lib/news';
import { savedModules } from '../../../lib/saved/saved-index';
import { useUser } from '../../../lib/session';
import { useStore } from '../../../lib/store';
import { modulePlace, moduleTitle } from '../../../lib/titles';
import { NewDot } from '../../../ui/new-dot';
import { Poster } from '../../../ui/poster';
import { ProgressBar } from '../../../ui/progress-bar';
import { openingNote } from './opening';
import { stateLabels, StepMarker } from './step-marker';

function ModuleBlock({ module }: { module: Module }) {
  const user = useUser();
  const state = moduleState(user, module);
  const total = playableVideos(module).length;
  const done = doneCount(user, module);
  const isNew = useUnseen('module').some(({ id }) => id === module.id);
  const isSaved = useStore(savedModules)[module.id]?.state === 'ready';
  const isClosed = state === 'locked' || state === 'soon';
  const note =
    openingNote(user, module) ??
    {
      done: `${stateLabels.done} · ${lessonCount(playableVideos(module))}`,
      open: `${stateLabels.open} · ${done} von ${total} erledigt`,
      locked: `Öffnet sich nach Modul ${moduleBefore(user, module)?.number ?? 1}`,
      soon: stateLabels.soon,
    }[state];

  return (
    <li
      data-state={state}
      className={clsx(
        'relative flex overflow-hidden card outline-accent transition below-the-fold hover:border-outline has-focus-visible:outline-2 sm:flex-col',
        state === 'open' && 'border-accent!',
      )}
    >
      <div className="relative grid w-22 shrink-0 place-items-center sm:h-30 sm:w-auto sm:place-items-end sm:p-3">
        <div className={clsx('absolute inset-0', isClosed && 'opacity-40 saturate-50')}>
          <Poster url={module.cover} seed={module.id} />
        </div>
        <StepMarker state={state} />
      </div>
      <div className="flex min-w-0 grow flex-col gap-0.5 p-4 sm:p-5">
        {module.name && <p className={clsx('eyebrow', isClosed && 'text-muted!')}>{modulePlace(module)}</p>}
        <h2 className="text-lg leading-snug sm:text-xl">
          <Link to={pathTo.moduleVideos(module.id)} className="stretched outline-none">
            {moduleTitle(module)}
          </Link>
          {isNew && <NewDot className="ml-2 align-middle" />}
        </h2>
        <p className={clsx('mt-auto pt-1 text-sm', state === 'done' ? 'text-done' : 'text-muted')}>{note}</p>
        {isSaved && (
          <p className="flex items-center gap-1.5 text-sm text-muted">
            <Download size={15} />
            Offline gespeichert
          </p>
        )}
        {state === 'open' && (
          <div className="mt-1.5">
            <ProgressBar
              thin
              percent={(done * 100) / total}
              label={`Fortschritt in ${module.bonus ? moduleTitle(module) : modulePlace(module)}`}
            />
          </div>
        )}
      </div>
    </li>
  );
}

export function ModuleGrid({ label, modules }: { label: string; modules: Module[] }) {
  return (
    <ol aria-label={label} className="grid gap-3 sm:grid-cols-2 sm:gap-5 xl:grid-cols-3">
      {modules.map((module) => (
        <ModuleBlock key={module.id} module={module} />
      ))}
    </ol>
  );
}

export function ModuleBlocks({ empty }: { empty: ReactNode }) {
  const { modules } = useUser().pack;
  return modules.length === 0 ? empty : <ModuleGrid label="Module" modules={modules} />;
}
