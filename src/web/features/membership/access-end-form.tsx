import { useWatch } from 'react-hook-form';
import { laterDay } from '../../../common/days';
import { formatDay, fullName } from '../../../common/german';
import { day, type PersonRef } from '../../../contracts/fields';
import { saveAccessEnd, type Term } from '../../../contracts/membership/term';
import { useAction } from '../../lib/actions';
import { api } from '../../lib/api';
import { useCallForm } from '../../lib/forms';
import { showSaved } from '../../lib/saving';
import { customerCalls } from '../../lib/stale';
import { today } from '../../lib/term';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { FormPopup } from '../../ui/form-popup';
import { Notice } from '../../ui/notice';

interface AccessEndFormProps {
  customer: PersonRef & { programmeId: number; term: Term };
  /** Absent while there is only one. */
  programmeName?: string;
  /** Given when a subscription has ended, which may also be a plan that is paid in full. */
  onLeaveOpen?: () => Promise<unknown>;
  onClose: () => void;
}

function consequenceOf(lastDay: string, { end }: Term): string | undefined {
  if (!day.safeParse(lastDay).success) return undefined;
  if (lastDay < today()) return 'Dieser Tag ist vorbei, der Zugang schließt also sofort.';
  if (lastDay > end) return 'Die Laufzeit verlängert sich bis zu diesem Tag.';
  return 'Dieser Tag zählt noch mit.';
}

export function AccessEndForm({ customer, programmeName, onLeaveOpen, onClose }: AccessEndFormProps) {
  const { term } = customer;
  const ending = useCallForm({
    schema: saveAccessEnd.input,
    defaultValues: { lastDay: laterDay(today(), term.start) },
    async send(values) {
      const input = { ...values, programme: customer.programmeId };
      const { end } = await api(saveAccessEnd, { params: customer, input });
      await showSaved(customerCalls, `Der letzte Tag ist der ${formatDay(end)}`);
      onClose();
    },
  });
  const lastDay = useWatch({ control: ending.form.control, name: 'lastDay' });
  const leaveOpen = useAction(async () => onLeaveOpen?.().then(onClose));

  return (
    <FormPopup
      title="Zugang beenden"
      submitLabel="Zugang beenden"
      form={ending}
      onClose={onClose}
      lead={`Nach dem letzten Tag schließen Videos und Calls für ${fullName(customer)}${programmeName ? ` in „${programmeName}“` : ''}. Fortschritt und Notizen bleiben, und du kannst das Ende auf der Kundenseite zurücknehmen.`}
      otherAction={
        onLeaveOpen && (
          <Button pending={leaveOpen.pending} onClick={leaveOpen.run}>
            Offen lassen
          </Button>
        )
      }
    >
      {term.whilePaid && (
        <Notice>Ein laufendes Abo kündigst du damit nicht. Das geht nur bei deinem Zahlungsanbieter.</Notice>
      )}
      {onLeaveOpen && !term.whilePaid && (
        <Notice>
          Ein fertig bezahlter Ratenplan wird genauso gemeldet wie eine Kündigung. Sieh im Zweifel bei deinem Anbieter
          nach, bis wann bezahlt ist.
        </Notice>
      )}
      <TextField
        label="Letzter Tag"
        type="date"
        hint={
          <>
            {consequenceOf(lastDay, term)} {!term.endless && `Bisheriges Ende: ${formatDay(term.end)}.`}
          </>
        }
        {...ending.field('lastDay')}
      />
    </FormPopup>
  );
}
