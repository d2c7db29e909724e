import { getHome } from '../../../../contracts/office/dashboard';
import { formatAppointment } from '../../../../common/german';
import { getSchedule, sendTopic, type GroupCall } from '../../../../contracts/coaching/group-calls';
import { api } from '../../../lib/api';
import { codeOf } from '../../../lib/api-error';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { refetch } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { TextArea } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { DraftNotice } from '../../../ui/draft-notice';

export function TopicForm({ call, onClose }: { call: GroupCall; onClose: () => void }) {
  const topic = useCallForm({
    schema: sendTopic.input,
    defaultValues: { text: '' },
    async send(input) {
      try {
        await saveChange(
          api(sendTopic, { params: { week: call.week }, input }),
          [getSchedule, getHome],
          'Dein Themenwunsch ist angekommen',
        );
      } catch (error) {
        // After the refetch, the form offers the following call and keeps the typed text.
        if (['topics-closed', 'call-over'].includes(codeOf(error))) await refetch(getHome);
        throw error;
      }
      topic.form.reset();
      onClose();
    },
  });
  const draft = useDraft('topic', topic.form);

  return (
    <FormPopup
      title="Dein Themenwunsch"
      submitLabel="Senden"
      form={topic}
      onClose={onClose}
      lead={`Für ${call.series ? `„${call.series.title}“` : 'den Gruppencall'} am ${formatAppointment(call.startsAt)}.`}
    >
      <DraftNotice draft={draft} />
      <TextArea
        label="Worüber möchtest du sprechen?"
        hint="Die anderen Teilnehmenden sehen deinen Wunsch nicht."
        rows={4}
        {...topic.field('text')}
      />
    </FormPopup>
  );
}
