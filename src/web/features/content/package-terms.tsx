import { Pencil } from 'lucide-react';
import { useState } from 'react';
import type { Pack } from '../../../contracts/catalog';
import { limits } from '../../../contracts/limits';
import { useAction } from '../../lib/actions';
import { counted, formatList } from '../../lib/formats';
import { dueWhen } from '../../lib/one-to-one';
import { packageTitle } from '../../lib/titles';
import { IconButton } from '../../ui/button';
import { SelectField } from '../../ui/field';
import { FieldPair } from '../../ui/form';
import { FormPopup } from '../../ui/form-popup';
import { editPackage } from './edits';

type Plan = Pack['oneToOnePlan'];

const range = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

/** The last one at the end, and the others at equal distances before it. */
const spreadEvenly = (calls: number, modules: number): Plan =>
  range(calls).map((number) =>
    number === calls || modules === 0 ? null : Math.max(1, Math.round((modules * number) / calls)),
  );

function TermsForm({ pack, onClose }: { pack: Pack; onClose: () => void }) {
  const [months, setMonths] = useState(pack.months);
  const [plan, setPlan] = useState(pack.oneToOnePlan);
  const save = useAction(() => editPackage(pack, { months, oneToOnePlan: plan }).then(onClose));
  const onSubmit = (event: { preventDefault: () => void }) => {
    event.preventDefault();
    save.run();
  };

  return (
    <FormPopup title={packageTitle(pack)} form={{ onSubmit, pending: save.pending }} onClose={onClose}>
      <SelectField
        label="Laufzeit"
        hint="Gilt für alle, die ab jetzt dazukommen oder in dieses Paket wechseln."
        value={months}
        onChange={({ target }) => setMonths(Number(target.value))}
      >
        {range(limits.termMonths).map((count) => (
          <option key={count} value={count}>
            {counted(count, 'Monat', 'Monate')}
          </option>
        ))}
      </SelectField>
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
              </option>
            ))}
            <option value="">Am Ende</option>
          </SelectField>
        ))}
      </FieldPair>
    </FormPopup>
  );
}

export function PackageTermsLine({ pack }: { pack: Pack }) {
  const [editing, setEditing] = useState(false);
  const calls = pack.oneToOnePlan.map((afterModule) =>
    dueWhen({ afterModule: afterModule ?? undefined, extra: false }),
  );
  return (
    <div className="mt-4 -mr-2.5 flex items-center gap-2 border-t border-hairline pt-3">
      <div className="min-w-0 grow">
        <p className="font-medium">
          {counted(pack.months, 'Monat', 'Monate')} · {calls.length}&nbsp;×&nbsp;1:1-Call
        </p>
        <p className="text-sm text-muted first-letter:uppercase">{formatList(calls)}</p>
      </div>
      <IconButton icon={Pencil} label="Laufzeit und 1:1-Calls ändern" onClick={() => setEditing(true)} />
      {editing && <TermsForm pack={pack} onClose={() => setEditing(false)} />}
    </div>
  );
}
