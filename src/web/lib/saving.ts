import { isOutage } from './api-error';
import { refetch, type Stale } from './queries';
import { texts } from './texts';
import { toast } from './toasts';

/** Shows the success message, and resolves once the `stale` calls that are on screen have been refetched. */
export async function showSaved(stale: Stale, message: string = texts.changesSaved): Promise<void> {
  toast.success(message);
  await refetch(...stale);
}

/**
 * Awaits a change, then calls `showSaved`. `stale` lists every call whose answer the change can alter, on any page.
 * `stale.ts` has the lists that several changes share.
 */
export async function saveChange<T>(change: Promise<T>, stale: Stale, message?: string): Promise<T> {
  const result = await change;
  await showSaved(stale, message);
  return result;
}

/** For the `catch` of a change. A refusal means that the screen is outdated, so `stale` is read again. */
export const rereadIfRefused =
  (stale: Stale) =>
  (error: unknown): never => {
    if (!isOutage(error)) void refetch(...stale);
    throw error;
  };
