import { BookmarkPlus } from 'lucide-react';
import { useState } from 'react';
import type { PersonRef } from '../../../../contracts/fields';
import { useIsAssistant } from '../../../lib/session';
import { IconButton } from '../../../ui/button';
import { SavedReplyForm } from './saved-reply-form';
import { withPlaceholders } from './template';

export interface ReplyContext {
  customer: PersonRef;
  /** No assistant sees this conversation, so at first she does not see a reply that is saved from it either. */
  confidential: boolean;
}

/** Makes a saved reply from one that was sent. */
export function SaveReplyButton({ text, customer, confidential }: ReplyContext & { text: string }) {
  const [isOpen, setIsOpen] = useState(false);
  if (useIsAssistant()) return null;
  return (
    <>
      <IconButton icon={BookmarkPlus} label="Als Vorlage speichern" onClick={() => setIsOpen(true)} />
      {isOpen && (
        <SavedReplyForm
          reply={{ title: '', text: withPlaceholders(text, customer), coachOnly: confidential }}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
