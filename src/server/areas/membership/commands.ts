import { daysBetween } from '../../../common/days';
import { isEndless } from '../../../contracts/content/content';
import type { CustomerStatus } from '../../../contracts/fields';
import type { GrantSource } from '../../../contracts/membership/enrolments';
import { flag } from '../../platform/db/columns';
import { found, invalid } from '../../platform/errors';
import { deriveAccess, mainEnrolment } from './access';
import { newEnrolment, newGrant, packageOf, withChanged, type Command, type Enrolment, type Rules } from './model';
import { daysOfRunningPause, FAR_DAY, grantOfTerm, regularEnd, termOf } from './term';

// What the coach and an import can do to a person's enrolments. `change-package.ts` and `follow-order.ts` hold the rest.

/** Makes `change` to her main enrolment and to the later ones of its programme, whose decisions count for it too. */
function fromMainOn(
  enrolments: Enrolment[],
  rules: Rules,
  change: Partial<Enrolment>,
  programmeId?: number,
): Enrolment[] {
  const { id, programme_id } = mainEnrolment(enrolments, rules, programmeId);
  return enrolments.map((each) =>
    each.programme_id === programme_id && each.id >= id ? { ...each, ...change } : each,
  );
}

/** Begins a term, today unless `start` says otherwise. */
export const enrol =
  (packageId: number, source: Exclude<GrantSource, 'order'>, start?: string): Command =>
  (enrolments, rules) => {
    const details = packageOf(rules, packageId);
    const grant = newGrant(enrolments, details, { source, granted_on: rules.today });
    return [...enrolments, newEnrolment(enrolments, details.programmeId, start ?? rules.today, grant)];
  };

/** A new start alone takes the end with it. `end` is meant as the coach sees it today, with a running pause counted in. */
export const setDates =
  ({
    start,
    end,
    enrolmentId,
    programme,
  }: {
    start?: string;
    end?: string;
    enrolmentId?: number;
    programme?: number;
  }): Command =>
  (enrolments, rules) => {
    const before = enrolmentId
      ? found(enrolments.find(({ id }) => id === enrolmentId))
      : mainEnrolment(enrolments, rules, programme);
    const moved = { ...before, starts_on: start ?? before.starts_on };
    const fixedEnd = end ?? moved.access_ends_on;
    if (fixedEnd && fixedEnd < moved.starts_on) throw invalid({ [end ? 'end' : 'start']: 'before-start' });
    if (!end) return withChanged(enrolments, moved.id, moved);

    // No number of days moves an end that is fixed, or that does not exist.
    const fixed = end === FAR_DAY ? null : end;
    const main = deriveAccess(enrolments, rules, moved.programme_id);
    if (main.enrolmentId === moved.id && main.term.accessEndsOn)
      return withChanged(endAccess(null, moved.programme_id)(enrolments, rules), moved.id, {
        ...moved,
        access_ends_on: fixed,
      });
    const { paidUntil } = termOf(moved, rules.today);
    // An extension of a cancelled subscription must not become an end for it, should it be resumed.
    if (paidUntil && end >= paidUntil && fixed && !moved.access_ends_on)
      return withChanged(enrolments, moved.id, { ...moved, extra_days: daysBetween(paidUntil, end) });
    if (moved.access_ends_on || isEndless(grantOfTerm(moved).length_unit))
      return withChanged(enrolments, moved.id, { ...moved, access_ends_on: fixed });
    const extra_days = moved.extra_days + daysBetween(regularEnd(moved, rules.today), end);
    return withChanged(enrolments, moved.id, { ...moved, extra_days });
  };

export const pause =
  (programmeId?: number): Command =>
  (enrolments, rules) => {
    const { enrolmentId, term } = deriveAccess(enrolments, rules, programmeId);
    return term.pausedSince ? enrolments : withChanged(enrolments, enrolmentId, { paused_since: rules.today });
  };

export const resume =
  (programmeId?: number): Command =>
  (enrolments, rules) => {
    const { programme_id } = mainEnrolment(enrolments, rules, programmeId);
    return enrolments.map((each) => {
      if (each.programme_id !== programme_id || !each.paused_since) return each;
      const paused_days = each.paused_days + daysOfRunningPause(each, rules.today);
      return { ...each, paused_days, paused_since: null, resumed_on: rules.today };
    });
  };

export const openEverything =
  (isOpen: boolean, programmeId: number): Command =>
  (enrolments) =>
    enrolments.map((each) => (each.programme_id === programmeId ? { ...each, everything_open: flag(isOpen) } : each));

export const setStatus =
  (status: CustomerStatus, programmeId?: number): Command =>
  (enrolments, rules) =>
    deriveAccess(enrolments, rules, programmeId).status === status
      ? enrolments
      : fromMainOn(enrolments, rules, { status }, programmeId);

/** Closes her access after `lastDay`, whatever the term and the settings say. Null takes that back. */
export const endAccess =
  (lastDay: string | null, programmeId?: number): Command =>
  (enrolments, rules) => {
    const { enrolmentId, term } = deriveAccess(enrolments, rules, programmeId);
    if (lastDay && lastDay < term.start) throw invalid({ lastDay: 'before-start' });
    if (!lastDay && !term.accessEndsOn) return enrolments;
    const cleared = fromMainOn(enrolments, rules, { access_ends_on: null }, programmeId);
    return withChanged(cleared, enrolmentId, { access_ends_on: lastDay });
  };

/** Gives a refunded customer access from the coach's own hand, within the term that she had. */
export const reopen =
  (chosenPackageId?: number, inProgrammeId?: number): Command =>
  (enrolments, rules) => {
    const programmeId = chosenPackageId ? packageOf(rules, chosenPackageId).programmeId : inProgrammeId;
    const { barrier, packageId } = deriveAccess(enrolments, rules, programmeId);
    if (barrier !== 'refunded') return enrolments;
    const main = mainEnrolment(enrolments, rules, programmeId);
    const details = packageOf(rules, chosenPackageId ?? packageId);
    const { length_unit, length_count, catch_up_days } = grantOfTerm(main);
    const grant = newGrant(enrolments, details, {
      source: 'coach',
      granted_on: rules.today,
      tie_decided: 1,
      ...(details.id === packageId && { length_unit, length_count, catch_up_days }),
    });
    return withChanged(enrolments, main.id, { grants: [...main.grants, grant] });
  };
