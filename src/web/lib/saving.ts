import { queryClient } from './queries';
import { texts } from './texts';
import { toast } from './toasts';

/** Waits for a change that may show anywhere, says so, and resolves once the screen shows it. */
export async function savedEverywhere<T>(change: Promise<T>, success: string = texts.changesSaved): Promise<T> {
  const result = await change;
  toast.success(success);
  queryClient.removeQueries({ type: 'inactive' });
  await queryClient.invalidateQueries();
  return result;
}
