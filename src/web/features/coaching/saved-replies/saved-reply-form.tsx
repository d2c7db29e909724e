import {
  createSavedReply,
  listSavedReplies,
  updateSavedReply,
  type SavedReply,
} from '../../../../contracts/coaching/saved-replies';
import { api } from '../../../lib/api';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { useCall } from '../../../lib/queries';
import { showSaved } from '../../../lib/saving';
import { DraftNotice } from '../../../ui/draft-notice';
import { Checkbox, TextArea, TextField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';

/** A new one has no id. */
export type EditedReply = Omit<SavedReply, 'id'> & { id?: number };

export function SavedReplyForm({ reply: { id, ...start }, onClose }: { reply: EditedReply; onClose: () => void }) {
  const hasAssistant = useCall(listSavedReplies).data?.hasAssistant;
  const saving = useCallForm({
    schema: createSavedReply.input,
    defaultValues: start,
    async send(input): Promise<void> {
      if (id) await api(updateSavedReply, { params: { id }, input: saving.changed(input) });
      else await api(createSavedReply, { input });
      saving.form.reset();
      await showSaved([listSavedReplies], 'Die Vorlage ist gespeichert');
      onClose();
    },
  });
  // The length tells apart the drafts that began with different replies.
  const draft = useDraft(`saved-reply/${id ?? `new-${start.text.length}`}`, saving.form);
  const isFromReply = !id && start.text !== '';

  return (
    <FormPopup
      title={id ? 'Vorlage bearbeiten' : 'Neue Vorlage'}
      lead={isFromReply && 'Nimm heraus, was nur für diesen einen Menschen gedacht war.'}
      wide
      form={{
        ...saving,
        onSubmit(event) {
          // React would pass it on to the reply form from which this popup was opened.
          event.stopPropagation();
          saving.onSubmit(event);
        },
      }}
      onClose={onClose}
    >
      <DraftNotice draft={draft} />
      <TextField
        label="Titel"
        hint="Daran erkennst du sie wieder. Deine Kunden sehen ihn nicht."
        required
        {...saving.field('title')}
      />
      <TextArea
        label="Text"
        hint="{vorname}, {nachname} und {academy} werden beim Einfügen ausgefüllt."
        rows={6}
        required
        {...saving.field('text')}
      />
      {hasAssistant && <Checkbox label="Vor der Assistenz verbergen" {...saving.field('coachOnly')} />}
    </FormPopup>
  );
}
