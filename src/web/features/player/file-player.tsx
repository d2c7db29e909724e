import { RotateCw } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Button } from '../../ui/button';

export interface Playback {
  startAt?: number;
  /** Called when playing starts or stops, every few seconds between, and when the player goes. */
  onPosition?: (seconds: number) => void;
}

interface FilePlayerProps extends Playback {
  url: string;
  hls: string | undefined;
  title: string;
}

const REPORT_EVERY_SECONDS = 10;
/** So near the end, she has seen it all and starts again. */
const ENDING_SECONDS = 3;

async function attachPlaylist(video: HTMLVideoElement, playlist: string, signal: AbortSignal, onFailure: () => void) {
  const { default: Hls } = await import('hls.js');
  if (signal.aborted) return;
  if (!Hls.isSupported()) {
    video.src = playlist;
    return;
  }
  const hls = new Hls();
  hls.on(Hls.Events.ERROR, (_, { fatal }) => {
    if (fatal) onFailure();
  });
  signal.addEventListener('abort', () => hls.destroy());
  hls.loadSource(playlist);
  hls.attachMedia(video);
}

export function FilePlayer({ url, hls, title, startAt = 0, onPosition }: FilePlayerProps) {
  const element = useRef<HTMLVideoElement>(null);
  const position = useRef({ current: startAt, reported: NaN });
  const [failed, setFailed] = useState(false);

  function report(): void {
    const { current, reported } = position.current;
    if (current === reported) return;
    position.current.reported = current;
    onPosition?.(current);
  }

  const reportIfStarted = useEffectEvent(() => {
    if (!Number.isNaN(position.current.reported)) report();
  });
  useEffect(() => {
    const leave = () => reportIfStarted();
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      leave();
    };
  }, []);

  useEffect(() => {
    if (!hls || !element.current) return;
    const removal = new AbortController();
    const fail = () => setFailed(true);
    attachPlaylist(element.current, hls, removal.signal, fail).catch(fail);
    return () => removal.abort();
  }, [hls, failed]);

  if (failed) {
    return (
      <div role="alert" className="flex flex-col items-center justify-center gap-3 p-4 text-center text-white">
        Das Video lässt sich gerade nicht abspielen.
        <Button icon={RotateCw} onClick={() => setFailed(false)}>
          Noch einmal versuchen
        </Button>
      </div>
    );
  }

  return (
    // eslint-disable-next-line jsx-a11y/media-has-caption -- the academy stores no captions
    <video
      ref={element}
      src={hls ? undefined : url}
      aria-label={title}
      controls
      controlsList="nodownload"
      autoPlay
      playsInline
      className="absolute size-full"
      onLoadedMetadata={({ currentTarget: video }) => {
        const { current } = position.current;
        if (current > 0 && current < video.duration - ENDING_SECONDS) video.currentTime = current;
      }}
      onTimeUpdate={({ currentTarget: video }) => {
        position.current.current = video.currentTime;
        if (Math.abs(video.currentTime - position.current.reported) >= REPORT_EVERY_SECONDS) report();
      }}
      onPlaying={report}
      onPause={report}
      onError={() => setFailed(true)}
    />
  );
}
