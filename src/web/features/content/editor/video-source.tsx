import { Upload } from 'lucide-react';
import * as z from 'zod/mini';
import { updateVideo } from '../../../../contracts/content/catalog';
import type { Video } from '../../../../contracts/content/content';
import { link } from '../../../../contracts/fields';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { isWritten, kindName } from '../../../lib/lessons';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/field';
import { FileButton } from '../../../ui/file-button';
import { Form } from '../../../ui/form';
import { saveContent } from './edits';
import { linkInput } from './linked-video-form';
import { EditorSection } from './editor-section';
import { useState } from 'react';
import { Confirmation } from '../../../ui/confirmation';
import { BinHint } from './bin';
import { LESSON_TYPES, uploadReplacement } from './uploads';

const newLink = z.object({ url: link.check(z.minLength(1)) });

export function VideoSource({ video, onReplaced }: { video: Video; onReplaced: () => void }) {
  const params = { id: video.id };
  const hasSource = video.playable && !isWritten(video);
  // Answers the open question whether a link may replace the uploaded file.
  const [question, setQuestion] = useState<{ answer: (agrees: boolean) => void }>();
  const { form, field, onSubmit, pending } = useCallForm({
    schema: newLink,
    defaultValues: { url: video.link ?? '' },
    async send(input) {
      if (hasSource && !video.link) {
        const agrees = await new Promise<boolean>((answer) => setQuestion({ answer }));
        setQuestion(undefined);
        if (!agrees) return;
      }
      await saveContent(api(updateVideo, { params, input }));
      onReplaced();
    },
  });

  function replaceWith([file]: [File, ...File[]]): void {
    uploadReplacement(video.id, file, video.name);
    onReplaced();
  }

  return (
    <EditorSection
      title={hasSource ? `${kindName(video)} ersetzen` : `Video ${video.kind ? 'oder Audio ' : ''}hinzufügen`}
    >
      {isWritten(video) && (
        <p className="mb-3 text-sm text-muted">
          Text und Fragen stehen dann darunter. Solange eine Datei umgewandelt wird, ist die Lektion geschlossen.
        </p>
      )}
      {hasSource && (
        <p className="mb-3 text-sm text-muted">
          Das bisherige bleibt, bis das neue bereit ist. Der Fortschritt deiner Kunden bleibt.
        </p>
      )}
      <FileButton icon={Upload} accept={LESSON_TYPES} onFiles={replaceWith}>
        Neue Datei hochladen
      </FileButton>
      <Form onSubmit={onSubmit} className="mt-3 gap-3!">
        <TextField label="Oder ein Link" {...linkInput} {...field('url')} />
        {form.formState.isDirty && (
          <Button type="submit" pending={pending} className="self-start">
            Link speichern
          </Button>
        )}
      </Form>
      {question && (
        <Confirmation
          title="Datei durch den Link ersetzen?"
          onConfirm={() => Promise.resolve(true).then(question.answer)}
          onClose={() => question.answer(false)}
        >
          <p>Statt deiner hochgeladenen Datei sehen deine Kunden ab sofort das Video hinter diesem Link:</p>
          <p className="font-medium wrap-anywhere">{form.getValues('url')}</p>
          <BinHint />
        </Confirmation>
      )}
    </EditorSection>
  );
}
