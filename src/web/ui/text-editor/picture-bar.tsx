import { useEditorState, type Editor } from '@tiptap/react';
import { LoaderCircle, Trash2 } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { toast } from '../../lib/toasts';
import { IconButton } from '../button';
import { TextField } from '../field';
import { waitingPictures } from './picture-uploads';

const stateOf = ({ editor }: { editor: Editor }) => ({
  isUploading: waitingPictures(editor).length > 0,
  alt: editor.state.doc.nodeAt(editor.state.selection.from)?.attrs.alt as string | undefined,
  isSelected: editor.isActive('picture'),
});

/** A text that was saved now would lack the picture. */
function holdBack(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
  toast.notice('Ein Bild wird noch hochgeladen. Bitte speichere gleich noch einmal.');
}

/** Tells of running uploads, and lets her describe or remove the selected picture. */
export function PictureBar({ editor }: { editor: Editor }) {
  const { isUploading, alt, isSelected } = useEditorState({ editor, selector: stateOf });
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const form = isUploading ? bar.current?.closest('form') : undefined;
    form?.addEventListener('submit', holdBack);
    return () => form?.removeEventListener('submit', holdBack);
  }, [isUploading]);

  function describe(words: string): void {
    const { tr, selection } = editor.state;
    editor.view.dispatch(tr.setNodeAttribute(selection.from, 'alt', words));
  }

  return (
    <div ref={bar}>
      {isUploading && (
        <p role="status" className="flex items-center gap-2 border-t border-hairline px-4 py-2.5 text-sm text-muted">
          <LoaderCircle size={16} className="animate-spin" />
          Bild wird hochgeladen …
        </p>
      )}
      {isSelected && alt !== undefined && (
        <div className="flex items-start gap-2 rounded-b-control border-t border-hairline bg-page p-3">
          <TextField
            label="Was zeigt das Bild?"
            hint="Wird vorgelesen, wenn jemand das Bild nicht sehen kann."
            className="grow"
            value={alt}
            onChange={({ target }) => describe(target.value)}
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
          <IconButton
            icon={Trash2}
            label="Bild entfernen"
            className="mt-7"
            onClick={() => editor.chain().focus().deleteSelection().run()}
          />
        </div>
      )}
    </div>
  );
}
