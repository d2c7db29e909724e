import { useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router';
import { DAY_MILLISECONDS } from '../../../../common/days';
import { listOwnRequests, writeInRequest, type CustomerRequest } from '../../../../contracts/coaching/requests';
import { api } from '../../../lib/api';
import { useInView } from '../../../lib/in-view';
import { useNewOnArrival } from '../../../lib/new-on-arrival';
import { useUnseen } from '../../../lib/news';
import { useCall } from '../../../lib/queries';
import { requestCalls } from '../../../lib/stale';
import { NewDot } from '../../../ui/new-dot';
import { Notice } from '../../../ui/notice';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { Loaded } from '../../../ui/states';
import { MessageForm } from '../threads/message-form';
import { RequestMessages } from './request-messages';
import { RequestState } from './request-state';
import { ScreenshotField } from './screenshot-field';

const hasReplyAmong = ({ replies }: CustomerRequest, wanted: { id: number }[]) =>
  replies.some((reply) => wanted.some(({ id }) => id === reply.id));

const anchorOf = ({ id }: CustomerRequest) => `anfrage-${id}`;

const DECIDED =
  'Über diesen Paketwechsel ist entschieden. Wenn noch etwas offen ist, schreib uns oben eine neue Anfrage.';

function FollowUpForm({ request: { id, upgrade, pending, status, messages } }: { request: CustomerRequest }) {
  return (
    <MessageForm
      draftName={`request/${id}`}
      label="Deine Nachricht"
      opener={messages.at(-1)?.fromCoach ? 'Antworten' : 'Noch etwas schreiben'}
      hint={pending ? undefined : 'Damit ist deine Anfrage wieder offen.'}
      closedNote={upgrade && !pending && status !== 'closed' ? DECIDED : undefined}
      schema={writeInRequest.input}
      send={(input) => api(writeInRequest, { params: { id }, input })}
      stale={requestCalls}
    >
      {({ control }) => <ScreenshotField control={control} />}
    </MessageForm>
  );
}

/** Its replies count as seen once its end has come into view. A link to it, or to one of them, scrolls there. */
function OwnRequest({ request }: { request: CustomerRequest }) {
  const [end, isInView] = useInView();
  const newIds = [
    ...useUnseen('reply').map(({ id }) => id),
    ...useNewOnArrival('reply', isInView ? request.replies : []),
  ];
  const isNew = (id: number) => newIds.includes(id);

  const row = useRef<HTMLLIElement>(null);
  const [params] = useSearchParams();
  const isLinked =
    Number(params.get('anfrage')) === request.id || hasReplyAmong(request, [{ id: Number(params.get('antwort')) }]);
  useEffect(() => {
    if (!isLinked) return;
    // A frame later, because the layout scrolls to the top after a navigation.
    const frame = requestAnimationFrame(() => {
      row.current?.scrollIntoView();
      // In a long thread, the last message matters more than the heading.
      row.current?.querySelector('ol > li:last-child')?.scrollIntoView({ block: 'nearest' });
    });
    return () => cancelAnimationFrame(frame);
  }, [isLinked]);

  return (
    <li ref={row} id={anchorOf(request)} className="flex flex-col gap-2.5 py-4">
      <div className="flex items-start justify-between gap-3">
        <h3 className="min-w-0 font-sans font-semibold">
          {request.theme}
          {request.replies.some(({ id }) => isNew(id)) && <NewDot word="neue Antwort" className="ml-2" />}
        </h3>
        <RequestState request={request} />
      </div>
      <div>
        <RequestMessages request={request} reader="customer" isNew={isNew} />
        <div ref={end} className="-translate-y-6" />
      </div>
      <FollowUpForm request={request} />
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
  const answered =
    requests.find((request) => hasReplyAmong(request, unseen)) ??
    requests.find(({ messages }) => {
      // Once she has written back, the notice would promise an answer to that.
      const last = messages.at(-1);
      return last?.fromCoach && now - Date.parse(last.createdAt) < RECENT_MILLISECONDS;
    });
  if (!answered) return null;
  return (
    <Notice tone="done">
      Zu „{answered.theme}“ gibt es eine Antwort. <a href={`#${anchorOf(answered)}`}>Antwort lesen</a>
    </Notice>
  );
}
