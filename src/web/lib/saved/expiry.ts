import { DAY_MILLISECONDS } from '../../../common/days';

export const KEPT_DAYS = 30;

/** The milliseconds without contact, counted up to `countedAt`. */
export interface Absence {
  away: number;
  countedAt: number;
}

/** A clock that is set back counts as time that has passed, so that it extends nothing. */
export const countedUpTo = (now: number, { away, countedAt }: Absence): Absence => ({
  away: away + Math.abs(now - countedAt),
  countedAt: now,
});

export const daysLeftAt = (now: number, absence: Absence): number =>
  KEPT_DAYS - countedUpTo(now, absence).away / DAY_MILLISECONDS;
