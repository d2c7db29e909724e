import { clsx } from 'clsx';
import type { Video } from '../../../../contracts/content/content';
import { kindOf } from '../../../lib/lessons';
import { lessonIcons } from '../../../ui/lesson-icons';
import { Poster } from '../../../ui/poster';

export function LessonThumbnail({ video, isClosed }: { video: Video; isClosed?: boolean }) {
  const Icon = lessonIcons[kindOf(video)];
  return (
    <span
      aria-hidden
      className={clsx(
        'relative grid h-11 w-16 shrink-0 place-items-center overflow-hidden rounded-lg bg-sunken max-xs:w-11 sm:h-14 sm:w-22',
        isClosed ? 'text-muted *:opacity-55' : 'text-accent',
      )}
    >
      {video.kind && !video.poster ? <Icon size={22} /> : <Poster url={video.poster} seed={video.id} />}
    </span>
  );
}
