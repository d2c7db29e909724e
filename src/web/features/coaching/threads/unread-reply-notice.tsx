import { useState } from 'react';
import { Link } from 'react-router';
import { THREAD_PARAMETER } from '../../../../common/threads';
import { useCoach } from '../../../lib/coach';
import { useOwnHome } from '../../../lib/news';
import { Notice } from '../../../ui/notice';

/** Says what the workbook's dot is about, since the reply may lie far down in a folded chapter. */
export function UnreadReplyNotice() {
  const coach = useCoach();
  const unread = useOwnHome()?.replies?.[0];
  // The last one stays after she has read it, so that the page does not move beneath her.
  const [reply, setReply] = useState(unread);
  if (unread && unread.threadId !== reply?.threadId) setReply(unread);
  if (!reply) return null;
  return (
    <Notice tone="done">
      {coach.name} hat dir zu „{reply.title}“ geantwortet.{' '}
      <Link to={`?${THREAD_PARAMETER}=${reply.threadId}`} replace>
        Antwort lesen
      </Link>
    </Notice>
  );
}
