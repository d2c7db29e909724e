import type { Audience } from '../../../../contracts/membership/audience';
import { NOBODY, useAudienceChoices } from '../../../lib/audiences';
import { AudiencePicker } from '../../../ui/audience-picker';
import { SelectField } from '../../../ui/field';

interface RecordingAudienceProps {
  /** Null for the packages that include calls. */
  value: Audience | null;
  onChange: (audience: Audience | null) => void;
  label?: string;
  error?: string;
  className?: string;
}

/** Not shown while all customers have the same recordings. */
export function RecordingAudienceField({
  value,
  onChange,
  label = 'Sichtbar für',
  error,
  className,
}: RecordingAudienceProps) {
  const { hasSeveralAudiences, describe } = useAudienceChoices();
  if (!hasSeveralAudiences && !value) return null;
  return (
    <>
      <SelectField
        label={label}
        hint={!value && `Zurzeit: ${describe()}.`}
        className={className}
        value={value ? 'chosen' : 'included'}
        onChange={({ target }) => onChange(target.value === 'chosen' ? NOBODY : null)}
      >
        <option value="included">Alle Pakete mit Gruppencalls</option>
        <option value="chosen">Bestimmte Programme, Pakete oder Gruppen</option>
      </SelectField>
      {value && (
        <div className={className}>
          <AudiencePicker name="audience" value={value} onChange={onChange} error={error} />
        </div>
      )}
    </>
  );
}

export function RecordingAudienceNote({ audience }: { audience: Audience }) {
  return <p className="mt-2 text-sm text-muted">Nur für {useAudienceChoices().describe(audience)}</p>;
}
