import { clsx } from 'clsx';
import { Hourglass, Play } from 'lucide-react';
import type { Module, Video } from '../../../../contracts/content/content';
import type { SessionUser } from '../../../../contracts/learning/session';
import { moduleBefore, moduleState, videoState, type StepState } from '../../../lib/course';
import { formatMinutes } from '../../../lib/formats';
import { useUser } from '../../../lib/session';
import { texts } from '../../../lib/texts';
import { Button, IconButton } from '../../../ui/button';
import { EmptyState } from '../../../ui/states';
import { WaitingCompletion } from '../outbox/waiting-mark';
import { stateLabels, StepMarker } from './step-marker';
import { UndoButton } from './undo-button';

function unlockHint(user: SessionUser, module: Module, video: Video): string {
  if (user.opensOn?.[module.id]) return stateLabels.locked;
  const before = module.videos.slice(0, module.videos.indexOf(video)).findLastIndex(({ playable }) => playable);
  const step =
    before >= 0 && !user.order ? `Video\u00a0${before + 1}` : `Modul\u00a0${moduleBefore(user, module)?.number ?? 1}`;
  return `Öffnet sich nach ${step}`;
}

function statusLine(user: SessionUser, module: Module, video: Video, state: StepState): string {
  if (state === 'locked') return unlockHint(user, module, video);
  if (video.duration === undefined) return stateLabels[state];
  const watched = user.nextVideo?.videoId === video.id ? user.nextVideo.seconds : 0;
  const minutes = formatMinutes(video.duration - watched);
  return watched > 0 ? `Noch ${minutes}` : `${stateLabels[state]} · ${minutes}`;
}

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
    <ol aria-label="Videos" className="divide-y divide-hairline card px-4 sm:px-6">
      {module.videos.map((video, index) => {
        const state = videoState(user, module, video);
        const nameId = `video-${video.id}`;
        const play = () => onPlay(video);
        return (
          <li
            key={video.id}
            data-state={state}
            className="relative flex min-h-18 items-center gap-3.5 py-3.5 max-xs:gap-2.5 max-xs:data-[state=open]:flex-wrap"
          >
            <StepMarker state={state} />
            <div className="min-w-0 flex-1">
              <p
                id={nameId}
                className={clsx(
                  'leading-snug hyphens-auto',
                  state === 'open' ? 'font-semibold' : state !== 'done' && 'text-muted',
                )}
              >
                {video.name}
              </p>
              <p className="mt-0.5 text-sm text-muted">
                Video {index + 1} · {statusLine(user, module, video, state)}
              </p>
              <WaitingCompletion videoId={video.id} />
              {(module.bonus ? state === 'done' : video.id === user.latestCompletion) && <UndoButton video={video} />}
            </div>
            {(state === 'open' || state === 'done') && (
              <PlayButton state={state} isNext={video === next} describedBy={nameId} onClick={play} />
            )}
          </li>
        );
      })}
    </ol>
  );
}

function PlayButton(props: { state: StepState; isNext: boolean; describedBy: string; onClick: () => void }) {
  const shared = { 'aria-describedby': props.describedBy, onClick: props.onClick, className: 'stretched shrink-0' };
  if (props.state === 'done') return <IconButton icon={Play} label="Noch einmal ansehen" {...shared} />;
  return (
    <Button
      data-focus-next={props.isNext || undefined}
      variant={props.isNext ? 'filled' : 'outlined'}
      {...shared}
      className="stretched shrink-0 max-xs:w-full"
    >
      {texts.preview}
    </Button>
  );
}
