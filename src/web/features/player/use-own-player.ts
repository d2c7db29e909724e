import { useEffect, useState, type ComponentType } from 'react';
import type { Playback } from './playback';

/** Loads the player's code beside the video's details. Not `lazy`: React holds a suspended tree back for 300 ms. */
export function useOwnPlayer(): ComponentType<Playback> | undefined {
  const [outcome, setOutcome] = useState<{ component?: ComponentType<Playback>; failure?: Error }>({});
  useEffect(() => {
    import('./own-player').then(
      (module) => setOutcome({ component: module.default }),
      (cause: unknown) => setOutcome({ failure: new Error('The player did not load', { cause }) }),
    );
  }, []);
  if (outcome.failure) throw outcome.failure;
  return outcome.component;
}
