import 'media-chrome/lang/de';
import { MediaController, MediaLoadingIndicator } from 'media-chrome/react';
import { useEffect, useState } from 'react';
import { Landscape } from '../../../ui/landscape';
import { AudioControls } from './audio-controls';
import { CentreControls, ControlBar } from './controls';
import type { Playback } from './playback';
import './player.css';
import { useCaptionChoice } from './preferences';
import { PlaybackError } from './playback-error';
import { takeFocus } from './take-focus';
import { useOwnElement } from './use-own-element';

const UNLOADABLE = 'Das Video lässt sich gerade nicht laden. Wir versuchen es weiter.';
const LOST = 'Dieses Video ist bei uns leider verloren gegangen. Es läuft erst wieder, wenn wir es neu hochladen.';

/** What follows a video shows on the page, which full screen would hide. An iPhone has a full screen of its own. */
function leaveFullScreen(
  video: HTMLVideoElement & { webkitDisplayingFullscreen?: boolean; webkitExitFullscreen?: () => void },
): void {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => undefined);
  else if (video.webkitDisplayingFullscreen) video.webkitExitFullscreen?.();
}

function VideoPlayer(playback: Playback) {
  const { source, title, seed, ending } = playback;
  const [video, setVideo] = useState<HTMLVideoElement | null>(null);
  const [isPortrait, setPortrait] = useState(false);
  const [hasRunOut, setRunOut] = useState(false);
  const { levels, problem, retry } = useOwnElement(video, playback);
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
          onPause={({ currentTarget }) => {
            setRunOut(currentTarget.ended);
            if (currentTarget.ended && ending) leaveFullScreen(currentTarget);
          }}
          onSeeking={() => setRunOut(false)}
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
      {hasRunOut && ending}
      {problem === 'unreachable' && (
        <p role="status" className="absolute top-2 left-2 rounded-full bg-black/80 px-3 py-1 text-sm text-white">
          Verbindung unterbrochen. Es geht gleich weiter.
        </p>
      )}
      {problem === 'failed' && <PlaybackError onRetry={retry}>{source.lost ? LOST : UNLOADABLE}</PlaybackError>}
    </>
  );
}

/** For a welcome that is only sound, and ends with its popup. Lessons play in the app's one `audio` element. */
function AudioPlayer(playback: Playback) {
  const { source, title, seed } = playback;
  const [audio, setAudio] = useState<HTMLAudioElement | null>(null);
  const { problem, retry } = useOwnElement(audio, playback);
  return (
    <AudioControls audio={audio} source={source} seed={seed} onRetry={problem === 'failed' ? retry : undefined}>
      {/* eslint-disable-next-line jsx-a11y/media-has-caption -- browsers show none for audio */}
      <audio ref={setAudio} slot="media" data-kind="audio" aria-label={title} preload="auto" />
    </AudioControls>
  );
}

export default function OwnPlayer(playback: Playback) {
  return playback.source.kind === 'audio' ? <AudioPlayer {...playback} /> : <VideoPlayer {...playback} />;
}
