import { createVideo, type Module } from '../../../contracts/catalog';
import { api } from '../../lib/api';
import { useCallForm } from '../../lib/forms';
import { TextField, verbatim } from '../../ui/field';
import { Form, SubmitButton } from '../../ui/form';
import { Popup } from '../../ui/modal';
import { saved } from './edits';

export const linkInput = {
  ...verbatim,
  inputMode: 'url',
  autoComplete: 'off',
  placeholder: 'https://vimeo.com/…',
} as const;

export function LinkedVideo({ module, onClose }: { module: Module; onClose: () => void }) {
  const { field, onSubmit, pending } = useCallForm({
    schema: createVideo.input,
    defaultValues: { name: '', url: '' },
    async send(input) {
      await saved(api(createVideo, { params: { id: module.id }, input }), 'Das Video wurde hinzugefügt');
      onClose();
    },
  });
  return (
    <Popup title="Video per Link" onClose={onClose}>
      <Form onSubmit={onSubmit}>
        <TextField label="Name des Videos" autoComplete="off" required {...field('name')} />
        <TextField
          label="Link"
          hint="Vimeo, YouTube, Loom, Bunny oder eine Videodatei. Ohne Link sehen deine Kunden „Bald verfügbar“."
          {...linkInput}
          {...field('url')}
        />
        <SubmitButton pending={pending}>Video hinzufügen</SubmitButton>
      </Form>
    </Popup>
  );
}
