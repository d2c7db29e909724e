import { formatCallTime } from '../../../../common/german';
import type { Appointment } from '../../../../contracts/coaching/appointments';
import { Notice } from '../../../ui/notice';
import { isOver, keyOfAppointment, nameOfAppointment } from './appointment-row';

const overlap = (a: Appointment, b: Appointment) => a.startsAt < b.endsAt && b.startsAt < a.endsAt;

/** No slot is offered during a group call, but a group call can later be put on a time that is booked. */
export function Clashes({ appointments }: { appointments: Appointment[] }) {
  const coming = appointments.filter((each) => !isOver(each));
  const groupCalls = coming.filter(({ group }) => group && group.state !== 'cancelled');
  return coming.map((call) => {
    const other = call.oneToOne?.held === false && groupCalls.find((each) => overlap(call, each));
    return (
      other && (
        <Notice key={keyOfAppointment(call)} tone="warning" className="mt-3">
          Der 1:1-Call mit {nameOfAppointment(call)} um {formatCallTime(call.startsAt)}&nbsp;Uhr überschneidet sich mit
          „{nameOfAppointment(other)}“. Einer von beiden braucht eine neue Zeit.
        </Notice>
      )
    );
  });
}
