import { useRef, useState } from 'react';
import { ApiError, codeOf, isOutage } from './api-error';
import { messageOf } from './messages';
import { toast } from './toasts';

export function reportFailure(error: unknown): void {
  if (!(error instanceof ApiError)) console.error(error);
  toast[codeOf(error) === 'view-only' ? 'notice' : 'error'](messageOf(error), isOutage(error));
}

/** Wraps a button's async work: it ignores clicks while running, and shows a failure as a toast. */
export function useAction<Args extends unknown[]>(perform: (...args: Args) => Promise<unknown>) {
  const [pending, setPending] = useState(false);
  const running = useRef(false);

  function run(...args: Args): void {
    if (running.current) return;
    running.current = true;
    setPending(true);
    perform(...args)
      .catch(reportFailure)
      .finally(() => {
        running.current = false;
        setPending(false);
      });
  }

  return { run, pending };
}
