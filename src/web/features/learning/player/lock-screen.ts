import { siteStore } from '../../../lib/site-store';
import type { Playback } from './playback';

export const SKIP_SECONDS = 10;

export function skip(media: HTMLMediaElement, seconds: number): void {
  media.currentTime = Math.max(0, media.currentTime + seconds);
}

type Shown = Pick<Playback, 'title' | 'album'> & { source: { poster?: string } };
type Handlers = Partial<Record<MediaSessionAction, MediaSessionActionHandler>>;

/** Sets the title and the controls for a phone's lock screen and for headphones. Returns a function that clears them. */
export function showOnLockScreen(
  media: HTMLMediaElement,
  { title, album, source: { poster } }: Shown,
  own: Handlers = {},
) {
  if (!('mediaSession' in navigator)) return undefined;
  const { mediaSession } = navigator;
  const handlers: Handlers = {
    play: () => void media.play().catch(() => undefined),
    pause: () => media.pause(),
    seekbackward: ({ seekOffset = SKIP_SECONDS }) => skip(media, -seekOffset),
    seekforward: ({ seekOffset = SKIP_SECONDS }) => skip(media, seekOffset),
    seekto: ({ seekTime = media.currentTime }) => (media.currentTime = seekTime),
    ...own,
  };
  const actions = Object.keys(handlers) as MediaSessionAction[];
  const site = siteStore.get();
  const artwork = poster ?? site?.logo?.url;
  mediaSession.metadata = new MediaMetadata({
    title,
    album,
    artist: site?.coach?.name ?? site?.name,
    artwork: artwork ? [{ src: artwork }] : [],
  });
  for (const action of actions) mediaSession.setActionHandler(action, handlers[action] ?? null);

  function showPosition(): void {
    const { duration, playbackRate, currentTime } = media;
    if (Number.isFinite(duration) && playbackRate > 0)
      mediaSession.setPositionState({ duration, playbackRate, position: Math.min(currentTime, duration) });
  }
  const cleanup = new AbortController();
  for (const name of ['durationchange', 'playing', 'pause', 'seeked', 'ratechange'])
    media.addEventListener(name, showPosition, { signal: cleanup.signal });

  return (): void => {
    cleanup.abort();
    mediaSession.metadata = null;
    mediaSession.setPositionState();
    for (const action of actions) mediaSession.setActionHandler(action, null);
  };
}
