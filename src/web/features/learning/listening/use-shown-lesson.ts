import { useEffect, useEffectEvent } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { pathTo } from '../../../../common/paths';
import type { PlayerState } from '../player/use-player-param';
import { shownLesson } from './passed';

/** Lets the open screen follow to another lesson. That takes its place in the history, so Back still closes it. */
export function useShownLesson(videoId: number, closeToList: () => void): void {
  const navigate = useNavigate();
  const location = useLocation();
  const move = useEffectEvent((moduleId: number, path: string) => {
    const isSameList = location.pathname === pathTo.moduleVideos(moduleId);
    const state: PlayerState = { ...(isSameList && (location.state as PlayerState | null)), leavesSound: true };
    void navigate(path, { replace: true, state });
  });
  const close = useEffectEvent(closeToList);
  useEffect(() => {
    shownLesson.set({ videoId, moveTo: (moduleId, path) => move(moduleId, path), closeToList: () => close() });
    return () => shownLesson.set(undefined);
  }, [videoId]);
}
