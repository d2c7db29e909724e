import type { ChosenPeople, Mailing } from '../../../../contracts/messaging/outbox';
import { NOBODY, useAudienceChoices } from '../../../lib/audiences';
import { counted } from '../../../lib/formats';
import { today } from '../../../lib/term';
import { AudiencePicker } from '../../../ui/audience-picker';
import { FieldError, SelectField } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { PackageOptions } from '../../../ui/package-options';

interface RecipientsFieldProps<To = Exclude<Mailing['to'], number>> {
  value: To;
  onChange: (to: Mailing['to']) => void;
  error?: string;
  /** The server sends news of a call only to those who have it. */
  announces?: string;
}

/** A package's label is trimmed, so none can be this. */
const CHOSEN = ' chosen';

const WAITING_ARE_CHOSEN = 'Eine Gruppe, die noch wartet, erreichst du nur, wenn du sie eigens auswählst.';
const WAITING_HAVE_NO_CALLS = 'Einer Gruppe, die noch wartet, schreibst du unter „E-Mails“.';

type AudienceFieldProps = RecipientsFieldProps<Exclude<Mailing['to'], number | ChosenPeople>>;

function AudienceField({ value, onChange, error, announces }: AudienceFieldProps) {
  const { choices, hasProgrammesOrGroups, hasSeveralAudiences } = useAudienceChoices();
  const isChosen = typeof value !== 'string';
  const isForSome = announces !== undefined && (hasSeveralAudiences || announces.includes('_'));
  const isGroupWaiting = choices?.groups.some(({ startsOn = '' }) => startsOn > today());
  const forWaiting = announces ? WAITING_HAVE_NO_CALLS : WAITING_ARE_CHOSEN;
  return (
    <>
      <SelectField
        label="An"
        name="to"
        hint={`Jede Person bekommt eine eigene E-Mail. Wer gerade pausiert oder keinen Zugang hat, bekommt keine. ${isGroupWaiting ? forWaiting : ''}`.trim()}
        error={isChosen ? undefined : error}
        value={isChosen ? CHOSEN : value}
        onChange={({ target }) => onChange(target.value === CHOSEN ? NOBODY : target.value)}
      >
        <option value="active">
          {isForSome ? 'Alle aktiven Kunden, für die dieser Call ist' : 'Alle aktiven Kunden'}
        </option>
        {(hasProgrammesOrGroups || isChosen) && (
          <option value={CHOSEN}>Bestimmte Programme, Pakete oder Gruppen</option>
        )}
        <PackageOptions prefix="Aktive Kunden in " chosen={isChosen || value === 'active' ? undefined : value} />
      </SelectField>
      {isChosen && <AudiencePicker legend="An wen genau?" value={value} onChange={onChange} error={error} forMail />}
      {error && announces && isGroupWaiting && <Notice>{WAITING_HAVE_NO_CALLS}</Notice>}
    </>
  );
}

export function RecipientsField({ value, ...field }: RecipientsFieldProps) {
  if (typeof value === 'string' || !('people' in value)) return <AudienceField value={value} {...field} />;
  return (
    <div className="rounded-control bg-page px-4 py-3">
      <p className="font-semibold">{value.name}</p>
      <p className="text-sm text-muted">
        {counted(value.people.length, 'Person', 'Personen')}. Jede bekommt eine eigene E-Mail.
      </p>
      <FieldError>{field.error}</FieldError>
    </div>
  );
}
