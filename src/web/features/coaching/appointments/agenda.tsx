import { useState } from 'react';
import { dayOf } from '../../../../common/days';
import { formatCallDay } from '../../../../common/german';
import { groupBy } from '../../../../common/group-by';
import type { Appointment } from '../../../../contracts/coaching/appointments';
import { todayOrTomorrow } from '../../../lib/near-days';
import { NoRows } from '../../../ui/rows';
import type { Announcement } from '../group-calls/announcements';
import { CancelCallConfirmation, MoveCallForm } from '../group-calls/call-changes';
import { CallOffConfirmation } from '../one-to-one/calling-off';
import { OneToOneForm } from '../one-to-one/one-to-one-form';
import { keyOfAppointment } from './appointment-row';
import { Clashes } from './clashes';
import { GroupCallRow } from './group-call-row';
import { OneToOneRow } from './one-to-one-row';

interface Change {
  kind: 'move' | 'cancel';
  appointment: Appointment;
}

type OnChanged = (announcement: Announcement) => void;

function ChangePopup({ kind, appointment, ...handlers }: Change & { onChanged: OnChanged; onClose: () => void }) {
  const { oneToOne, group, startsAt } = appointment;
  if (oneToOne) {
    const { id, customer, programmeId, changeableUntil } = oneToOne;
    const Popup = kind === 'move' ? OneToOneForm : CallOffConfirmation;
    const call = { id, state: 'booked', startsAt, changeableUntil } as const;
    return <Popup customer={{ ...customer, programmeId }} call={call} onClose={handlers.onClose} />;
  }
  const Popup = kind === 'move' ? MoveCallForm : CancelCallConfirmation;
  return group && <Popup call={group} {...handlers} />;
}

/** Appointments by day. `onChanged` gets the mail that a changed group call offers. */
export function Agenda({ appointments, onChanged }: { appointments: Appointment[]; onChanged: OnChanged }) {
  // The popup is no part of its row, which a move takes to another day.
  const [change, setChange] = useState<Change>();
  const days = [...groupBy(appointments, ({ startsAt }) => dayOf(startsAt))];

  function rowOf(appointment: Appointment) {
    const { oneToOne, group } = appointment;
    const key = keyOfAppointment(appointment);
    const props = { appointment, onChange: (kind: Change['kind']) => setChange({ kind, appointment }) };
    if (oneToOne) return <OneToOneRow key={key} call={oneToOne} {...props} />;
    return group && <GroupCallRow key={key} call={group} onRestored={onChanged} {...props} />;
  }

  return (
    <div className="flex flex-col gap-3">
      {days.length === 0 && <NoRows>In diesen vier Wochen gibt es keine Termine.</NoRows>}
      {days.map(([day, ofDay]) => (
        <div key={day}>
          <h3 className="border-b border-hairline pb-1.5 font-sans text-compact font-semibold text-muted">
            {todayOrTomorrow(day) && <span className="text-accent">{todayOrTomorrow(day)} · </span>}
            {formatCallDay(day)}
          </h3>
          <Clashes appointments={ofDay} />
          <ul aria-label={formatCallDay(day)} className="divide-y divide-hairline">
            {ofDay.map(rowOf)}
          </ul>
        </div>
      ))}
      {change && <ChangePopup {...change} onChanged={onChanged} onClose={() => setChange(undefined)} />}
    </div>
  );
}
