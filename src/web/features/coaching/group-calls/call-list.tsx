import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatAppointment } from '../../../../common/german';
import type { CallWithTopics } from '../../../../contracts/coaching/group-calls';
import { LocalTime } from '../../../ui/local-time';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { ShowMore, useFirstFew } from '../../../ui/show-more';
import { CallState } from './call-state';
import { Topics } from './topics';

const FIRST_SHOWN = 6;

interface CallListProps {
  title: string;
  calls: CallWithTopics[];
  /** When her booked one-to-one calls start. They take their places among coming calls. */
  oneToOneTimes?: string[];
  actions?: (call: CallWithTopics) => ReactNode;
}

interface Row {
  startsAt: string;
  /** Absent for a one-to-one call. */
  call?: CallWithTopics;
}

function Appointment({ startsAt, call, isNamed }: Row & { isNamed: boolean }) {
  const isCancelled = call?.state === 'cancelled';
  return (
    <div className="min-w-0">
      {isNamed && (
        <p className="text-sm font-semibold text-accent">{call ? (call.series?.title ?? 'Gruppencall') : '1:1-Call'}</p>
      )}
      <p className="font-semibold">
        <span className={clsx('mr-1', isCancelled && 'text-muted line-through')}>{formatAppointment(startsAt)}</span>{' '}
        {call && <CallState call={call} />}
      </p>
      {call?.state === 'moved' && call.movedFrom && (
        <p className="text-sm text-muted">Statt {formatAppointment(call.movedFrom)}</p>
      )}
      {!isCancelled && <LocalTime time={startsAt} />}
    </div>
  );
}

export function CallList({ title, calls, oneToOneTimes = [], actions }: CallListProps) {
  const rows: Row[] = [
    ...calls.map((call) => ({ startsAt: call.startsAt, call })),
    ...oneToOneTimes.map((startsAt) => ({ startsAt })),
  ];
  if (oneToOneTimes.length > 0) rows.sort((a, b) => a.startsAt.localeCompare(b.startsAt));
  const { list, shown, showRest } = useFirstFew(title, rows, FIRST_SHOWN);
  if (calls.length === 0) return null;
  const isNamed = rows.some(({ call }) => !call || call.series);

  return (
    <Section title={title} aside="Berliner Zeit">
      <Rows ref={list} aria-label={title}>
        {shown.map(({ startsAt, call }) => (
          <li key={call?.week ?? startsAt} className="py-3">
            <div className="flex min-h-11 flex-wrap items-center justify-between gap-x-4 gap-y-2">
              <Appointment startsAt={startsAt} call={call} isNamed={isNamed} />
              {call && actions?.(call)}
            </div>
            {call && <Topics topics={call.topics} />}
          </li>
        ))}
      </Rows>
      <ShowMore onClick={showRest}>Mehr Termine</ShowMore>
    </Section>
  );
}
