import { useState } from 'react';
import { DAY_MILLISECONDS } from '../../../../common/days';
import { listOwnRequests } from '../../../../contracts/coaching/requests';
import { useCoach } from '../../../lib/coach';
import { useCall } from '../../../lib/queries';
import { Notice } from '../../../ui/notice';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { Loaded } from '../../../ui/states';
import { RequestState } from './request-state';
import { Thread } from './thread';

export function OwnRequests() {
  const query = useCall(listOwnRequests);
  const coach = useCoach();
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
                  <Thread request={request} customerName="Du" coachName={coach.name} />
                </li>
              ))}
            </Rows>
          </Section>
        )
      }
    </Loaded>
  );
}

const RECENT_MILLISECONDS = 14 * DAY_MILLISECONDS;

/** Links to a recent reply, because on a phone the replies are out of sight below the form. */
export function ReplyNotice() {
  const [now] = useState(Date.now);
  const answered = useCall(listOwnRequests).data?.find(({ replies }) =>
    replies.some(({ createdAt }) => now - Date.parse(createdAt) < RECENT_MILLISECONDS),
  );
  if (!answered) return null;
  return (
    <Notice tone="done">
      Zu „{answered.theme}“ gibt es eine Antwort. <a href="#anfragen">Antwort lesen</a>
    </Notice>
  );
}
