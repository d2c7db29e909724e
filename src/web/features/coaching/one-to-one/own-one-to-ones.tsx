import { CalendarPlus, CircleCheck, Clock, Hourglass, Video } from 'lucide-react';
import { formatAppointment } from '../../../../common/german';
import { PROGRAMME_PARAMETER } from '../../../../common/paths';
import type { OneToOneCall } from '../../../../contracts/coaching/one-to-one';
import type { Benefits } from '../../../../contracts/office/dashboard';
import { comingCalls, dueWhen } from '../../../lib/one-to-one';
import { useUser } from '../../../lib/session';
import { BookingLink } from '../../../ui/booking-link';
import { OutsideLink } from '../../../ui/button';
import { LocalTime } from '../../../ui/local-time';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';

const icons = { held: CircleCheck, booked: Clock, due: CalendarPlus, later: Hourglass, Video };

function stateOf(call: OneToOneCall): string {
  const time = call.startsAt ? `: ${formatAppointment(call.startsAt)}` : '';
  return {
    held: `Hat stattgefunden${time}`,
    booked: `Vereinbart${time}`,
    due: 'Kann jetzt vereinbart werden',
    later: `Folgt ${dueWhen(call)}`,
  }[call.state];
}

interface OwnOneToOnesProps {
  benefits: Benefits;
  programmeId: number;
  /** Only where she has such calls in several programmes. */
  programmeName?: string;
}

/** Each of her one-to-one calls in a programme, with the link to book one. */
export function OwnOneToOnes({ benefits, programmeId, programmeName }: OwnOneToOnesProps) {
  const calls = benefits.oneToOneCalls;
  const meetingUrl = comingCalls(calls)[0]?.meetingUrl;
  const isChosen = useUser().pack.programmeId === programmeId;
  const title = programmeName ? `Deine 1:1-Calls in „${programmeName}“` : 'Deine 1:1-Calls';
  return (
    <Section title={title} aside={calls.some(({ startsAt }) => startsAt) && 'Berliner Zeit'}>
      <Rows aria-label={title}>
        {calls.map((call) => {
          const Icon = icons[call.state];
          return (
            <li key={call.number} className="flex items-center gap-3 py-3">
              <Icon size={20} className={call.state === 'held' ? 'text-done' : 'text-muted'} />
              <div className="min-w-0">
                <p className="font-semibold">{call.number}. Call</p>
                <p className="text-sm text-muted">{stateOf(call)}</p>
                {call.state === 'booked' && <LocalTime time={call.startsAt} />}
              </div>
            </li>
          );
        })}
      </Rows>
      <div className="mt-2 flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
        {meetingUrl && (
          <OutsideLink href={meetingUrl} icon={Video}>
            Am 1:1-Call teilnehmen
          </OutsideLink>
        )}
        <BookingLink
          benefits={benefits}
          search={isChosen ? '' : `?${PROGRAMME_PARAMETER}=${programmeId}`}
          icon={CalendarPlus}
        />
      </div>
    </Section>
  );
}
