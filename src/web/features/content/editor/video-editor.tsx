import { ExternalLink } from 'lucide-react';
import { attachToVideo } from '../../../../contracts/content/attachments';
import { updateVideo } from '../../../../contracts/content/catalog';
import { pathTo } from '../../../../common/paths';
import { getVideo, type Lesson } from '../../../../contracts/learning/watching';
import { api } from '../../../lib/api';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { isWritten } from '../../../lib/lessons';
import { useCall } from '../../../lib/queries';
import { texts } from '../../../lib/texts';
import { inNewTab, OutsideLink } from '../../../ui/button';
import { TextArea } from '../../../ui/field';
import { Form, SubmitButton } from '../../../ui/form';
import { Popup } from '../../../ui/modal';
import { Loaded } from '../../../ui/states';
import { LessonPoster } from '../covers/cover-field';
import { saveContent } from './edits';
import { AttachmentsField, CaptionsField } from './material-fields';
import { EditorSection } from './editor-section';
import { uploadAttachment } from './uploads';
import { VideoSource } from './video-source';
import { DraftNotice } from '../../../ui/draft-notice';
import { DraftSwitch } from '../lessons/draft-switch';
import { LessonForm } from '../lessons/lesson-form';
import { TextAndQuestions } from '../lessons/text-and-questions';
import { DeleteLesson } from './delete-lesson';
import { type VideoPlace, MoveVideo } from './move-video';

function DescriptionForm({ lesson: { id, kind, description } }: { lesson: Lesson }) {
  const { form, field, onSubmit, pending, changed } = useCallForm({
    schema: updateVideo.input,
    defaultValues: { description },
    async send(values) {
      await saveContent(api(updateVideo, { params: { id }, input: changed(values) }));
      form.reset(values);
    },
  });
  const draft = useDraft(`video/${id}`, form);
  return (
    <Form onSubmit={onSubmit} className="gap-3!">
      <DraftNotice draft={draft} />
      <TextArea
        label="Beschreibung"
        hint={kind ? 'Steht unter dem Titel.' : 'Steht unter dem Video.'}
        {...field('description')}
      />
      <SubmitButton pending={pending} className="self-start">
        Beschreibung speichern
      </SubmitButton>
    </Form>
  );
}

function Material({ lesson: { id, name, kind, attachments } }: { lesson: Lesson }) {
  return (
    <EditorSection title={kind ? 'Material zur Lektion' : 'Material zum Video'}>
      <AttachmentsField
        attachments={attachments}
        label="Material hinzufügen"
        onFile={(file) => uploadAttachment(attachToVideo, id, file, name)}
      />
    </EditorSection>
  );
}

export function VideoEditor({ onClose, ...place }: VideoPlace & { onClose: () => void }) {
  const { module, video } = place;
  const { id, name } = video;
  const details = useCall(getVideo, { id }, { gcTime: 0 });

  if (isWritten(video) && details.isPending) return null;
  if (details.data && isWritten(details.data)) {
    const lesson = details.data;
    return (
      <LessonForm moduleId={module.id} subject={lesson} onSaved={({ draft }) => draft || onClose()} onClose={onClose}>
        {lesson.description && <DescriptionForm lesson={lesson} />}
        <Material lesson={lesson} />
        {!video.draft && <DraftSwitch video={video} />}
        <VideoSource video={video} onReplaced={onClose} />
        <MoveVideo {...place} onMoved={onClose} />
        <DeleteLesson video={video} hasQuestions={lesson.questions.length > 0} />
      </LessonForm>
    );
  }

  return (
    <Popup title={name} focusPanel onClose={onClose}>
      <div className="flex flex-col gap-4">
        {video.url && (
          <div>
            <OutsideLink href={pathTo.player(module.id, id)} {...inNewTab} icon={ExternalLink}>
              {texts.preview}
            </OutsideLink>
          </div>
        )}
        <Loaded query={details}>
          {(lesson) => (
            <>
              <DescriptionForm lesson={lesson} />
              <TextAndQuestions moduleId={module.id} lesson={lesson} />
              <CaptionsField
                watchable={{ kind: 'videos', id }}
                title={name}
                hasCaptions={lesson.captions !== undefined}
              />
              {lesson.playable && <LessonPoster video={lesson} seed={module.id} />}
              <Material lesson={lesson} />
              <DraftSwitch video={video} />
              <VideoSource video={video} onReplaced={onClose} />
              <MoveVideo {...place} onMoved={onClose} />
            </>
          )}
        </Loaded>
        <DeleteLesson video={video} hasQuestions={Boolean(details.data?.questions.length)} />
      </div>
    </Popup>
  );
}
