import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { availability, saveAvailability, type Availability } from '../../../../contracts/coaching/booking';
import { validate, type FieldErrors } from '../../../../contracts/failures';
import { api } from '../../../lib/api';
import { ApiError } from '../../../lib/api-error';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { showSaved } from '../../../lib/saving';
import { hoursCalls } from '../../../lib/stale';
import { today } from '../../../lib/term';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { DraftNotice } from '../../../ui/draft-notice';
import { SelectField, TextField, verbatim } from '../../../ui/field';
import { FieldPair, Form, FormActions, SubmitButton } from '../../../ui/form';
import { Section } from '../../../ui/section';
import { DaysOff } from './days-off';
import { MissingDetails } from './missing-details';
import { FURTHER_RULES, rules, type RuleName } from './rules';
import { WeeklyHours } from './weekly-hours';

const withoutPastDays = (saved: Availability): Availability => ({
  ...saved,
  daysOff: saved.daysOff.filter(({ to }) => to >= today()),
});

const IS_ON = 'Gespeichert. Deine Kunden buchen zu diesen Zeiten.';
const IS_OFF = 'Gespeichert. Ohne Zeiten bucht niemand in der Academy.';

export function HoursForm({ saved }: { saved: Availability }) {
  const [isSwitchingOff, setSwitchingOff] = useState(false);
  // The form shows by itself only what the server says of a single field, and not of a row in a list.
  const [refused, setRefused] = useState<FieldErrors>({});

  async function save(input: Pick<Availability, 'minutes' | 'windows'>): Promise<void> {
    const answer = await api(saveAvailability, { input }).catch((error: unknown) => {
      if (error instanceof ApiError) setRefused(error.fields);
      throw error;
    });
    setRefused({});
    form.reset(withoutPastDays(answer));
    await showSaved(hoursCalls, answer.windows.length > 0 ? IS_ON : IS_OFF);
  }

  const { form, field, changed, ...status } = useCallForm({
    schema: availability,
    defaultValues: withoutPastDays(saved),
    // The call always takes these two. Unless she has changed them here, the latest known ones stay.
    send: (values): Promise<void> => save({ minutes: saved.minutes, windows: saved.windows, ...changed(values) }),
  });
  const { control } = form;
  const draft = useDraft('hours', form);
  const values = useWatch({ control }) as Availability;
  const windows = useController({ control, name: 'windows' }).field;
  const daysOff = useController({ control, name: 'daysOff' }).field;
  const faults = { ...refused, ...(form.formState.isSubmitted && validate(availability, values).fields) };

  function changeWindows(entered: Availability['windows']): void {
    setRefused({});
    windows.onChange(entered);
  }

  function choice(name: RuleName) {
    const { usual, describe, ...texts } = rules[name];
    const options = [...new Set([...usual, saved[name], values[name]])].sort((a, b) => a - b);
    return (
      <SelectField key={name} {...texts} {...field(name, { valueAsNumber: true })}>
        {options.map((value) => (
          <option key={value} value={value}>
            {describe(value)}
          </option>
        ))}
      </SelectField>
    );
  }

  return (
    <>
      <Form onSubmit={status.onSubmit} autoComplete="off" className="min-w-0 max-sm:gap-4">
        <DraftNotice draft={draft} />
        <Section title="Wann hast du Zeit?" aside="Berliner Zeit" lead="Deine Gruppencalls halten wir von selbst frei.">
          <div className="flex flex-col gap-5">
            <WeeklyHours windows={windows.value} faults={faults} onChange={changeWindows} />
            <FieldPair>
              {choice('minutes')}
              <TextField
                label="Link zum Call"
                inputMode="url"
                hint="Etwa dein Zoom-Raum. Bleibt das Feld leer, gilt der Link deines Gruppencalls."
                {...verbatim}
                {...field('meetingUrl')}
              />
            </FieldPair>
            {windows.value.length > 0 && <MissingDetails meetingUrl={values.meetingUrl} />}
          </div>
        </Section>
        <DaysOff ranges={daysOff.value} faults={faults} onChange={daysOff.onChange} />
        <details className="group card">
          <summary className="flex cursor-pointer list-none items-center gap-4 rounded-card p-5 sm:p-6">
            <span className="min-w-0 grow">
              <span className="block font-serif text-xl">Weitere Regeln</span>
              <span className="mt-1 block text-compact text-muted">
                {FURTHER_RULES.map((name) => rules[name].describe(values[name])).join(' · ')}
              </span>
            </span>
            <ChevronDown size={20} className="text-muted group-open:rotate-180" />
          </summary>
          <div className="px-5 pb-5 sm:px-6 sm:pb-6">
            <FieldPair>{FURTHER_RULES.map(choice)}</FieldPair>
          </div>
        </details>
        <FormActions unsaved={status.unsaved}>
          <SubmitButton pending={status.pending}>Zeiten speichern</SubmitButton>
          {saved.windows.length > 0 && !status.unsaved && (
            <Button variant="quiet" onClick={() => setSwitchingOff(true)}>
              Buchung ausschalten
            </Button>
          )}
        </FormActions>
      </Form>
      {isSwitchingOff && (
        <Confirmation
          title="Buchung ausschalten?"
          onConfirm={() => save({ minutes: saved.minutes, windows: [] })}
          onClose={() => setSwitchingOff(false)}
        >
          <p>Deine Wochenzeiten werden gelöscht. Hast du einen Buchungslink, sehen deine Kunden wieder ihn.</p>
          <p className="text-muted">Gebuchte Calls, deine Regeln und dein Kalender bleiben.</p>
        </Confirmation>
      )}
    </>
  );
}
