import { clsx } from 'clsx';
import { Pencil, Trash2, UserCheck, UserRoundPlus } from 'lucide-react';
import { Link } from 'react-router';
import { pathTo, pathToCustomerIn } from '../../../../common/paths';
import { isEndingSoon } from '../../../../contracts/membership/term';
import { isAdministrator, useIsAssistant } from '../../../lib/session';
import { isClosedByPayment, timeLeft } from '../../../lib/term';
import { Avatar } from '../../../ui/avatar';
import { Badge } from '../../../ui/badge';
import { Button, IconButton, IconLink } from '../../../ui/button';
import { ProgressBar } from '../../../ui/progress-bar';
import type { CustomerRow } from './arrange';
import type { Change } from './customer-change';
import type { Customer, InvitationState } from '../../../../contracts/office/customers';

interface CustomerLineProps {
  row: CustomerRow;
  packageName: string;
  /** Absent while there is only one. */
  programmeName?: string;
  otherNames: string[];
  groupName?: string;
  /** The last full administrator cannot be deleted. */
  mustStay?: boolean;
  onChange: (change: Change) => void;
  onExtend?: (customer: Customer) => void;
}

const invitationLabels: Record<InvitationState, string> = {
  mailed: 'Eingeladen',
  waiting: 'Einladung wartet',
  link: 'Link erstellt',
  none: 'Ohne Einladung',
};

/** Two low lines on a phone, so that five people fit on its screen, and a line of a table on a wide one. */
export function CustomerLine({
  row: { customer, name, percent },
  packageName,
  programmeName,
  otherNames,
  groupName,
  mustStay,
  onChange,
  onExtend,
}: CustomerLineProps) {
  const isCustomer = !isAdministrator(customer);
  const isAssistant = useIsAssistant();
  const isActive = customer.status === 'active';
  const belonging = [groupName, otherNames.length > 0 && `Auch in: ${otherNames.join(', ')}`]
    .filter(Boolean)
    .join(' · ');
  const barrier = customer.barrier !== 'paused' && customer.barrier;
  // A phone has room beside her name for a badge or for her term.
  const hasTermOnPhone = isActive && !customer.invitation && !barrier;
  const change = (kind: Change['kind']) => () => onChange({ kind, customer, programmeName });

  return (
    <div className="grid grid-cols-[minmax(0,1fr)_minmax(7.5rem,auto)] items-center gap-x-3 pt-1 md:flex md:flex-wrap md:gap-x-6 md:gap-y-3 md:py-4 xl:flex-nowrap xl:py-3">
      <div
        className={clsx(
          'flex min-w-0 flex-1 basis-40 items-center gap-3.5 md:max-xl:basis-1/2',
          isCustomer && !hasTermOnPhone && 'col-span-2',
          !isCustomer && 'max-md:py-2',
        )}
      >
        <span className="contents max-md:hidden">
          <Avatar person={customer} url={customer.avatar.url} />
        </span>
        <div className="min-w-0">
          <p className="flex items-center gap-2 max-md:h-5">
            {isCustomer ? (
              <Link
                to={pathToCustomerIn(customer.id, otherNames.length > 0 && customer.programmeId)}
                className="truncate font-semibold underline decoration-outline underline-offset-4 hover:decoration-ink"
              >
                {name}
              </Link>
            ) : (
              <span className="truncate font-semibold">{name}</span>
            )}
            {customer.assistant && <Badge>Assistenz</Badge>}
            {customer.invitation && <Badge tone="warning">{invitationLabels[customer.invitation]}</Badge>}
            {barrier && <Badge>{barrier === 'not-started' ? 'Wartet' : 'Kein Zugang'}</Badge>}
          </p>
          <p className={clsx('truncate text-sm text-muted', isCustomer && 'max-md:hidden')}>
            #{customer.id} · {customer.email}
          </p>
          {isCustomer && belonging && <p className="truncate text-sm text-muted max-md:hidden">{belonging}</p>}
        </div>
      </div>
      {isCustomer && isActive && (
        <p
          className={clsx(
            'shrink-0 text-sm max-md:text-right max-md:text-tiny md:w-28 md:max-xl:order-1 md:max-xl:w-41.5 md:max-xl:pl-13.5',
            !hasTermOnPhone && 'max-md:hidden',
            customer.term.pausedSince || customer.term.daysLeft < 0 || isEndingSoon(customer.term)
              ? 'font-medium text-warning'
              : 'text-muted',
          )}
        >
          {timeLeft(customer.term)}{' '}
          {onExtend && !isAssistant && customer.term.daysLeft < 0 && !isClosedByPayment(customer.barrier) && (
            <button
              type="button"
              aria-label={`Laufzeit von ${name} verlängern`}
              className="min-h-6 text-link"
              onClick={() => onExtend(customer)}
            >
              Verlängern
            </button>
          )}
        </p>
      )}
      {isCustomer && (
        <div className="min-w-0 shrink-0 max-md:grid max-md:min-h-11 max-md:grid-cols-1 max-md:content-center max-md:pb-1 md:w-56 md:max-xl:order-1 md:max-xl:grow md:max-xl:nth-2:ml-13.5">
          {programmeName && !packageName.includes(programmeName) && (
            <p className="truncate text-sm font-medium max-md:hidden">{programmeName}</p>
          )}
          <p className="mb-1 flex justify-between gap-3 text-sm md:mb-1.5">
            <span className="truncate text-muted">{packageName}</span>
            <span className="font-semibold whitespace-nowrap tabular-nums">{percent} %</span>
          </p>
          <ProgressBar
            thin
            percent={percent}
            tone={percent === 100 ? 'done' : 'accent'}
            label={`Fortschritt von ${name}`}
          />
        </div>
      )}
      {(isCustomer || !isAssistant) && (
        <div className="flex shrink-0 items-center justify-end max-md:-mr-3 md:gap-1">
          {isCustomer && !isAssistant && (
            <Button
              icon={isActive ? UserCheck : UserRoundPlus}
              aria-label={`${name} ${isActive ? 'abschließen' : 'aktivieren'}`}
              className="text-compact max-md:w-11 max-md:border-0 max-md:bg-transparent max-md:px-0! max-md:text-muted md:mr-2"
              onClick={change(isActive ? 'complete' : 'reactivate')}
            >
              <span className="max-md:hidden">{isActive ? 'Abschließen' : 'Aktivieren'}</span>
            </Button>
          )}
          <IconLink to={pathTo.editCustomer(customer.id)} icon={Pencil} label={`${name} bearbeiten`} />
          {!mustStay && !isAssistant && (
            <IconButton icon={Trash2} label={`${name} löschen`} onClick={change('delete')} />
          )}
        </div>
      )}
    </div>
  );
}
