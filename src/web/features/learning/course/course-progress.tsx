import { useEffect, useEffectEvent } from 'react';
import { getProgress } from '../../../../contracts/learning/progress';
import { doneCount, playableVideos } from '../../../lib/course';
import { events, useGlobalEvent } from '../../../lib/events';
import { useCall } from '../../../lib/queries';
import { sessionStore, useUser } from '../../../lib/session';
import { texts } from '../../../lib/texts';
import { ProgressBar } from '../../../ui/progress-bar';
import { localUser } from '../outbox/local-user';

function usePercentInSession(): number {
  const user = useUser();
  const { modules } = user.pack;
  const done = modules.reduce((sum, module) => sum + doneCount(user, module), 0);
  return done && (done * 100) / modules.flatMap(playableVideos).length;
}

export function CourseProgress() {
  const { data, isError, isRefetching, refetch } = useCall(getProgress);
  useGlobalEvent(events.progressChanged, () => void refetch());

  // The header outlives the pages, whose refreshed session tells of new videos and of her other devices.
  const percentInSession = usePercentInSession();
  // The call tells only of her main programme.
  const isMain = useUser().pack.programmeId === sessionStore.get().user?.pack.programmeId;
  // Nor does it know of completions that wait on this device.
  const isKnown = isMain && !isError && localUser.get() === sessionStore.get().user;
  const shown = isKnown && !isRefetching ? data : { percent: percentInSession, display: Math.floor(percentInSession) };
  const catchUp = useEffectEvent((percent: number) => {
    if (isKnown && data && data.percent !== percent) void refetch({ cancelRefetch: false });
  });
  useEffect(() => catchUp(percentInSession), [percentInSession, isKnown]);

  return (
    <div className="flex shrink-0 items-center justify-between gap-x-2.5 lg:w-72 lg:flex-wrap lg:gap-y-1 lg:text-sm">
      <p className="min-w-0 text-muted lg:flex-1">{texts.courseProgress}</p>
      <div className="min-w-6 flex-1 lg:order-last lg:basis-full">
        <ProgressBar percent={shown?.percent ?? 0} label={texts.courseProgress} thin />
      </div>
      <p className="min-h-lh min-w-8 shrink-0 text-right whitespace-nowrap tabular-nums lg:font-semibold">
        {shown && `${shown.display} %`}
      </p>
    </div>
  );
}
