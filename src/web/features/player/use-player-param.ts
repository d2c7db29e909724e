import { useEffect, useRef } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router';

/** The open player is part of the address, so that a phone's back gesture closes it and a reload keeps it. */
export function usePlayerParam(name: string) {
  const [params, setParams] = useSearchParams();
  const navigate = useNavigate();
  const location = useLocation();
  const openedHere = (location.state as { openedHere?: boolean } | null)?.openedHere;

  // A late or a second `close` must not go back from a page whose player is already shut.
  const closable = useRef<string>(undefined);
  useEffect(() => {
    closable.current = location.key;
    return () => (closable.current = undefined);
  }, [location.key]);

  return {
    playing: params.get(name),
    open: (value: string | number) => setParams({ [name]: String(value) }, { state: { openedHere: true } }),
    close: () => {
      if (closable.current !== location.key) return;
      closable.current = undefined;
      if (openedHere) void navigate(-1);
      else setParams({}, { replace: true });
    },
  };
}
