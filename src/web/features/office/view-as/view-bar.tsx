import { ArrowLeft, Eye, Lock } from 'lucide-react';
import { useState } from 'react';
import { useMatch } from 'react-router';
import { fullName } from '../../../../common/german';
import { pathTo, routes } from '../../../../common/paths';
import type { SessionUser } from '../../../../contracts/learning/session';
import { getLocks, type Locks } from '../../../../contracts/office/locks';
import { chosenProgramme, programmeChoice } from '../../../lib/programme-choice';
import { useCall } from '../../../lib/queries';
import { useStore } from '../../../lib/store';
import { LocksPopup } from './locks-popup';

const CONTROL =
  'flex min-h-11 shrink-0 items-center justify-center gap-1.5 rounded-control text-sm font-semibold outline-current';

/** What explains the page that is open. */
function useReasons(customer: SessionUser, locks: Locks | undefined): string[] {
  const { programmeId } = chosenProgramme(customer, useStore(programmeChoice)).pack;
  const moduleId = Number(useMatch(routes.moduleVideos)?.params.id);
  const isStartPage = useMatch(routes.dashboard) !== null;
  const programme = locks?.programmes.find(({ id }) => id === programmeId);
  if (!locks || !programme) return [];
  const ofLogin = isStartPage ? locks.login : [];
  if (!programme.hasAccess) return [programme.accessReason, ...ofLogin];
  const ofModule = programme.locks.filter(({ moduleIds }) => moduleIds.includes(moduleId));
  return [...ofModule.map(({ reason }) => reason), ...ofLogin];
}

/** It stays above every page and dialog. The reasons beneath it scroll away with the page. */
export function ViewBar({ customer }: { customer: SessionUser }) {
  const query = useCall(getLocks, { id: customer.id });
  const reasons = useReasons(customer, query.data);
  const [isOpen, setOpen] = useState(false);
  return (
    <section aria-label="Kundenansicht">
      <div
        data-beside-modal
        className="pointer-events-auto fixed inset-x-0 top-px z-50 -mt-px flex h-(--view-bar) items-center gap-2 bg-warning px-3 pt-[env(safe-area-inset-top)] text-warning-tint sm:gap-3 sm:px-6"
      >
        <Eye size={22} className="max-xs:hidden" />
        <p className="min-w-0 grow leading-tight">
          <span className="block truncate font-semibold max-sm:text-compact">
            <span className="max-sm:hidden">Du siehst die Academy als </span>
            <span className="sm:hidden">Als </span>
            {fullName(customer)}
          </span>{' '}
          <span className="block truncate text-tiny">
            Nur ansehen<span className="max-md:hidden">: Nichts wird gespeichert, und Privates bleibt verborgen.</span>
          </span>
        </p>
        <button type="button" aria-haspopup="dialog" className={`${CONTROL} px-1.5`} onClick={() => setOpen(true)}>
          <Lock size={16} />
          <span className="max-sm:hidden">Was ist gesperrt?</span>
          <span className="sm:hidden">Gesperrt?</span>
        </button>
        <a href={pathTo.customer(customer.id)} className={`${CONTROL} min-w-11 border border-current px-2.5`}>
          <ArrowLeft size={16} />
          <span className="max-xs:sr-only">
            <span className="max-sm:sr-only">Ansicht </span>
            <span className="max-sm:inline-block max-sm:capitalize">beenden</span>
          </span>
        </a>
      </div>
      {reasons.length > 0 && (
        <p className="bg-warning-tint px-3 py-2.5 text-sm text-warning sm:px-6">
          <strong className="font-semibold">Nur für dich:</strong> {reasons.join(' ')}
        </p>
      )}
      {isOpen && (
        <LocksPopup name={customer.firstname || customer.username} query={query} onClose={() => setOpen(false)} />
      )}
    </section>
  );
}
