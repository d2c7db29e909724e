import { getOwnThread } from '../../../../contracts/coaching/threads';
import { codeOf } from '../../../lib/api-error';
import { useCoach } from '../../../lib/coach';
import { useCall } from '../../../lib/queries';
import { Popup } from '../../../ui/modal';
import { Notice } from '../../../ui/notice';
import { Loaded } from '../../../ui/states';
import { OwnThreadView } from './own-thread';
import { Subject } from './subject';

// The query lives inside the popup, which loads lazily. Outside, data that came before it would render nothing.
function Conversation({ id }: { id: number }) {
  const query = useCall(getOwnThread, { id }, { gcTime: 0 });
  if (query.isError && codeOf(query.error) === 'not-found')
    return <Notice tone="warning">Dieses Gespräch gibt es in deinem Konto nicht.</Notice>;
  return (
    <Loaded query={query}>
      {(thread) => (
        <div className="flex flex-col gap-4">
          <Subject subject={thread.subject} />
          <OwnThreadView thread={thread} />
        </div>
      )}
    </Loaded>
  );
}

/** One of her conversations with its subject. It needs neither the lesson nor access, which may both be gone. */
export function OwnThreadPopup({ id, onClose }: { id: number; onClose: () => void }) {
  return (
    <Popup title={`Dein Gespräch mit ${useCoach().name}`} wide focusPanel onClose={onClose}>
      <Conversation id={id} />
    </Popup>
  );
}
