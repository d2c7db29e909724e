import { useEffect, useRef, useState } from 'react';
import { Link } from 'react-router';
import { fullName } from '../../../../common/german';
import { pathTo } from '../../../../common/paths';
import { getRequest, type CustomerRequest } from '../../../../contracts/coaching/requests';
import { codeOf } from '../../../lib/api-error';
import { useCall } from '../../../lib/queries';
import { useIsAssistant } from '../../../lib/session';
import { Popup } from '../../../ui/modal';
import { Notice } from '../../../ui/notice';
import { Loaded } from '../../../ui/states';
import { SaveReplyButton } from '../saved-replies/save-reply-button';
import { ReplyDeadline } from './reply-deadline';
import { RequestMessages } from './request-messages';
import { RequestState } from './request-state';
import { ReplyForm } from './reply-form';

function Conversation({ request, onClose }: { request: CustomerRequest; onClose: () => void }) {
  const { from, messages, upgrade } = request;
  const lastId = messages.at(-1)?.id ?? 0;
  // What comes in while the popup is open is marked.
  const [lastOnOpening] = useState(lastId);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A frame later, because the popup moves the focus when it opens.
    const frame = requestAnimationFrame(() =>
      element.current?.querySelector('ol > li:last-child')?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [lastId]);

  return (
    <div ref={element} className="flex flex-col gap-4 [&_li]:scroll-mb-32">
      <div className="-mt-2 flex flex-wrap items-center gap-x-3">
        <Link to={pathTo.customer(from.id)} className="py-1 text-link">
          {fullName(from)}
        </Link>
        <RequestState request={request} />
        <ReplyDeadline request={request} />
      </div>
      <RequestMessages
        request={request}
        reader="coach"
        isNew={(id) => id > lastOnOpening}
        ownAction={({ text }) => <SaveReplyButton text={text} customer={from} confidential={upgrade !== undefined} />}
      />
      <ReplyForm request={request} onClose={onClose} />
    </div>
  );
}

export function RequestPopup({ id, onClose }: { id: number; onClose: () => void }) {
  const query = useCall(getRequest, { id });
  const isAssistant = useIsAssistant();
  if (query.isError && codeOf(query.error) === 'not-found') {
    return (
      <Popup title="Anfrage" onClose={onClose}>
        <Notice tone="warning">
          {isAssistant
            ? 'Diese Anfrage gibt es nicht mehr, oder sie ist nicht für die Assistenz bestimmt.'
            : 'Diese Anfrage gibt es nicht mehr. Sie wurde mit dem Konto gelöscht.'}
        </Notice>
      </Popup>
    );
  }
  return (
    <Popup title={query.data?.theme ?? 'Anfrage'} wide focusPanel onClose={onClose}>
      <Loaded query={query}>{(request) => <Conversation request={request} onClose={onClose} />}</Loaded>
    </Popup>
  );
}
