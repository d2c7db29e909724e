import { MailCheck } from 'lucide-react';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Output } from '../../contracts/contract';
import { id } from '../../contracts/fields';
import { listRequests } from '../../contracts/coaching/requests';
import { listThreads } from '../../contracts/coaching/threads';
import type { Order } from '../../contracts/sales/purchases';
import { RequestPopup } from '../features/coaching/requests/request-popup';
import { RequestRows } from '../features/coaching/requests/request-rows';
import { SavedRepliesButton } from '../features/coaching/saved-replies/saved-replies-button';
import { ThreadPopup } from '../features/coaching/threads/thread-popup';
import { ThreadRows } from '../features/coaching/threads/thread-rows';
import { useThreadParameter } from '../features/coaching/threads/use-thread-parameter';
import { ApplyPopup } from '../features/sales/apply-popup';
import { SetAsideOrders, WaitingOrders } from '../features/sales/waiting-orders';
import { useCall } from '../lib/queries';
import { useIsAssistant } from '../lib/session';
import { Page } from '../ui/page';
import { Section } from '../ui/section';
import { EmptyState, Loaded } from '../ui/states';

type Requests = Output<typeof listRequests>['pending'];

interface InboxProps {
  open: (request: number) => void;
}

function PendingRequests({ requests, open }: InboxProps & { requests: Requests }) {
  if (requests.length === 0) return null;
  return (
    <Section title="Wartet auf dich" aside="Die älteste zuerst">
      <RequestRows label="Offene Anfragen" requests={requests} onOpen={open} />
    </Section>
  );
}

function SettledRequests({ requests, open }: InboxProps & { requests: Requests }) {
  if (requests.length === 0) return null;
  return (
    <Section title="Erledigt">
      <RequestRows label="Erledigte Anfragen" requests={requests} onOpen={open} />
    </Section>
  );
}

function AssistantInbox({ open }: InboxProps) {
  return (
    <Loaded query={useCall(listRequests)}>
      {({ pending, settled }) => (
        <>
          <PendingRequests requests={pending} open={open} />
          {pending.length === 0 && (
            <EmptyState icon={MailCheck} title="Alles beantwortet">
              Support-Nachrichten landen hier.
            </EmptyState>
          )}
          <SettledRequests requests={settled} open={open} />
        </>
      )}
    </Loaded>
  );
}

function CoachInbox({ open }: InboxProps) {
  const [applying, setApplying] = useState<Order>();
  const [threadId, openThread] = useThreadParameter();
  const requests = useCall(listRequests);
  // Not kept once she leaves, since a customer may take her answer back at any time.
  const threads = useCall(listThreads, undefined, { gcTime: 0 });

  return (
    <>
      <WaitingOrders onApply={setApplying} />
      <Loaded query={requests}>
        {({ pending, settled }) => (
          <Loaded query={threads}>
            {({ waiting, total, settled: settledThreads }) => (
              <>
                <PendingRequests requests={pending} open={open} />
                {waiting.length > 0 && (
                  <Section
                    title="Geteilte Antworten"
                    aside={
                      total > waiting.length ? `Die ältesten ${waiting.length} von ${total}` : 'Die älteste zuerst'
                    }
                    lead="Aus dem Workbook deiner Kunden. Die 48 Stunden gelten hier nicht."
                  >
                    <ThreadRows label="Geteilte Antworten" threads={waiting} firstShown={20} onOpen={openThread} />
                  </Section>
                )}
                {pending.length + waiting.length === 0 && (
                  <EmptyState icon={MailCheck} title="Alles beantwortet">
                    Support-Nachrichten und Wünsche nach einem größeren Paket landen hier.
                  </EmptyState>
                )}
                {settledThreads.length > 0 && (
                  <Section title="Letzte Gespräche">
                    <ThreadRows label="Letzte Gespräche" threads={settledThreads} firstShown={3} onOpen={openThread} />
                  </Section>
                )}
                <SettledRequests requests={settled} open={open} />
                <SetAsideOrders onApply={setApplying} />
              </>
            )}
          </Loaded>
        )}
      </Loaded>
      {threadId && <ThreadPopup id={threadId} onOpen={openThread} onClose={() => openThread()} />}
      {applying && <ApplyPopup order={applying} onClose={() => setApplying(undefined)} />}
    </>
  );
}

export default function Inbox() {
  const [params, setParams] = useSearchParams();
  const openId = id.safeParse(Number(params.get('anfrage'))).data;
  const open = (request: number) => setParams({ anfrage: String(request) }, { replace: true });
  const Lists = useIsAssistant() ? AssistantInbox : CoachInbox;
  return (
    <Page
      title="Anfragen"
      lead="Die Academy verspricht deinen Kunden eine Antwort innerhalb von 48 Stunden."
      smallAction={<SavedRepliesButton />}
    >
      <Lists open={open} />
      {openId && <RequestPopup key={openId} id={openId} onClose={() => setParams({}, { replace: true })} />}
    </Page>
  );
}
