import { addDays, addMonths, daysBetween } from '../../../common/days';
import { isEndless } from '../../../contracts/content/content';
import { deriveAccess, inProgramme, isClosedForPayment, mainEnrolment, type Access } from './access';
import { endAccess, enrol, setStatus } from './commands';
import { bestState, countingGrants, isOnlySignup } from './grants';
import { inTurn, newGrant, packageOf, withChanged } from './model';
import type { Command, Enrolment, Grant, Rules } from './model';
import { needsOwnTerm } from './own-term';
import { endAfter, grantOfTerm, regularEnd } from './term';

const paymentBarrierOf = ({ barrier }: Access) => (isClosedForPayment(barrier) ? barrier : undefined);

/** Her main enrolment, unless that is in trouble and another one keeps her in. */
function enrolmentToChange(enrolments: Enrolment[], access: Access, rules: Rules, programmeId: number): Enrolment {
  const main = mainEnrolment(enrolments, rules, programmeId);
  if (bestState(countingGrants(main.grants)) === 'good') return main;
  return enrolments.find(({ grants }) => grants.some(({ id }) => id === access.grantId)) ?? main;
}

/** The enrolments as they were before the last change of package, before the last two, and so on. */
function* withChangesUndone(enrolments: Enrolment[], { id, grants }: Enrolment): Generator<Enrolment[]> {
  for (let kept = grants.length - 1; kept > 0 && grants[kept]?.is_change; kept -= 1)
    yield withChanged(enrolments, id, { grants: grants.slice(0, kept) });
}

/** After the end of her term, the time that a longer package adds counts from today. */
function daysToCatchUp(enrolment: Enrolment, had: Grant, gets: Grant, today: string): number {
  const { starts_on } = enrolment;
  const addedDays = daysBetween(endAfter(starts_on, had), endAfter(starts_on, gets));
  const oldEnd = regularEnd(enrolment, today);
  if (addedDays <= 0 || oldEnd >= today || isEndless(gets.length_unit)) return 0;
  const newEnd =
    had.length_unit === 'months' && gets.length_unit === 'months'
      ? addMonths(today, gets.length_count - had.length_count)
      : addDays(today, addedDays);
  return daysBetween(oldEnd, newEnd) - addedDays;
}

/**
 * Gives her another package, as if she had had it from the start. Pauses and extensions stay, and an upgrade never
 * shortens the term. Going back to the package before undoes the change. An import's rows say what was, so it never
 * counts from today. After a free sign-up a term of its own begins.
 */
export const changePackage =
  (packageId: number, source: 'coach' | 'import' | 'api' = 'coach'): Command =>
  (enrolments, rules) => {
    const wanted = packageOf(rules, packageId);
    if (inProgramme(enrolments, wanted.programmeId).length === 0) return enrol(packageId, source)(enrolments, rules);
    const access = deriveAccess(enrolments, rules, wanted.programmeId);
    if (access.packageId === packageId) return enrolments;
    const enrolment = enrolmentToChange(enrolments, access, rules, wanted.programmeId);
    if (source !== 'import' && isOnlySignup(enrolment)) return enrol(packageId, source)(enrolments, rules);

    for (const undone of withChangesUndone(enrolments, enrolment)) {
      const then = deriveAccess(undone, rules, wanted.programmeId);
      if (then.packageId === packageId && paymentBarrierOf(then) === paymentBarrierOf(access)) return undone;
    }

    const had = grantOfTerm(enrolment);
    const offered = newGrant(enrolments, wanted, {
      source,
      granted_on: rules.today,
      is_change: 1,
      // A change of package is no way to open a refunded access.
      state: access.barrier === 'refunded' ? 'ended' : 'good',
    });
    const keepsLength =
      wanted.rank > packageOf(rules, access.packageId).rank &&
      endAfter(enrolment.starts_on, had) > endAfter(enrolment.starts_on, offered);
    const gets = keepsLength ? { ...offered, length_unit: had.length_unit, length_count: had.length_count } : offered;
    const catchUp = source === 'coach' ? daysToCatchUp(enrolment, had, gets, rules.today) : 0;
    const change = { ...gets, catch_up_days: had.catch_up_days + catchUp };
    return withChanged(enrolments, enrolment.id, { grants: [...enrolment.grants, change] });
  };

/** An upgrade that she asked for also takes her on again, if she had finished or her access was to end. */
export const grantUpgrade =
  (packageId: number): Command =>
  (enrolments, rules) => {
    const wanted = packageOf(rules, packageId);
    const { programmeId } = wanted;
    const beginsTerm =
      inProgramme(enrolments, programmeId).length === 0 ||
      (needsOwnTerm(enrolments, rules, wanted) && !paymentBarrierOf(deriveAccess(enrolments, rules, programmeId)));
    if (beginsTerm) return enrol(packageId, 'coach')(enrolments, rules);
    const takingOn = inTurn(endAccess(null, programmeId), setStatus('active', programmeId));
    return inTurn(takingOn, changePackage(packageId))(enrolments, rules);
  };
