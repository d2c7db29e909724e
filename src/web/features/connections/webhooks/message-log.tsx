import { Link } from 'react-router';
import { pathTo } from '../../../../common/paths';
import {
  eventTitles,
  MESSAGES_KEPT_DAYS,
  resendMessage,
  type MessageProblem,
  type WebhookMessage,
} from '../../../../contracts/connections/webhooks';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { formatMoment } from '../../../lib/formats';
import { saveChange } from '../../../lib/saving';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { ShowMore, useFirstFew } from '../../../ui/show-more';
import { webhookCalls } from './webhook-form';

const FIRST_SHOWN = 6;

const problemTexts: Record<MessageProblem, string> = {
  refused: 'Der Empfänger nimmt sie nicht an. Ist die Automation dort eingeschaltet?',
  unreachable: 'Unter der Adresse antwortet niemand.',
  'unknown-host': 'Diese Adresse gibt es nicht. Bitte prüfe die Schreibweise.',
  certificate: 'Die verschlüsselte Verbindung kam nicht zustande.',
  'private-address': 'Die Adresse führt nicht ins Internet, sondern in das eigene Netz des Servers.',
};

function StatusBadge({ status, problem }: WebhookMessage) {
  if (status === 'delivered') return <Badge tone="done">Zugestellt</Badge>;
  if (status === 'failed') return <Badge tone="danger">Nicht zugestellt</Badge>;
  return problem ? <Badge tone="warning">Wird wiederholt</Badge> : <Badge>Wartet</Badge>;
}

function MessageRow({ message }: { message: WebhookMessage }) {
  const { event, customer, createdAt, webhookName, problem, httpStatus, nextTryAt, body } = message;
  const resend = useAction(() =>
    saveChange(api(resendMessage, { params: message }), webhookCalls, 'Die Meldung geht noch einmal raus'),
  );
  return (
    <li className="pt-3">
      <p className="font-semibold wrap-anywhere">
        {eventTitles[event]}:{' '}
        {customer ? (
          <Link to={pathTo.customer(customer.id)} className="text-link">
            {customer.name}
          </Link>
        ) : (
          'Test'
        )}{' '}
        <StatusBadge {...message} />
      </p>{' '}
      {problem && (
        <p className="text-compact">
          {problemTexts[problem]}
          {httpStatus && ` (Status ${httpStatus})`}
          {nextTryAt && ` Nächster Versuch: ${formatMoment(nextTryAt)}`}
        </p>
      )}{' '}
      <details className="text-sm">
        <summary className="cursor-pointer pt-0.5 pb-3 wrap-anywhere text-muted">
          {formatMoment(createdAt)} · an {webhookName}
        </summary>
        <pre className="rounded-control bg-page p-3 text-tiny wrap-anywhere whitespace-pre-wrap">
          {JSON.stringify(JSON.parse(body), null, 2)}
        </pre>
        <Button className="my-3" pending={resend.pending} onClick={resend.run}>
          Noch einmal senden
        </Button>
      </details>
    </li>
  );
}

export function MessageLog({ messages }: { messages: WebhookMessage[] }) {
  const { list, shown, showRest } = useFirstFew('messages', messages, FIRST_SHOWN);
  return (
    <Section title="Was zuletzt gemeldet wurde" lead={`Die Meldungen bleiben ${MESSAGES_KEPT_DAYS} Tage gespeichert.`}>
      <Rows ref={list} aria-label="Gesendete Meldungen">
        {shown.map((message) => (
          <MessageRow key={message.id} message={message} />
        ))}
      </Rows>
      <ShowMore onClick={showRest}>Ältere anzeigen</ShowMore>
    </Section>
  );
}
