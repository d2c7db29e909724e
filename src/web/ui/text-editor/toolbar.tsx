import { useEditorState, type ChainedCommands, type Editor } from '@tiptap/react';
import { Bold, ImagePlus, Italic, Link2, List, ListOrdered, Quote, Redo2, Undo2 } from 'lucide-react';
import { useRef, type ComponentProps } from 'react';
import { IconButton } from '../button';
import { Select } from '../field';
import { insertPictures } from './picture-uploads';

const toggles = [
  { name: 'bold', label: 'Fett', icon: Bold, apply: (chain: ChainedCommands) => chain.toggleBold() },
  { name: 'italic', label: 'Kursiv', icon: Italic, apply: (chain: ChainedCommands) => chain.toggleItalic() },
  { name: 'bulletList', label: 'Aufzählung', icon: List, apply: (chain: ChainedCommands) => chain.toggleBulletList() },
  {
    name: 'orderedList',
    label: 'Nummerierung',
    icon: ListOrdered,
    apply: (chain: ChainedCommands) => chain.toggleOrderedList(),
  },
  { name: 'blockquote', label: 'Zitat', icon: Quote, apply: (chain: ChainedCommands) => chain.toggleBlockquote() },
];

/** A click leaves the focus in the text, so that a phone's keyboard stays open. */
function Tool(button: ComponentProps<typeof IconButton>) {
  return (
    <IconButton
      className="aria-pressed:bg-accent-tint aria-pressed:text-accent"
      onMouseDown={(event) => event.preventDefault()}
      {...button}
    />
  );
}

const stateOf = ({ editor }: { editor: Editor }) => ({
  active: [...toggles.map(({ name }) => name), 'link'].filter((name) => editor.isActive(name)),
  level: [2, 3].find((level) => editor.isActive('heading', { level })) ?? 0,
  canUndo: editor.can().undo(),
  canRedo: editor.can().redo(),
});

export function Toolbar({
  editor,

  onLink,
}: {
  editor: Editor;

  onLink: () => void;
}) {
  const { active, level, canUndo, canRedo } = useEditorState({ editor, selector: stateOf });
  const picker = useRef<HTMLInputElement>(null);
  const focused = () => editor.chain().focus();

  function setLevel(chosen: string): void {
    (chosen === '0' ? focused().setParagraph() : focused().setHeading({ level: chosen === '2' ? 2 : 3 })).run();
  }

  return (
    <div role="group" aria-label="Formatierung" className="flex flex-wrap items-center border-b border-hairline p-1">
      <div className="w-44">
        <Select
          aria-label="Art des Absatzes"
          className="border-transparent! text-compact hover:bg-sunken"
          value={level}
          onChange={({ target }) => setLevel(target.value)}
        >
          <option value={0}>Normaler Text</option>
          <option value={2}>Überschrift</option>
          <option value={3}>Zwischentitel</option>
        </Select>
      </div>
      {toggles.map(({ name, apply, ...tool }) => (
        <Tool key={name} {...tool} aria-pressed={active.includes(name)} onClick={() => apply(focused()).run()} />
      ))}
      <Tool icon={Link2} label="Link" aria-pressed={active.includes('link')} onClick={onLink} />
      <Tool icon={ImagePlus} label="Bild einfügen" onClick={() => picker.current?.click()} />
      <div className="ml-auto flex">
        <Tool icon={Undo2} label="Rückgängig" disabled={!canUndo} onClick={() => focused().undo().run()} />
        <Tool icon={Redo2} label="Wiederholen" disabled={!canRedo} onClick={() => focused().redo().run()} />
      </div>

      <input
        ref={picker}
        type="file"
        hidden
        multiple
        accept="image/*"
        onChange={({ target }) => {
          insertPictures(editor, [...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </div>
  );
}
