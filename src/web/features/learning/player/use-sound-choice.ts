import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { SOUND_PARAMETER } from '../../../../common/paths';
import type { Watchable } from '../../../../contracts/learning/watching';
import type { Playhead } from '../../../lib/playhead';
import { isHeard } from '../../../lib/sound';
import { soundOf, type Source } from './playback';
import { isAtEnd } from './resume-point';

/** Whether the player gives sound only, and the switch for it where there are both sound and a picture. */
export function useSoundChoice(watchable: Watchable, source: Source, playhead: Playhead) {
  const [params] = useSearchParams();
  const [wantsSound, setWantsSound] = useState(params.has(SOUND_PARAMETER) || isHeard(watchable));
  const sound = soundOf(source);
  // An audio lesson has no picture, and neither has, offline, a video that was saved as sound.
  const hasPicture = sound !== source.url;
  if (!hasPicture && !wantsSound) setWantsSound(true);
  const isSound = wantsSound && (sound !== undefined || isHeard(watchable));

  function onSwitch(toSound: boolean): void {
    if (isAtEnd(playhead.seconds.get() ?? 0, source.duration)) playhead.seconds.set(0);
    setWantsSound(toSound);
  }
  return { isSound, soundSwitch: sound && hasPicture ? { isSound, onSwitch } : undefined };
}
