import { MediaController } from 'media-chrome/react';
import { useEffect, useState } from 'react';
import { Poster } from '../../../ui/poster';
import { CentreControls, ControlBar } from './controls';
import type { Playback } from './playback';
import { PlaybackError } from './playback-error';
import { takeFocus } from './take-focus';
import { useLockScreen } from './use-lock-screen';
import { usePosition } from './use-position';
import { useSource } from './use-source';

const UNLOADABLE = 'Das Audio lässt sich gerade nicht laden. Wir versuchen es weiter.';
const LOST = 'Dieses Audio ist bei uns leider verloren gegangen. Es läuft erst wieder, wenn wir es neu hochladen.';

/** Uses an `audio` element, because a phone stops a `video` when its screen locks. Its controls never fade. */
export function AudioPlayer(playback: Playback) {
  const { source, title, seed } = playback;
  const [audio, setAudio] = useState<HTMLAudioElement | null>(null);
  usePosition(audio, playback);
  const { problem, retry } = useSource(audio, playback);
  useLockScreen(audio, playback);
  useEffect(() => takeFocus(audio), [audio]);

  return (
    <>
      <MediaController audio lang="de" tabIndex={0} defaultDuration={source.duration} hotkeys="noshift+/ nof noc nop">
        {/* eslint-disable-next-line jsx-a11y/media-has-caption -- browsers show none for audio; the transcript is beside it */}
        <audio ref={setAudio} slot="media" aria-label={title} preload="auto" />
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
          <ControlBar video={audio} isAudio />
        </div>
      </MediaController>
      {problem === 'failed' && <PlaybackError onRetry={retry}>{source.lost ? LOST : UNLOADABLE}</PlaybackError>}
    </>
  );
}
