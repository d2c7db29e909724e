import { RotateCcw, SkipForward } from 'lucide-react';
import { useEffect } from 'react';
import type { Playhead } from '../../../lib/playhead';
import { Button, IconButton } from '../../../ui/button';
import { LessonThumbnail } from '../course/lesson-thumbnail';
import { goOnIfChosen } from './onward';
import { useOnward } from './use-onward';

interface LessonEndProps {
  videoId: number;
  playhead: Playhead;
  /** Sound goes on without a screen. A video needs this one for it. */
  followsVideo: boolean;
}

/** Covers the picture of a lesson that has played to its end, and leaves the controls below it free. */
export function LessonEnd({ videoId, playhead, followsVideo }: LessonEndProps) {
  const onward = useOnward(videoId);
  useEffect(() => {
    if (followsVideo) goOnIfChosen(videoId, playhead.lookedUp.get());
  }, [videoId, playhead, followsVideo]);
  if (!onward) return null;

  return (
    <section
      aria-label="Wie es weitergeht"
      className="absolute inset-x-0 top-0 bottom-17 z-10 flex animate-appear flex-col items-center justify-center gap-1.5 bg-nav px-4 text-center text-on-nav xs:gap-3 sm:gap-5"
    >
      <div className="flex max-w-xl items-center gap-3">
        {onward.upNext && <LessonThumbnail video={onward.upNext} />}
        <p role="status" className={onward.upNext && 'min-w-0 text-left'}>
          {onward.upNext && <span className="block text-tiny leading-tight opacity-80 sm:text-sm">Als Nächstes: </span>}
          <span className="line-clamp-2 font-serif leading-tight xs:text-lg sm:text-2xl">{onward.text}</span>
        </p>
      </div>
      <div className="flex gap-1.5">
        <IconButton
          icon={RotateCcw}
          label="Noch einmal von vorn"
          className="text-on-nav! hover:bg-white/15!"
          onClick={() => playhead.seekRequest.set({ seconds: 0 })}
        />
        {onward.label && (
          <Button icon={SkipForward} pending={onward.pending} onClick={onward.run}>
            {onward.label}
          </Button>
        )}
      </div>
    </section>
  );
}
