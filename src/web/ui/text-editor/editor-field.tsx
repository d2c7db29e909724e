import { EditorContent } from '@tiptap/react';
import { clsx } from 'clsx';
import { useEffect, useId, useImperativeHandle, useState, type Ref } from 'react';
import { lessonLimits } from '../../../common/lesson-limits';
import { FieldError } from '../field';
import { LinkBar } from './link-bar';
import { PictureBar } from './picture-bar';
import { Toolbar } from './toolbar';
import { useMarkdownEditor } from './use-markdown-editor';

interface EditorFieldProps {
  label: string;
  /** By this a form finds the field, to focus it when it is invalid. */
  name: string;
  value: string;
  onChange: (markdown: string) => void;
  hint?: string;
  error?: string;
  startsFocused?: boolean;
  ref?: Ref<{ focus: () => void }>;
}

const count = (number: number) => number.toLocaleString('de-DE');

export function EditorField({
  label,
  name,
  value,
  onChange,
  hint,
  error,
  startsFocused = false,
  ref,
}: EditorFieldProps) {
  const id = useId();
  const [isLinking, setLinking] = useState(false);
  const editor = useMarkdownEditor({ value, onChange, startsFocused });
  useImperativeHandle(ref, () => ({ focus: () => editor.commands.focus() }), [editor]);

  const excess = value.length - lessonLimits.textLength;
  const problem =
    excess > 0
      ? `Der Text ist um ${count(excess)} Zeichen zu lang. Mit der Formatierung sind ${count(lessonLimits.textLength)} möglich.`
      : error;
  const isInvalid = problem !== undefined;
  useEffect(() => {
    const attributes = {
      name,
      role: 'textbox',
      'aria-multiline': 'true',
      'aria-labelledby': `${id}-label`,
      'aria-describedby': `${id}-note`,
      'aria-invalid': String(isInvalid),
      class: 'formatted-text min-h-48 px-4 py-3.5 outline-none',
    };
    if (!editor.isDestroyed) editor.setOptions({ editorProps: { attributes } });
  }, [editor, id, name, isInvalid]);

  return (
    <div className="min-w-0">
      <p id={`${id}-label`} className="mb-1.5 text-compact font-semibold">
        {label}
      </p>
      <div
        className={clsx(
          'rounded-control border bg-card outline-accent has-[.ProseMirror-focused]:outline-2',
          isInvalid ? 'border-danger ring-1 ring-danger' : 'border-field',
        )}
      >
        <Toolbar editor={editor} onLink={() => setLinking(!isLinking)} />
        {isLinking && <LinkBar editor={editor} onClose={() => setLinking(false)} />}
        <EditorContent editor={editor} className="max-h-[55dvh] overflow-y-auto" />
        <PictureBar editor={editor} />
      </div>
      <div id={`${id}-note`}>
        <FieldError>{problem}</FieldError>
        {hint && !problem && <p className="mt-1.5 text-sm text-muted">{hint}</p>}
      </div>
    </div>
  );
}
