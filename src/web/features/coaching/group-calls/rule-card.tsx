import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { formatAppointment, formatWeekly, weekdays } from '../../../../common/german';
import { callRule, getSchedule, saveCallRule, type CallRule } from '../../../../contracts/coaching/group-calls';
import { api } from '../../../lib/api';
import { useAudienceChoices } from '../../../lib/audiences';
import { useCallForm } from '../../../lib/forms';
import { cachedAnswer } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { scheduleCalls } from '../../../lib/stale';
import { Button } from '../../../ui/button';
import { SelectField, TextField } from '../../../ui/field';
import { FieldPair } from '../../../ui/form';
import { FormPopup } from '../../../ui/form-popup';
import { InfoCard } from '../../../ui/info-card';
import { Notice } from '../../../ui/notice';
import type { Announcement } from './announcements';
import { LengthOptions } from './length-options';

interface RuleProps {
  rule: CallRule;
  onChanged: (announcement: Announcement) => void;
}

function RuleForm({ rule: latest, onChanged, onClose }: RuleProps & { onClose: () => void }) {
  // After a lost answer the page may show the new rule already, but the mail is still to be offered.
  const [rule] = useState(latest);
  const form = useCallForm({
    schema: callRule,
    defaultValues: rule,
    async send(values) {
      const saved: CallRule = await saveChange(api(saveCallRule, { input: form.changed(values) }), scheduleCalls);
      const nextCall = cachedAnswer(getSchedule)?.upcoming.find(({ state }) => state !== 'cancelled');
      onClose();
      if (formatWeekly(saved) === formatWeekly(rule)) return;
      onChanged({
        name: 'callRuleChanged',
        announces: 'rule',
        values: { regel: formatWeekly(saved), nächster: nextCall ? formatAppointment(nextCall.startsAt) : '…' },
      });
    },
  });
  return (
    <FormPopup title="Wöchentlicher Termin" form={form} onClose={onClose}>
      <FieldPair>
        <SelectField label="Wochentag" {...form.field('weekday', { valueAsNumber: true })}>
          {weekdays.map((name, index) => (
            <option key={name} value={index + 1}>
              {name}
            </option>
          ))}
        </SelectField>
        <TextField label="Uhrzeit" type="time" hint="Berliner Zeit" {...form.field('time')} />
      </FieldPair>
      <SelectField
        label="Dauer"
        hint="So lange steht der Call im Kalender und auf dem Dashboard."
        {...form.field('minutes', { valueAsNumber: true })}
      >
        <LengthOptions chosen={rule.minutes} />
      </SelectField>
      <Notice>
        Ein verschobener Call behält seinen Termin. In einer Woche mit Absage fällt auch der neue Termin aus.
      </Notice>
    </FormPopup>
  );
}

export function RuleCard({ rule, onChanged }: RuleProps) {
  const [editing, setEditing] = useState(false);
  const { hasSeveralAudiences, describe } = useAudienceChoices();
  return (
    <InfoCard
      eyebrow="Jede Woche"
      title={formatWeekly(rule)}
      actions={
        <Button icon={Pencil} onClick={() => setEditing(true)}>
          Wochentermin ändern
        </Button>
      }
    >
      <p>{rule.minutes} Minuten, Berliner Zeit. Themenwünsche kommen bis 24 Stunden vorher bei dir an.</p>
      {hasSeveralAudiences && <p>Für {describe()}. Das legst du beim Paket fest.</p>}
      {editing && <RuleForm rule={rule} onChanged={onChanged} onClose={() => setEditing(false)} />}
    </InfoCard>
  );
}
