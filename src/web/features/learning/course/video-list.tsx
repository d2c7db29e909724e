import { Hourglass } from 'lucide-react';
import type { Module, Video } from '../../../../contracts/content/content';
import { moduleState, videoState } from '../../../lib/course';
import { areAllVideos } from '../../../lib/lessons';
import { useUser } from '../../../lib/session';
import { EmptyState } from '../../../ui/states';
import { LessonRow } from './lesson-row';
import { stateLabels } from './step-marker';

export function VideoList({ module, onPlay }: { module: Module; onPlay: (video: Video) => void }) {
  const user = useUser();
  if (module.videos.length === 0) {
    const hasOpenModuleAfter = user.pack.modules
      .slice(module.number)
      .some((later) => moduleState(user, later) === 'open');
    return (
      <EmptyState icon={Hourglass} title={stateLabels.soon}>
        Die Videos dieses Moduls sind noch in Arbeit.
        {hasOpenModuleAfter && !module.bonus && ' Du kannst schon mit dem nächsten weitermachen.'}
      </EmptyState>
    );
  }

  const open = module.videos.filter((video) => videoState(user, module, video) === 'open');
  const next = open.find(({ id }) => id === user.nextVideo?.videoId) ?? open[0];
  return (
    <ol
      aria-label={areAllVideos(module.videos) ? 'Videos' : 'Lektionen'}
      className="divide-y divide-hairline card px-4 sm:px-6"
    >
      {module.videos.map((video) => (
        <LessonRow key={video.id} module={module} video={video} isNext={video === next} onOpen={() => onPlay(video)} />
      ))}
    </ol>
  );
}
