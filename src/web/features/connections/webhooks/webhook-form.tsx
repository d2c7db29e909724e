import {
  createWebhook,
  eventTitles,
  listWebhooks,
  updateWebhook,
  webhookEvents,
  type Webhook,
  type WebhookEvent,
} from '../../../../contracts/connections/webhooks';
import type { Input } from '../../../../contracts/contract';
import { listAlerts } from '../../../../contracts/operations/alerts';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import type { Stale } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { CopyField } from '../../../ui/copy-field';
import { Checkbox, FieldError, TextField, verbatim } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';

export const webhookCalls: Stale = [listWebhooks, listAlerts];

const eventHints: Partial<Record<WebhookEvent, string>> = {
  'customer.enrolled': 'Durch Kauf, Anmeldung oder von dir. Ein Import meldet das nicht.',
  'access.ended': 'Auch am Ende der Laufzeit. Eine Pause zählt nicht.',
};

export function WebhookForm({ webhook, onClose }: { webhook?: Webhook; onClose: () => void }) {
  const { name = '', url = '', events = ['customer.enrolled'] } = webhook ?? {};
  const editing = useCallForm<Input<typeof createWebhook>>({
    schema: createWebhook.input,
    defaultValues: { name, url, events },
    async send(input) {
      const saving = webhook
        ? api(updateWebhook, { params: webhook, input: editing.changed(input) })
        : api(createWebhook, { input });
      await saveChange<unknown>(saving, webhookCalls);
      onClose();
    },
  });
  const { error: eventsError, ...eventField } = editing.field('events');

  return (
    <FormPopup title={webhook ? 'Webhook bearbeiten' : 'Neuer Webhook'} form={editing} onClose={onClose}>
      <TextField label="Name" placeholder="Newsletter" {...editing.field('name')} />
      <TextField
        label="Adresse"
        hint="Du bekommst sie bei Zapier, Make oder n8n. Dorthin gehen Name und E-Mail-Adresse deiner Kunden."
        inputMode="url"
        {...verbatim}
        {...editing.field('url')}
      />
      <fieldset>
        <legend className="text-compact font-semibold">Was wird gemeldet?</legend>
        {webhookEvents.map((event) => (
          <Checkbox key={event} label={eventTitles[event]} hint={eventHints[event]} value={event} {...eventField} />
        ))}
        <FieldError>{eventsError && 'Bitte wähle mindestens eines.'}</FieldError>
      </fieldset>
      {webhook && (
        <CopyField
          label="Signatur-Geheimnis"
          hint="Nur nötig, wenn der Empfänger prüfen soll, dass eine Meldung von dir kommt."
          value={webhook.secret}
          copied="Das Geheimnis ist kopiert"
        />
      )}
    </FormPopup>
  );
}
