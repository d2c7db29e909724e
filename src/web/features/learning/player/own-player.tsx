import 'media-chrome/lang/de';
import { MediaController, MediaLoadingIndicator } from 'media-chrome/react';
import { useEffect, useState } from 'react';
import { Landscape } from '../../../ui/landscape';
import { AudioPlayer } from './audio-player';
import { CentreControls, ControlBar } from './controls';
import type { Playback } from './playback';
import './player.css';
import { useCaptionChoice } from './preferences';
import { PlaybackError } from './playback-error';
import { takeFocus } from './take-focus';
import { useLockScreen } from './use-lock-screen';
import { usePosition } from './use-position';
import { useSource } from './use-source';

const UNLOADABLE = 'Das Video lässt sich gerade nicht laden. Wir versuchen es weiter.';
const LOST = 'Dieses Video ist bei uns leider verloren gegangen. Es läuft erst wieder, wenn wir es neu hochladen.';

function VideoPlayer(playback: Playback) {
  const { source, title, seed } = playback;
  const [video, setVideo] = useState<HTMLVideoElement | null>(null);
  const [isPortrait, setPortrait] = useState(false);
  usePosition(video, playback);
  const { levels, problem, retry } = useSource(video, playback);
  useLockScreen(video, playback);
  useCaptionChoice(video, source.captions !== undefined);
  useEffect(() => takeFocus(video), [video]);

  return (
    <>
      <MediaController lang="de" tabIndex={0} defaultDuration={source.duration} hotkeys="noshift+/">
        {/* eslint-disable-next-line jsx-a11y/media-has-caption -- it has a track whenever the coach has given captions */}
        <video
          ref={setVideo}
          slot="media"
          data-portrait={isPortrait || undefined}
          onLoadedMetadata={({ currentTarget: { videoWidth, videoHeight } }) => setPortrait(videoHeight > videoWidth)}
          aria-label={title}
          poster={source.poster}
          playsInline
          tabIndex={-1}
        >
          {source.captions && <track kind="captions" srcLang="de" label="Deutsch" src={source.captions} />}
        </video>
        {!source.poster && (
          <div slot="poster">
            <Landscape seed={seed} className="size-full" />
          </div>
        )}
        <MediaLoadingIndicator slot="top-chrome" noAutohide className="self-end" />
        <CentreControls />
        <ControlBar video={video} levels={levels} hasCaptions={source.captions !== undefined} />
      </MediaController>
      {problem === 'unreachable' && (
        <p role="status" className="absolute top-2 left-2 rounded-full bg-black/80 px-3 py-1 text-sm text-white">
          Verbindung unterbrochen. Es geht gleich weiter.
        </p>
      )}
      {problem === 'failed' && <PlaybackError onRetry={retry}>{source.lost ? LOST : UNLOADABLE}</PlaybackError>}
    </>
  );
}

export default function OwnPlayer(playback: Playback) {
  return playback.source.kind === 'audio' ? <AudioPlayer {...playback} /> : <VideoPlayer {...playback} />;
}
