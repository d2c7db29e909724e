import { addDays, addMonths, daysBetween, FAR_DAY, laterDay } from '../../../common/days';
import { isEndless } from '../../../contracts/content/content';
import type { Term } from '../../../contracts/membership/term';
import { countingGrants } from './grants';
import type { Enrolment, Grant } from './model';

export { FAR_DAY };

export type Length = Pick<Grant, 'length_unit' | 'length_count'> & Partial<Pick<Grant, 'paid_until'>>;

/** Its subscription is cancelled, and the paid time is over. */
export const hasLapsed = ({ paidUntil, daysLeft }: Term): boolean => paidUntil !== undefined && daysLeft < 0;

export function endAfter(start: string, { length_unit, length_count, paid_until }: Length): string {
  if (length_unit === 'while-paid' && paid_until) return paid_until;
  if (isEndless(length_unit)) return FAR_DAY;
  return length_unit === 'months' ? addMonths(start, length_count) : addDays(start, length_count);
}

/**
 * The grant whose length the term has: the longest that has not ended, since a missed payment does not move the end.
 * Once all have ended it is the shortest, so that no refund lengthens the term.
 */
export function grantOfTerm({ starts_on, grants }: Enrolment): Grant {
  const counting = countingGrants(grants);
  const live = counting.filter(({ state }) => state !== 'ended');
  const daysOf = (grant: Grant) => daysBetween(starts_on, endAfter(starts_on, grant)) + grant.catch_up_days;
  return live.length > 0
    ? live.reduce((longest, grant) => (daysOf(grant) > daysOf(longest) ? grant : longest))
    : counting.reduce((shortest, grant) => (daysOf(grant) < daysOf(shortest) ? grant : shortest));
}

/** Days before the start are not hers yet, so pausing them wins nothing. */
export const daysOfRunningPause = ({ paused_since, starts_on }: Enrolment, today: string): number =>
  paused_since ? Math.max(0, daysBetween(laterDay(paused_since, starts_on), today)) : 0;

/** The last day by its grants, pauses and extensions. It may lie before the start, and ignores `access_ends_on`. */
export function regularEnd(enrolment: Enrolment, today: string, grant = grantOfTerm(enrolment)): string {
  const end = endAfter(enrolment.starts_on, grant);
  // A subscription is billed during a pause too, so only the coach's extension moves its paid day.
  if (grant.length_unit === 'while-paid')
    return end === FAR_DAY ? end : addDays(end, Math.max(0, enrolment.extra_days));
  const added =
    grant.catch_up_days + enrolment.extra_days + enrolment.paused_days + daysOfRunningPause(enrolment, today);
  return added === 0 || end === FAR_DAY ? end : addDays(end, added);
}

export function termOf(enrolment: Enrolment, today: string): Term {
  const { starts_on, paused_since, access_ends_on } = enrolment;
  const grant = grantOfTerm(enrolment);
  const whilePaid = grant.length_unit === 'while-paid' || undefined;
  const end = laterDay(starts_on, access_ends_on ?? regularEnd(enrolment, today, grant));
  return {
    start: starts_on,
    end,
    daysLeft: daysBetween(today, end),
    pausedSince: paused_since ?? undefined,
    accessEndsOn: access_ends_on ?? undefined,
    endless: end === FAR_DAY || undefined,
    days: grant.length_unit === 'days' ? grant.length_count : undefined,
    whilePaid,
    paidUntil: whilePaid && (grant.paid_until ?? undefined),
  };
}
