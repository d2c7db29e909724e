import { CalendarClock, CalendarX, Check, Undo2 } from 'lucide-react';
import { formatAppointment, fullName } from '../../../../common/german';
import type { Appointment } from '../../../../contracts/coaching/appointments';
import { deleteOneToOneCall, updateOneToOneCall } from '../../../../contracts/coaching/one-to-one';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { saveChange } from '../../../lib/saving';
import { oneToOneCalls } from '../../../lib/stale';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { Menu } from '../../../ui/menu';
import { OneToOneForm } from '../one-to-one/one-to-one-form';
import { AppointmentRow } from './appointment-row';

interface OneToOneProps {
  appointment: Appointment;
  call: NonNullable<Appointment['oneToOne']>;
}

const hasBegun = ({ startsAt }: Appointment) => Date.parse(startsAt) <= Date.now();

export function OneToOneRow({
  appointment,
  call,
  onChange,
}: OneToOneProps & { onChange: (change: 'move' | 'cancel') => void }) {
  const name = `${fullName(call.customer)}, ${formatAppointment(appointment.startsAt)}`;
  const setHeld = useAction((held: boolean) =>
    saveChange(api(updateOneToOneCall, { params: call, input: { held } }), oneToOneCalls),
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
    <AppointmentRow appointment={appointment} menu={menu} action={!call.held && hasBegun(appointment) && confirm}>
      {call.topic && (
        <p className="mt-2 rounded-control bg-page px-4 py-2.5 text-compact whitespace-pre-line">„{call.topic}“</p>
      )}
    </AppointmentRow>
  );
}

export function MoveOneToOne({ appointment, call, onClose }: OneToOneProps & { onClose: () => void }) {
  const { id, customer, programmeId, changeableUntil } = call;
  return (
    <OneToOneForm
      customer={{ ...customer, programmeId }}
      call={{ id, state: 'booked', startsAt: appointment.startsAt, changeableUntil }}
      onClose={onClose}
    />
  );
}

export function CancelOneToOne({ appointment, call, onClose }: OneToOneProps & { onClose: () => void }) {
  const cancel = () => saveChange(api(deleteOneToOneCall, { params: call }), oneToOneCalls, 'Der Call ist abgesagt');
  const name = fullName(call.customer);
  return (
    <Confirmation title="1:1-Call absagen?" onConfirm={cancel} onClose={onClose}>
      <p>
        Der Call mit {name} am {formatAppointment(appointment.startsAt)} fällt dann aus und wird nicht angerechnet.
      </p>
      {!hasBegun(appointment) && (
        <p className="text-muted">
          {call.changeableUntil
            ? `${name} bekommt eine E-Mail mit der Absage.`
            : 'Er wurde nicht über die Academy gebucht. Bitte gib die Absage deshalb selbst weiter.'}
        </p>
      )}
    </Confirmation>
  );
}
