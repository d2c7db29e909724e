import type { Editor } from '@tiptap/react';
import { useState, type KeyboardEvent } from 'react';
import { Button } from '../button';
import { TextField, verbatim } from '../field';
import { linkOf } from './typed-link';

const takeFocus = (input: HTMLInputElement | null) => input?.focus();

/** Links the selected words, or changes the link at the cursor. With neither, it inserts the address itself. */
export function LinkBar({ editor, onClose }: { editor: Editor; onClose: () => void }) {
  const [present] = useState(() => editor.getAttributes('link').href as string | undefined);
  const [typed, setTyped] = useState(present ?? '');
  const [error, setError] = useState<string>();
  const wholeLink = () => editor.chain().focus().extendMarkRange('link');

  function apply(): void {
    const href = linkOf(typed);
    if (!href) {
      setError('Bitte gib eine Adresse wie www.example.org, eine E-Mail-Adresse oder eine Telefonnummer ein.');
      return;
    }
    const { from, to, empty } = editor.state.selection;
    if (editor.isActive('link') || (!empty && editor.state.doc.textBetween(from, to)))
      wholeLink().setLink({ href }).run();
    else {
      const words = { type: 'text', text: typed.trim(), marks: [{ type: 'link', attrs: { href } }] };
      editor.chain().focus().insertContentAt(to, words).unsetMark('link').run();
    }
    onClose();
  }

  function remove(): void {
    wholeLink().unsetLink().run();
    onClose();
  }

  function cancel(): void {
    editor.commands.focus();
    onClose();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    // Enter would send the form around the editor.
    event.preventDefault();
    (event.key === 'Enter' ? apply : cancel)();
  }

  return (
    <div className="flex flex-col gap-2.5 border-b border-hairline bg-page p-3">
      <TextField
        ref={takeFocus}
        label="Wohin führt der Link?"
        placeholder="www.example.org"
        inputMode="url"
        data-takes-escape
        {...verbatim}
        value={typed}
        error={error}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={onKeyDown}
      />
      <div className="flex flex-wrap gap-2">
        <Button onClick={apply}>Link setzen</Button>
        {present && (
          <Button variant="danger" onClick={remove}>
            Link entfernen
          </Button>
        )}
        <Button variant="quiet" onClick={cancel}>
          Abbrechen
        </Button>
      </div>
    </div>
  );
}
