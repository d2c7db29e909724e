import { useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router';
import { DAY_MILLISECONDS } from '../../../../common/days';
import { listOwnRequests, type CustomerRequest } from '../../../../contracts/coaching/requests';
import { useCoach } from '../../../lib/coach';
import { useInView } from '../../../lib/in-view';
import { useNewOnArrival } from '../../../lib/new-on-arrival';
import { useUnseen } from '../../../lib/news';
import { useCall } from '../../../lib/queries';
import { NewDot } from '../../../ui/new-dot';
import { Notice } from '../../../ui/notice';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { Loaded } from '../../../ui/states';
import { RequestState } from './request-state';
import { Thread } from './thread';

const hasReplyAmong = ({ replies }: CustomerRequest, wanted: { id: number }[]) =>
  replies.some((reply) => wanted.some(({ id }) => id === reply.id));

/** Its replies count as seen once its end has come into view. A link to one of them scrolls to it. */
function OwnRequest({ request }: { request: CustomerRequest }) {
  const [end, isInView] = useInView();
  const isUnseen = hasReplyAmong(request, useUnseen('reply'));
  const wasUnseen = useNewOnArrival('reply', isInView ? request.replies : []).length > 0;

  const row = useRef<HTMLLIElement>(null);
  const isLinked = hasReplyAmong(request, [{ id: Number(useSearchParams()[0].get('antwort')) }]);
  useEffect(() => {
    if (!isLinked) return;
    // A frame later, because the layout scrolls to the top after a navigation.
    const frame = requestAnimationFrame(() => row.current?.scrollIntoView());
    return () => cancelAnimationFrame(frame);
  }, [isLinked]);

  return (
    <li ref={row} className="py-4">
      <div className="mb-2.5 flex items-start justify-between gap-3">
        <h3 className="min-w-0 font-sans font-semibold">
          {request.theme}
          {(isUnseen || wasUnseen) && <NewDot word="neue Antwort" className="ml-2" />}
        </h3>
        <RequestState request={request} />
      </div>
      <Thread request={request} customerName="Du" coachName={useCoach().name} />
      <div ref={end} />
    </li>
  );
}

export function OwnRequests() {
  const query = useCall(listOwnRequests);
  return (
    <Loaded query={query} placeholder={null}>
      {(requests) =>
        requests.length > 0 && (
          <Section id="anfragen" title="Deine Anfragen">
            <Rows aria-label="Deine Anfragen">
              {requests.map((request) => (
                <OwnRequest key={request.id} request={request} />
              ))}
            </Rows>
          </Section>
        )
      }
    </Loaded>
  );
}

const RECENT_MILLISECONDS = 14 * DAY_MILLISECONDS;

/** Links to a recent or unseen reply, because on a phone the replies are out of sight below the form. */
export function ReplyNotice() {
  const [now] = useState(Date.now);
  const requests = useCall(listOwnRequests).data ?? [];
  const unseen = useUnseen('reply');
  const answered = requests.find(
    (request) =>
      hasReplyAmong(request, unseen) ||
      request.replies.some(({ createdAt }) => now - Date.parse(createdAt) < RECENT_MILLISECONDS),
  );
  if (!answered) return null;
  return (
    <Notice tone="done">
      Zu „{answered.theme}“ gibt es eine Antwort. <a href="#anfragen">Antwort lesen</a>
    </Notice>
  );
}
