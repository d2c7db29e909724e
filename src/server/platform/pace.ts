import { setImmediate } from 'node:timers/promises';

const LONGEST_STRETCH_MS = 15;

/** Await the function that it gives within a long loop, so that other requests get answered meanwhile. */
export function pacer(): () => Promise<void> | undefined {
  let since = performance.now();
  return () => {
    if (performance.now() - since < LONGEST_STRETCH_MS) return undefined;
    return setImmediate().then(() => void (since = performance.now()));
  };
}
