import { useWatch } from 'react-hook-form';
import {
  createCoachNote,
  deleteCoachNote,
  getCustomerPage,
  updateCoachNote,
  type CoachNote,
} from '../../../../contracts/office/customer-page';
import { api } from '../../../lib/api';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { ignoreMissing } from '../../../lib/ignore-missing';
import { saveChange } from '../../../lib/saving';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { TextArea } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { FormPopup } from '../../../ui/form-popup';
import { DraftNotice } from '../../../ui/draft-notice';

export function NoteForm({ note, onClose }: { note: CoachNote; onClose: () => void }) {
  const form = useCallForm({
    schema: updateCoachNote.input,
    defaultValues: { text: note.text },
    send: (input) => saveChange(api(updateCoachNote, { params: note, input }), [getCustomerPage]).then(close),
  });
  const draft = useDraft(`coach-note-edit/${note.id}`, form.form);

  function close(): void {
    form.form.reset();
    onClose();
  }

  return (
    <FormPopup title="Notiz bearbeiten" form={form} onClose={close}>
      <DraftNotice draft={draft} />
      <TextArea label="Notiz" rows={5} {...form.field('text')} />
    </FormPopup>
  );
}

export function NoteDeletion({ note, onClose }: { note: CoachNote; onClose: () => void }) {
  const remove = () =>
    saveChange(
      api(deleteCoachNote, { params: note }).catch(ignoreMissing),
      [getCustomerPage],
      'Die Notiz ist gelöscht',
    );
  return (
    <Confirmation title="Notiz löschen?" onConfirm={remove} onClose={onClose}>
      <p className="line-clamp-4 text-muted">{note.text}</p>
    </Confirmation>
  );
}

/** One line until she writes, so that the timeline below it stays in view. */
export function NewNote({ customerId: id }: { customerId: number }) {
  const { form, field, onSubmit, pending } = useCallForm({
    schema: createCoachNote.input,
    defaultValues: { text: '' },
    async send(input) {
      await saveChange(
        api(createCoachNote, { params: { id }, input }),
        [getCustomerPage],
        'Deine Notiz ist gespeichert',
      );
      form.setFocus('text');
      form.reset();
    },
  });
  const draft = useDraft(`coach-note/${id}`, form);
  const isWriting = useWatch({ control: form.control, name: 'text' }) !== '';

  return (
    <Form onSubmit={onSubmit} className="mb-2 gap-3!">
      <DraftNotice draft={draft} />
      <TextArea
        label="Neue Notiz"
        placeholder="Neue Notiz …"
        rows={1}
        className="[&>label]:sr-only"
        hint={
          isWriting &&
          'Deine Notizen sind vertraulich. Sie stehen aber in der Datenauskunft, wenn die Person eine verlangt.'
        }
        {...field('text')}
      />
      {isWriting && (
        <Button type="submit" pending={pending} className="sm:self-start">
          Notiz speichern
        </Button>
      )}
    </Form>
  );
}
