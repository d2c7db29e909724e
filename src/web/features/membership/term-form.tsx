import { useWatch } from 'react-hook-form';
import { addMonths } from '../../../common/days';
import type { PersonRef } from '../../../contracts/fields';
import { formatDay, fullName } from '../../../common/german';
import type { ShownEnrolment } from '../../../contracts/membership/enrolments';
import { saveTerm, type Term } from '../../../contracts/membership/term';
import { api } from '../../lib/api';
import { useCallForm } from '../../lib/forms';
import { saveChange } from '../../lib/saving';
import { customerCalls } from '../../lib/stale';
import { today } from '../../lib/term';
import { monthCount } from '../../lib/titles';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { FieldPair } from '../../ui/form';
import { FormPopup } from '../../ui/form-popup';
import { useState } from 'react';

interface TermFormProps {
  customer: PersonRef & { programmeId: number; term: Term };
  /** The enrolment that `term` belongs to. Without one, her main enrolment in that programme is changed. */
  enrolment?: ShownEnrolment;
  onClose: () => void;
}

const EXTENSIONS = [1, 2, 3];

export function TermForm({ customer, enrolment, onClose }: TermFormProps) {
  // After a lost answer the page may show the new end already, and the same extension must not add to it.
  const [{ start, end, daysLeft, endless, whilePaid, accessEndsOn }] = useState(customer.term);
  const dates = useCallForm({
    schema: saveTerm.input,
    defaultValues: { start, end: endless ? undefined : end },
    async send(values): Promise<void> {
      const input = { ...dates.changed(values), enrolmentId: enrolment?.id, programme: customer.programmeId };
      await saveChange(api(saveTerm, { params: customer, input }), customerCalls);
      onClose();
    },
  });
  const { setValue } = dates.form;
  const [chosenStart, chosenEnd] = useWatch({ control: dates.form.control, name: ['start', 'end'] });
  const extendedBy = (months: number) => addMonths(daysLeft < 0 ? today() : end, months);
  const withPackage = enrolment && !enrolment.isMain ? ` mit ${enrolment.packageName}` : '';
  const movesWithStart = chosenStart !== start && chosenEnd === end && !accessEndsOn;

  if (endless) {
    return (
      <FormPopup
        title="Laufzeit ändern"
        form={dates}
        onClose={onClose}
        lead={`${fullName(customer)} ist${withPackage} ${whilePaid ? 'dabei, solange bezahlt wird' : 'unbegrenzt dabei'}.`}
      >
        <FieldPair>
          <TextField label="Start" type="date" {...dates.field('start')} />
          <TextField
            label="Letzter Tag"
            type="date"
            hint="Leer lassen, dann gibt es kein Ende."
            {...dates.field('end', { setValueAs: (day?: string) => (day === '' ? undefined : day) })}
          />
        </FieldPair>
      </FormPopup>
    );
  }
  return (
    <FormPopup
      title="Laufzeit ändern"
      form={dates}
      onClose={onClose}
      lead={`${fullName(customer)} ${daysLeft < 0 ? 'war' : 'ist'}${withPackage} bis zum ${formatDay(end)} dabei.`}
    >
      <fieldset>
        <legend className="mb-1.5 text-compact font-semibold">
          {daysLeft < 0 ? 'Ab heute verlängern um' : 'Verlängern um'}
        </legend>
        <div className="grid grid-cols-3 gap-2">
          {EXTENSIONS.map((months) => (
            <Button
              key={months}
              aria-pressed={chosenEnd === extendedBy(months)}
              className="px-1! aria-pressed:border-accent aria-pressed:bg-accent-tint"
              onClick={() => setValue('end', extendedBy(months), { shouldValidate: true, shouldDirty: true })}
            >
              {monthCount(months)}
            </Button>
          ))}
        </div>
      </fieldset>
      <FieldPair>
        <TextField label="Start" type="date" {...dates.field('start')} />
        <TextField
          label="Letzter Tag"
          type="date"
          hint={movesWithStart && 'Verschiebt sich beim Speichern zusammen mit dem Start.'}
          {...dates.field('end')}
        />
      </FieldPair>
    </FormPopup>
  );
}
