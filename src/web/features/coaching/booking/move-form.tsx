import type { SyntheticEvent } from 'react';
import { formatInZone } from '../../../../common/own-zone';
import {
  changeBooking,
  listSlotsForMoving,
  type BookingPage,
  type Slots,
} from '../../../../contracts/coaching/booking';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { useCall } from '../../../lib/queries';
import { showSaved } from '../../../lib/saving';
import { Button } from '../../../ui/button';
import { Form, FormActions, SubmitButton } from '../../../ui/form';
import { Popup } from '../../../ui/modal';
import { Loaded, Skeleton } from '../../../ui/states';
import { ownZone } from './own-time';
import { bookingCalls, TimeChoice, useTimeChoice } from './time-choice';

interface MoveProps {
  call: { id: number; startsAt: string };
  state: BookingPage['state'];
  onClose: () => void;
}

function MoveForm({ call: { id, startsAt: present }, state, slots, onClose }: MoveProps & { slots: Slots }) {
  const choice = useTimeChoice(slots);
  const move = useAction(() =>
    choice.send(async (startsAt) => {
      await api(changeBooking, { params: { id }, input: { startsAt, timeZone: ownZone() } });
      onClose();
      await showSaved(bookingCalls, 'Dein Call ist verschoben');
    }),
  );
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    move.run();
  }
  return (
    <Form onSubmit={submit}>
      <TimeChoice choice={choice} state={state} near={present} />
      <FormActions>
        {slots.length > 0 && (
          <SubmitButton pending={move.pending}>
            {choice.label ? `Auf ${choice.label} verschieben` : 'Termin verschieben'}
          </SubmitButton>
        )}
        <Button variant="quiet" onClick={onClose}>
          Termin behalten
        </Button>
      </FormActions>
    </Form>
  );
}

export function MovePopup(props: MoveProps) {
  const { call, onClose } = props;
  return (
    <Popup title="Call verschieben" lead={`Bisher: ${formatInZone(ownZone(), call.startsAt)}`} onClose={onClose}>
      <Loaded query={useCall(listSlotsForMoving, { id: call.id })} placeholder={<Skeleton className="h-80" />}>
        {(slots) => <MoveForm {...props} slots={slots} />}
      </Loaded>
    </Popup>
  );
}
