import { clsx } from 'clsx';
import { Check, ListChecks, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import {
  resetProgress,
  setProgress,
  updateCustomerPage,
  type CustomerPage,
} from '../../../../contracts/office/customer-page';
import { fullName } from '../../../../common/german';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { saveChange } from '../../../lib/saving';
import { useIsAssistant } from '../../../lib/session';
import { customerCalls } from '../../../lib/stale';
import { moduleTitle } from '../../../lib/titles';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { SelectField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { ProgressBar } from '../../../ui/progress-bar';
import { SavingCheckbox } from '../../../ui/saving-checkbox';
import { Section } from '../../../ui/section';

function SetProgressForm({ customer, onClose }: { customer: CustomerPage; onClose: () => void }) {
  const form = useCallForm({
    schema: setProgress.input,
    defaultValues: { upToModule: customer.modules.find(({ done, playable }) => done < playable)?.number ?? 1 },
    async send(values) {
      const input = { ...values, programme: customer.programmeId };
      await saveChange(api(setProgress, { params: customer, input }), customerCalls);
      onClose();
    },
  });
  return (
    <FormPopup title="Fortschritt setzen" form={form} onClose={onClose}>
      <SelectField
        label="Erledigt bis einschließlich"
        hint="Alle Videos bis dahin gelten als abgeschlossen. Was schon erledigt ist, bleibt es."
        {...form.field('upToModule', { valueAsNumber: true })}
      >
        {customer.modules.map(({ id, number, name }) => (
          <option key={id} value={number}>
            {[`Modul ${number}`, name].filter(Boolean).join(': ')}
          </option>
        ))}
      </SelectField>
    </FormPopup>
  );
}

function ModuleLine({ module }: { module: CustomerPage['modules'][number] }) {
  const { number, done, playable } = module;
  const isDone = playable > 0 && done >= playable;
  return (
    <li className="flex break-inside-avoid items-center gap-2.5 py-1.5 text-compact">
      <span
        aria-hidden
        className={clsx(
          'grid size-7 shrink-0 place-items-center rounded-full text-xs font-semibold',
          isDone ? 'bg-done text-on-fill' : done > 0 ? 'bg-accent text-on-fill' : 'bg-sunken text-muted',
        )}
      >
        {isDone ? <Check size={14} /> : number}
      </span>
      <span className={clsx('min-w-0 grow leading-snug hyphens-auto', done === 0 && 'text-muted')}>
        {moduleTitle(module)}
      </span>{' '}
      <span className="shrink-0 text-sm text-muted tabular-nums">
        {playable > 0 ? `${done} von ${playable}` : 'leer'}
      </span>
    </li>
  );
}

export function ProgressSection({ customer }: { customer: CustomerPage }) {
  const { progress, modules, everythingOpen, programmeId: programme } = customer;
  const [open, setOpen] = useState<'set' | 'reset'>();
  const close = () => setOpen(undefined);
  const isCoach = !useIsAssistant();

  return (
    <Section title="Fortschritt" aside={<span className="font-semibold text-ink">{progress.display} %</span>}>
      <ProgressBar
        percent={progress.percent}
        tone={progress.display === 100 ? 'done' : 'accent'}
        label={`Fortschritt von ${fullName(customer)}`}
      />
      <ol aria-label="Module" className="my-4 gap-8 last:mb-0 sm:columns-2">
        {modules.map((module) => (
          <ModuleLine key={module.id} module={module} />
        ))}
      </ol>
      {isCoach && (
        <>
          <div className="border-t border-hairline pt-2">
            <SavingCheckbox
              label="Alle Videos öffnen"
              hint="Dann ist kein Video des Pakets mehr gesperrt. Abgeschlossen wird dadurch nichts."
              checked={everythingOpen}
              onSave={(checked) =>
                saveChange(
                  api(updateCustomerPage, { params: customer, input: { everythingOpen: checked, programme } }),
                  customerCalls,
                )
              }
            />
          </div>
          <div className="mt-4 flex flex-wrap gap-2">
            <Button icon={ListChecks} disabled={modules.length === 0} onClick={() => setOpen('set')}>
              Fortschritt setzen
            </Button>
            <Button variant="quiet" icon={RotateCcw} onClick={() => setOpen('reset')}>
              Zurücksetzen
            </Button>
          </div>
        </>
      )}
      {open === 'set' && <SetProgressForm customer={customer} onClose={close} />}
      {open === 'reset' && (
        <Confirmation
          title="Fortschritt zurücksetzen?"
          onConfirm={() =>
            saveChange(
              api(resetProgress, { params: customer, input: { programme } }),
              customerCalls,
              'Der Fortschritt ist zurückgesetzt',
            )
          }
          onClose={close}
        >
          <p>
            {fullName(customer)} beginnt dann{customer.elsewhere.length > 0 && ` in „${customer.programmeName}“`} wieder
            beim ersten Video. Das lässt sich nicht rückgängig machen.
          </p>
          <p className="text-muted">Notizen, Laufzeit und 1:1-Calls bleiben.</p>
        </Confirmation>
      )}
    </Section>
  );
}
