import type { PackageTerms } from '../../../../contracts/content/package-terms';
import { limits } from '../../../../common/limits';
import { monthCount } from '../../../lib/titles';
import { SelectField, TextField } from '../../../ui/field';

type Length = NonNullable<PackageTerms['length']>;

interface LengthFieldsProps {
  length: Length;
  hint?: string;
  hasError: boolean;
  onChange: (length: Length) => void;
}

const USUAL_DAYS = 30;
const WHILE_PAID_HINT = 'Für Mitgliedschaften: Eine Kündigung beendet den Zugang am letzten bezahlten Tag.';

function lengthOfChoice(choice: string): Length {
  if (choice === 'unlimited' || choice === 'while-paid') return { unit: choice, count: 0 };
  return choice === 'days' ? { unit: 'days', count: USUAL_DAYS } : { unit: 'months', count: Number(choice) };
}

export function LengthFields({ length: { unit, count }, hint, hasError, onChange }: LengthFieldsProps) {
  return (
    <>
      <SelectField
        label="Laufzeit"
        hint={unit === 'while-paid' ? `${WHILE_PAID_HINT} ${hint ?? ''}` : hint}
        value={unit === 'months' ? count : unit}
        onChange={({ target }) => onChange(lengthOfChoice(target.value))}
      >
        <option value="unlimited">Unbegrenzt</option>
        <option value="while-paid">Solange bezahlt</option>
        <option value="days">Eine Anzahl von Tagen</option>
        {Array.from({ length: limits.termMonths }, (_, index) => (
          <option key={index} value={index + 1}>
            {monthCount(index + 1)}
          </option>
        ))}
      </SelectField>
      {unit === 'days' && (
        <TextField
          label="Tage"
          name="length"
          inputMode="numeric"
          defaultValue={count}
          error={hasError ? `Bitte gib eine ganze Zahl von 1 bis ${limits.termDays} ein.` : undefined}
          onChange={({ target }) =>
            onChange({ unit, count: /^\s*\d{1,9}\s*$/.test(target.value) ? Number(target.value) : 0 })
          }
        />
      )}
    </>
  );
}
