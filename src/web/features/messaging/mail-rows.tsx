import { RotateCw, Send } from 'lucide-react';
import { useState } from 'react';
import { getAcademyStatus } from '../../../contracts/office/dashboard';
import {
  discardMail,
  getMail,
  resendMail,
  type ListedMail,
  type MailStatus,
} from '../../../contracts/messaging/outbox';
import { useAction } from '../../lib/actions';
import { api } from '../../lib/api';
import { formatMoment } from '../../lib/formats';
import { refetch, useCall } from '../../lib/queries';
import { mailCalls } from '../../lib/stale';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { MailPreview } from '../../ui/mail-preview';
import { Popup } from '../../ui/modal';
import { Notice } from '../../ui/notice';
import { Rows } from '../../ui/rows';
import { Loaded, Skeleton } from '../../ui/states';
import { showMailed } from '../../lib/mail-receipt';
import { toast } from '../../lib/toasts';
import { problems } from './problems';

const states = {
  queued: { label: 'Wartet', tone: 'neutral' },
  sent: { label: 'Gesendet', tone: 'done' },
  written: { label: 'Kein Mailserver', tone: 'warning' },
  dropped: { label: 'Verworfen', tone: 'neutral' },
  failed: { label: 'Fehlgeschlagen', tone: 'danger' },
  unconfirmed: { label: 'Unbestätigt', tone: 'warning' },
} as const;

const explanations: Partial<Record<MailStatus, string>> = {
  written: 'Sie wurde nicht zugestellt, weil kein Mailserver eingetragen war.',
  dropped: 'Sie wurde nicht gesendet, weil sie überholt war oder du sie verworfen hast.',
  unconfirmed:
    'Das Senden wurde unterbrochen, vielleicht ist sie trotzdem angekommen. Damit sie nicht doppelt ankommt, senden wir sie nicht noch einmal.',
};

async function resend(id: number): Promise<void> {
  const { mail } = await api(resendMail, { params: { id } });
  if (mail.queued === 0) toast.notice('Diese E-Mail ist inzwischen gesendet oder verworfen');
  // The server's state is that of the attempt before this one.
  else if (mail.serverState === 'failing') toast.notice('Wir versuchen es jetzt noch einmal');
  else return showMailed(mailCalls, mail);
  await refetch(...mailCalls);
}

async function discard(id: number): Promise<void> {
  await api(discardMail, { params: { id } });
  const { status } = await api(getMail, { params: { id } });
  if (status === 'dropped') toast.success('Die E-Mail ist verworfen');
  else toast.error('Diese E-Mail wartet nicht mehr und ließ sich deshalb nicht verwerfen');
  await refetch(...mailCalls);
}

function MailPopup({ mail, onClose }: { mail: ListedMail; onClose: () => void }) {
  const explanation = explanations[mail.status];
  const hasServer = useCall(getAcademyStatus).data?.mail.delivery !== 'files';
  const send = useAction(() => resend(mail.id).then(onClose));
  return (
    <Popup title="E-Mail" wide onClose={onClose}>
      <div className="flex flex-col gap-4">
        {explanation && <Notice>{explanation}</Notice>}
        {mail.detail && (
          <Notice tone="warning">
            Die technische Meldung: <span lang="en">{mail.detail}</span>
          </Notice>
        )}
        {mail.status === 'written' && hasServer && (
          <Button icon={Send} pending={send.pending} onClick={send.run} className="sm:self-start">
            Jetzt senden
          </Button>
        )}
        <Loaded query={useCall(getMail, { id: mail.id })} placeholder={<Skeleton className="h-72" />}>
          {(written) => <MailPreview mail={written} toCoach={written.toCoach} />}
        </Loaded>
      </div>
    </Popup>
  );
}

function DeliveryProblem({ mail: { id, status, problem } }: { mail: ListedMail }) {
  const retry = useAction(() => resend(id));
  const drop = useAction(() => discard(id));
  if (!problem || (status !== 'queued' && status !== 'failed')) return null;
  return (
    <div className="relative mt-1 flex flex-wrap items-center gap-x-1.5 gap-y-2">
      <p className="mr-auto text-sm font-medium text-warning">
        {problems[problem]} {status === 'queued' && problem !== 'login' && 'Wir versuchen es weiter.'}
      </p>
      <Button icon={RotateCw} pending={retry.pending} onClick={retry.run}>
        Erneut senden
      </Button>
      <Button variant="quiet" pending={drop.pending} onClick={drop.run}>
        Verwerfen
      </Button>
    </div>
  );
}

export function MailRows({
  label,
  mails,
  knownAddress,
}: {
  label: string;
  mails: ListedMail[];
  /** An address that the page shows anyway. */
  knownAddress?: string;
}) {
  const [open, setOpen] = useState<ListedMail>();
  return (
    <Rows aria-label={label}>
      {mails.map((mail) => (
        <li key={mail.id} className="py-2.5">
          <button
            type="button"
            className="group flex min-h-11 w-full items-center justify-between gap-x-3 gap-y-1 rounded-md text-left max-sm:flex-wrap"
            onClick={() => setOpen(mail)}
          >
            <span className="min-w-0 max-sm:w-full">
              <span className="block truncate font-medium group-hover:underline">{mail.subject}</span>{' '}
              <span className="block text-sm text-muted">
                {mail.to !== knownAddress && `${mail.to} · `}
                {formatMoment(mail.createdAt)}
              </span>
            </span>{' '}
            <Badge tone={states[mail.status].tone}>{states[mail.status].label}</Badge>
          </button>
          <DeliveryProblem mail={mail} />
        </li>
      ))}
      {open && <MailPopup mail={open} onClose={() => setOpen(undefined)} />}
    </Rows>
  );
}
