import { formatAppointment, fullName } from '../../../../common/german';
import { getAvailability } from '../../../../contracts/coaching/booking';
import { deleteOneToOneCall } from '../../../../contracts/coaching/one-to-one';
import type { PersonRef } from '../../../../contracts/fields';
import { api } from '../../../lib/api';
import { ignoreMissing } from '../../../lib/ignore-missing';
import { isAhead } from '../../../lib/one-to-one';
import { useCall } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { oneToOneCalls } from '../../../lib/stale';
import { Confirmation } from '../../../ui/confirmation';

/** Whether both get a mail about a change: if the academy has confirmed the call, or the coach has set hours. */
export function useIsMailed(changeableUntil: string | undefined): boolean {
  const hasHours = Boolean(useCall(getAvailability, undefined, { silent: true }).data?.windows.length);
  return hasHours || changeableUntil !== undefined;
}

/** The customer may have cancelled it first. */
export const eraseCall = (id: number, message: string) =>
  saveChange(api(deleteOneToOneCall, { params: { id } }).catch(ignoreMissing), oneToOneCalls, message);

interface CallOffProps {
  customer: PersonRef;
  call: { id: number; startsAt: string; changeableUntil?: string };
  onCalledOff?: () => void;
  onClose: () => void;
}

export function CallOffConfirmation({ customer, call, onCalledOff, onClose }: CallOffProps) {
  const name = fullName(customer);
  const isMailed = useIsMailed(call.changeableUntil);
  const callOff = () => eraseCall(call.id, 'Der Call ist abgesagt').then(onCalledOff);
  return (
    <Confirmation title="1:1-Call absagen?" onConfirm={callOff} onClose={onClose}>
      <p>
        Der Call mit {name} am {formatAppointment(call.startsAt)} fällt dann aus und wird nicht angerechnet.
      </p>
      {isAhead(call.startsAt) && (
        <p className="text-muted">
          {isMailed
            ? `${name} bekommt eine E-Mail mit der Absage.`
            : 'Er wurde nicht über die Academy gebucht. Bitte gib die Absage deshalb selbst weiter.'}
        </p>
      )}
    </Confirmation>
  );
}
