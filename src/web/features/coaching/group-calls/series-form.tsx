import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { formatRhythm } from '../../../../common/rhythm';
import { createSeries, deleteSeries, updateSeries } from '../../../../contracts/coaching/call-series';
import { getSchedule, type Schedule } from '../../../../contracts/coaching/group-calls';
import { day } from '../../../../contracts/fields';
import { api } from '../../../lib/api';
import { NOBODY } from '../../../lib/audiences';
import { useCallForm } from '../../../lib/forms';
import { cachedAnswer } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { scheduleCalls } from '../../../lib/stale';
import { AudiencePicker } from '../../../ui/audience-picker';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { SelectField, TextField, verbatim } from '../../../ui/field';
import { FieldPair } from '../../../ui/form';
import { FormPopup } from '../../../ui/form-popup';
import { Notice } from '../../../ui/notice';
import { ofMove, ofSeries, type Announcement } from './announcements';
import { LengthOptions } from './length-options';

export type ListedSeries = Schedule['series'][number];

interface SeriesFormProps {
  /** Absent for a new one. */
  series?: ListedSeries;
  onChanged: (announcement: Announcement) => void;
  onClose: () => void;
}

const USUAL_RHYTHMS = [1, 2, 3, 4, 6, 8];
const BLANK = { title: '', link: '', date: '', time: '19:00', minutes: 60, everyWeeks: 0 };

const nextOf = (series?: ListedSeries) => series?.upcoming.find(({ state }) => state !== 'cancelled');

/** Nothing, unless it is new or has other times. */
function newsOf(before: ListedSeries | undefined, saved: ListedSeries | undefined): Announcement | undefined {
  const [former, next] = [nextOf(before), nextOf(saved)];
  if (!saved || (before && formatRhythm(before) === formatRhythm(saved))) return undefined;
  if (!next) return former && { name: 'eventDeleted', values: { titel: saved.title }, audience: saved.audience };
  return former && saved.everyWeeks === 0 ? ofMove(former, next) : ofSeries(saved, next);
}

function DeleteConfirmation({
  series,
  onChanged,
  onClose,
  onDeleted,
}: Required<SeriesFormProps> & { onDeleted: () => void }) {
  const { id, title, audience, everyWeeks } = series;
  const hasTopics = [...series.upcoming, ...series.past].some(({ topics }) => topics.length > 0);
  async function confirm(): Promise<void> {
    await saveChange(api(deleteSeries, { params: { id } }), scheduleCalls, `„${title}“ ist gelöscht`);
    onDeleted();
    if (nextOf(series)) onChanged({ name: 'eventDeleted', values: { titel: title }, audience });
  }
  return (
    <Confirmation title={everyWeeks > 0 ? 'Reihe löschen?' : 'Termin löschen?'} onConfirm={confirm} onClose={onClose}>
      <p>
        „{title}“ verschwindet dann {everyWeeks > 0 && 'mit allen Terminen '}aus der Academy und aus abonnierten
        Kalendern. Aufzeichnungen bleiben.
      </p>
      {hasTopics && <p className="text-muted">Auch die Themenwünsche dazu werden gelöscht.</p>}
    </Confirmation>
  );
}

export function SeriesForm({ series: latest, onChanged, onClose }: SeriesFormProps) {
  // After a lost answer the page may show the change already, but the mail is still to be offered.
  const [series] = useState(latest);
  const [deleting, setDeleting] = useState(false);
  const { title, link, date, time, minutes, everyWeeks } = series ?? BLANK;
  const form = useCallForm({
    schema: createSeries.input,
    defaultValues: {
      title,
      link,
      date,
      time,
      minutes,
      everyWeeks,
      lastDay: series?.lastDay ?? null,
      audience: series?.audience ?? NOBODY,
    },
    async send(input) {
      const saving: Promise<{ id: number }> = series
        ? api(updateSeries, { params: { id: series.id }, input: form.changed(input) })
        : api(createSeries, { input });
      const { id } = await saveChange(saving, scheduleCalls);
      const news = newsOf(
        series,
        cachedAnswer(getSchedule)?.series.find((each) => each.id === id),
      );
      onClose();
      if (news) onChanged(news);
    },
  });
  const { control } = form.form;
  const audience = useController({ control, name: 'audience' });
  const [weeks = 0, firstDay, startTime, lastDay] = useWatch({
    control,
    name: ['everyWeeks', 'date', 'time', 'lastDay'],
  });
  const repeats = weeks > 0;
  const canBeSaid =
    repeats && startTime !== '' && [firstDay, lastDay || firstDay].every((each) => day.safeParse(each).success);

  return (
    <FormPopup
      title={series ? `${repeats ? 'Reihe' : 'Termin'} bearbeiten` : 'Weiteren Termin anlegen'}
      lead={!series && 'Zusätzlich zum wöchentlichen Gruppencall: einmalig oder als Reihe, für alle oder für einige.'}
      wide
      form={form}
      otherAction={
        series && (
          <Button variant="danger" icon={Trash2} className="sm:ml-auto" onClick={() => setDeleting(true)}>
            Löschen
          </Button>
        )
      }
      onClose={onClose}
    >
      <TextField label="Titel" placeholder="Zum Beispiel: Fragerunde" {...form.field('title')} />
      <FieldPair>
        <TextField
          label={repeats ? 'Erster Termin' : 'Datum'}
          type="date"
          hint={repeats && 'Er bestimmt auch den Wochentag.'}
          {...form.field('date')}
        />
        <TextField label="Uhrzeit" type="time" hint="Berliner Zeit" {...form.field('time')} />
        <SelectField label="Dauer" {...form.field('minutes', { valueAsNumber: true })}>
          <LengthOptions chosen={minutes} />
        </SelectField>
        {series?.everyWeeks !== 0 && (
          <SelectField label="Wiederholung" {...form.field('everyWeeks', { valueAsNumber: true })}>
            {!series && <option value={0}>Einmalig</option>}
            {[...new Set([...USUAL_RHYTHMS, everyWeeks || 1])].map((count) => (
              <option key={count} value={count}>
                {count === 1 ? 'Jede Woche' : `Alle ${count} Wochen`}
              </option>
            ))}
          </SelectField>
        )}
        {repeats && (
          <TextField
            label="Letzter Tag"
            type="date"
            hint="Bleibt er leer, läuft die Reihe weiter."
            {...form.field('lastDay', { setValueAs: (typed: string | null) => typed || null })}
          />
        )}
      </FieldPair>
      {canBeSaid && <Notice>{formatRhythm({ date: firstDay, time: startTime, everyWeeks: weeks, lastDay })}</Notice>}
      <TextField
        label="Link zur Videokonferenz"
        hint="Ihn sehen nur die, für die der Termin ist. Du kannst ihn auch später eintragen."
        inputMode="url"
        {...verbatim}
        {...form.field('link')}
      />
      <AudiencePicker
        name="audience"
        value={audience.field.value}
        onChange={audience.field.onChange}
        error={audience.fieldState.error?.message}
      />
      {series && deleting && (
        <DeleteConfirmation
          series={latest ?? series}
          onChanged={onChanged}
          onClose={() => setDeleting(false)}
          onDeleted={onClose}
        />
      )}
    </FormPopup>
  );
}
