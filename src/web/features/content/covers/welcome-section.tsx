import { ExternalLink, Trash2, Upload } from 'lucide-react';
import { useState } from 'react';
import * as z from 'zod/mini';
import { welcomePosterCalls } from '../../../../contracts/content/covers';
import {
  deleteWelcomeVideo,
  getWelcomeVideo,
  saveWelcomeVideo,
  type WelcomeState,
} from '../../../../contracts/content/welcome';
import { link } from '../../../../contracts/fields';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { useCall } from '../../../lib/queries';
import { enqueueUpload } from '../../../lib/upload-queue';
import { Button, inNewTab, OutsideLink } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { TextField } from '../../../ui/field';
import { FileButton } from '../../../ui/file-button';
import { Form } from '../../../ui/form';
import { Section } from '../../../ui/section';
import { Loaded, Skeleton } from '../../../ui/states';
import { BinHint } from '../editor/bin';
import { deleteContent, saveContent } from '../editor/edits';
import { linkInput } from '../editor/linked-video-form';
import { ProcessingStatus, useProcessing } from '../editor/processing-status';
import { finishing, LESSON_TYPES } from '../editor/uploads';
import { PosterField } from './cover-field';

const newLink = z.object({ url: link.check(z.minLength(1)) });

function uploadWelcome([file]: [File, ...File[]]): void {
  const finish = (upload: string) =>
    saveContent(api(saveWelcomeVideo, { input: { upload }, ...finishing(upload) }), 'Das Video ist hochgeladen');
  enqueueUpload({ kind: 'video', file, destination: 'Willkommensvideo', finish });
}

function LinkForm({ url }: { url: string }) {
  const { form, field, onSubmit, pending } = useCallForm({
    schema: newLink,
    defaultValues: { url },
    send: (input) => saveContent(api(saveWelcomeVideo, { input })),
  });
  return (
    <Form onSubmit={onSubmit} className="gap-3!">
      <TextField label="Oder ein Link" {...linkInput} {...field('url')} />
      {form.formState.isDirty && (
        <Button type="submit" pending={pending} className="self-start">
          Link speichern
        </Button>
      )}
    </Form>
  );
}

function WelcomeFields({ video, mediaId }: WelcomeState) {
  const [removing, setRemoving] = useState(false);
  const processing = useProcessing().find((each) => each.mediaId === mediaId);
  return (
    <div className="flex flex-col gap-4">
      <div className="flex flex-wrap gap-2">
        <FileButton icon={Upload} accept={LESSON_TYPES} onFiles={uploadWelcome}>
          {video ? 'Neues Video hochladen' : 'Video hochladen'}
        </FileButton>
        {video && (
          <OutsideLink href={video.url} {...inNewTab} icon={ExternalLink}>
            Ansehen
          </OutsideLink>
        )}
        {(video ?? mediaId) && (
          <Button variant="danger" icon={Trash2} onClick={() => setRemoving(true)}>
            Video entfernen
          </Button>
        )}
      </div>
      <ProcessingStatus processing={processing} />
      <LinkForm key={video?.link} url={video?.link ?? ''} />
      {video && (
        <PosterField
          video={video}
          seed={2}
          save={(file) => api(welcomePosterCalls.save, { input: {}, file })}
          remove={() => api(welcomePosterCalls.remove)}
        />
      )}
      {removing && (
        <Confirmation
          title="Willkommensvideo entfernen?"
          onConfirm={() => deleteContent(api(deleteWelcomeVideo), 'Das Willkommensvideo ist entfernt')}
          onClose={() => setRemoving(false)}
        >
          <p>Deine Kunden sehen es dann nicht mehr auf ihrer Startseite.</p>
          <BinHint />
        </Confirmation>
      )}
    </div>
  );
}

export function WelcomeSection() {
  return (
    <Section
      title="Dein Willkommensvideo"
      lead="Begrüßt alle deine Kunden auf ihrer Startseite, auch schon vor ihrem ersten Tag. Nach der ersten Lektion rückt es nach unten."
    >
      <Loaded query={useCall(getWelcomeVideo)} placeholder={<Skeleton className="h-32" />}>
        {(state) => <WelcomeFields {...state} />}
      </Loaded>
    </Section>
  );
}
