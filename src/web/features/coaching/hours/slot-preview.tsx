import { Link } from 'react-router';
import { dayOf } from '../../../../common/days';
import { formatCallDay, formatCallTime } from '../../../../common/german';
import { groupBy } from '../../../../common/group-by';
import { pathTo } from '../../../../common/paths';
import { listSlots, type Availability } from '../../../../contracts/coaching/booking';
import { listOwnCalendars } from '../../../../contracts/coaching/own-calendars';
import { counted } from '../../../lib/formats';
import { useCall } from '../../../lib/queries';
import { Notice } from '../../../ui/notice';
import { NoRows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { Loaded, Skeleton } from '../../../ui/states';

const DAYS_SHOWN = 4;

function Slots({ slots }: { slots: { startsAt: string }[] }) {
  const isStale = useCall(listOwnCalendars).data?.some((calendar) => calendar.isStale);
  const days = [...groupBy(slots, ({ startsAt }) => dayOf(startsAt))];
  if (days.length === 0)
    return (
      <Notice tone="warning">
        {isStale
          ? 'Solange sich dein Kalender nicht lesen lässt, bieten wir keine Zeiten an.'
          : 'Gerade ist nichts frei. Deine Zeiten sind belegt, fallen auf freie Tage oder liegen zu weit im Voraus.'}
      </Notice>
    );
  return (
    <div className="flex flex-col gap-3.5">
      {days.slice(0, DAYS_SHOWN).map(([day, ofDay]) => (
        <div key={day}>
          <h3 className="font-sans text-compact font-semibold">{formatCallDay(day)}</h3>
          <ul aria-label={formatCallDay(day)} className="mt-1.5 flex flex-wrap gap-1.5">
            {ofDay.map(({ startsAt }) => (
              <li key={startsAt} className="rounded-full bg-sunken px-3 py-1 text-sm font-medium tabular-nums">
                {formatCallTime(startsAt)}
              </li>
            ))}
          </ul>
        </div>
      ))}
      <p className="text-sm text-muted">
        Insgesamt {counted(slots.length, 'freie Zeit', 'freie Zeiten')} an {counted(days.length, 'Tag', 'Tagen')}.
      </p>
    </div>
  );
}

export function SlotPreview({ saved }: { saved: Availability }) {
  const slots = useCall(listSlots);
  if (saved.windows.length === 0)
    return (
      <Section title="Nächste freie Zeiten">
        <NoRows>
          Sobald du Zeiten gespeichert hast, siehst du sie hier. Bis dahin gilt dein{' '}
          <Link to={pathTo.settings('links')} className="text-link">
            Buchungslink
          </Link>
          , falls du einen hast.
        </NoRows>
      </Section>
    );
  return (
    <Section title="Nächste freie Zeiten" lead="Nach dem, was du gespeichert hast.">
      <Loaded query={slots} placeholder={<Skeleton className="h-72" />}>
        {(data) => <Slots slots={data} />}
      </Loaded>
    </Section>
  );
}
