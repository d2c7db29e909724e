import { useEditor, type Editor } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { useLayoutEffect, useRef, useState } from 'react';
import { isSafeLink } from '../../../common/formatted-text/addresses';
import type { Block } from '../../../common/formatted-text/nodes';
import { readMarkdown } from '../../../common/formatted-text/read';
import { writeMarkdown } from '../../../common/formatted-text/write';
import { Pasting } from './pasting';
import { Picture } from './picture-node';

/** Offers only what the stored Markdown can hold. */
const formats = StarterKit.configure({
  code: false,
  codeBlock: false,
  strike: false,
  underline: false,
  heading: { levels: [2, 3] },
  link: {
    openOnClick: false,
    defaultProtocol: 'https',
    // Also asked about a typed address, before that is given its `https://`.
    isAllowedUri: (address) => isSafeLink(address) || /^[\p{L}\d][\p{L}\d.+_@-]*\.\p{L}{2,}(\/|$)/u.test(address),
    // A missing space, as in "Ende.Jetzt", is no address.
    shouldAutoLink: (address) => /^(https?:\/\/|www\.)|@/i.test(address),
  },
});

/** Ends with a paragraph, so that there is always a place to write on. */
function documentOf(markdown: string) {
  const blocks = readMarkdown(markdown);
  return { type: 'doc', content: blocks.at(-1)?.type === 'paragraph' ? blocks : [...blocks, { type: 'paragraph' }] };
}

interface Options {
  value: string;
  onChange: (markdown: string) => void;
  startsFocused: boolean;
}

export function useMarkdownEditor({ value, onChange, startsFocused }: Options): Editor {
  const [setup] = useState(() => ({
    extensions: [formats, Picture, Pasting],
    content: documentOf(value),
    autofocus: startsFocused && ('end' as const),
    // Stars and underscores in pasted text stay what they are.
    enablePasteRules: ['link'],
  }));
  const shown = useRef(value);
  // The editor may spell the given text differently. That alone must not count as a change.
  const given = useRef<{ value: string; respelt?: string }>({ value });

  const editor = useEditor({
    ...setup,
    onUpdate(update) {
      const written = writeMarkdown(update.editor.getJSON().content as Block[]);
      given.current.respelt ??= writeMarkdown(readMarkdown(given.current.value));
      const markdown = written === given.current.respelt ? given.current.value : written;
      if (markdown === shown.current) return;
      shown.current = markdown;
      onChange(markdown);
    },
  });

  // A layout effect, since by the time of a passive one she may have typed on, and `value` would be behind.
  useLayoutEffect(() => {
    if (value === shown.current || editor.isDestroyed) return;
    shown.current = value;
    given.current = { value };
    editor.chain().setMeta('addToHistory', false).setContent(documentOf(value), { emitUpdate: false }).run();
  }, [editor, value]);

  return editor;
}
