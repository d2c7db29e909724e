import { clsx } from 'clsx';
import { Link } from 'react-router';
import type { Programme } from '../../../../contracts/content/programmes';

/** The one that an address names, else the first that is in use. */
export const programmeNamedBy = (id: string | null, programmes: Programme[]): Programme | undefined =>
  programmes.find((each) => String(each.id) === id) ?? programmes.find(({ archived }) => !archived) ?? programmes[0];

/** Leads from one programme to another on the same page. With only one to show, there is nothing. */
export function ProgrammeLinks({ programmes, open }: { programmes: Programme[]; open: Programme }) {
  const shown = programmes.filter((each) => !each.archived || each === open);
  if (shown.length < 2) return null;
  return (
    <nav aria-label="Programme" className="flex min-w-0 flex-wrap gap-2">
      {shown.map(({ id, name, archived }) => (
        <Link
          key={id}
          to={{ search: `programm=${id}` }}
          aria-current={id === open.id}
          className={clsx(
            'flex min-h-11 max-w-full items-center rounded-full px-4 py-1 text-compact leading-tight font-semibold wrap-anywhere transition',
            id === open.id ? 'bg-ink text-page' : 'bg-sunken text-muted hover:text-ink',
          )}
        >
          {name}
          {archived && ' (archiviert)'}
        </Link>
      ))}
    </nav>
  );
}
