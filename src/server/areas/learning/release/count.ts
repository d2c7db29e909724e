import { addDays, daysBetween } from '../../../../common/days';
import type { Release } from '../../../../contracts/content/content';
import { found } from '../../../platform/errors';
import { memoize } from '../../../platform/memoize';
import { inProgramme, type Access } from '../../membership/access';
import { bestState, countingGrants, isOnlySignup } from '../../membership/grants';
import type { Enrolment } from '../../membership/model';
import { daysOfRunningPause, termOf } from '../../membership/term';

/** Her access to one programme, with her enrolments in all. */
export type Enrolled = Access & { enrolments: Enrolment[] };

/** How the days of a rule are counted for one person. */
export interface DayCount {
  /** The day that `afterDays: 0` stands for: her start, moved by pauses and by earlier terms. */
  firstDay: string;
  /** The days of her earlier terms. What opened within them never waits again. */
  daysHad: number;
}

type Counted = Pick<Enrolled, 'enrolments' | 'enrolmentId' | 'today'>;

export const mainOf = ({ enrolments, enrolmentId }: Counted): Enrolment =>
  found(enrolments.find(({ id }) => id === enrolmentId));

/** A group keeps its own pace. Any other term goes on from where the one before it ended. */
const headStart = ({ group_id }: Enrolment, daysHad: number) => (group_id === null ? daysHad : 0);

/** Gaps between terms, pauses, refunded terms and a free sign-up do not count. */
function daysBefore(main: Enrolment, enrolments: Enrolment[], today: string): number {
  const earlier = inProgramme(enrolments, main.programme_id)
    .filter(({ starts_on, grants }) => starts_on < main.starts_on && bestState(countingGrants(grants)) !== 'ended')
    .filter((each) => !isOnlySignup(each))
    .sort((a, b) => a.starts_on.localeCompare(b.starts_on));
  return earlier.reduce((daysHad, enrolment, index) => {
    const daysUntil = (day: string) => daysBetween(enrolment.starts_on, day);
    const until = Math.min(
      daysUntil(termOf(enrolment, today).end) + 1,
      daysUntil((earlier[index + 1] ?? main).starts_on),
      daysUntil(today) + 1,
    );
    const own = until - enrolment.paused_days - daysOfRunningPause(enrolment, today);
    return Math.max(daysHad, headStart(enrolment, daysHad) + own);
  }, 0);
}

/**
 * A pause moves the count by its days. Since she gains no day while it lasts and loses none, a module that was open
 * before it is open after it.
 */
export function dayCountOf(enrolled: Counted): DayCount {
  const { enrolments, today } = enrolled;
  const main = mainOf(enrolled);
  const daysHad = enrolments.length > 1 ? daysBefore(main, enrolments, today) : 0;
  const shift = main.paused_days + daysOfRunningPause(main, today) - headStart(main, daysHad);
  return { firstDay: shift === 0 ? main.starts_on : addDays(main.starts_on, shift), daysHad };
}

/** A list of thousands asks for the same few days again and again. */
const daysFrom = memoize((firstDay: string) => memoize((days: number) => addDays(firstDay, days), 100));

/** Her day for a module. Absent if it has no rule, or if its day lay in an earlier term. A date is the same for all. */
export function dayOfRelease(release: Release | undefined, { firstDay, daysHad }: DayCount): string | undefined {
  if (!release) return undefined;
  if ('on' in release) return release.on;
  return release.afterDays < daysHad ? undefined : daysFrom(firstDay)(release.afterDays);
}
