import { clsx } from 'clsx';
import { CircleCheck, Hourglass, Lock } from 'lucide-react';
import type { Module, Video } from '../../../../contracts/content/content';
import type { SessionUser } from '../../../../contracts/learning/session';
import { lessonsAround, moduleBefore, videoState, type StepState } from '../../../lib/course';
import { formatMinutes } from '../../../lib/formats';
import { areAllVideos, kindName, kindOf, lessonLength, lessonWord } from '../../../lib/lessons';
import { useUser } from '../../../lib/session';
import { texts } from '../../../lib/texts';
import { Button, IconButton } from '../../../ui/button';
import { WaitingCompletion } from '../outbox/waiting-mark';
import { NotSavedMark } from '../travel/not-saved-mark';
import { LessonThumbnail } from './lesson-thumbnail';
import { stateLabels } from './step-marker';
import { UndoButton } from './undo-button';

function unlockHint(user: SessionUser, module: Module, video: Video): string {
  if (user.opensOn?.[module.id]) return stateLabels.locked;
  const before = module.videos.slice(0, module.videos.indexOf(video)).findLastIndex(({ playable }) => playable);
  // The device opens only what it has saved.
  if (!user.order && user.progress[`${module.id}/${module.videos[before]?.id ?? ''}`] === 'completed')
    return 'Öffnet sich, sobald du Verbindung hast';
  const step =
    before >= 0 && !user.order
      ? `${lessonWord(module.videos)}\u00a0${before + 1}`
      : `Modul\u00a0${moduleBefore(user, module)?.number ?? 1}`;
  return `Öffnet sich nach ${step}`;
}

function statusLine(user: SessionUser, module: Module, video: Video, state: StepState): string {
  if (state === 'locked') return unlockHint(user, module, video);
  const watched = user.nextVideo?.videoId === video.id ? user.nextVideo.seconds : 0;
  if (video.duration && watched > 0) return `Noch ${formatMinutes(video.duration - watched)}`;
  // Its button says that a lesson is open, and leaves the line room for its length.
  const length = lessonLength(video);
  const label = (video.kind ?? length) && state === 'open' ? undefined : stateLabels[state];
  return [video.draft ? 'Entwurf' : label, length].filter(Boolean).join(' · ');
}

const openLabels = { audio: 'Anhören', text: 'Lesen', exercise: 'Öffnen' };
const againLabels = {
  video: 'Noch einmal ansehen',
  audio: 'Noch einmal anhören',
  text: 'Noch einmal lesen',
  exercise: 'Noch einmal öffnen',
};

interface LessonRowProps {
  module: Module;
  video: Video;
  /** The one to go on with, which gets the filled button. */
  isNext: boolean;
  onOpen: () => void;
}

export function LessonRow({ module, video, isNext, onOpen }: LessonRowProps) {
  const user = useUser();
  const state = videoState(user, module, video);
  const isClosed = state === 'locked' || state === 'soon';
  const ClosedIcon = state === 'locked' ? Lock : Hourglass;
  const around = lessonsAround(module, video);
  const nameId = `video-${video.id}`;
  const opener = { 'aria-describedby': nameId, onClick: onOpen };
  return (
    <li
      data-state={state}
      className="relative flex min-h-18 items-center gap-3 py-3 max-xs:data-[state=open]:flex-wrap sm:gap-4 sm:py-3.5"
    >
      <LessonThumbnail video={video} isClosed={isClosed} />
      <div className="min-w-0 flex-1">
        <p
          id={nameId}
          className={clsx(
            'leading-snug hyphens-auto max-sm:text-compact',
            state === 'open' && 'font-semibold',
            isClosed && 'text-muted',
          )}
        >
          {video.name}
        </p>
        <p className="mt-0.5 text-tiny text-muted sm:text-sm">
          {areAllVideos(around) && !video.draft ? `Video ${around.indexOf(video) + 1}` : kindName(video)} ·{' '}
          {statusLine(user, module, video, state)}
        </p>
        <WaitingCompletion videoId={video.id} />
        {!isClosed && <NotSavedMark videoId={video.id} />}
        {(module.bonus ? state === 'done' : video.id === user.latestCompletion) && <UndoButton video={video} />}
      </div>
      {isClosed && <ClosedIcon size={20} className="mr-1 shrink-0 text-muted" />}
      {state === 'done' && (
        <IconButton
          icon={CircleCheck}
          label={againLabels[kindOf(video)]}
          {...opener}
          className="stretched -mr-2 text-done!"
        />
      )}
      {state === 'open' && (
        <Button
          data-focus-next={isNext || undefined}
          variant={isNext ? 'filled' : 'outlined'}
          {...opener}
          className="stretched shrink-0 max-sm:px-3 max-xs:w-full"
        >
          {video.kind ? openLabels[video.kind] : texts.play}
        </Button>
      )}
    </li>
  );
}
