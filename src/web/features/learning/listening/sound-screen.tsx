import { Headphones } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { Watchable } from '../../../../contracts/learning/watching';
import { lazyPart } from '../../../lib/lazy';
import { heard, isHeard, soundElement } from '../../../lib/sound';
import { useStore } from '../../../lib/store';
import { Button } from '../../../ui/button';
import { Poster } from '../../../ui/poster';
import type { AudioControlsProps } from '../player/audio-controls';
import type { PlayerState } from '../player/use-player-param';
import { listening, resume, type Track } from './listening';
import { startListening } from './onward';
import { SleepSelect } from './sleep-select';

// The sound starts without waiting for the controls' code.
const AudioControls = lazyPart<AudioControlsProps>(
  async () => (await import('../player/audio-controls')).AudioControls,
  ({ source, seed }) => <Poster url={source.poster} seed={seed} />,
);

/** The controls need the element as their child. It plays on as long as it never stays outside the document. */
function borrowElement(controller: HTMLElement | null): void {
  if (heard.get()) (controller ?? document.body).append(soundElement());
}

export interface SoundScreenProps {
  watchable: Watchable;
  /** Absent while the details of something that is already playing are on their way. */
  track: Track | undefined;
  /** The second of a note or search hit that has led here. */
  jumpTo: number | undefined;
  poster: ReactNode;
  ending: ReactNode;
}

/** The large view of the app's sound. Closing it leaves the sound on. */
export function SoundScreen({ watchable, track, jumpTo, poster, ending }: SoundScreenProps) {
  const now = useStore(listening);
  const { leavesSound } = (useLocation().state ?? {}) as PlayerState;
  const [wasHeard] = useState(() => isHeard(watchable));

  const start = useEffectEvent(() => {
    const playhead = heard.get()?.playhead;
    if (!isHeard(watchable)) {
      if (track) startListening(track);
    } else if (wasHeard && jumpTo !== undefined) {
      playhead?.lookedUp.set(jumpTo);
      playhead?.seekRequest.set({ seconds: jumpTo });
    } else if (!leavesSound) resume();
  });
  useEffect(() => start(), []);

  if (now?.track.watchable.kind !== watchable.kind || now.track.watchable.id !== watchable.id) {
    return (
      <>
        {poster}
        {!now && track && (
          <Button icon={Headphones} className="relative place-self-center" onClick={() => startListening(track)}>
            Anhören
          </Button>
        )}
      </>
    );
  }
  const { source, seed, playhead } = now.track;
  return (
    <>
      <AudioControls
        audio={soundElement()}
        controllerRef={borrowElement}
        source={source}
        seed={seed}
        extra={<SleepSelect playhead={playhead} />}
        onRetry={now.hasFailed ? resume : undefined}
      />
      {(now.phase === 'ended' || now.phase === 'continuing') && ending}
    </>
  );
}
