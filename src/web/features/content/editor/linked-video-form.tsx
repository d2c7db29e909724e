import { createVideo } from '../../../../contracts/content/catalog';
import type { Module } from '../../../../contracts/content/content';
import { api } from '../../../lib/api';
import { useDraft } from '../../../lib/drafts';
import { DraftNotice } from '../../../ui/draft-notice';
import { useCallForm } from '../../../lib/forms';
import { Checkbox, TextField, verbatim } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { saveContent } from './edits';

export const linkInput = {
  ...verbatim,
  inputMode: 'url',
  autoComplete: 'off',
  placeholder: 'https://vimeo.com/…',
} as const;

export function LinkedVideoForm({ module, onClose }: { module: Module; onClose: () => void }) {
  const { form, field, ...status } = useCallForm({
    schema: createVideo.input,
    defaultValues: { name: '', url: '', draft: false },
    async send(input) {
      await saveContent(api(createVideo, { params: { id: module.id }, input }), 'Das Video wurde hinzugefügt');
      close();
    },
  });
  const draft = useDraft(`module/${module.id}/linked-video`, form);

  function close(): void {
    form.reset();
    onClose();
  }

  return (
    <FormPopup title="Video per Link" submitLabel="Video hinzufügen" form={status} onClose={close}>
      <DraftNotice draft={draft} />
      <TextField label="Name des Videos" autoComplete="off" required {...field('name')} />
      <TextField
        label="Link"
        hint="Vimeo, YouTube, Loom, Bunny oder eine Videodatei. Ohne Link sehen deine Kunden „Bald verfügbar“."
        {...linkInput}
        {...field('url')}
      />
      <Checkbox label="Erst einmal als Entwurf verbergen" {...field('draft')} />
    </FormPopup>
  );
}
