import { useState } from 'react';
import { addDays, dayOf } from '../../../../common/days';
import { formatCallDay } from '../../../../common/german';
import { groupBy } from '../../../../common/group-by';
import type { Appointment } from '../../../../contracts/coaching/appointments';
import { today } from '../../../lib/term';
import { NoRows } from '../../../ui/rows';
import type { Announcement } from '../group-calls/announcements';
import { CancelCallConfirmation, MoveCallForm } from '../group-calls/call-changes';
import { keyOfAppointment } from './appointment-row';
import { GroupCallRow } from './group-call-row';
import { CancelOneToOne, MoveOneToOne, OneToOneRow } from './one-to-one-row';

interface Change {
  kind: 'move' | 'cancel';
  appointment: Appointment;
}

type OnChanged = (announcement: Announcement) => void;

function ChangePopup({ kind, appointment, ...handlers }: Change & { onChanged: OnChanged; onClose: () => void }) {
  const { oneToOne, group } = appointment;
  const [OfOneToOne, OfGroup] =
    kind === 'move' ? [MoveOneToOne, MoveCallForm] : [CancelOneToOne, CancelCallConfirmation];
  if (oneToOne) return <OfOneToOne appointment={appointment} call={oneToOne} onClose={handlers.onClose} />;
  return group && <OfGroup call={group} {...handlers} />;
}

const nearDays = (): Partial<Record<string, string>> => ({ [today()]: 'Heute', [addDays(today(), 1)]: 'Morgen' });

/** Appointments by day. `onChanged` gets the mail that a changed group call offers. */
export function Agenda({ appointments, onChanged }: { appointments: Appointment[]; onChanged: OnChanged }) {
  // The popup is no part of its row, which a move takes to another day.
  const [change, setChange] = useState<Change>();
  const days = [...groupBy(appointments, ({ startsAt }) => dayOf(startsAt))];
  const near = nearDays();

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
            {near[day] && <span className="text-accent">{near[day]} · </span>}
            {formatCallDay(day)}
          </h3>
          <ul aria-label={formatCallDay(day)} className="divide-y divide-hairline">
            {ofDay.map(rowOf)}
          </ul>
        </div>
      ))}
      {change && <ChangePopup {...change} onChanged={onChanged} onClose={() => setChange(undefined)} />}
    </div>
  );
}
