import { useQuery } from '@tanstack/react-query';
import { CalendarClock, Pencil, Send, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { formatAppointment } from '../../../../common/german';
import { listMails } from '../../../../contracts/messaging/outbox';
import {
  cancelScheduledMailing,
  listScheduledMailings,
  sendScheduledMailing,
  type ScheduledMailing,
} from '../../../../contracts/messaging/scheduled';
import { api } from '../../../lib/api';
import { codeOf } from '../../../lib/api-error';
import { counted } from '../../../lib/formats';
import { keyOf, queryClient, refetch } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { mailCalls } from '../../../lib/stale';
import { Badge } from '../../../ui/badge';
import { Button, IconButton } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { Notice } from '../../../ui/notice';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { FailedQuery } from '../../../ui/states';
import { Composer } from './composer';
import { showSent } from './delivery';

const POLL_MILLISECONDS = 15_000;

const whyHeld = {
  late: 'Zur geplanten Zeit lief deine Academy nicht. Sieh nach, ob der Text noch passt.',
  restored:
    'Deine Academy wurde aus einer Sicherung zurückgeholt. Diese E-Mail war vorher fällig und ist vielleicht schon rausgegangen.',
  nobody: 'Zur geplanten Zeit hätte sie niemanden erreicht.',
};

type Action = 'change' | 'send' | 'discard';

const listSize = ({ to }: ScheduledMailing) =>
  typeof to === 'object' && 'people' in to ? to.people.length : undefined;

function recipientsOf(mailing: ScheduledMailing): string {
  const size = listSize(mailing);
  return size === undefined ? mailing.toName : `${mailing.toName} (${counted(size, 'Person', 'Personen')})`;
}

function ScheduledRow({ mailing, onAct }: { mailing: ScheduledMailing; onAct: (action: Action) => void }) {
  const { subject, sendAt, sending, held } = mailing;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3">
      <div className="min-w-0 flex-1 basis-64">
        <p className="font-semibold">
          {subject} {held && <Badge tone="warning">Wartet auf dich</Badge>}
          {sending && <Badge tone="done">Geht gerade raus</Badge>}
        </p>
        <p className="flex gap-1.5 text-sm font-medium">
          <CalendarClock size={16} className="mt-0.5 text-muted" />
          {formatAppointment(sendAt)}
        </p>
        <p className="text-sm text-muted">An: {recipientsOf(mailing)}</p>
      </div>
      {!sending && (
        <div className="flex gap-1 sm:-mr-2">
          {listSize(mailing) !== 0 && (
            <>
              <Button icon={Pencil} aria-label={`Ändern: ${subject}`} onClick={() => onAct('change')}>
                Ändern
              </Button>
              <IconButton icon={Send} label={`Jetzt senden: ${subject}`} onClick={() => onAct('send')} />
            </>
          )}
          <IconButton icon={Trash2} label={`Verwerfen: ${subject}`} onClick={() => onAct('discard')} />
        </div>
      )}
      {held && (
        <Notice tone="warning" className="w-full">
          {whyHeld[held]}
        </Notice>
      )}
    </li>
  );
}

interface ActionProps {
  mailing: ScheduledMailing;
  action: Action;
  onClose: () => void;
}

function ActionPopup({ mailing, action, onClose }: ActionProps) {
  async function closeIfGone(error: unknown): Promise<never> {
    if (codeOf(error) === 'mailing-gone') await refetch(...mailCalls).then(onClose);
    throw error;
  }
  const send = () => api(sendScheduledMailing, { params: mailing }).then(showSent, closeIfGone);
  const discard = () =>
    saveChange(
      api(cancelScheduledMailing, { params: mailing }).catch(closeIfGone),
      mailCalls,
      'Die E-Mail ist verworfen',
    );

  if (action === 'change') return <Composer scheduled={mailing} onClose={onClose} />;
  if (action === 'send')
    return (
      <Confirmation title="Jetzt senden?" onConfirm={send} onClose={onClose}>
        <p>
          „{mailing.subject}“ geht sofort raus. An: {recipientsOf(mailing)}.
        </p>
      </Confirmation>
    );
  return (
    <Confirmation title="Geplante E-Mail verwerfen?" onConfirm={discard} onClose={onClose}>
      <p>„{mailing.subject}“ geht nicht raus, und der Text wird gelöscht.</p>
    </Confirmation>
  );
}

/** Shows nothing while no mailing is scheduled. */
export function ScheduledMailings() {
  const query = useQuery({
    queryKey: keyOf(listScheduledMailings),
    queryFn: () => api(listScheduledMailings),
    refetchInterval: ({ state }) => (state.data?.length ? POLL_MILLISECONDS : false),
  });
  const [open, setOpen] = useState<Omit<ActionProps, 'onClose'>>();
  const count = query.data?.length ?? 0;
  // One that has gone belongs among the latest mails.
  useEffect(() => {
    if (count > 0) return () => void queryClient.invalidateQueries({ queryKey: keyOf(listMails) });
  }, [count]);

  return (
    <>
      {query.isError && !query.data && <FailedQuery query={query} />}
      {count > 0 && (
        <Section title="Geplant" lead="Alle Zeiten sind Berliner Zeit.">
          <Rows aria-label="Geplante E-Mails">
            {query.data?.map((mailing) => (
              <ScheduledRow key={mailing.id} mailing={mailing} onAct={(action) => setOpen({ mailing, action })} />
            ))}
          </Rows>
        </Section>
      )}
      {open && <ActionPopup {...open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
