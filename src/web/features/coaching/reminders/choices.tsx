import { chooseReminder, listReminders, type UnwantedKind } from '../../../../contracts/coaching/reminders';
import { api } from '../../../lib/api';
import { useCall } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { SavingCheckbox } from '../../../ui/saving-checkbox';
import { Section } from '../../../ui/section';
import { FailedQuery } from '../../../ui/states';

export const reminderNames: Record<UnwantedKind, string> = {
  call: 'Erinnerung vor dem Gruppencall',
  inactivity: 'Erinnerung nach 14 Tagen ohne Besuch',
  'term-end': 'Erinnerung vor dem Ende der Laufzeit',
  mailing: 'Rundmails mit Neuigkeiten und Angeboten',
};

export function ReminderChoices() {
  const query = useCall(listReminders);
  const choices = query.data;
  if (!choices && query.isError) return <FailedQuery query={query} />;
  if (!choices?.length) return null;
  return (
    <Section title="Erinnerungen per E-Mail" lead="Du entscheidest, woran wir dich erinnern.">
      {choices.map(({ kind, wanted }) => (
        <SavingCheckbox
          key={kind}
          label={reminderNames[kind]}
          checked={wanted}
          onSave={(checked) => saveChange(api(chooseReminder, { input: { kind, wanted: checked } }), [listReminders])}
        />
      ))}
    </Section>
  );
}
