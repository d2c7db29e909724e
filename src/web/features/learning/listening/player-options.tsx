import { Headphones, MonitorPlay } from 'lucide-react';
import { useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { SOUND_PARAMETER } from '../../../../common/paths';
import { isOnline } from '../../../lib/connection';
import { allowSound } from '../../../lib/sound';
import { useStore } from '../../../lib/store';
import { Button } from '../../../ui/button';
import { Checkbox } from '../../../ui/field';
import { chooseGoingOn, goesOnByItself } from './onward';
import { UndoLine } from './undo-line';
import { useShownLesson } from './use-shown-lesson';

interface SoundSwitchProps {
  isSound: boolean;
  onSwitch: (toSound: boolean) => void;
}

/** The choice also goes into the address, so that a reload keeps it. */
function SoundSwitch({ isSound, onSwitch }: SoundSwitchProps) {
  const [params, setParams] = useSearchParams();
  const state: unknown = useLocation().state;
  function toggle(): void {
    const changed = new URLSearchParams(params);
    if (isSound) changed.delete(SOUND_PARAMETER);
    else {
      changed.set(SOUND_PARAMETER, '');
      allowSound();
    }
    onSwitch(!isSound);
    setParams(changed, { replace: true, state });
  }
  return (
    <Button icon={isSound ? MonitorPlay : Headphones} className="shrink-0 px-3! text-compact" onClick={toggle}>
      {isSound ? 'Mit Bild' : 'Nur Ton'}
    </Button>
  );
}

function GoingOnChoice() {
  const [byItself, setByItself] = useState(goesOnByItself);
  return (
    <Checkbox
      label="Automatisch abschließen und weiter"
      className="text-sm leading-tight text-muted"
      checked={byItself}
      onChange={({ target }) => {
        chooseGoingOn(target.checked);
        setByItself(target.checked);
      }}
    />
  );
}

export interface OnwardProps {
  videoId: number;
  closeToList: () => void;
}

/** Lets a lesson's screen follow her way through the course, and offers the way back. */
export function WayBack({ videoId, closeToList }: OnwardProps) {
  useShownLesson(videoId, closeToList);
  return <UndoLine videoId={videoId} className="mt-2 rounded-control bg-done-tint px-3" />;
}

export interface PlayerOptionsProps {
  /** Absent where there is only a picture, or only sound. */
  sound?: SoundSwitchProps;
  /** Absent for a recording, and for the coach. */
  onward?: OnwardProps;
  /** An embedded player does not tell when it has ended. */
  canEnd: boolean;
  /** A video of which only the sound is at hand. */
  lacksPicture: boolean;
}

export function PlayerOptions({ sound, onward, canEnd, lacksPicture }: PlayerOptionsProps) {
  const hasConnection = useStore(isOnline);
  return (
    <>
      {lacksPicture && !hasConnection && (
        <p className="mt-3 flex gap-2 text-sm text-muted">
          <Headphones size={18} />
          Du hast nur den Ton gespeichert. Das Bild braucht eine Verbindung.
        </p>
      )}
      <div className="mt-3 flex items-center gap-3 empty:hidden">
        {sound && <SoundSwitch {...sound} />}
        {onward && canEnd && <GoingOnChoice />}
      </div>
      {onward && <WayBack {...onward} />}
    </>
  );
}
