import type { Watchable } from '../../../../contracts/learning/watching';
import { api } from '../../../lib/api';
import { codeOf, isOutage } from '../../../lib/api-error';
import { heard, soundElement, stopListening } from '../../../lib/sound';
import { createStore } from '../../../lib/store';
import { toast } from '../../../lib/toasts';
import { localUser } from '../outbox/local-user';
import { followPosition } from '../player/follow-position';
import { showOnLockScreen } from '../player/lock-screen';
import { playAlone } from '../player/play-alone';
import { detailCalls, retryDelay, soundOf, type Playback } from '../player/playback';
import { restoreSpeed } from '../player/preferences';
import { firstSecondOf, isAtEnd } from '../player/resume-point';
import { mayHear } from './next-lesson';
import { silence } from './silence';
import { sleepTimer, takeDueTimer, takeTimerAtEnd } from './sleep-timer';

// Drives the app's one `audio` element. It lives outside React, so that no page takes the sound with it.

export interface Track extends Omit<Playback, 'onFailure' | 'ending'> {
  watchable: Watchable;
  /** Called when it has played to its end, and no sleep timer stops there. */
  onEnd?: () => void;
  /** The lock screen's "next". */
  onNext?: () => void;
}

export interface Listening {
  track: Track;
  userId: number | undefined;
  /** `playing` includes waiting for data. `continuing` lies between two lessons. */
  phase: 'playing' | 'paused' | 'ended' | 'continuing';
  hasFailed?: boolean;
}

export const listening = createStore<Listening | undefined>(undefined);

export const GONE = 'Das ist nicht mehr verfügbar, deshalb haben wir den Ton angehalten.';

const audio = soundElement();
let connection = new AbortController();
let leaveLockScreen: (() => void) | undefined;

const phaseNow = () => listening.get()?.phase;

function update(change: Partial<Listening>): void {
  const now = listening.get();
  if (now) listening.set({ ...now, ...change });
}

function play(): void {
  audio.play().catch((error: unknown) => {
    // The browser wants a tap first, so the play button shows.
    if (error instanceof DOMException && error.name === 'NotAllowedError' && phaseNow() === 'playing')
      update({ phase: 'paused' });
  });
}

/** A timer that ran out during a pause must not stop what she starts afterwards. */
function markPlaying(): void {
  if (phaseNow() === 'paused' || phaseNow() === 'ended') takeDueTimer();
  update({ phase: 'playing' });
}

function followPhase(track: Track, signal: AbortSignal): void {
  const on = (name: keyof HTMLMediaElementEventMap, listener: () => void) =>
    audio.addEventListener(name, listener, { signal });
  on('play', markPlaying);
  on('timeupdate', () => !audio.paused && takeDueTimer() && audio.pause());
  on('seeking', () => phaseNow() === 'ended' && audio.played.length > 0 && !audio.ended && update({ phase: 'paused' }));
  // Only playing to the end pauses there. Dragging the paused slider to it completes nothing.
  on('pause', () => {
    if (audio.error || phaseNow() !== 'playing') return;
    update({ phase: audio.ended ? 'ended' : 'paused' });
    if (audio.ended && !takeTimerAtEnd()) track.onEnd?.();
  });
}

/** After a failure, asks whether the file was replaced or taken away, and tries again from the same second. */
async function recover(track: Track, attempt: number, signal: AbortSignal): Promise<void> {
  update({ hasFailed: true });
  const { kind, id } = track.watchable;
  const source = await api(detailCalls[kind], { params: { id }, silent: true }).catch((error: unknown) =>
    isOutage(error) || codeOf(error) === 'server-error' ? track.source : undefined,
  );
  if (signal.aborted) return;
  if (!source || !soundOf(source)) {
    stopListening();
    toast.notice(GONE);
    return;
  }
  Object.assign(track.source, { url: source.url, sound: source.sound, lost: source.lost });
  if (source.lost) {
    update({ phase: 'paused' });
    return;
  }
  const reconnect = () => signal.aborted || connect(track, attempt + 1);
  setTimeout(reconnect, retryDelay(attempt));
  addEventListener('online', reconnect, { signal });
}

function disconnect(): AbortSignal {
  connection.abort();
  connection = new AbortController();
  audio.loop = false;
  return connection.signal;
}

function connect(track: Track, attempt = 0): void {
  const signal = disconnect();
  signal.addEventListener('abort', followPosition(audio, track));
  followPhase(track, signal);
  const start = () => {
    // Safari may ignore a time that was set before the metadata.
    if (Math.abs(audio.currentTime - firstSecondOf(track)) > 0.1) audio.currentTime = firstSecondOf(track);
    update({ hasFailed: false });
  };
  audio.addEventListener('loadedmetadata', start, { signal });
  audio.addEventListener('error', () => void recover(track, attempt, signal), { signal });
  audio.src = soundOf(track.source) ?? '';
  audio.currentTime = firstSecondOf(track);
  if (phaseNow() === 'playing') play();
}

export function resume(): void {
  const now = listening.get();
  if (!now || now.phase === 'continuing') return;
  markPlaying();
  if (now.hasFailed) connect(now.track);
  else play();
}

export function pause(): void {
  if (phaseNow() === 'continuing') stayAtEnd();
  else if (phaseNow() === 'playing') update({ phase: 'paused' });
  audio.pause();
}

/** Loads a track in place of the present one. */
export function listen(track: Track, phase: 'playing' | 'paused' = 'playing'): void {
  const { watchable, playhead, source, title } = track;
  if (phaseNow() !== 'continuing') takeDueTimer();
  if (!audio.isConnected) document.body.append(audio);
  Object.assign(audio, { slot: 'media', preload: 'auto', ariaLabel: title });
  audio.dataset.kind = source.kind ?? 'video';
  restoreSpeed(audio);
  listening.set({ track, phase, userId: localUser.get()?.id });
  connect(track);
  leaveLockScreen?.();
  leaveLockScreen = showOnLockScreen(audio, track, { play: resume, pause, nexttrack: track.onNext });
  heard.set({ ...watchable, playhead });
}

/** Waits for the next lesson. A phone suspends a hidden page that plays nothing, so silence fills the gap. */
export function awaitNext(): void {
  update({ phase: 'continuing' });
  if (!document.hidden) {
    audio.pause();
    return;
  }
  disconnect();
  audio.loop = true;
  audio.src = silence();
  play();
}

/** Ends `awaitNext` when no sound follows. */
export function stayAtEnd(): void {
  const now = listening.get();
  if (now?.phase !== 'continuing') return;
  update({ phase: 'ended' });
  if (!audio.loop) return;
  const { playhead, source } = now.track;
  if (isAtEnd(playhead.seconds.get() ?? 0, source.duration)) playhead.seconds.set(0);
  connect(now.track);
}

playAlone(audio, pause);

heard.subscribe(() => {
  if (heard.get() || !listening.get()) return;
  // Disconnecting saves the position, which changes the session and must find nothing left to stop.
  listening.set(undefined);
  disconnect();
  leaveLockScreen?.();
  leaveLockScreen = undefined;
  sleepTimer.set(undefined);
  audio.removeAttribute('src');
  audio.load();
  audio.remove();
});

localUser.subscribe(() => {
  const now = listening.get();
  const user = localUser.get();
  if (now && (!user || user.id !== now.userId || !mayHear(user, now.track.watchable))) {
    // Her last position must not go to whoever has logged in since.
    now.track.onPosition = () => undefined;
    stopListening();
  }
});
