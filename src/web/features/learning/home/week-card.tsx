import { clsx } from 'clsx';
import { useEffect, useState } from 'react';
import { dayOf } from '../../../../common/days';
import { formatCallDay } from '../../../../common/german';
import type { Home } from '../../../../contracts/office/dashboard';
import { useCoach } from '../../../lib/coach';
import { programmesOf } from '../../../lib/programmes';
import { useUser } from '../../../lib/session';
import { LocalTime } from '../../../ui/local-time';
import { HomeRow } from './home-row';
import { weekOf } from './week';

function DayMark({ day, isToday }: { day: string; isToday: boolean }) {
  const name = formatCallDay(day);
  return (
    <span
      className={clsx(
        'grid size-10 shrink-0 place-content-center rounded-full text-center text-xs leading-tight font-semibold',
        isToday ? 'bg-accent-tint text-accent' : 'bg-sunken text-muted',
      )}
    >
      <span aria-hidden>
        {name.slice(0, 2)}
        <br />
        {Number(day.slice(8))}.
      </span>
      <span className="sr-only">{name}: </span>
    </span>
  );
}

/** Her calls and the modules that open, in all her programmes. Nothing in a week that has none. */
export function WeekCard({ home }: { home: Home }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 60_000);
    return () => clearInterval(timer);
  }, []);
  const entries = weekOf(home, programmesOf(useUser()), useCoach().name, now);
  if (entries.length === 0) return null;
  return (
    <section className="min-w-0 card px-4 pt-4 pb-1 sm:px-6">
      <h2 className="text-xl">Deine Woche</h2>
      <ul aria-label="Deine Woche" className="divide-y divide-hairline">
        {entries.map(({ day, startsAt, title, note, to }, index) => (
          <HomeRow
            key={index}
            picture={<DayMark day={day} isToday={day === dayOf(now)} />}
            title={day === dayOf(now) ? `Heute: ${title}` : title}
            note={
              <>
                {note} <LocalTime time={startsAt} />
              </>
            }
            to={to}
          />
        ))}
      </ul>
    </section>
  );
}
