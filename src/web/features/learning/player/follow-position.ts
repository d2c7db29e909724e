import type { Playback } from './playback';

const REPORT_EVERY_SECONDS = 5;

/**
 * Keeps the playhead and the element in sync, and reports the position once playback has begun. Returns a function
 * that ends this.
 */
export function followPosition(media: HTMLMediaElement, playback: Pick<Playback, 'playhead' | 'onPosition'>) {
  const { playhead } = playback;
  const cleanup = new AbortController();
  const { signal } = cleanup;
  let reported: number | undefined;

  function report(): void {
    const seconds = playhead.seconds.get() ?? 0;
    if (reported === undefined || reported === seconds) return;
    reported = seconds;
    playback.onPosition(seconds);
  }

  function syncPlayhead(): void {
    // While the element reconnects, its time is briefly 0, which must not be saved.
    if (media.readyState < HTMLMediaElement.HAVE_CURRENT_DATA) return;
    playhead.seconds.set(media.currentTime);
    if (media.paused || Math.abs(media.currentTime - (reported ?? 0)) >= REPORT_EVERY_SECONDS) report();
  }

  const firstPlay = () => {
    reported = -Infinity;
    syncPlayhead();
  };
  media.addEventListener('playing', firstPlay, { signal, once: true });
  for (const name of ['loadeddata', 'timeupdate', 'pause']) media.addEventListener(name, syncPlayhead, { signal });
  // A phone may discard a hidden page without firing another event.
  document.addEventListener('visibilitychange', report, { signal });
  addEventListener('pagehide', report, { signal });

  const unsubscribe = playhead.seekRequest.subscribe(() => {
    media.currentTime = playhead.seekRequest.get()?.seconds ?? 0;
    playhead.seconds.set(media.currentTime);
    media.play().catch(() => undefined);
  });
  return (): void => {
    report();
    cleanup.abort();
    unsubscribe();
  };
}
