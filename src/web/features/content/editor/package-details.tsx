import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { useController } from 'react-hook-form';
import * as z from 'zod/mini';
import { savePackage } from '../../../../contracts/content/catalog';
import type { Pack } from '../../../../contracts/content/content';
import { limits } from '../../../../common/limits';
import { formatList } from '../../../lib/formats';
import { useCallForm } from '../../../lib/forms';
import { dueWhen } from '../../../lib/one-to-one';
import { packageLength, packageTitle } from '../../../lib/titles';
import { IconButton } from '../../../ui/button';
import { SelectField } from '../../../ui/field';
import { FieldPair } from '../../../ui/form';
import { FormPopup } from '../../../ui/form-popup';
import { LengthFields } from '../programmes/length-fields';
import { editPackage } from './edits';

type OneToOnePlan = Pack['oneToOnePlan'];

const range = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

const hasLastDay = ({ unit }: { unit: string }) => unit === 'days' || unit === 'months';

/** Spaces the one-to-one calls evenly over the modules, with the last one at the end. */
const spreadEvenly = (calls: number, modules: number): OneToOnePlan =>
  range(calls).map((number) =>
    number === calls || modules === 0 ? null : Math.max(1, Math.round((modules * number) / calls)),
  );

function PackageDetailsForm({ pack, onClose }: { pack: Pack; onClose: () => void }) {
  const { form, ...status } = useCallForm({
    schema: z.required(
      z.pick(savePackage.input.shape.pak, { length: true, accessEndsWithTerm: true, oneToOnePlan: true }),
    ),
    defaultValues: {
      length: pack.length,
      accessEndsWithTerm: pack.accessEndsWithTerm ?? null,
      oneToOnePlan: pack.oneToOnePlan,
    },
    send: (details): Promise<void> => editPackage(pack, status.changed(details)).then(onClose),
  });
  const { value: plan, onChange: setPlan } = useController({ control: form.control, name: 'oneToOnePlan' }).field;
  const { field: length, fieldState } = useController({ control: form.control, name: 'length' });
  const { field: accessEnds } = useController({ control: form.control, name: 'accessEndsWithTerm' });

  return (
    <FormPopup title={packageTitle(pack)} form={status} onClose={onClose}>
      <LengthFields
        length={length.value}
        hint="Gilt für alle, die ab jetzt dazukommen oder in dieses Paket wechseln."
        hasError={fieldState.invalid}
        onChange={length.onChange}
      />
      {hasLastDay(length.value) && (
        <SelectField
          label="Nach dem letzten Tag"
          hint="Gilt sofort für alle in diesem Paket, auch wenn ihre Laufzeit schon vorbei ist."
          value={String(accessEnds.value ?? '')}
          onChange={({ target }) => accessEnds.onChange(target.value ? target.value === 'true' : null)}
        >
          <option value="true">Der Zugang endet</option>
          <option value="false">Der Zugang bleibt</option>
          <option value="">Wie unter „Einstellungen“, „Begleitung“</option>
        </SelectField>
      )}
      <SelectField
        label="Anzahl der 1:1-Calls"
        hint="Gilt für alle in diesem Paket."
        value={plan.length}
        onChange={({ target }) => setPlan(spreadEvenly(Number(target.value), pack.moduleCount))}
      >
        {[0, ...range(limits.oneToOneCalls)].map((count) => (
          <option key={count}>{count}</option>
        ))}
      </SelectField>
      <FieldPair>
        {plan.map((afterModule, index) => (
          <SelectField
            key={index}
            label={`${index + 1}. Call`}
            value={afterModule ?? ''}
            onChange={({ target }) => setPlan(plan.with(index, Number(target.value) || null))}
          >
            {range(Math.max(pack.moduleCount, afterModule ?? 0)).map((number) => (
              <option key={number} value={number}>
                Nach Modul {number}
                {number > pack.moduleCount && ' (fehlt im Paket, gilt als „Am Ende“)'}
              </option>
            ))}
            <option value="">Am Ende</option>
          </SelectField>
        ))}
      </FieldPair>
    </FormPopup>
  );
}

export function PackageDetailsLine({ pack }: { pack: Pack }) {
  const [editing, setEditing] = useState(false);
  const calls = pack.oneToOnePlan.map((afterModule) =>
    dueWhen({ afterModule: afterModule && afterModule <= pack.moduleCount ? afterModule : undefined, extra: false }),
  );
  return (
    <div className="mt-4 -mr-2.5 flex items-center gap-2 border-t border-hairline pt-3">
      <div className="min-w-0 grow">
        <p className="font-medium">
          {packageLength(pack)} · {calls.length > 0 ? `${calls.length}\u00a0×\u00a01:1-Call` : 'ohne 1:1-Calls'}
        </p>
        <p className="text-sm text-muted first-letter:uppercase">{formatList(calls)}</p>
        {hasLastDay(pack.length) && pack.accessEndsWithTerm !== undefined && (
          <p className="text-sm text-muted">
            Nach dem letzten Tag {pack.accessEndsWithTerm ? 'endet' : 'bleibt'} der Zugang
          </p>
        )}
      </div>
      <IconButton icon={Pencil} label="Laufzeit und 1:1-Calls ändern" onClick={() => setEditing(true)} />
      {editing && <PackageDetailsForm pack={pack} onClose={() => setEditing(false)} />}
    </div>
  );
}
