import { LifeBuoy, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { getOverview } from '../../../../contracts/office/dashboard';
import { routes } from '../../../../common/paths';
import { formatNumber } from '../../../lib/formats';
import { useCall } from '../../../lib/queries';
import { texts } from '../../../lib/texts';
import { FailedQuery } from '../../../ui/states';
import { showProgramme } from '../customers/list-views';

function Tile({ to, label, children }: { to: string; label: string; children: ReactNode }) {
  return (
    <li className="col-span-3 min-w-0 max-md:last:col-span-6 md:max-xl:nth-[-n+3]:col-span-2 xl:col-span-1">
      <Link
        to={to}
        className="flex h-full flex-col gap-1 card p-3.5 transition hover:border-outline sm:p-4.5 md:max-xl:flex-row md:max-xl:items-center md:max-xl:gap-3 xl:min-h-31"
      >
        <span className="flex h-9 items-center font-serif text-[2rem] leading-none sm:h-12 sm:text-[2.5rem]">
          {children}
        </span>{' '}
        <span className="text-sm hyphens-auto text-muted">{label}</span>
      </Link>
    </li>
  );
}

export function Tiles() {
  const query = useCall(getOverview);
  const { data } = query;
  return (
    <>
      <ul aria-label="Überblick" className="grid grid-cols-6 gap-2.5 sm:gap-3.5 xl:grid-cols-5">
        <Tile to={routes.activeCustomers} label={texts.activeCustomers}>
          {data && formatNumber(data.usersActive)}
        </Tile>
        <Tile to={routes.completedCustomers} label={texts.completedCustomers}>
          {data && formatNumber(data.usersComplete)}
        </Tile>
        <Tile to={routes.activeModules} label={texts.activeModules}>
          {data && formatNumber(data.modules)}
        </Tile>
        <Tile to={routes.addCustomer} label={texts.addCustomer}>
          <UserPlus size={32} className="text-accent" />
        </Tile>
        <Tile to={routes.support} label={texts.support}>
          <LifeBuoy size={32} className="text-accent" />
        </Tile>
      </ul>
      {data?.programmes && (
        <ul aria-label="Aktive Kunden je Programm" className="flex flex-wrap gap-2">
          {data.programmes.map(({ id, name, usersActive }) => (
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
      )}
      {query.isError && !data && <FailedQuery query={query} />}
    </>
  );
}
