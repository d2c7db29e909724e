import { CalendarPlus, RotateCw, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { MOST_CALENDARS } from '../../../../common/calendar-problems';
import {
  listOwnCalendars,
  removeOwnCalendar,
  rereadOwnCalendars,
  type OwnCalendar,
} from '../../../../contracts/coaching/own-calendars';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { counted, formatMoment } from '../../../lib/formats';
import { ignoreMissing } from '../../../lib/ignore-missing';
import { refetch, useCall } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { hoursCalls } from '../../../lib/stale';
import { toast } from '../../../lib/toasts';
import { Button, IconButton } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { Notice } from '../../../ui/notice';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { Loaded, Skeleton } from '../../../ui/states';
import { CalendarForm } from './calendar-form';

function CalendarState({ calendar: { problem, isStale, busyCount } }: { calendar: OwnCalendar }) {
  if (!problem && !isStale)
    return (
      <Notice tone="done">
        Verbunden. {counted(busyCount, 'belegte Zeit', 'belegte Zeiten')} in den nächsten vier Wochen.
      </Notice>
    );
  return (
    <Notice tone="warning">
      {problem} {isStale ? 'Bis wir ihn wieder lesen können, kann niemand buchen.' : 'Noch gilt der letzte Stand.'}
    </Notice>
  );
}

async function reread(): Promise<void> {
  const calendars = await api(rereadOwnCalendars);
  if (calendars.some(({ problem }) => problem)) toast.error('Ein Kalender ließ sich nicht lesen');
  else toast.success('Die belegten Zeiten sind auf dem neuesten Stand');
  await refetch(...hoursCalls);
}

export function OwnCalendars() {
  const query = useCall(listOwnCalendars);
  const [isAdding, setAdding] = useState(false);
  const [removing, setRemoving] = useState<OwnCalendar>();
  const reading = useAction(reread);

  return (
    <Section
      title="Dein eigener Kalender"
      lead="Was dort belegt ist, kann niemand buchen. Wir sehen etwa alle 15 Minuten nach, und vor jeder Buchung."
    >
      <Loaded query={query} placeholder={<Skeleton className="h-11" />}>
        {(calendars) => (
          <>
            <Rows className="mb-1 empty:hidden">
              {calendars.map((calendar) => (
                <li key={calendar.id} className="py-3">
                  <div className="mb-2 flex items-center justify-between gap-2">
                    <div className="min-w-0">
                      <p className="font-semibold wrap-anywhere">{calendar.host}</p>
                      <p className="text-sm text-muted">Gelesen am {formatMoment(calendar.readAt)}</p>
                    </div>
                    <IconButton
                      icon={Trash2}
                      label={`Entfernen: ${calendar.host}`}
                      onClick={() => setRemoving(calendar)}
                    />
                  </div>
                  <CalendarState calendar={calendar} />
                </li>
              ))}
            </Rows>
            <div className="flex flex-wrap gap-2 max-sm:*:grow">
              {calendars.length > 0 && (
                <Button icon={RotateCw} pending={reading.pending} onClick={reading.run}>
                  Jetzt lesen
                </Button>
              )}
              {calendars.length < MOST_CALENDARS && (
                <Button icon={CalendarPlus} onClick={() => setAdding(true)}>
                  {calendars.length > 0 ? 'Weiterer Kalender' : 'Kalender verbinden'}
                </Button>
              )}
            </div>
          </>
        )}
      </Loaded>
      {isAdding && <CalendarForm onClose={() => setAdding(false)} />}
      {removing && (
        <Confirmation
          title="Kalender entfernen?"
          onConfirm={() =>
            saveChange(
              api(removeOwnCalendar, { params: removing }).catch(ignoreMissing),
              hoursCalls,
              'Der Kalender ist entfernt',
            )
          }
          onClose={() => setRemoving(undefined)}
        >
          <p>Wir vergessen seine Adresse und seine belegten Zeiten. Diese lassen sich dann wieder buchen.</p>
        </Confirmation>
      )}
    </Section>
  );
}
