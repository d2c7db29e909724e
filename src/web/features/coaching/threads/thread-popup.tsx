import { useEffect } from 'react';
import { Link } from 'react-router';
import { fullName } from '../../../../common/german';
import { pathTo } from '../../../../common/paths';
import { deleteReply, getThread, listCustomerThreads, listThreads } from '../../../../contracts/coaching/threads';
import { getCustomerPage } from '../../../../contracts/office/customer-page';
import { getAcademyStatus } from '../../../../contracts/office/dashboard';
import { getToday } from '../../../../contracts/office/needs';
import { api } from '../../../lib/api';
import { codeOf } from '../../../lib/api-error';
import { ignoreMissing } from '../../../lib/ignore-missing';
import { refetch, useCall } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { threadCalls } from '../../../lib/stale';
import { Popup } from '../../../ui/modal';
import { Notice } from '../../../ui/notice';
import { Loaded } from '../../../ui/states';
import { SaveReplyButton } from '../saved-replies/save-reply-button';
import { CoachReplyForm } from './coach-reply-form';
import { Messages } from './messages';
import { Subject } from './subject';
import { ThreadBadge } from './thread-rows';

const deleteMessage = (id: number) =>
  saveChange(api(deleteReply, { params: { id } }).catch(ignoreMissing), threadCalls, 'Die Nachricht ist gelöscht');

interface ThreadPopupProps {
  id: number;
  /** Opens the same customer's next waiting thread, once the coach has dealt with this one. */
  onOpen: (id: number) => void;
  onClose: () => void;
}

// The query lives inside the popup, which loads lazily. Outside, data that came before it would render nothing.
function Conversation({ id, onOpen, onClose }: ThreadPopupProps) {
  // Nothing is kept once it is closed, since the customer may take it back at any time.
  const query = useCall(getThread, { id }, { gcTime: 0 });
  const isGone = query.isError && codeOf(query.error) === 'not-found';
  useEffect(() => {
    if (isGone) void refetch(listThreads, listCustomerThreads, getCustomerPage, getToday, getAcademyStatus);
  }, [isGone]);

  if (isGone)
    return (
      <Notice tone="warning">Diese Antwort ist nicht mehr geteilt. Mit ihr ist auch das Gespräch verborgen.</Notice>
    );
  return (
    <Loaded query={query}>
      {(thread) => (
        <div key={thread.id} className="flex flex-col gap-4">
          <div className="-mt-2 flex flex-wrap items-center gap-x-3">
            <Link to={pathTo.customer(thread.from.id)} className="py-1 text-link">
              {fullName(thread.from)}
            </Link>
            <ThreadBadge state={thread.state} />
          </div>
          <Subject subject={thread.subject} />
          <Messages
            thread={thread}
            customer={thread.from}
            reader="coach"
            changeNote={`Danach hat ${thread.from.firstname || thread.from.username} die Antwort geändert`}
            onDelete={deleteMessage}
            ownAction={({ text }) => <SaveReplyButton text={text} customer={thread.from} confidential />}
          />
          <CoachReplyForm thread={thread} onDone={(nextId) => (nextId ? onOpen(nextId) : onClose())} />
        </div>
      )}
    </Loaded>
  );
}

/** A conversation as the coach sees it. */
export function ThreadPopup(props: ThreadPopupProps) {
  return (
    <Popup title="Geteilte Antwort" wide focusPanel onClose={props.onClose}>
      <Conversation {...props} />
    </Popup>
  );
}
