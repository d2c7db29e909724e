import type Hls from 'hls.js';
import LightHls from 'hls.js/light';
import type { Source } from './playback';

export interface QualityLevels {
  /** Each quality level's short side in pixels, such as 720, smallest first. */
  shortSides: number[];
  /** Selects a level by its index. With -1, hls.js chooses by bandwidth. */
  choose: (level: number) => void;
}

interface Connection {
  video: HTMLMediaElement;
  source: Pick<Source, 'url' | 'hls'>;
  startAt: number;
  signal: AbortSignal;
  onLevels: (levels: QualityLevels) => void;
  /** Called with false when segments stop loading, and with true when one arrives. */
  onReachable: (reachable: boolean) => void;
  /** Called when playback cannot go on without connecting again. */
  onFailure: (cause: 'network' | 'format') => void;
}

const RESUME_AFTER_MILLISECONDS = 2000;

function playNatively({ video, startAt, signal, onFailure }: Connection, address: string): void {
  video.addEventListener('loadedmetadata', () => (video.currentTime = startAt), { once: true, signal });
  video.addEventListener('error', () => onFailure('network'), { signal });
  signal.addEventListener('abort', () => {
    video.removeAttribute('src');
    video.load();
  });
  video.src = address;
}

function playWithHls(Engine: typeof Hls, connection: Connection, playlist: string): void {
  const { video, startAt, signal, onLevels, onReachable, onFailure } = connection;
  // Starting at the lowest quality shows the first frame soonest, and measures the bandwidth for the next segment.
  const hls = new Engine({ startPosition: startAt, startLevel: 0, capLevelToPlayerSize: true, backBufferLength: 60 });
  let resumeTimer: number | undefined;

  hls.on(Engine.Events.MANIFEST_PARSED, (_, { levels }) =>
    onLevels({
      shortSides: levels.map(({ width, height }) => Math.min(width, height)),
      choose(level) {
        hls.capLevelToPlayerSize = level < 0;
        hls.nextLevel = level;
      },
    }),
  );
  hls.on(Engine.Events.FRAG_LOADED, () => onReachable(true));
  hls.on(Engine.Events.ERROR, (_, { type, fatal, response }) => {
    const isNetwork = type === Engine.ErrorTypes.NETWORK_ERROR;
    const wasRefused = [401, 403, 404].includes(response?.code ?? 0);
    if (isNetwork) onReachable(false);
    if (!fatal && !wasRefused) return;
    // `startLoad` resumes loading without interrupting what is already buffered.
    if (isNetwork && !wasRefused && hls.levels.length > 0) {
      resumeTimer = window.setTimeout(() => hls.startLoad(), RESUME_AFTER_MILLISECONDS);
    } else onFailure(isNetwork ? 'network' : 'format');
  });
  signal.addEventListener('abort', () => {
    clearTimeout(resumeTimer);
    hls.destroy();
  });
  hls.loadSource(playlist);
  hls.attachMedia(video);
}

/** Plays HLS through hls.js where it is supported, else natively as on older iPhones, else plays the plain file. */
export async function connectSource(connection: Connection): Promise<void> {
  const { video, source, signal } = connection;
  if (!source.hls || !LightHls.isSupported()) {
    const playlist = video.canPlayType('application/vnd.apple.mpegurl') ? source.hls : undefined;
    playNatively(connection, playlist ?? source.url);
    return;
  }
  // Another host's playlist may have separate audio tracks, which only the full build of hls.js plays.
  const Engine = source.hls.startsWith('/') ? LightHls : (await import('hls.js')).default;
  if (!signal.aborted) playWithHls(Engine, connection, source.hls);
}
