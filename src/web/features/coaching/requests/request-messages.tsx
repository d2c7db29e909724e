import { ChevronUp } from 'lucide-react';
import { useRef, useState, type ComponentProps } from 'react';
import type { CustomerRequest } from '../../../../contracts/coaching/requests';
import { Button } from '../../../ui/button';
import { Messages } from '../threads/messages';
import { Screenshots } from './screenshots';

type RequestMessagesProps = { request: CustomerRequest } & Pick<
  ComponentProps<typeof Messages>,
  'reader' | 'isNew' | 'ownAction'
>;

const ALWAYS_SHOWN = 2;

/** A request's thread. Its older part is folded, but never a message that is new or still waits. */
export function RequestMessages({ request, ...list }: RequestMessagesProps) {
  const { messages, status, waitingSince } = request;
  const firstToRead = messages.findIndex(
    ({ id, createdAt }) => list.isNew?.(id) === true || (status === 'open' && createdAt >= waitingSince),
  );
  // It only shrinks, so that nothing folds away while she reads.
  const [foldable, setFoldable] = useState(messages.length - ALWAYS_SHOWN);
  if (firstToRead >= 0 && firstToRead < foldable) setFoldable(firstToRead);
  const folded = foldable > 1 ? foldable : 0;

  const element = useRef<HTMLDivElement>(null);
  function unfold(): void {
    setFoldable(0);
    element.current?.focus({ preventScroll: true });
  }

  return (
    <div ref={element} tabIndex={-1} className="flex flex-col gap-1 outline-none">
      {folded > 0 && (
        <Button variant="quiet" icon={ChevronUp} onClick={unfold}>
          {folded} frühere Nachrichten
        </Button>
      )}
      <Messages
        {...list}
        label="Verlauf"
        thread={{ messages: messages.slice(folded) }}
        customer={request.from}
        below={({ id, text, screenshots }) => {
          if (screenshots) return <Screenshots screenshots={screenshots} canDelete={list.reader === 'customer'} />;
          if (text) return null;
          const isFirst = id === messages[0]?.id;
          return (
            <p className="text-muted">{isFirst ? `${request.theme} angefragt.` : 'Der Screenshot ist gelöscht.'}</p>
          );
        }}
      />
    </div>
  );
}
