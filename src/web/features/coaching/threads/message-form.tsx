import { Reply, Send } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type * as z from 'zod/mini';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { type Stale } from '../../../lib/queries';
import { rereadIfRefused, showSaved } from '../../../lib/saving';
import { Button } from '../../../ui/button';
import { DraftNotice } from '../../../ui/draft-notice';
import { TextArea } from '../../../ui/field';
import { Form } from '../../../ui/form';

interface TypedMessage {
  text: string;
  screenshots?: string[];
}

interface MessageFormProps {
  draftName: string;
  label: string;
  /** The words on the button that opens the field. */
  opener?: string;
  hint?: string;
  schema: z.ZodMiniType<TypedMessage>;
  send: (message: TypedMessage) => Promise<unknown>;
  stale: Stale;
  /** Says why nothing can be sent. The form then shows only while it holds a text, so that she can copy it. */
  closedNote?: string;
  /** Further fields. */
  children?: (form: UseFormReturn<TypedMessage>) => ReactNode;
}

/** Where the customer writes back. It is one button until she uses it. */
export function MessageForm(props: MessageFormProps) {
  const { draftName, label, opener = 'Antworten', hint, schema, send, stale, closedNote, children } = props;
  // Undefined until she has used the form, so that nothing takes the focus unasked.
  const [isOpen, setIsOpen] = useState<boolean>();
  const message = useCallForm<TypedMessage>({
    schema,
    defaultValues: { text: '', screenshots: [] },
    async send(input): Promise<void> {
      await send(input).catch(rereadIfRefused(stale));
      message.form.reset();
      setIsOpen(false);
      await showSaved(stale, 'Deine Nachricht ist gesendet');
    },
  });
  const draft = useDraft(draftName, message.form);
  // The field and the button that opens it take each other's place, and hand over the focus.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (isOpen !== undefined) form.current?.querySelector<HTMLElement>(isOpen ? 'textarea' : 'button')?.focus();
  }, [isOpen]);
  function close(): void {
    draft.discard();
    setIsOpen(false);
  }

  return (
    <Form ref={form} onSubmit={message.onSubmit} className="gap-3! empty:hidden">
      <DraftNotice draft={draft} />
      {isOpen || message.unsaved ? (
        <>
          <TextArea
            label={label}
            hint={closedNote ?? hint}
            onFocus={() => setIsOpen(true)}
            {...message.field('text')}
          />
          {!closedNote && children?.(message.form)}
          <div className="flex flex-wrap gap-2">
            {!closedNote && (
              <Button type="submit" icon={Send} pending={message.pending}>
                Senden
              </Button>
            )}
            <Button variant="quiet" onClick={close}>
              Verwerfen
            </Button>
          </div>
        </>
      ) : (
        !closedNote && (
          <Button variant="quiet" icon={Reply} className="self-start text-accent!" onClick={() => setIsOpen(true)}>
            {opener}
          </Button>
        )
      )}
    </Form>
  );
}
