import { Plus } from 'lucide-react';
import { weekdays } from '../../../../common/german';
import type { Availability } from '../../../../contracts/coaching/booking';
import type { FieldErrors } from '../../../../contracts/failures';
import { IconButton } from '../../../ui/button';
import { Checkbox } from '../../../ui/field';
import { RangeInputs } from './range-inputs';

type Windows = Availability['windows'];

const AFTERNOON = { from: '14:00', to: '17:00' };
const MORNING = { from: '09:00', to: '12:00' };
const EVENING = { from: '18:00', to: '20:00' };

/** A usual time of day that the day does not have yet. */
const furtherHours = (taken: Windows) =>
  [AFTERNOON, MORNING, EVENING].find(({ from, to }) => taken.every((each) => each.to <= from || each.from >= to)) ?? {
    from: '',
    to: '',
  };

interface WeeklyHoursProps {
  windows: Windows;
  faults: FieldErrors;
  onChange: (windows: Windows) => void;
}

export function WeeklyHours({ windows, faults, onChange }: WeeklyHoursProps) {
  function dayRow(day: string, weekday: number) {
    const own = windows.filter((each) => each.weekday === weekday);
    const add = (hours: { from: string; to: string }) => onChange([...windows, { ...hours, weekday }]);
    const keep = (kept: (window: Windows[number]) => boolean) => onChange(windows.filter(kept));
    return (
      <li
        key={day}
        className="grid grid-cols-[minmax(0,1fr)_auto] items-start py-1.5 sm:grid-cols-[9rem_minmax(0,1fr)_auto]"
      >
        <Checkbox
          label={day}
          checked={own.length > 0}
          // A further day begins with the hours that she has entered last.
          onChange={({ target }) =>
            target.checked ? add(windows.at(-1) ?? AFTERNOON) : keep((each) => each.weekday !== weekday)
          }
        />
        <div className="flex flex-col gap-2 empty:hidden max-sm:order-last max-sm:col-span-2 max-sm:pb-1.5">
          {own.map((window, place) => (
            <RangeInputs
              key={place}
              type="time"
              label={place === 0 ? day : `${day}, ${place + 1}. Zeit`}
              name={`windows.${windows.indexOf(window)}`}
              range={window}
              faults={faults}
              onChange={(hours) => onChange(windows.map((each) => (each === window ? { ...hours, weekday } : each)))}
              onRemove={own.length > 1 ? () => keep((each) => each !== window) : undefined}
            />
          ))}
        </div>
        {own.length > 0 && (
          <IconButton icon={Plus} label={`Weitere Zeit am ${day}`} onClick={() => add(furtherHours(own))} />
        )}
      </li>
    );
  }
  return (
    <ul aria-label="Wochentage" className="divide-y divide-hairline border-y border-hairline">
      {weekdays.map((day, index) => dayRow(day, index + 1))}
    </ul>
  );
}
