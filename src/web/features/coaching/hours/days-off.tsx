import { Plus } from 'lucide-react';
import { addDays } from '../../../../common/days';
import type { Availability } from '../../../../contracts/coaching/booking';
import type { FieldErrors } from '../../../../contracts/failures';
import { today } from '../../../lib/term';
import { Button } from '../../../ui/button';
import { Section } from '../../../ui/section';
import { RangeInputs } from './range-inputs';

type Ranges = Availability['daysOff'];

interface DaysOffProps {
  ranges: Ranges;
  faults: FieldErrors;
  onChange: (ranges: Ranges) => void;
}

export function DaysOff({ ranges, faults, onChange }: DaysOffProps) {
  function change(before: Ranges[number], { from, to }: Ranges[number]): void {
    // A single day stays a single day while she picks it.
    const follows = from !== before.from && before.to === before.from;
    onChange(ranges.map((each) => (each === before ? { from, to: follows ? from : to } : each)));
  }
  function add(): void {
    const tomorrow = addDays(today(), 1);
    onChange([...ranges, { from: tomorrow, to: tomorrow }]);
  }
  return (
    <Section title="Freie Tage" lead="Für Urlaub und Feiertage. Calls, die schon gebucht sind, bleiben bestehen.">
      <div className="flex flex-col items-start gap-4">
        {ranges.map((range, index) => (
          <RangeInputs
            key={index}
            type="date"
            label={`${index + 1}. Auszeit`}
            name={`daysOff.${index}`}
            range={range}
            faults={faults}
            onChange={(changed) => change(range, changed)}
            onRemove={() => onChange(ranges.filter((each) => each !== range))}
          />
        ))}
        <Button icon={Plus} onClick={add}>
          Freie Tage eintragen
        </Button>
      </div>
    </Section>
  );
}
