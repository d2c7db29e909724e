import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

/** Runs `work` now and after every pause. A failure is logged and tried again. Resolves once stopped and idle. */
export async function repeat(
  pause: number,
  stop: AbortSignal,
  log: Logger,
  work: () => Promise<unknown>,
): Promise<void> {
  while (!stop.aborted) {
    await work().catch((error: unknown) => log.error(error, 'Background work failed'));
    await sleep(pause, undefined, { signal: stop }).catch(() => undefined);
  }
}
