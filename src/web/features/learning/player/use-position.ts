import { useEffect, useEffectEvent } from 'react';
import type { Playback } from './playback';

const REPORT_EVERY_SECONDS = 5;

/** Keeps the playhead and the video element in sync, and reports the position once playback has begun. */
export function usePosition(video: HTMLMediaElement | null, { playhead, onPosition }: Playback): void {
  const sendPosition = useEffectEvent(onPosition);

  useEffect(() => {
    if (!video) return;
    const cleanup = new AbortController();
    const { signal } = cleanup;
    let reported: number | undefined;

    function report(): void {
      const seconds = playhead.seconds.get() ?? 0;
      if (reported === undefined || reported === seconds) return;
      reported = seconds;
      sendPosition(seconds);
    }

    function syncPlayhead(): void {
      // While the element reconnects, its time is briefly 0, which must not be saved.
      if (!video || video.readyState < HTMLMediaElement.HAVE_CURRENT_DATA) return;
      playhead.seconds.set(video.currentTime);
      if (video.paused || Math.abs(video.currentTime - (reported ?? 0)) >= REPORT_EVERY_SECONDS) report();
    }

    const firstPlay = () => {
      reported = -Infinity;
      syncPlayhead();
    };
    video.addEventListener('playing', firstPlay, { signal, once: true });
    for (const name of ['loadeddata', 'timeupdate', 'pause']) video.addEventListener(name, syncPlayhead, { signal });
    // A phone may discard a hidden page without firing another event.
    document.addEventListener('visibilitychange', report, { signal });
    addEventListener('pagehide', report, { signal });

    const stopListening = playhead.seekRequest.subscribe(() => {
      video.currentTime = playhead.seekRequest.get()?.seconds ?? 0;
      playhead.seconds.set(video.currentTime);
      video.play().catch(() => undefined);
    });
    return () => {
      report();
      cleanup.abort();
      stopListening();
    };
  }, [video, playhead]);
}
