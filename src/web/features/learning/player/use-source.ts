import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { connectSource, type QualityLevels } from './connect-source';
import { retryDelay, type Playback } from './playback';
import { firstSecondOf } from './resume-point';

/** Connects the video element to its source, and after any failure reconnects at the same second until it closes. */
export function useSource(video: HTMLMediaElement | null, { source, startAt, playhead, onFailure }: Playback) {
  const [attempt, setAttempt] = useState({ number: 0, plainFile: false });
  const [levels, setLevels] = useState<QualityLevels>();
  const [problem, setProblem] = useState<'unreachable' | 'failed'>();
  const wantsToPlay = useRef(true);

  // Read only on connecting, so that an HLS version that becomes ready during playback does not interrupt it.
  const currentSource = useEffectEvent(() => {
    const hasFile = source.hls?.startsWith('/');
    return {
      source: attempt.plainFile && hasFile ? { url: source.url } : source,
      startAt: firstSecondOf({ source, startAt, playhead }),
    };
  });
  const reportPlaybackFailure = useEffectEvent(onFailure);
  const isLost = useEffectEvent(() => source.lost);

  useEffect(() => {
    if (!video) return;
    const cleanup = new AbortController();
    const { signal } = cleanup;
    let retry: number | undefined;

    function fail(cause: 'network' | 'format'): void {
      if (signal.aborted || retry) return;
      const reconnect = () => {
        if (!isLost()) setAttempt({ number: attempt.number + 1, plainFile: cause === 'format' });
      };
      setProblem('failed');
      reportPlaybackFailure();
      retry = window.setTimeout(reconnect, retryDelay(attempt.number));
      addEventListener('online', reconnect, { signal });
    }

    const start = () => {
      setProblem(undefined);
      // If the browser blocks autoplay, the play button simply stays visible.
      if (wantsToPlay.current) video.play().catch(() => undefined);
    };
    video.addEventListener('loadedmetadata', start, { signal });
    video.addEventListener('play', () => (wantsToPlay.current = true), { signal });
    video.addEventListener('pause', () => (wantsToPlay.current = video.error !== null), { signal });

    const onReachable = (reachable: boolean) =>
      setProblem((now) => (now === 'failed' ? now : reachable ? undefined : 'unreachable'));
    connectSource({ ...currentSource(), video, signal, onLevels: setLevels, onReachable, onFailure: fail }).catch(() =>
      fail('network'),
    );
    return () => {
      clearTimeout(retry);
      cleanup.abort();
      setLevels(undefined);
    };
  }, [video, attempt]);

  return { levels, problem, retry: () => setAttempt({ ...attempt, number: attempt.number + 1 }) };
}
