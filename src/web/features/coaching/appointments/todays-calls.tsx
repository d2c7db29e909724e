import { Calendar, ChevronRight } from 'lucide-react';
import { Link } from 'react-router';
import { formatCallTime } from '../../../../common/german';
import { routes } from '../../../../common/paths';
import { listTodaysAppointments } from '../../../../contracts/coaching/appointments';
import { counted } from '../../../lib/formats';
import { useCall } from '../../../lib/queries';
import { useIsAssistant } from '../../../lib/session';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { AppointmentRow, isOver, keyOfAppointment } from './appointment-row';

const useTodaysAppointments = () => useCall(listTodaysAppointments, undefined, { silent: true }).data ?? [];

export function TodaysCalls() {
  const appointments = useTodaysAppointments();
  const title = useIsAssistant() ? 'Termine heute' : 'Deine Termine heute';
  if (appointments.length === 0) return null;
  const all = (
    <Link to={routes.appointments} className="text-link">
      Alle Termine
    </Link>
  );
  return (
    <Section title={title} aside={all}>
      <Rows>
        {appointments.map((appointment) => {
          const { oneToOne, group } = appointment;
          const wishes = group?.topics.length && counted(group.topics.length, 'Themenwunsch', 'Themenwünsche');
          const about = oneToOne?.topic ? `„${oneToOne.topic}“` : wishes;
          return (
            <AppointmentRow key={keyOfAppointment(appointment)} appointment={appointment}>
              {Boolean(about) && <p className="mt-1 line-clamp-2 text-compact">{about}</p>}
            </AppointmentRow>
          );
        })}
      </Rows>
    </Section>
  );
}

/** One line for narrow screens, where the card lies far below. */
export function NextCallToday() {
  const [next, ...later] = useTodaysAppointments().filter((each) => !isOver(each) && !each.oneToOne?.held);
  if (!next) return null;
  const time = `${formatCallTime(next.startsAt)}\u00a0Uhr`;
  return (
    <Link
      to={routes.appointments}
      className="flex min-h-11 items-center gap-2.5 rounded-control bg-accent-tint px-4 text-compact font-semibold text-accent max-xs:gap-1.5 max-xs:px-2.5 max-xs:text-sm xl:hidden"
    >
      <Calendar size={18} />
      <span className="grow">
        {later.length > 0 ? `Heute ${later.length + 1} Termine ab ${time}` : `Heute ein Termin um ${time}`}
      </span>
      <ChevronRight size={18} />
    </Link>
  );
}
