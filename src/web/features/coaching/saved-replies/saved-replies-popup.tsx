import { EyeOff, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { deleteSavedReply, listSavedReplies, type SavedReply } from '../../../../contracts/coaching/saved-replies';
import { api } from '../../../lib/api';
import { ignoreMissing } from '../../../lib/ignore-missing';
import { useCall } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { useIsAssistant } from '../../../lib/session';
import { Button, IconButton } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { Popup } from '../../../ui/modal';
import { NoRows, Rows } from '../../../ui/rows';
import { SearchInput } from '../../../ui/search-input';
import { Loaded } from '../../../ui/states';
import { SavedReplyForm, type EditedReply } from './saved-reply-form';

const SEARCHABLE_FROM = 7;
const BLANK: EditedReply = { title: '', text: '', coachOnly: false };

const remove = (id: number) =>
  saveChange(
    api(deleteSavedReply, { params: { id } }).catch(ignoreMissing),
    [listSavedReplies],
    'Die Vorlage ist gelöscht',
  );

const matches = ({ title, text }: SavedReply, search: string) =>
  search
    .toLowerCase()
    .split(' ')
    .every((word) => `${title} ${text}`.toLowerCase().includes(word));

interface SavedRepliesProps {
  /** Without it, choosing one edits it. */
  onChoose?: (text: string) => void;
  /** What she has typed as her reply, to start a new one from. */
  typed?: EditedReply;
  onClose: () => void;
}

// The query lives inside the popup, which loads lazily. Outside, data that came before it would render nothing.
function SavedReplies({ onChoose, typed }: SavedRepliesProps) {
  const query = useCall(listSavedReplies);
  const mayEdit = !useIsAssistant();
  const [search, setSearch] = useState('');
  const [editing, setEditing] = useState<EditedReply>();
  const [deleting, setDeleting] = useState<SavedReply>();

  const rowOf = (reply: SavedReply, hasAssistant: boolean) => (
    <li key={reply.id} className="flex items-center">
      <button
        type="button"
        className="group min-w-0 flex-1 rounded-md py-3 pr-2 text-left"
        onClick={() => (onChoose ? onChoose(reply.text) : setEditing(reply))}
      >
        <span className="block font-semibold wrap-anywhere group-hover:underline">{reply.title}</span>{' '}
        <span className="line-clamp-2 text-sm wrap-anywhere text-muted">{reply.text}</span>{' '}
        {reply.coachOnly && hasAssistant && (
          <span className="mt-1 flex items-center gap-1.5 text-tiny text-muted">
            <EyeOff size={14} /> Vor der Assistenz verborgen
          </span>
        )}
      </button>
      {mayEdit && (
        <>
          <IconButton icon={Pencil} label={`„${reply.title}“ bearbeiten`} onClick={() => setEditing(reply)} />
          <IconButton icon={Trash2} label={`„${reply.title}“ löschen`} onClick={() => setDeleting(reply)} />
        </>
      )}
    </li>
  );

  return (
    <div className="flex flex-col gap-4">
      <Loaded query={query}>
        {({ replies, hasAssistant }) => {
          const isSearchable = replies.length >= SEARCHABLE_FROM;
          const shown = replies.filter((reply) => !isSearchable || matches(reply, search));
          return (
            <>
              {isSearchable && (
                <SearchInput
                  aria-label="Vorlagen durchsuchen"
                  placeholder="Suchen"
                  value={search}
                  onChange={({ target }) => setSearch(target.value)}
                />
              )}
              {shown.length > 0 ? (
                <Rows aria-label="Vorlagen">{shown.map((reply) => rowOf(reply, hasAssistant))}</Rows>
              ) : (
                <NoRows>
                  {replies.length > 0
                    ? 'Dazu gibt es keine Vorlage.'
                    : 'Noch keine Vorlage. Speichere hier, was du oft antwortest, und füge es beim nächsten Mal einfach ein.'}
                </NoRows>
              )}
            </>
          );
        }}
      </Loaded>
      {mayEdit && (
        <div className="flex flex-col gap-2 sm:flex-row">
          <Button icon={Plus} onClick={() => setEditing(BLANK)}>
            Neue Vorlage
          </Button>
          {typed && (
            <Button variant="quiet" onClick={() => setEditing(typed)}>
              Meinen Text als Vorlage speichern
            </Button>
          )}
        </div>
      )}
      {editing && <SavedReplyForm reply={editing} onClose={() => setEditing(undefined)} />}
      {deleting && (
        <Confirmation
          title="Vorlage löschen?"
          onConfirm={() => remove(deleting.id)}
          onClose={() => setDeleting(undefined)}
        >
          <p>„{deleting.title}“ lässt sich nicht zurückholen. Was du damit schon gesendet hast, bleibt.</p>
        </Confirmation>
      )}
    </div>
  );
}

export function SavedRepliesPopup(props: SavedRepliesProps) {
  return (
    <Popup
      title="Antwortvorlagen"
      lead={props.onChoose && 'Wähle eine aus. Vor dem Senden kannst du den Text noch ändern.'}
      wide
      focusPanel
      onClose={props.onClose}
    >
      <SavedReplies {...props} />
    </Popup>
  );
}
