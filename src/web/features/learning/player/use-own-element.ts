import { useEffect, useEffectEvent } from 'react';
import { followPosition } from './follow-position';
import { showOnLockScreen } from './lock-screen';
import { playAlone } from './play-alone';
import type { Playback } from './playback';
import { useSource } from './use-source';

/** Plays in an element that belongs to one screen, and ends with it. */
export function useOwnElement(media: HTMLMediaElement | null, playback: Playback) {
  const { playhead, title, album, source } = playback;
  const { poster } = source;
  const sendPosition = useEffectEvent(playback.onPosition);
  useEffect(() => {
    if (media) return followPosition(media, { playhead, onPosition: (seconds) => sendPosition(seconds) });
  }, [media, playhead]);
  useEffect(() => {
    if (media) return showOnLockScreen(media, { title, album, source: { poster } });
  }, [media, title, album, poster]);
  useEffect(() => {
    if (media) return playAlone(media);
  }, [media]);
  return useSource(media, playback);
}
