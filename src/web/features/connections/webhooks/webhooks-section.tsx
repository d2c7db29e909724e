import { useQuery } from '@tanstack/react-query';
import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import {
  deleteWebhook,
  eventTitles,
  listWebhooks,
  resendUndelivered,
  testWebhook,
  updateWebhook,
  type Webhook,
} from '../../../../contracts/connections/webhooks';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { counted } from '../../../lib/formats';
import { keyOf } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { Badge } from '../../../ui/badge';
import { Button, IconButton } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { Notice } from '../../../ui/notice';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { Loaded, Skeleton } from '../../../ui/states';
import { MessageLog } from './message-log';
import { webhookCalls, WebhookForm } from './webhook-form';

function WebhookRow({ webhook }: { webhook: Webhook }) {
  const { id, name, url, events, on, undelivered } = webhook;
  const params = { id };
  const [popup, setPopup] = useState<'edit' | 'delete'>();
  const close = () => setPopup(undefined);
  const test = useAction(() =>
    saveChange(api(testWebhook, { params }), webhookCalls, 'Der Test geht raus. Das Ergebnis steht gleich darunter'),
  );
  const toggle = useAction(() => saveChange(api(updateWebhook, { params, input: { on: !on } }), webhookCalls));
  const resend = useAction(() =>
    saveChange(api(resendUndelivered, { params }), webhookCalls, 'Die Meldungen gehen noch einmal raus'),
  );
  const remove = () => saveChange(api(deleteWebhook, { params }), webhookCalls, 'Der Webhook ist gelöscht');

  return (
    <li className="flex flex-col gap-3 py-4">
      <div className="wrap-anywhere">
        <p className="font-semibold">
          {name} <Badge tone={on ? 'done' : 'neutral'}>{on ? 'An' : 'Aus'}</Badge>
        </p>{' '}
        <p className="text-sm text-muted">
          {new URL(url).host} · {events.map((event) => eventTitles[event]).join(', ')}
        </p>
      </div>
      {on && undelivered > 0 && (
        <Notice tone="warning">
          <p>{counted(undelivered, 'Meldung ist', 'Meldungen sind')} nicht angekommen.</p>
          <Button className="mt-2" pending={resend.pending} onClick={resend.run}>
            Jetzt noch einmal senden
          </Button>
        </Notice>
      )}
      <div className="flex flex-wrap gap-2">
        {on && (
          <Button pending={test.pending} onClick={test.run}>
            Test senden
          </Button>
        )}
        <Button aria-label={`Bearbeiten: ${name}`} onClick={() => setPopup('edit')}>
          Bearbeiten
        </Button>
        <Button variant="quiet" pending={toggle.pending} onClick={toggle.run}>
          {on ? 'Ausschalten' : 'Einschalten'}
        </Button>
        <IconButton icon={Trash2} label={`${name} löschen`} onClick={() => setPopup('delete')} />
      </div>
      {popup === 'edit' && <WebhookForm webhook={webhook} onClose={close} />}
      {popup === 'delete' && (
        <Confirmation title="Webhook löschen?" onConfirm={remove} onClose={close}>
          <p>„{name}“ erfährt dann nichts mehr. Auch die Meldungen, die noch warten, werden gelöscht.</p>
        </Confirmation>
      )}
    </li>
  );
}

export function WebhooksSection() {
  const [isAdding, setAdding] = useState(false);
  const query = useQuery({
    queryKey: keyOf(listWebhooks),
    queryFn: () => api(listWebhooks),
    gcTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.messages.some(({ status, problem }) => status === 'waiting' && !problem) ? 1000 : 15_000,
  });
  return (
    <Loaded query={query} placeholder={<Skeleton className="h-40" />}>
      {({ webhooks, messages }) => (
        <>
          <Section
            title="Webhooks"
            lead="Damit erfährt etwa dein Newsletter, wer dazukommt, etwas abschließt oder keinen Zugang mehr hat."
          >
            {webhooks.length > 0 && (
              <Rows aria-label="Webhooks" className="mb-2">
                {webhooks.map((webhook) => (
                  <WebhookRow key={webhook.id} webhook={webhook} />
                ))}
              </Rows>
            )}
            <Button icon={Plus} onClick={() => setAdding(true)}>
              Neuer Webhook
            </Button>
            {isAdding && <WebhookForm onClose={() => setAdding(false)} />}
          </Section>
          {messages.length > 0 && <MessageLog messages={messages} />}
        </>
      )}
    </Loaded>
  );
}
