import { queryClient } from './queries';
import { texts } from './texts';
import { toast } from './toasts';

/** Says that a change is saved, and resolves once the screen shows it. What is not on screen is fetched anew later. */
export async function showSaved(success: string = texts.changesSaved): Promise<void> {
  toast.success(success);
  queryClient.removeQueries({ type: 'inactive' });
  await queryClient.invalidateQueries();
}

/** The same, after waiting for the change. */
export async function savedEverywhere<T>(change: Promise<T>, success?: string): Promise<T> {
  const result = await change;
  await showSaved(success);
  return result;
}
