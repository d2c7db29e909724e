import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { addDays, dayOf } from '../../../../common/days';
import { limits } from '../../../../common/limits';
import { describeRelease } from '../../../../common/release';
import { updateModule } from '../../../../contracts/content/catalog';
import type { Module } from '../../../../contracts/content/content';
import { afterDays } from '../../../../contracts/content/release';
import { day } from '../../../../contracts/fields';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { moduleTitle } from '../../../lib/titles';
import { IconButton } from '../../../ui/button';
import { SelectField, TextField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { saveContent } from './edits';

/** Only the field of the chosen kind is checked. */
const schema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('none') }),
  z.object({ kind: z.literal('days'), afterDays }),
  z.object({ kind: z.literal('date'), on: day }),
]);
type Values = z.output<typeof schema>;

function releaseFrom(values: Values) {
  if (values.kind === 'none') return null;
  return values.kind === 'days' ? { afterDays: values.afterDays } : { on: values.on };
}

function valuesOf({ release, number }: Module) {
  const kind: Values['kind'] = release?.on ? 'date' : release ? 'days' : 'none';
  return { kind, afterDays: release?.afterDays ?? (number - 1) * 7, on: release?.on ?? addDays(dayOf(Date.now()), 7) };
}

function ReleaseForm({ module, onClose }: { module: Module; onClose: () => void }) {
  const { form, field, ...status } = useCallForm<Values>({
    schema,
    defaultValues: valuesOf(module),
    async send(values) {
      await saveContent(api(updateModule, { params: module, input: { release: releaseFrom(values) } }));
      onClose();
    },
  });
  const kind = useWatch({ control: form.control, name: 'kind' });

  return (
    <FormPopup title={`Termin für „${moduleTitle(module)}“`} form={status} onClose={onClose}>
      <SelectField label="Öffnet sich" {...field('kind')}>
        <option value="none">Ohne Termin</option>
        <option value="days">Einige Tage nach dem Start</option>
        <option value="date">An einem festen Tag</option>
      </SelectField>
      {kind === 'days' && (
        <TextField
          label="Tage nach dem Start"
          type="number"
          min={0}
          max={limits.releaseDays}
          hint="7 heißt: eine Woche nach dem ersten Tag. Eine Pause verschiebt den Termin."
          {...field('afterDays', { valueAsNumber: true })}
        />
      )}
      {kind === 'date' && (
        <TextField label="Tag" type="date" hint="Er gilt für alle, auch nach einer Pause." {...field('on')} />
      )}
      {kind !== 'none' && (
        <p className="text-sm text-muted">
          Das Modul öffnet sich um Mitternacht, und morgens kündigt es eine E-Mail an. Die Reihenfolge gilt weiter. Wer
          es schon erreicht hat, behält es.
        </p>
      )}
    </FormPopup>
  );
}

export function ModuleRelease({ module }: { module: Module }) {
  const [editing, setEditing] = useState(false);
  return (
    <div className="mt-1 -mr-2.5 -mb-1 flex items-center gap-2 border-t border-hairline pt-3">
      <div className="min-w-0 grow">
        <h3 className="text-lg">Termin</h3>
        <p className="text-sm text-muted">
          {module.release ? `Öffnet sich ${describeRelease(module.release)}` : 'Keiner, es gilt nur die Reihenfolge'}
        </p>
      </div>
      <IconButton icon={Pencil} label="Termin des Moduls ändern" onClick={() => setEditing(true)} />
      {editing && <ReleaseForm module={module} onClose={() => setEditing(false)} />}
    </div>
  );
}
