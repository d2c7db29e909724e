import { ExternalLink, Trash2 } from 'lucide-react';
import { useState } from 'react';
import * as z from 'zod/mini';
import { deleteVideo, updateVideo, type Video } from '../../../contracts/catalog';
import { link } from '../../../contracts/fields';
import { texts } from '../../../contracts/texts';
import { api } from '../../lib/api';
import { useCallForm } from '../../lib/forms';
import { enqueueUpload } from '../../lib/upload-queue';
import { Button, inNewTab, OutsideLink } from '../../ui/button';
import { Confirmation } from '../../ui/confirmation';
import { TextField } from '../../ui/field';
import { Form, SubmitButton } from '../../ui/form';
import { Popup } from '../../ui/modal';
import { VideoDrop } from '../../ui/video-drop';
import { saved } from './edits';
import { linkInput } from './linked-video';

const newLink = z.object({ url: link.check(z.minLength(1)) });

export function VideoOptions({ video, onClose }: { video: Video; onClose: () => void }) {
  const [deleting, setDeleting] = useState(false);
  const params = { id: video.id };
  const { field, onSubmit, pending } = useCallForm({
    schema: newLink,
    defaultValues: { url: video.link ?? '' },
    async send(input) {
      await saved(api(updateVideo, { params, input }));
      onClose();
    },
  });

  function replaceWith([file]: File[]): void {
    if (!file) return;
    const finish = (upload: string) =>
      saved(api(updateVideo, { params, input: { upload }, silent: true }), 'Das Video ist ersetzt');
    enqueueUpload({ file, destination: video.name, finish });
    onClose();
  }

  if (deleting) {
    return (
      <Confirmation
        title="Video löschen"
        onConfirm={() => saved(api(deleteVideo, { params }), 'Das Video ist gelöscht')}
        onClose={onClose}
      >
        <p>Möchtest du „{video.name}“ wirklich löschen?</p>
        <p className="text-sm text-muted">
          Es verschwindet endgültig aus allen Paketen und zählt nicht mehr zum Fortschritt.
        </p>
      </Confirmation>
    );
  }
  return (
    <Popup title={video.name} onClose={onClose}>
      <div className="flex flex-col gap-4">
        <div className="flex flex-wrap gap-3">
          {video.url && (
            <OutsideLink href={video.url} {...inNewTab} icon={ExternalLink}>
              {texts.preview}
            </OutsideLink>
          )}
          <Button variant="danger" icon={Trash2} onClick={() => setDeleting(true)}>
            Video löschen
          </Button>
        </div>
        <div className="border-t border-hairline pt-4">
          <h3 className="text-lg">{video.playable ? 'Video ersetzen' : 'Video einsetzen'}</h3>
          {video.playable && (
            <p className="text-sm text-muted">
              Das bisherige Video wird entfernt. Der Fortschritt deiner Kunden bleibt.
            </p>
          )}
        </div>
        <VideoDrop label="Neue Datei hochladen" onFiles={replaceWith} />
        <Form onSubmit={onSubmit} className="gap-3!">
          <TextField label="Oder ein Link" {...linkInput} {...field('url')} />
          <SubmitButton pending={pending}>Link speichern</SubmitButton>
        </Form>
      </div>
    </Popup>
  );
}
