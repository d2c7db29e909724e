import { Clapperboard, ImagePlus } from 'lucide-react';
import { useState } from 'react';
import type { Video } from '../../../../contracts/content/content';
import { coverCalls } from '../../../../contracts/content/covers';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { Button } from '../../../ui/button';
import { FileButton } from '../../../ui/file-button';
import { Poster } from '../../../ui/poster';
import { EditorSection } from '../editor/editor-section';
import { saveContent } from '../editor/edits';
import { FramePicker } from './frame-picker';

interface PictureFieldProps {
  title: string;
  hint: string;
  url: string | undefined;
  /** The coach has chosen the picture, and so can remove it. */
  isOwn: boolean;
  seed: number;
  /** An uploaded video, from which she may take a frame. */
  film?: { url: string; duration: number };
  save: (file: File) => Promise<unknown>;
  remove: () => Promise<unknown>;
}

function PictureField({ title, hint, url, isOwn, seed, film, save, remove }: PictureFieldProps) {
  const [picking, setPicking] = useState(false);
  const store = (file: File) => saveContent(save(file), 'Das Bild ist gespeichert');
  const saving = useAction(store);
  const removing = useAction(() => saveContent(remove(), 'Das Bild ist entfernt'));

  return (
    <EditorSection title={title}>
      <p className="mb-3 text-sm text-muted">{hint}</p>
      {picking && film ? (
        <FramePicker {...film} onPick={store} onClose={() => setPicking(false)} />
      ) : (
        <div className="flex flex-wrap items-start gap-3">
          <div className="relative aspect-video w-42 shrink-0 overflow-hidden rounded-control">
            <Poster url={url} seed={seed} />
          </div>
          <div className="flex grow basis-44 flex-wrap gap-2">
            <FileButton
              icon={ImagePlus}
              accept="image/png,image/jpeg,image/webp"
              pending={saving.pending}
              onFiles={([file]) => saving.run(file)}
            >
              Bild wählen
            </FileButton>
            {film && (
              <Button icon={Clapperboard} onClick={() => setPicking(true)}>
                Aus dem Video
              </Button>
            )}
            {isOwn && (
              <Button variant="quiet" pending={removing.pending} onClick={removing.run}>
                Bild entfernen
              </Button>
            )}
          </div>
        </div>
      )}
    </EditorSection>
  );
}

const COVER_HINTS = {
  programmes:
    'Steht über den Modulen dieses Programms und wird sofort übernommen. Am besten im Querformat, mit dem Wichtigsten in der Mitte.',
  modules: 'Steht auf der Kachel und über dem Modul. Am besten im Querformat, mit dem Wichtigsten in der Mitte.',
};

export function CoverField({
  of,
  owner: { id, cover },
}: {
  of: keyof typeof COVER_HINTS;
  owner: { id: number; cover?: string };
}) {
  return (
    <PictureField
      title="Titelbild"
      hint={COVER_HINTS[of]}
      url={cover}
      isOwn={cover !== undefined}
      seed={id}
      save={(file) => api(coverCalls[of].save, { params: { id }, input: {}, file })}
      remove={() => api(coverCalls[of].remove, { params: { id } })}
    />
  );
}

type Shown = Pick<Video, 'kind' | 'url' | 'link' | 'duration' | 'poster' | 'hasOwnPoster'>;

export function PosterField({
  video,
  ...props
}: { video: Shown } & Pick<PictureFieldProps, 'seed' | 'save' | 'remove'>) {
  const { kind, url, link, duration, poster, hasOwnPoster = false } = video;
  return (
    <PictureField
      title="Vorschaubild"
      hint={
        kind === 'audio'
          ? 'Steht im Player und auf dem Sperrbildschirm. Ohne eigenes Bild nehmen wir das Cover aus der Datei.'
          : 'Das sehen deine Kunden, bevor das Video läuft.'
      }
      url={poster}
      isOwn={hasOwnPoster}
      film={!kind && !link && duration ? { url, duration } : undefined}
      {...props}
    />
  );
}

export function LessonPoster({ video, seed }: { video: Video; seed: number }) {
  const params = { id: video.id };
  return (
    <PosterField
      video={video}
      seed={seed}
      save={(file) => api(coverCalls.videos.save, { params, input: {}, file })}
      remove={() => api(coverCalls.videos.remove, { params })}
    />
  );
}
