import { startTransition, useEffect, useState, type ComponentType, type ReactNode } from 'react';

const SETTLING_MILLISECONDS = 300;

/**
 * A component whose code loads apart, and which shows its `placeholder` until then.
 * Unlike `lazy` it never suspends, which would make React hold it back for 300 ms.
 */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  placeholder?: (props: Props) => ReactNode,
) {
  let Loaded: ComponentType<Props> | undefined;
  const fetchCode = async () => void (Loaded = await load());

  function Deferred(props: Props) {
    const [{ Shown, failure }, setOutcome] = useState<{ Shown?: ComponentType<Props>; failure?: Error }>({
      Shown: Loaded,
    });
    useEffect(() => {
      if (Shown) return;
      fetchCode().then(
        () => setOutcome({ Shown: Loaded }),
        (cause: unknown) => setOutcome({ failure: new Error('A part of the app did not load', { cause }) }),
      );
    }, [Shown]);
    if (failure) throw failure;
    return Shown ? <Shown {...props} /> : placeholder?.(props);
  }

  return Object.assign(Deferred, { fetchCode });
}

function onceSettled(act: () => void): () => void {
  const timer = setTimeout(act, SETTLING_MILLISECONDS);
  return () => clearTimeout(timer);
}

/** False until the screen has been drawn and has settled. */
export function useSettled(): boolean {
  const [hasSettled, setSettled] = useState(false);
  useEffect(() => onceSettled(() => startTransition(() => setSettled(true))), []);
  return hasSettled;
}

/** Fetches its code before anybody asks for it, so that it opens at once and also without a connection. */
export function useWarmUp({ fetchCode }: { fetchCode: () => Promise<void> }, isWanted = true): void {
  useEffect(() => {
    if (isWanted) return onceSettled(() => void fetchCode().catch(() => undefined));
  }, [fetchCode, isWanted]);
}
