import { SlidersHorizontal } from 'lucide-react';
import type { Module, Pack, Video } from '../../../../contracts/content/content';
import { formatMinutes } from '../../../lib/formats';
import { areAllVideos, kindName, lessonLength } from '../../../lib/lessons';
import { Badge } from '../../../ui/badge';
import { IconButton } from '../../../ui/button';
import { editPackage } from './edits';
import { InlineName } from './inline-name';
import { LostMark } from './lost-mark';
import { ProcessingStatus, useProcessing } from './processing-status';
import { SortableList } from './sortable-list';
import { VideoEditor } from './video-editor';

function sourceLabel(video: Video): string {
  const { playable, link, duration = 0 } = video;
  if (!playable) return 'Noch ohne Video, wird übersprungen';
  if (video.kind) return [kindName(video), lessonLength(video)].filter(Boolean).join(' · ');
  return link ? `Link · ${link.replace(/^https?:\/\/(www\.)?/, '')}` : `Hochgeladen · ${formatMinutes(duration)}`;
}

interface VideoRowsProps {
  pack: Pack;
  module: Module;
  packages: Pack[];
  /** The lesson whose editor is open. */
  openedId: number | undefined;
  onOpen: (id: number | undefined) => void;
}

export function VideoRows({ pack, module, packages, openedId, onOpen }: VideoRowsProps) {
  const processing = useProcessing();
  // Takes the newest job, because a replacement can be processed while the old file is still being encoded.
  const processingOf = ({ id }: Video) => processing.findLast(({ videoId }) => videoId === id);
  const opened = module.videos.find(({ id }) => id === openedId);
  const editVideos = (videos: { id: number; name?: string }[]) =>
    editPackage(pack, { modules: [{ id: module.id, videos }] });

  return (
    <div>
      <SortableList
        label={areAllVideos(module.videos) ? 'Videos' : 'Lektionen'}
        items={module.videos}
        titleOf={({ name }) => name}
        onReorder={(videos) => editVideos(videos.map(({ id }) => ({ id })))}
      >
        {(video) => (
          <>
            <InlineName
              required
              label={video.kind ? 'Name der Lektion' : 'Name des Videos'}
              title={video.name}
              name={video.name}
              onSave={(name) => editVideos([{ id: video.id, name }])}
            >
              <div className="min-w-0 grow leading-snug">
                <p className="font-medium hyphens-auto">
                  {video.name} {video.draft && <Badge tone="warning">Entwurf</Badge>}
                </p>
                {(video.playable || !processingOf(video)) && (
                  <p className="truncate text-sm text-muted">{sourceLabel(video)}</p>
                )}
                <LostMark videoId={video.id} />
                <ProcessingStatus processing={processingOf(video)} />
              </div>
            </InlineName>
            <IconButton icon={SlidersHorizontal} label={`${video.name} bearbeiten`} onClick={() => onOpen(video.id)} />
          </>
        )}
      </SortableList>
      {opened && <VideoEditor {...{ pack, module, packages }} video={opened} onClose={() => onOpen(undefined)} />}
    </div>
  );
}
