import { useState } from 'react';
import { listOwnRequests, withdrawUpgrade } from '../../../contracts/requests';
import { useAction } from '../../lib/actions';
import { api } from '../../lib/api';
import { useCall } from '../../lib/queries';
import { savedEverywhere } from '../../lib/saving';
import { useAcademyName } from '../../lib/site';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/page';
import { Rows } from '../../ui/rows';
import { Loaded } from '../../ui/states';
import { RequestState, Thread } from './thread';

export function OwnRequests() {
  const query = useCall(listOwnRequests);
  const answerer = useAcademyName();
  return (
    <Loaded query={query} placeholder={null}>
      {(requests) =>
        requests.length > 0 && (
          <Section id="anfragen" title="Deine Anfragen">
            <Rows aria-label="Deine Anfragen">
              {requests.map((request) => (
                <li key={request.id} className="flex flex-col gap-2.5 py-4">
                  <div className="flex items-start justify-between gap-3">
                    <h3 className="min-w-0 font-sans font-semibold">{request.theme}</h3>
                    <RequestState request={request} />
                  </div>
                  <Thread request={request} asker="Du" answerer={answerer} />
                </li>
              ))}
            </Rows>
          </Section>
        )
      }
    </Loaded>
  );
}

const RECENT_MILLISECONDS = 14 * 24 * 3_600_000;

/** On a phone her answers lie below the form, so this points to them. */
export function ReplyNotice() {
  const [now] = useState(Date.now);
  const answered = useCall(listOwnRequests).data?.find(({ replies }) =>
    replies.some(({ createdAt }) => now - Date.parse(createdAt) < RECENT_MILLISECONDS),
  );
  if (!answered) return null;
  return (
    <Notice tone="done">
      Zu „{answered.theme}“ gibt es eine Antwort.{' '}
      <a href="#anfragen" className="font-semibold underline">
        Antwort lesen
      </a>
    </Notice>
  );
}

export function PendingUpgrade() {
  const pending = useCall(listOwnRequests).data?.find((request) => request.upgrade && request.pending);
  const answerer = useAcademyName();
  const withdraw = useAction(() => savedEverywhere(api(withdrawUpgrade), 'Deine Anfrage ist zurückgezogen'));
  if (!pending) return null;
  return (
    <Section
      title={`Deine Anfrage läuft: ${pending.upgrade?.to ?? ''}`}
      lead="Sie ist angekommen, und wir melden uns per E-Mail bei dir. Eine neue Anfrage ersetzt diese."
    >
      <Thread request={pending} asker="Du" answerer={answerer} />
      <Button className="mt-4" pending={withdraw.pending} onClick={withdraw.run}>
        Anfrage zurückziehen
      </Button>
    </Section>
  );
}
