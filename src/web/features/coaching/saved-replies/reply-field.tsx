import { Bookmark } from 'lucide-react';
import { useRef, useState } from 'react';
import * as z from 'zod/mini';
import { commonValues } from '../../../../common/mail-texts';
import { fillIn } from '../../../../common/placeholders';
import { listSavedReplies } from '../../../../contracts/coaching/saved-replies';
import { requiredMessage } from '../../../../contracts/fields';
import type { useCallForm } from '../../../lib/forms';
import { useCall } from '../../../lib/queries';
import { useIsAssistant } from '../../../lib/session';
import { useAcademyName } from '../../../lib/site';
import { Button } from '../../../ui/button';
import { TextArea } from '../../../ui/field';
import type { ReplyContext } from './save-reply-button';
import { SavedRepliesPopup } from './saved-replies-popup';
import { insertedAt, withPlaceholders } from './template';

export const replyText = z.object({ text: requiredMessage });

interface ReplyFieldProps extends ReplyContext {
  label: string;
  hint: string;
  reply: ReturnType<typeof useCallForm<z.output<typeof replyText>>>;
}

/** Where the coach or her assistant writes a reply, with the saved replies at hand. */
export function ReplyField({ label, hint, reply: { form, field }, customer, confidential }: ReplyFieldProps) {
  const academyName = useAcademyName();
  const hasSaved = Boolean(useCall(listSavedReplies).data?.replies.length);
  const isOffered = !useIsAssistant() || hasSaved;
  const frame = useRef<HTMLDivElement>(null);
  /** What she had typed when she opened the list. */
  const [choosing, setChoosing] = useState<{ text: string; caret: number }>();

  function choose(): void {
    const text = form.getValues('text');
    setChoosing({ text, caret: frame.current?.querySelector('textarea')?.selectionEnd ?? text.length });
  }

  function insert({ text, caret }: NonNullable<typeof choosing>, saved: string): void {
    const filled = fillIn(saved, commonValues(customer, academyName));
    form.setValue('text', insertedAt(text, caret, filled), { shouldDirty: true, shouldValidate: true });
    setChoosing(undefined);
  }

  return (
    <div ref={frame} className="flex flex-col">
      <TextArea label={label} hint={hint} rows={4} {...field('text')} />
      {isOffered && (
        <Button variant="quiet" icon={Bookmark} className="-mb-3 -ml-2 self-start px-2! text-accent!" onClick={choose}>
          Vorlagen
        </Button>
      )}
      {choosing && (
        <SavedRepliesPopup
          onChoose={(saved) => insert(choosing, saved)}
          typed={
            choosing.text.trim()
              ? { title: '', text: withPlaceholders(choosing.text, customer), coachOnly: confidential }
              : undefined
          }
          onClose={() => setChoosing(undefined)}
        />
      )}
    </div>
  );
}
