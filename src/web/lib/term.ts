import { dayOf, daysBetween, FAR_DAY } from '../../common/days';
import { formatDay } from '../../common/german';
import type { CustomerBarrier, Term } from '../../contracts/membership/term';
import { counted } from './formats';
import type { ProgrammeView } from '../../contracts/learning/session';

const DAYS_PER_MONTH = 30.44;

export function timeLeft({ start, daysLeft, pausedSince, endless, whilePaid }: Term): string {
  if (pausedSince) return 'Pausiert';
  if (start > today()) return `Beginnt am ${formatDay(start)}`;
  if (endless) return whilePaid ? 'Solange bezahlt' : 'Unbegrenzt';
  if (daysLeft < 0) return 'Abgelaufen';
  if (daysLeft === 0) return 'Endet heute';
  return daysLeft <= 60
    ? `Noch ${counted(daysLeft, 'Tag', 'Tage')}`
    : `Noch ${Math.round(daysLeft / DAYS_PER_MONTH)}\u00a0Monate`;
}

/** Such a barrier outlasts a change of package or dates. */
export const isClosedByPayment = (barrier: CustomerBarrier | undefined): boolean =>
  barrier === 'payment-missed' || barrier === 'refunded';

export const pauseMovesEnd = ({ endless, accessEndsOn, whilePaid }: Term): boolean =>
  !endless && !accessEndsOn && !whilePaid;

export function percentElapsed({ start, end, daysLeft }: Term): number {
  return Math.min(100, Math.max(0, 100 - (daysLeft * 100) / Math.max(1, daysBetween(start, end))));
}

/** For a last day that comes without its term. */
export const isEndless = (end: string): boolean => end === FAR_DAY;

/** Continues a sentence that begins with "Die Laufzeit". */
export const runsUntil = (end: string): string => (isEndless(end) ? 'hat kein Ende' : `geht bis zum ${formatDay(end)}`);

export const formatPeriod = ({ start, end }: Pick<Term, 'start' | 'end'>): string =>
  isEndless(end) ? `Ab ${formatDay(start)}, ohne Ende` : `${formatDay(start)} bis ${formatDay(end)}`;

/** The last day on which she can watch, where her package, a cancellation or the coach ends her access. */
export function lastDayOfAccess({ term, pack }: Pick<ProgrammeView, 'term' | 'pack'>): string | undefined {
  const ends = pack.accessEndsWithTerm === true || Boolean(term.accessEndsOn ?? term.paidUntil);
  return ends && !term.endless ? term.end : undefined;
}

export const today = (): string => dayOf(Date.now());
