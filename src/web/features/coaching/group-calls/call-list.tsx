import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { dayOf } from '../../../../common/days';
import { formatAppointment, formatCallDay, formatCallTime } from '../../../../common/german';
import type { CallWithTopics } from '../../../../contracts/coaching/group-calls';
import { formatDayAndMonth } from '../../../lib/formats';
import { today } from '../../../lib/term';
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

/** A calendar's leaf. Screen readers get the date from the text beside it. */
function DateLeaf({ startsAt, isCancelled }: { startsAt: string; isCancelled: boolean }) {
  const [day, month = ''] = formatDayAndMonth(startsAt).split(/\.\s/);
  const isToday = !isCancelled && dayOf(startsAt) === today();
  return (
    <span
      aria-hidden
      className={clsx(
        'grid size-12 shrink-0 place-content-center rounded-control text-center text-xs font-semibold',
        isToday ? 'bg-accent-tint text-accent' : 'bg-sunken text-muted',
      )}
    >
      <span className={clsx('text-lg leading-none', !isToday && !isCancelled && 'text-ink')}>{day}</span>
      {isToday ? 'Heute' : month.slice(0, 3)}
    </span>
  );
}

function Appointment({ startsAt, call, isNamed }: Row & { isNamed: boolean }) {
  const isCancelled = call?.state === 'cancelled';
  const [weekday, date] = formatCallDay(startsAt).split(',');
  return (
    <div className="flex min-w-0 items-center gap-3">
      <DateLeaf startsAt={startsAt} isCancelled={isCancelled} />
      <div className="min-w-0">
        {isNamed && (
          <p className="text-sm font-semibold text-accent">
            {call ? (call.series?.title ?? 'Gruppencall') : '1:1-Call'}
          </p>
        )}
        <p className="font-semibold">
          <span className={clsx('relative mr-1', isCancelled && 'text-muted line-through')}>
            {weekday}
            <span className="sr-only">,{date}</span>, {formatCallTime(startsAt)} Uhr
          </span>{' '}
          {call && <CallState call={call} />}
        </p>
        {call?.state === 'moved' && call.movedFrom && (
          <p className="text-sm text-muted">Statt {formatAppointment(call.movedFrom)}</p>
        )}
        {!isCancelled && <LocalTime time={startsAt} />}
      </div>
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
              <div className="ml-15 empty:hidden max-xs:ml-0">{call && actions?.(call)}</div>
            </div>
            {call && <Topics topics={call.topics} />}
          </li>
        ))}
      </Rows>
      <ShowMore onClick={showRest}>Mehr Termine</ShowMore>
    </Section>
  );
}
