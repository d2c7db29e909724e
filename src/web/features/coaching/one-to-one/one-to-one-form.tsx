import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { wallClockAt } from '../../../../common/days';
import type { PersonRef } from '../../../../contracts/fields';
import { fullName } from '../../../../common/german';
import { recordOneToOneCall, updateOneToOneCall, type OneToOneCall } from '../../../../contracts/coaching/one-to-one';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { isAhead } from '../../../lib/one-to-one';
import { rereadIfRefused, showSaved } from '../../../lib/saving';
import { oneToOneCalls } from '../../../lib/stale';
import { today } from '../../../lib/term';
import { Button } from '../../../ui/button';
import { Checkbox, TextField } from '../../../ui/field';
import { FieldPair } from '../../../ui/form';
import { FormPopup } from '../../../ui/form-popup';
import { CallOffConfirmation, eraseCall, useIsMailed } from './calling-off';
import { FreeTimes } from './free-times';

const ALREADY_RECORDED = 'Dieser Call war schon eingetragen. Es hat sich nichts geändert.';

interface CallFormProps {
  customer: PersonRef & { programmeId?: number };
  /** A call with an id is edited. Otherwise the form records a new one. */
  call?: Pick<OneToOneCall, 'id' | 'state' | 'startsAt' | 'changeableUntil'>;
  /** Opens the form with "has taken place" already ticked. */
  confirming?: boolean;
  onClose: () => void;
}

export function OneToOneForm({ customer, call, confirming, onClose }: CallFormProps) {
  const { id, startsAt, state, changeableUntil } = call ?? {};
  const isMailed = useIsMailed(changeableUntil);
  const isCalledOff = isMailed && state === 'booked' && isAhead(startsAt);
  const [isAsking, setAsking] = useState(false);

  const appointment = useCallForm({
    schema: recordOneToOneCall.input,
    defaultValues: startsAt
      ? { ...wallClockAt(startsAt), held: state === 'held' || confirming === true }
      : { date: id ? '' : today(), time: '', held: state === 'held' },
    async send(input): Promise<void> {
      if (id) {
        const changes = { ...appointment.changed(input), ...(confirming && { held: input.held }) };
        await api(updateOneToOneCall, { params: { id }, input: changes }).catch(rereadIfRefused(oneToOneCalls));
        await showSaved(oneToOneCalls);
      } else {
        const { alreadyRecorded } = await api(recordOneToOneCall, {
          params: customer,
          input: { ...input, programme: customer.programmeId },
        });
        await showSaved(oneToOneCalls, alreadyRecorded ? ALREADY_RECORDED : undefined);
      }
      onClose();
    },
  });
  const remove = useAction((recorded: number) => eraseCall(recorded, 'Der Termin ist gelöscht').then(onClose));

  if (isAsking && id && startsAt)
    return (
      <CallOffConfirmation
        customer={customer}
        call={{ id, startsAt, changeableUntil }}
        onCalledOff={onClose}
        onClose={() => setAsking(false)}
      />
    );

  return (
    <FormPopup
      title={`1:1-Call mit ${fullName(customer)}`}
      form={appointment}
      otherAction={
        id && (
          <Button
            variant="danger"
            icon={Trash2}
            pending={remove.pending}
            onClick={() => (isCalledOff ? setAsking(true) : remove.run(id))}
          >
            {isCalledOff ? 'Termin absagen' : 'Termin löschen'}
          </Button>
        )
      }
      onClose={onClose}
    >
      <FieldPair>
        <TextField label="Datum" type="date" {...appointment.field('date')} />
        <TextField label="Uhrzeit" type="time" hint="Berliner Zeit" {...appointment.field('time')} />
      </FieldPair>
      {isMailed && <FreeTimes control={appointment.form.control} />}
      <Checkbox
        label="Der Call hat stattgefunden"
        hint={`Ohne Häkchen gilt er als gebucht.${isMailed ? ' Einen neuen Termin bestätigen wir beiden Seiten per E-Mail.' : ''}`}
        {...appointment.field('held')}
      />
    </FormPopup>
  );
}
