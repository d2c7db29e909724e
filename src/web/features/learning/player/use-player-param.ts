import { useEffect, useRef, useState } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router';

export interface PlayerState {
  /** The page before is one of ours, to which closing the player goes back. */
  openedHere?: boolean;
  /** That page is the list beneath the player, and not the search or her notes. */
  overList?: boolean;
  /** Sound that is loaded already stays as it is, also if it is paused. */
  leavesSound?: boolean;
}

/** Keeps the open video in the URL, so that the back gesture closes the player and a reload reopens it. */
export function usePlayerParam(name: string) {
  const [params, setParams] = useSearchParams();
  const navigate = useNavigate();
  const location = useLocation();
  const state = location.state as PlayerState | null;

  // Guards `close` against a late or second call, which would navigate back from a page whose player is closed.
  const closable = useRef<string>(undefined);
  useEffect(() => {
    closable.current = location.key;
    return () => (closable.current = undefined);
  }, [location.key]);

  // The `t` parameter moves from the URL into state, so that a reload continues from the saved position instead.
  const second = /^\d{1,5}$/.exec(params.get('t') ?? '')?.[0];
  const [jump, setJump] = useState<{ playing: string | null; second: number }>();
  const playing = params.get(name);
  if (second && (jump?.playing !== playing || jump.second !== Number(second)))
    setJump({ playing, second: Number(second) });
  if (jump && !second && jump.playing !== playing) setJump(undefined);
  const startAt = jump?.second;
  useEffect(() => {
    if (second && playing) setParams({ [name]: playing }, { replace: true, state });
  }, [second, playing, name, setParams, state]);

  function leave(goesBack: boolean | undefined): void {
    if (closable.current !== location.key) return;
    closable.current = undefined;
    if (goesBack) void navigate(-1);
    else setParams({}, { replace: true });
  }

  return {
    playing,
    /** The second to start at, when the link came from a note or a search result. */
    startAt,
    open: (value: string | number) =>
      setParams({ [name]: String(value) }, { state: { openedHere: true, overList: true } }),
    close: () => leave(state?.openedHere),
    closeToList: () => leave(state?.overList),
  };
}
