import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { Insights } from '../../../../contracts/office/insights';
import { formatNumber } from '../../../lib/formats';
import { Popup } from '../../../ui/modal';
import { NoRows, Rows } from '../../../ui/rows';
import { figuresOf, type Figure } from './figures';
import { usePeopleLink } from './use-insights';

function FigurePopup({ figure, programmeId, onClose }: { figure: Figure; programmeId: number; onClose: () => void }) {
  const linkTo = usePeopleLink(programmeId);
  const groups = figure.groups.filter(({ ids }) => ids.length > 0);
  return (
    <Popup title={figure.title} lead={figure.explanation} onClose={onClose}>
      {groups.length === 0 ? (
        <NoRows>Hinter dieser Zahl steht noch niemand.</NoRows>
      ) : (
        <Rows aria-label="Die Menschen dahinter">
          {groups.map((people, index) => (
            <li key={index}>
              <Link {...linkTo(people)} className="flex min-h-12 items-center gap-3 py-2 hover:text-accent">
                <span className="min-w-0 grow">{people.name}</span>{' '}
                <span className="font-semibold tabular-nums">{formatNumber(people.ids.length)}</span>
                <ChevronRight size={18} className="text-muted" />
              </Link>
            </li>
          ))}
        </Rows>
      )}
    </Popup>
  );
}

export function FigureTiles({ insights }: { insights: Insights }) {
  const [openTitle, setOpenTitle] = useState<string>();
  const figures = figuresOf(insights);
  const open = figures.find(({ title }) => title === openTitle);
  return (
    <>
      <ul
        aria-label="Kennzahlen"
        className={clsx(
          'grid gap-2.5 sm:gap-3.5',
          figures.length > 3 ? 'xs:grid-cols-2 xl:grid-cols-4' : 'sm:grid-cols-3',
        )}
      >
        {figures.map(({ title, value, label, base }) => (
          <li key={title} className="min-w-0">
            <button
              type="button"
              aria-haspopup="dialog"
              className="relative flex size-full flex-col card p-3.5 text-left transition hover:border-outline sm:p-5"
              onClick={() => setOpenTitle(title)}
            >
              <span
                aria-hidden={!value}
                className="flex min-h-9 items-center pr-4 font-serif text-2xl leading-tight sm:text-[1.75rem]"
              >
                {value ?? '–'}
              </span>{' '}
              <span className="text-compact leading-snug font-semibold">{value ? label : title}</span>{' '}
              <span className="mt-0.5 text-sm text-muted">{base}</span>
              <ChevronRight size={18} className="absolute top-5.5 right-2 text-muted sm:top-7 sm:right-3.5" />
            </button>
          </li>
        ))}
      </ul>
      {open && (
        <FigurePopup figure={open} programmeId={insights.chosen.programme} onClose={() => setOpenTitle(undefined)} />
      )}
    </>
  );
}
