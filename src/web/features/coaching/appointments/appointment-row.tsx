import { clsx } from 'clsx';
import { Check, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { dayOf } from '../../../../common/days';
import { formatAppointment, formatCallTime, fullName } from '../../../../common/german';
import { pathToCustomerIn, routes } from '../../../../common/paths';
import type { Appointment } from '../../../../contracts/coaching/appointments';
import { useIsAssistant } from '../../../lib/session';
import { today } from '../../../lib/term';
import { Badge } from '../../../ui/badge';
import { OutsideLink } from '../../../ui/button';
import { CallState } from '../group-calls/call-state';

export const keyOfAppointment = ({ oneToOne, group }: Appointment) => oneToOne?.id ?? group?.week;

export const isOver = ({ endsAt }: Appointment): boolean => Date.parse(endsAt) <= Date.now();

export const nameOfAppointment = ({ oneToOne, group }: Appointment): string =>
  oneToOne ? fullName(oneToOne.customer) : (group?.series?.title ?? 'Gruppencall');

function kindOf({ oneToOne, group }: Appointment): string {
  if (oneToOne) return '1:1-Call';
  if (!group?.series) return 'Jede Woche';
  return group.series.everyWeeks === 0 ? 'Einmaliger Termin' : 'Reihe';
}

interface RowProps {
  appointment: Appointment;
  /** Stands beside the name at every width. */
  menu?: ReactNode;
  /** Beside "Teilnehmen". */
  action?: ReactNode;
  children?: ReactNode;
}

export function AppointmentRow({ appointment, menu, action, children }: RowProps) {
  const { startsAt, endsAt, meetingUrl, oneToOne, group } = appointment;
  const name = nameOfAppointment(appointment);
  const isAssistant = useIsAssistant();
  const page = oneToOne
    ? pathToCustomerIn(oneToOne.customer.id, oneToOne.programmeId)
    : !isAssistant && routes.groupCalls;
  const isCancelled = group?.state === 'cancelled';
  const isOpen = dayOf(startsAt) === today() && !isCancelled && !oneToOne?.held;

  return (
    <li className="@container py-3">
      <div className="grid grid-cols-[3.5rem_minmax(0,1fr)_auto] items-start gap-x-3 @xl:grid-cols-[4rem_minmax(0,1fr)_auto_auto]">
        <p className={clsx('tabular-nums', isCancelled && 'text-muted line-through')}>
          <span className="block font-semibold">{formatCallTime(startsAt)}</span>
          <span className="block text-tiny whitespace-nowrap text-muted">bis {formatCallTime(endsAt)}</span>
        </p>
        <div>
          {page ? (
            <Link to={page} className="-my-2.5 inline-block py-2.5 font-semibold hover:underline">
              {name}
            </Link>
          ) : (
            <p className="font-semibold">{name}</p>
          )}
          <p className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
            {kindOf(appointment)}
            {group && <CallState call={group} />}
            {oneToOne?.held && (
              <Badge tone="done">
                <Check size={13} className="mr-1 inline" />
                Stattgefunden
              </Badge>
            )}
          </p>
          {group?.state === 'moved' && group.movedFrom && (
            <p className="text-sm text-muted">Statt {formatAppointment(group.movedFrom)}</p>
          )}
        </div>
        <div className="col-start-2 -col-end-1 row-start-2 max-xs:col-start-1">{children}</div>
        <div className="col-start-2 -col-end-1 row-start-3 mt-2 flex flex-wrap gap-2 text-compact empty:hidden max-xs:col-start-1 @xl:col-start-3 @xl:col-end-4 @xl:row-start-1 @xl:mt-0">
          {isOpen && meetingUrl && (
            <OutsideLink href={meetingUrl} icon={Video} aria-label={`Teilnehmen: ${name}`}>
              Teilnehmen
            </OutsideLink>
          )}
          {action}
        </div>
        <div className="-col-start-2 row-start-1">{menu}</div>
      </div>
    </li>
  );
}
