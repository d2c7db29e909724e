import 'media-chrome/lang/de';
import { MediaController } from 'media-chrome/react';
import { useEffect, type ReactNode, type Ref } from 'react';
import type { MediaController as Controller } from 'media-chrome';
import { Poster } from '../../../ui/poster';
import { CentreControls, ControlBar } from './controls';
import type { Playback } from './playback';
import { PlaybackError } from './playback-error';
import './player.css';
import { takeFocus } from './take-focus';

const UNLOADABLE = 'Das Audio lässt sich gerade nicht laden. Wir versuchen es weiter.';
const LOST = 'Dieses Audio ist bei uns leider verloren gegangen. Es läuft erst wieder, wenn wir es neu hochladen.';

export interface AudioControlsProps extends Pick<Playback, 'source' | 'seed'> {
  audio: HTMLAudioElement | null;
  /** The element comes either as a child, or is put into the controller through this. */
  controllerRef?: Ref<Controller>;
  children?: ReactNode;
  /** A further control for the bar. */
  extra?: ReactNode;
  /** Given while the sound cannot be loaded. */
  onRetry?: () => void;
}

/** The cover and the controls for sound. They never fade. */
export function AudioControls({ audio, controllerRef, children, source, seed, extra, onRetry }: AudioControlsProps) {
  useEffect(() => takeFocus(audio), [audio]);
  return (
    <>
      <MediaController
        ref={controllerRef}
        audio
        lang="de"
        tabIndex={0}
        defaultDuration={source.duration}
        hotkeys="noshift+/ nof noc nop"
      >
        {children}
        <div className="absolute inset-0 flex flex-col overflow-hidden bg-nav *:relative">
          <div aria-hidden className="absolute! -inset-10 opacity-35 blur-2xl">
            <Poster url={source.poster} seed={seed} />
          </div>
          <div className="flex min-h-0 grow items-center justify-evenly gap-2 px-3 pt-3 sm:justify-center sm:gap-12">
            <div className="relative aspect-square h-full max-h-[32vw] shrink-0 overflow-hidden rounded-control shadow-lg sm:h-3/4">
              <Poster url={source.poster} seed={seed} />
            </div>
            <CentreControls />
          </div>
          <ControlBar video={audio} isAudio extra={extra} />
        </div>
      </MediaController>
      {onRetry && <PlaybackError onRetry={onRetry}>{source.lost ? LOST : UNLOADABLE}</PlaybackError>}
    </>
  );
}
