import type { ReactNode } from 'react';
import type { Video } from '../../../../contracts/content/content';
import { getRecording, getVideo } from '../../../../contracts/learning/watching';
import type { Playhead } from '../../../lib/playhead';

export type Source = Pick<Video, 'kind' | 'url' | 'hls' | 'sound' | 'embed' | 'poster' | 'duration'> & {
  captions?: string;
  lost?: boolean;
};

export interface Playback {
  source: Source;
  title: string;
  /** The second line on a phone's lock screen. */
  album: string;
  /** Picks the `Landscape` that is shown when there is no poster. */
  seed: number;
  playhead: Playhead;
  startAt: number;
  /** Called when playback starts or stops, every few seconds in between, and when the player closes. */
  onPosition: (seconds: number) => void;
  /** Called when playback fails, so that the caller can check whether the source was replaced or the login ended. */
  onFailure: () => void;
  /** Shown over a video that has played to its end. */
  ending?: ReactNode;
}

export const detailCalls = { videos: getVideo, recordings: getRecording };

/** The address of its sound alone, if it has one. */
export const soundOf = ({ kind, url, sound }: Source): string | undefined => (kind === 'audio' ? url : sound);

export const retryDelay = (attempt: number): number => Math.min(1000 * 2 ** attempt, 10_000);
