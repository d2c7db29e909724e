import { CalendarClock } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { addDays, addMonths, dayOf } from '../../../../common/days';
import { formatDay, formatter } from '../../../../common/german';
import { pacedDays } from '../../../../common/release';
import { listModules } from '../../../../contracts/content/catalog';
import type { Module, Pack } from '../../../../contracts/content/content';
import { clearReleases, paceModules } from '../../../../contracts/content/release';
import { listGroups } from '../../../../contracts/membership/groups';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { useCall } from '../../../lib/queries';
import { moduleTitle } from '../../../lib/titles';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { SelectField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { Notice } from '../../../ui/notice';
import { Loaded, Skeleton } from '../../../ui/states';
import { saveContent } from './edits';
import { packageNames } from './sharing';

const PACES = {
  1: 'Ein Modul pro Tag',
  7: 'Ein Modul pro Woche',
  14: 'Ein Modul alle zwei Wochen',
  28: 'Ein Modul alle vier Wochen',
};

const formatWeekday = formatter({
  weekday: 'short',
  day: '2-digit',
  month: '2-digit',
  year: 'numeric',
  timeZone: 'UTC',
});

function endsBefore({ length }: Pack, start: string, day: string): boolean {
  if (length.unit === 'months') return addMonths(start, length.count) < day;
  return length.unit === 'days' && addDays(start, length.count) < day;
}

interface PreviewProps {
  modules: Module[];
  packages: Pack[];
  start: string;
  everyDays: number;
}

function Preview({ modules, packages, start, everyDays }: PreviewProps) {
  const dayOfPlace = (index: number) => addDays(start, pacedDays(index, everyDays));
  const lastDayIn = (pack: Pack) =>
    dayOfPlace(modules.findLastIndex(({ id }) => pack.modules.some((each) => each.id === id)));
  const tooShort = packages.filter((pack) => !pack.archived && endsBefore(pack, start, lastDayIn(pack)));
  return (
    <>
      <ol
        aria-label="Vorschau der Termine"
        // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
        tabIndex={0}
        className="max-h-60 divide-y divide-hairline overflow-y-auto rounded-control border border-hairline px-3.5 text-compact"
      >
        {modules.map(({ id, name }, index) => (
          <li key={id} className="flex justify-between gap-3 py-2">
            <span className="min-w-0 hyphens-auto">{moduleTitle({ name, number: index + 1 })}</span>{' '}
            <span className="shrink-0 text-muted tabular-nums">{formatWeekday(dayOfPlace(index))}</span>
          </li>
        ))}
      </ol>
      <p className="text-sm text-muted">Das letzte Modul öffnet sich am {formatDay(dayOfPlace(modules.length - 1))}.</p>
      {tooShort.length > 0 && (
        <Notice tone="warning" className="text-sm!">
          Bei diesem Takt endet die Laufzeit von {packageNames(tooShort)}, bevor sich das letzte Modul öffnet.
        </Notice>
      )}
    </>
  );
}

/** `packages` are all those of one programme. */
function PaceForm({ programmeId, packages, onClose }: { programmeId: number; packages: Pack[]; onClose: () => void }) {
  const params = { id: programmeId };
  const allModules = useCall(listModules, undefined, { gcTime: 0 });
  const groups = useCall(listGroups, undefined, { gcTime: 0 }).data ?? [];
  const starting = groups.filter((group) => group.programmeId === programmeId && group.startsOn);
  const [today] = useState(() => dayOf(Date.now()));
  const [groupId, setGroupId] = useState(0);
  const [clearing, setClearing] = useState(false);
  const own = packages.flatMap(({ modules }) => modules);
  const hasRules = own.some(({ release }) => release);

  const { form, field, ...status } = useCallForm({
    schema: paceModules.input,
    defaultValues: {
      everyDays:
        Object.keys(PACES)
          .map(Number)
          .find((days) => days === own[1]?.release?.afterDays) ?? 7,
    },
    send: (input) => saveContent(api(paceModules, { params, input }), 'Die Termine sind festgelegt').then(onClose),
  });
  const everyDays = useWatch({ control: form.control, name: 'everyDays' });
  if (clearing) {
    return (
      <Confirmation
        title="Alle Termine entfernen?"
        onConfirm={() => saveContent(api(clearReleases, { params }), 'Die Termine sind entfernt')}
        onClose={onClose}
      >
        <p>Dann gilt nur noch die Reihenfolge. Wer auf ein Modul wartet, bekommt es sofort und behält es.</p>
      </Confirmation>
    );
  }

  return (
    <FormPopup
      title="Ein Modul pro Woche"
      lead="Gilt für alle Pakete dieses Programms, und für jede Person ab ihrem Start. Wer ein Modul schon erreicht hat, behält es."
      submitLabel="Termine festlegen"
      form={status}
      otherAction={
        hasRules ? (
          <Button variant="danger" onClick={() => setClearing(true)}>
            Alle Termine entfernen
          </Button>
        ) : undefined
      }
      onClose={onClose}
    >
      <SelectField label="Takt" {...field('everyDays', { valueAsNumber: true })}>
        {Object.entries(PACES).map(([days, label]) => (
          <option key={days} value={days}>
            {label}
          </option>
        ))}
      </SelectField>
      <div className="flex flex-col gap-2">
        {starting.length > 0 ? (
          <SelectField label="Vorschau für" value={groupId} onChange={({ target }) => setGroupId(Number(target.value))}>
            <option value={0}>einen Start heute</option>
            {starting.map(({ id, name, startsOn = today }) => (
              <option key={id} value={id}>
                {name} (ab {formatDay(startsOn)})
              </option>
            ))}
          </SelectField>
        ) : (
          <p className="text-compact font-semibold">Vorschau für einen Start heute</p>
        )}
        <Loaded query={allModules} placeholder={<Skeleton className="h-60" />}>
          {(modules) => (
            <Preview
              modules={modules.filter(({ id }) => own.some((module) => module.id === id))}
              packages={packages}
              start={starting.find(({ id }) => id === groupId)?.startsOn ?? today}
              everyDays={everyDays}
            />
          )}
        </Loaded>
      </div>
      {hasRules && <Notice className="text-sm!">Das ersetzt die bisherigen Termine dieser Module.</Notice>}
    </FormPopup>
  );
}

export function WeeklyRelease({ pack: { programmeId }, packages }: { pack: Pack; packages: Pack[] }) {
  const [editing, setEditing] = useState(false);
  return (
    <>
      <Button icon={CalendarClock} className="mb-2 w-full" onClick={() => setEditing(true)}>
        Ein Modul pro Woche
      </Button>
      {editing && (
        <PaceForm
          programmeId={programmeId}
          packages={packages.filter((each) => each.programmeId === programmeId)}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
