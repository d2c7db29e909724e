import { useEffect } from 'react';
import { siteStore } from '../../../lib/site-store';
import type { Playback } from './playback';

export const SKIP_SECONDS = 10;

/** Sets the title and the controls for a phone's lock screen and for headphones. */
export function useLockScreen(video: HTMLMediaElement | null, { title, album, source: { poster } }: Playback): void {
  useEffect(() => {
    if (!video || !('mediaSession' in navigator)) return;
    const { mediaSession } = navigator;
    const seek = (second: number) => (video.currentTime = Math.max(0, second));
    const handlers: [MediaSessionAction, MediaSessionActionHandler][] = [
      ['play', () => void video.play().catch(() => undefined)],
      ['pause', () => video.pause()],
      ['seekbackward', ({ seekOffset = SKIP_SECONDS }) => seek(video.currentTime - seekOffset)],
      ['seekforward', ({ seekOffset = SKIP_SECONDS }) => seek(video.currentTime + seekOffset)],
      ['seekto', ({ seekTime = video.currentTime }) => seek(seekTime)],
    ];
    mediaSession.metadata = new MediaMetadata({
      title,
      album,
      artist: siteStore.get()?.coach?.name ?? siteStore.get()?.name,
      artwork: poster ? [{ src: poster }] : [],
    });
    for (const [action, handler] of handlers) mediaSession.setActionHandler(action, handler);
    return () => {
      mediaSession.metadata = null;
      for (const [action] of handlers) mediaSession.setActionHandler(action, null);
    };
  }, [video, title, album, poster]);
}
