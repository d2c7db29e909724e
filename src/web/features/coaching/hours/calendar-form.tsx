import { ChevronDown } from 'lucide-react';
import { addOwnCalendar } from '../../../../contracts/coaching/own-calendars';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { saveChange } from '../../../lib/saving';
import { hoursCalls } from '../../../lib/stale';
import { TextField, verbatim } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { Notice } from '../../../ui/notice';

const stepsAt = {
  Google: [
    'Öffne Google Kalender am Computer, dann das Zahnrad und „Einstellungen“.',
    'Wähle links deinen Kalender und „Kalender integrieren“.',
    'Kopiere die „Privatadresse im iCal-Format“.',
  ],
  'Apple (iCloud)': [
    'Tippe in der Kalender-App auf „Kalender“ und dann auf das ⓘ neben deinem Kalender.',
    'Schalte „Öffentlicher Kalender“ ein. Lesen kann ihn dann, wer den Link kennt.',
    'Tippe auf „Link teilen“ und „Kopieren“.',
  ],
  Outlook: [
    'Öffne Outlook im Browser, dann das Zahnrad, „Kalender“ und „Freigegebene Kalender“.',
    'Wähle unter „Kalender veröffentlichen“ deinen Kalender. Es genügt, wenn man sieht, wann du beschäftigt bist.',
    'Kopiere den ICS-Link, nicht den HTML-Link.',
  ],
};

export function CalendarForm({ onClose }: { onClose: () => void }) {
  const form = useCallForm({
    schema: addOwnCalendar.input,
    defaultValues: { address: '' },
    send: (input) =>
      saveChange(api(addOwnCalendar, { input }), hoursCalls, 'Dein Kalender ist verbunden').then(onClose),
  });
  return (
    <FormPopup
      title="Kalender verbinden"
      lead="Wir merken uns nur, wann du beschäftigt bist: keine Titel, keine Orte, keine Namen."
      submitLabel="Verbinden"
      form={form}
      onClose={onClose}
    >
      <TextField
        label="iCal-Adresse deines Kalenders"
        inputMode="url"
        hint="Sie ist geheim wie ein Passwort. Wir zeigen sie danach nicht mehr an."
        {...verbatim}
        {...form.field('address')}
      />
      <div className="divide-y divide-hairline border-y border-hairline">
        {Object.entries(stepsAt).map(([provider, steps]) => (
          <details key={provider} name="provider" className="group">
            <summary className="flex min-h-11 cursor-pointer list-none items-center justify-between gap-3 text-compact font-semibold">
              So findest du sie bei {provider}
              <ChevronDown size={18} className="text-muted group-open:rotate-180" />
            </summary>
            <ol className="flex list-decimal flex-col gap-1 pb-3 pl-5 text-compact text-muted">
              {steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
          </details>
        ))}
      </div>
      <Notice>
        Was im Kalender als „frei“ oder „verfügbar“ steht, bleibt buchbar. Bei ganztägigen Terminen ist das oft
        voreingestellt: Stell deinen Urlaub auf „beschäftigt“, oder trag ihn hier als freie Tage ein.
      </Notice>
    </FormPopup>
  );
}
