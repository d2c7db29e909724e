import { CalendarClock, CalendarX, Check, Undo2 } from 'lucide-react';
import { formatAppointment, fullName } from '../../../../common/german';
import type { Appointment } from '../../../../contracts/coaching/appointments';
import { updateOneToOneCall } from '../../../../contracts/coaching/one-to-one';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { isAhead } from '../../../lib/one-to-one';
import { rereadIfRefused, saveChange } from '../../../lib/saving';
import { oneToOneCalls } from '../../../lib/stale';
import { Button } from '../../../ui/button';
import { Menu } from '../../../ui/menu';
import { AppointmentRow } from './appointment-row';

interface OneToOneRowProps {
  appointment: Appointment;
  call: NonNullable<Appointment['oneToOne']>;
  onChange: (change: 'move' | 'cancel') => void;
}

export function OneToOneRow({ appointment, call, onChange }: OneToOneRowProps) {
  const name = `${fullName(call.customer)}, ${formatAppointment(appointment.startsAt)}`;
  const setHeld = useAction((held: boolean) =>
    saveChange(
      api(updateOneToOneCall, { params: call, input: { held } }).catch(rereadIfRefused(oneToOneCalls)),
      oneToOneCalls,
    ),
  );
  const confirm = (
    <Button
      icon={Check}
      aria-label={`Hat stattgefunden: ${name}`}
      pending={setHeld.pending}
      onClick={() => setHeld.run(true)}
    >
      Hat stattgefunden
    </Button>
  );
  const menu = (
    <Menu
      label={`Ändern: ${name}`}
      items={[
        call.held && { label: 'Hat nicht stattgefunden', icon: Undo2, onSelect: () => setHeld.run(false) },
        !call.held && { label: 'Verschieben', icon: CalendarClock, onSelect: () => onChange('move') },
        !call.held && { label: 'Absagen', icon: CalendarX, destructive: true, onSelect: () => onChange('cancel') },
      ]}
    />
  );
  return (
    <AppointmentRow
      appointment={appointment}
      menu={menu}
      action={!call.held && !isAhead(appointment.startsAt) && confirm}
    >
      {call.topic && (
        <p className="mt-2 rounded-control bg-page px-4 py-2.5 text-compact whitespace-pre-line">„{call.topic}“</p>
      )}
    </AppointmentRow>
  );
}
