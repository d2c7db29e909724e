import { useEffect, useState } from 'react';
import { readStorage, writeStorage } from '../../../lib/browser-storage';

/** Who hurries through videos does not want her meditation hurried. */
const speedKeyOf = (video: HTMLMediaElement | null) =>
  video?.dataset.kind === 'audio' ? 'audio-speed' : 'playback-speed';
const CAPTIONS_KEY = 'captions-shown';

export const SPEEDS = [0.75, 1, 1.25, 1.5, 1.75, 2];

const rememberedSpeed = (video: HTMLMediaElement | null) =>
  SPEEDS.find((speed) => speed === readStorage(speedKeyOf(video))) ?? 1;

/** Also sets the default rate, because the element returns to that whenever its source changes. */
export function setSpeed(video: HTMLMediaElement, speed: number): void {
  video.defaultPlaybackRate = speed;
  video.playbackRate = speed;
}

export const restoreSpeed = (video: HTMLMediaElement): void => setSpeed(video, rememberedSpeed(video));

/** Returns the element's playback rate, and carries it over from one video to the next. */
export function useSpeed(video: HTMLMediaElement | null): number {
  const [speed, setShown] = useState<number>();
  useEffect(() => {
    if (!video) return;
    restoreSpeed(video);
    const storeChoice = () => {
      writeStorage(speedKeyOf(video), video.playbackRate);
      setShown(video.playbackRate);
    };
    video.addEventListener('ratechange', storeChoice);
    return () => video.removeEventListener('ratechange', storeChoice);
  }, [video]);
  return speed ?? rememberedSpeed(video);
}

function restoreCaptionChoice([track]: TextTrackList): void {
  if (track && readStorage(CAPTIONS_KEY) === true) track.mode = 'showing';
}

/** Captions that she has switched on stay on in the next video. */
export function useCaptionChoice(video: HTMLMediaElement | null, hasCaptions: boolean): void {
  useEffect(() => {
    if (!video || !hasCaptions) return;
    const tracks = video.textTracks;
    restoreCaptionChoice(tracks);
    const storeChoice = () => writeStorage(CAPTIONS_KEY, tracks[0]?.mode === 'showing');
    tracks.addEventListener('change', storeChoice);
    return () => tracks.removeEventListener('change', storeChoice);
  }, [video, hasCaptions]);
}
