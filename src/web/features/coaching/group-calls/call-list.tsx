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
  actions?: (call: CallWithTopics) => ReactNode;
}

export function CallList({ title, calls, actions }: CallListProps) {
  const { list, shown, showRest } = useFirstFew(calls, FIRST_SHOWN);
  if (calls.length === 0) return null;
  const needsTitles = calls.some(({ series }) => series);

  return (
    <Section title={title} aside="Berliner Zeit">
      <Rows ref={list} aria-label={title}>
        {shown.map((call) => (
          <li key={call.week} className="py-3">
            <div className="flex min-h-11 flex-wrap items-center justify-between gap-x-4 gap-y-2">
              <div className="min-w-0">
                {needsTitles && (
                  <p className="text-sm font-semibold text-accent">{call.series?.title ?? 'Gruppencall'}</p>
                )}
                <p className="font-semibold">
                  <span className={clsx('mr-1', call.state === 'cancelled' && 'text-muted line-through')}>
                    {formatAppointment(call.startsAt)}
                  </span>{' '}
                  <CallState call={call} />
                </p>
                {call.state === 'moved' && call.movedFrom && (
                  <p className="text-sm text-muted">Statt {formatAppointment(call.movedFrom)}</p>
                )}
                {call.state !== 'cancelled' && <LocalTime time={call.startsAt} />}
              </div>
              {actions?.(call)}
            </div>
            <Topics topics={call.topics} />
          </li>
        ))}
      </Rows>
      <ShowMore onClick={showRest}>Mehr Termine</ShowMore>
    </Section>
  );
}
