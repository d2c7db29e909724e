import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useId, useMemo, useState } from 'react';
import { formatCallDay, formatter } from '../../../../common/german';
import { nameOfZone } from '../../../../common/own-zone';
import { ACADEMY_ZONE } from '../../../../common/time-zone';
import type { Slots } from '../../../../contracts/coaching/booking';
import { IconButton } from '../../../ui/button';
import { ChoiceTile } from '../../../ui/choice-tile';
import { formatSlotTime, formatWeekday, ownDayOf, ownZone, weeksOf, type OfferedDay } from './own-time';

const formatShortWeekday = formatter({ weekday: 'short', timeZone: 'UTC' });
const formatMonth = formatter({ month: 'long', timeZone: 'UTC' });
const formatMonthAndYear = formatter({ month: 'short', year: 'numeric', timeZone: 'UTC' });

function monthsOf(week: OfferedDay[]): string {
  // Across New Year each month needs its own year.
  if (week.at(0)?.date.slice(0, 4) !== week.at(-1)?.date.slice(0, 4))
    return [...new Set(week.map(({ date }) => formatMonthAndYear(date)))].join(' / ');
  const months = new Set(week.map(({ date }) => formatMonth(date)));
  return `${[...months].join(' / ')} ${week.at(-1)?.date.slice(0, 4) ?? ''}`;
}

const hasTimes = ({ times }: OfferedDay) => times.length > 0;

interface SlotPickerProps {
  slots: Slots;
  /** It opens at the day of this time, and otherwise at the first free one. */
  near?: string;
  value: string | undefined;
  onChange: (startsAt: string | undefined) => void;
}

/** A week of days and the chosen day's times, on her own clock. When a day has filled up, the next free one shows. */
export function SlotPicker({ slots, near, value, onChange }: SlotPickerProps) {
  const id = useId();
  const weeks = useMemo(() => weeksOf(slots.map(({ startsAt }) => startsAt)), [slots]);
  const [wanted, setWanted] = useState(near ? ownDayOf(near) : '');
  const free = weeks.flat().filter(hasTimes);
  const day = free.find(({ date }) => date >= wanted) ?? free.at(-1);
  const index = weeks.findIndex((days) => days.some((each) => each === day));
  const week = weeks[index];
  const first = day?.times[0];
  if (!week || !first) return null;
  const zoneName = ownZone() === ACADEMY_ZONE ? 'Berlin' : nameOfZone(ownZone(), first);

  function show(next: OfferedDay | undefined): void {
    if (!next) return;
    setWanted(next.date);
    onChange(undefined);
  }
  // A disabled button would drop the keyboard focus.
  const turn = (by: number) => ({
    'aria-disabled': !weeks[index + by],
    className: 'aria-disabled:pointer-events-none aria-disabled:opacity-40',
    onClick: () => show(weeks[index + by]?.find(hasTimes)),
  });

  return (
    <div>
      <div className="-mr-2 flex items-center">
        <p aria-live="polite" className="grow font-semibold">
          {monthsOf(week)}
        </p>
        <IconButton icon={ChevronLeft} label="Frühere Woche" {...turn(-1)} />
        <IconButton icon={ChevronRight} label="Spätere Woche" {...turn(1)} />
      </div>
      <div role="radiogroup" aria-label="Tag" className="grid grid-cols-[repeat(auto-fit,minmax(2.75rem,1fr))] gap-1.5">
        {week.map((each) => (
          <ChoiceTile
            key={each.date}
            name={`${id}-day`}
            aria-label={formatCallDay(each.date)}
            checked={each === day}
            disabled={!hasTimes(each)}
            onChange={() => show(each)}
          >
            <span className="py-2 text-center leading-snug">
              <span className="block text-sm font-normal">{formatShortWeekday(each.date)}</span>
              {Number(each.date.slice(8))}
            </span>
          </ChoiceTile>
        ))}
      </div>
      <p id={id} className="mt-4 mb-2 text-sm text-muted">
        Freie Zeiten am {formatWeekday(first)}, in deiner Zeitzone ({zoneName})
      </p>
      <div role="radiogroup" aria-labelledby={id} className="grid grid-cols-4 gap-1.5 sm:grid-cols-5">
        {day.times.map((time) => (
          <ChoiceTile
            key={time}
            name={`${id}-time`}
            aria-label={`${formatSlotTime(time)} Uhr`}
            checked={time === value}
            onChange={() => {
              setWanted(day.date);
              onChange(time);
            }}
          >
            {formatSlotTime(time)}
          </ChoiceTile>
        ))}
      </div>
    </div>
  );
}
