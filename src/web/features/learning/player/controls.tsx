import {
  Captions,
  CaptionsOff,
  Maximize,
  Minimize,
  Pause,
  PictureInPicture,
  PictureInPicture2,
  Play,
  RotateCcw,
  RotateCw,
  type LucideIcon,
} from 'lucide-react';
import {
  MediaCaptionsButton,
  MediaFullscreenButton,
  MediaMuteButton,
  MediaPipButton,
  MediaPlayButton,
  MediaSeekBackwardButton,
  MediaSeekForwardButton,
  MediaTimeDisplay,
  MediaTimeRange,
  MediaVolumeRange,
} from 'media-chrome/react';
import { useState, type ReactNode } from 'react';
import { formatNumber } from '../../../lib/formats';
import type { QualityLevels } from './connect-source';
import { ControlSelect } from './control-select';
import { setSpeed, SPEEDS, useSpeed } from './preferences';
import { SKIP_SECONDS } from './lock-screen';

/** The wrapping span keeps media-chrome from filling the outline icon with colour. */
const Icon = ({ of: Glyph, slot, size = 22 }: { of: LucideIcon; slot: string; size?: number }) => (
  <span slot={slot} className="player-icon">
    <Glyph size={size} />
  </span>
);

const SkipIcon = ({ of: Glyph }: { of: LucideIcon }) => (
  <span slot="icon" aria-hidden className="player-icon relative">
    <Glyph size={30} />
    <span className="absolute text-[0.625rem] font-bold">{SKIP_SECONDS}</span>
  </span>
);

/** media-chrome sets `aria-checked` on the captions button, which is invalid for the role `button`. */
const setSwitchRole = (element: HTMLElement | null) => element?.setAttribute('role', 'switch');

export function CentreControls() {
  return (
    <div slot="centered-chrome" className="player-centre flex items-center gap-5 sm:gap-8">
      <MediaSeekBackwardButton seekOffset={SKIP_SECONDS} noTooltip>
        <SkipIcon of={RotateCcw} />
      </MediaSeekBackwardButton>
      <MediaPlayButton noTooltip>
        <Icon slot="play" of={Play} size={28} />
        <Icon slot="pause" of={Pause} size={28} />
      </MediaPlayButton>
      <MediaSeekForwardButton seekOffset={SKIP_SECONDS} noTooltip>
        <SkipIcon of={RotateCw} />
      </MediaSeekForwardButton>
    </div>
  );
}

function QualitySelect({ levels }: { levels: QualityLevels }) {
  const [level, setLevel] = useState(-1);
  const options = [
    { value: -1, text: 'Auto' },
    ...levels.shortSides.map((side, index) => ({ value: index, text: `${side}p` })).reverse(),
  ];
  const choose = (chosen: number) => {
    setLevel(chosen);
    levels.choose(chosen);
  };
  return <ControlSelect label="Qualität" value={level} options={options} onChange={choose} />;
}

function PictureButtons() {
  return (
    <>
      <MediaPipButton noTooltip title="Bild im Bild">
        <Icon slot="enter" of={PictureInPicture2} />
        <Icon slot="exit" of={PictureInPicture} />
      </MediaPipButton>
      <MediaFullscreenButton noTooltip title="Vollbild">
        <Icon slot="enter" of={Maximize} />
        <Icon slot="exit" of={Minimize} />
      </MediaFullscreenButton>
    </>
  );
}

interface ControlBarProps {
  video: HTMLMediaElement | null;
  levels?: QualityLevels;
  hasCaptions?: boolean;
  isAudio?: boolean;
  extra?: ReactNode;
}

export function ControlBar({ video, levels, hasCaptions, isAudio, extra }: ControlBarProps) {
  const speed = useSpeed(video);
  const speeds = [...new Set([...SPEEDS, speed])].map((value) => ({ value, text: `${formatNumber(value)}×` }));
  return (
    <div className="player-bar flex flex-col self-stretch px-1.5 sm:px-3">
      <MediaTimeRange />
      <div className="flex items-center">
        <MediaTimeDisplay showDuration noToggle className="mr-auto" />
        <span className="flex max-sm:hidden">
          <MediaMuteButton noTooltip />
          <MediaVolumeRange />
        </span>
        {extra}
        <ControlSelect
          label="Geschwindigkeit"
          value={speed}
          options={speeds}
          onChange={(chosen) => video && setSpeed(video, chosen)}
        />
        {levels && levels.shortSides.length > 1 && <QualitySelect levels={levels} />}
        {hasCaptions && (
          <MediaCaptionsButton ref={setSwitchRole} noTooltip title="Untertitel">
            <Icon slot="on" of={Captions} />
            <Icon slot="off" of={CaptionsOff} />
          </MediaCaptionsButton>
        )}
        {!isAudio && <PictureButtons />}
      </div>
    </div>
  );
}
