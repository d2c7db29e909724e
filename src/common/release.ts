import { counted } from './amounts';
import { formatDay } from './german';
import { limits } from './limits';

/** The days after her start on which the module with this index opens, when one opens `everyDays`. */
export const pacedDays = (index: number, everyDays: number): number => Math.min(index * everyDays, limits.releaseDays);

/** A module's rule as the coach reads it, such as "7 Tage nach dem Start". */
export function describeRelease({ afterDays, on }: { afterDays?: number; on?: string }): string {
  if (on) return `am ${formatDay(on)}`;
  return afterDays ? `${counted(afterDays, 'Tag', 'Tage')} nach dem Start` : 'am ersten Tag';
}
