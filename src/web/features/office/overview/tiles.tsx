import { clsx } from 'clsx';
import { LifeBuoy, UserPlus, type LucideIcon } from 'lucide-react';
import { Link } from 'react-router';
import { getOverview } from '../../../../contracts/office/dashboard';
import { routes } from '../../../../common/paths';
import { formatNumber } from '../../../lib/formats';
import { useCall } from '../../../lib/queries';
import { useIsAssistant } from '../../../lib/session';
import { texts } from '../../../lib/texts';
import { FailedQuery } from '../../../ui/states';
import { showProgramme } from '../customers/list-views';

interface TileProps {
  to: string;
  label: string;
  /** A tile shows an icon or a count. */
  icon?: LucideIcon;
  count?: number;
  /** Its share of a phone's row, which follows its label's length. */
  className: string;
}

/** On a phone, counts and icons have one low row each, so that her list starts on the first screen. */
function Tile({ to, label, icon: Icon, count, className }: TileProps) {
  return (
    <li className={clsx('min-w-0 xl:basis-0', className)}>
      <Link
        to={to}
        className={clsx(
          'flex h-full card px-2.5 py-2 transition hover:border-outline max-xs:px-2 sm:flex-row sm:items-center sm:gap-3 sm:p-4.5 xl:min-h-31 xl:flex-col xl:items-start xl:gap-1',
          Icon ? 'min-h-11 items-center gap-2' : 'flex-col',
        )}
      >
        <span className="flex h-7 items-center font-serif text-2xl leading-none sm:h-12 sm:text-[2.5rem]">
          {Icon ? <Icon className="size-5 text-accent sm:size-8" /> : count !== undefined && formatNumber(count)}
        </span>{' '}
        <span className="min-w-0 text-tiny leading-tight hyphens-auto text-muted max-xs:text-xs sm:text-sm">
          {label}
        </span>
      </Link>
    </li>
  );
}

export function Tiles() {
  const query = useCall(getOverview);
  const { data } = query;
  const isCoach = !useIsAssistant();
  return (
    <>
      <ul aria-label="Überblick" className="flex flex-wrap gap-2 *:grow sm:gap-3.5">
        <Tile
          to={routes.activeCustomers}
          label={texts.activeCustomers}
          count={data?.usersActive}
          className="basis-1/4"
        />
        <Tile
          to={routes.completedCustomers}
          label={texts.completedCustomers}
          count={data?.usersComplete}
          className="basis-3/8"
        />
        {isCoach && (
          <Tile to={routes.activeModules} label={texts.activeModules} count={data?.modules} className="basis-1/4" />
        )}
        <Tile to={routes.addCustomer} label={texts.addCustomer} icon={UserPlus} className="basis-1/2" />
        <Tile
          to={isCoach ? routes.support : routes.inbox}
          label={texts.support}
          icon={LifeBuoy}
          className="basis-1/4 max-xs:basis-1/3"
        />
      </ul>
      {query.isError && !data && <FailedQuery query={query} />}
    </>
  );
}

export function ProgrammeCounts() {
  const programmes = useCall(getOverview).data?.programmes;
  if (!programmes) return null;
  return (
    <ul aria-label="Aktive Kunden je Programm" className="col-span-full flex min-w-0 flex-wrap gap-2">
      {programmes.map(({ id, name, usersActive }) => (
        <li key={id} className="max-w-full">
          <Link
            to={routes.activeCustomers}
            className="flex min-h-11 items-center gap-2 card px-3.5 text-sm transition hover:border-outline"
            onClick={() => showProgramme(texts.activeCustomers, id)}
          >
            <span className="font-semibold tabular-nums">{formatNumber(usersActive)}</span>{' '}
            <span className="truncate text-muted">aktiv in {name}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
