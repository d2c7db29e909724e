import { Bookmark } from 'lucide-react';
import { useState } from 'react';
import { listSavedReplies } from '../../../../contracts/coaching/saved-replies';
import { useCall } from '../../../lib/queries';
import { useIsAssistant } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { SavedRepliesPopup } from './saved-replies-popup';

/** Lets the coach look after her saved replies with no request open. It is absent until she has one. */
export function SavedRepliesButton() {
  const [isOpen, setIsOpen] = useState(false);
  const replies = useCall(listSavedReplies).data?.replies;
  if (useIsAssistant() || !(isOpen || replies?.length)) return null;
  return (
    <>
      <Button
        variant="quiet"
        icon={Bookmark}
        className="-my-1.5 -mr-2 px-2! text-accent!"
        onClick={() => setIsOpen(true)}
      >
        Vorlagen
      </Button>
      {isOpen && <SavedRepliesPopup onClose={() => setIsOpen(false)} />}
    </>
  );
}
