import { useLocation, useNavigate, useSearchParams } from 'react-router';

/** The open player is part of the address, so that a phone's back gesture closes it and a reload keeps it. */
export function usePlayerParam(name: string) {
  const [params, setParams] = useSearchParams();
  const navigate = useNavigate();
  const openedHere = (useLocation().state as { openedHere?: boolean } | null)?.openedHere;
  return {
    playing: params.get(name),
    open: (value: string | number) => setParams({ [name]: String(value) }, { state: { openedHere: true } }),
    close: () => {
      if (openedHere) void navigate(-1);
      else setParams({}, { replace: true });
    },
  };
}
