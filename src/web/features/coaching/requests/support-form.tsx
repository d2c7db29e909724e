import { sendSupportMessage } from '../../../../contracts/coaching/requests';
import { api } from '../../../lib/api';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { showSaved } from '../../../lib/saving';
import { useUser } from '../../../lib/session';
import { requestCalls } from '../../../lib/stale';
import { texts } from '../../../lib/texts';
import { DraftNotice } from '../../../ui/draft-notice';
import { TextArea, TextField } from '../../../ui/field';
import { Form, FormActions, SubmitButton } from '../../../ui/form';
import { ScreenshotField } from './screenshot-field';
import { SenderFields } from './sender-fields';

export function SupportForm() {
  const { firstname, lastname } = useUser();
  const { form, field, onSubmit, pending } = useCallForm({
    schema: sendSupportMessage.input,
    defaultValues: { firstname, lastname, theme: '', message: '', screenshots: [] },
    async send(input) {
      await api(sendSupportMessage, { input });
      form.reset({ ...input, theme: '', message: '', screenshots: [] });
      await showSaved(requestCalls, texts.supportSent);
    },
  });
  const draft = useDraft('support', form);
  return (
    <Form onSubmit={onSubmit} className="card p-5 sm:p-7">
      <DraftNotice draft={draft} />
      <SenderFields field={field} />
      <TextField label="Thema" required {...field('theme')} />
      <TextArea label="Nachricht" rows={6} required {...field('message')} />
      <ScreenshotField control={form.control} />
      <FormActions>
        <SubmitButton pending={pending}>Senden</SubmitButton>
      </FormActions>
    </Form>
  );
}
