import type { CustomerStatus } from '../../../contracts/fields';
import type { GrantState } from '../../../contracts/membership/enrolments';
import type { Barrier, Term } from '../../../contracts/membership/term';
import { found } from '../../platform/errors';
import { bestState, countingGrants, rankOfGrant } from './grants';
import { groupOf, packageOf, type Enrolment, type Grant, type Rules } from './model';
import { grantOfTerm, hasLapsed, termOf } from './term';

/** What a person may do in one programme today, and why not. */
export interface Access {
  programmeId: number;
  /** Her main enrolment, which `term` and `status` describe. */
  enrolmentId: number;
  /** The grant that gives her package. Absent when none is good. */
  grantId: number | undefined;
  /** While her access is closed, this is only a label. */
  packageId: number;
  /** A larger package that she will have again once its missed instalment is paid. */
  heldPackageId: number | undefined;
  status: CustomerStatus;
  term: Term;
  barrier: Barrier | undefined;
  resumedOn: string | undefined;
  /** The coach has opened all videos of her package. */
  everythingOpen: boolean;
  groupId: number | undefined;
  /** The day for which all this holds. */
  today: string;
}

/** An enrolment with the state and the term that follow from it alone. */
interface EnrolmentToday {
  enrolment: Enrolment;
  counting: Grant[];
  state: GrantState;
  term: Term;
}

export const isClosedForPayment = (barrier: Barrier | undefined): barrier is 'payment-missed' | 'refunded' =>
  barrier === 'payment-missed' || barrier === 'refunded';

export const inProgramme = (enrolments: Enrolment[], programmeId: number): Enrolment[] =>
  enrolments.filter(({ programme_id }) => programme_id === programmeId);

/** The oldest programme in which she has an enrolment. The order in which the coach shows them does not count. */
const mainProgrammeId = (enrolments: Enrolment[]): number =>
  enrolments.reduce((oldest, { programme_id }) => Math.min(oldest, programme_id), found(enrolments[0]).programme_id);

function asOfToday(enrolment: Enrolment, today: string): EnrolmentToday {
  const counting = countingGrants(enrolment.grants);
  return { enrolment, counting, state: bestState(counting), term: termOf(enrolment, today) };
}

/** The one that runs today, else the latest. A refunded one, or a completed one that has a successor, steps back. */
function chooseMain(all: EnrolmentToday[], today: string): EnrolmentToday {
  const live = all.filter(({ state }) => state !== 'ended');
  const latest = found(live.at(-1) ?? all.at(-1));
  const isRunning = ({ term }: EnrolmentToday) => term.start <= today && term.daysLeft >= 0;
  return live.findLast((each) => isRunning(each) && (each === latest || each.enrolment.status === 'active')) ?? latest;
}

/**
 * The main enrolment with any pause, and with the coach's decisions about later ones that were refunded or that ran
 * beside it, as with a subscription. So neither a refund nor the other term lifts them.
 */
function withDecisions(main: EnrolmentToday, all: EnrolmentToday[], today: string): EnrolmentToday {
  if (all.length === 1) return main;
  const decided = all
    .filter(
      (each) =>
        each === main ||
        (each.enrolment.id > main.enrolment.id &&
          (each.state === 'ended' || each.term.whilePaid === true || main.term.whilePaid === true)),
    )
    .map(({ enrolment }) => enrolment);
  const enrolment: Enrolment = {
    ...main.enrolment,
    status: decided.some(({ status }) => status === 'completed') ? 'completed' : 'active',
    access_ends_on: decided.flatMap(({ access_ends_on }) => access_ends_on ?? []).sort()[0] ?? null,
  };
  const pausedSince = main.term.pausedSince ?? all.find(({ term }) => term.pausedSince)?.term.pausedSince;
  return { ...main, enrolment, term: { ...termOf(enrolment, today), pausedSince } };
}

function barrierByCoach({ enrolment, term }: EnrolmentToday, { settings }: Rules): Barrier | undefined {
  if (settings.accessEndsWhenCompleted && enrolment.status === 'completed') return 'completed';
  if (term.pausedSince) return 'paused';
  return term.accessEndsOn && term.daysLeft < 0 ? 'term-ended' : undefined;
}

function barrierByDates({ enrolment, term }: EnrolmentToday, rules: Rules): Barrier | undefined {
  const isEarly = rules.today < term.start;
  if (!isEarly && term.daysLeft >= 0) return undefined;
  if (hasLapsed(term)) return 'term-ended';
  if (isEarly && groupOf(rules, enrolment.group_id)?.startsOn) return 'not-started';
  const { accessEndsWithTerm = rules.settings.accessOnlyInTerm } = packageOf(rules, grantOfTerm(enrolment).package_id);
  if (!accessEndsWithTerm) return undefined;
  return isEarly ? 'not-started' : 'term-ended';
}

/** Whether it gives access once it is paid for. A pause is left aside, since it closes the whole programme anyway. */
function isInForce(each: EnrolmentToday, rules: Rules): boolean {
  const unpaused = { ...each, term: { ...each.term, pausedSince: undefined } };
  return !barrierByDates(each, rules) && !barrierByCoach(unpaused, rules);
}

/**
 * Her package: the largest that a good grant of the enrolments `inForce` gives. With none, the smallest that she has had,
 * so that trouble never shows as an upgrade. The coach's latest change also limits what older enrolments give.
 */
function derivePackage(all: EnrolmentToday[], inForce: EnrolmentToday[], rules: Rules) {
  const rankOf = (grant: Grant) => rankOfGrant(rules, grant);
  const bySize = (grants: Grant[]) => grants.toSorted((a, b) => rankOf(a) - rankOf(b));
  const counting = all.flatMap((each) => each.counting);
  const [change] = counting.filter(({ is_change }) => is_change).sort((a, b) => b.id - a.id);
  const limited = (grant: Grant) => (change && grant.id < change.id && rankOf(grant) > rankOf(change) ? change : grant);
  const sinceChange = counting.filter(({ id }) => id >= (change?.id ?? 0));

  const current = inForce.flatMap((each) => each.counting);
  const good = current.filter(({ state }) => state === 'good');
  const best = bySize(good.map(limited)).at(-1);
  if (!best) {
    const troubled = sinceChange.filter(({ state }) => state !== 'good');
    const label = found(bySize(troubled)[0] ?? change);
    return { grantId: undefined, packageId: label.package_id, heldPackageId: undefined };
  }
  const held = bySize(
    sinceChange.filter((grant) => current.includes(grant) && grant.state === 'held' && rankOf(grant) > rankOf(best)),
  ).at(-1);
  return { grantId: best.id, packageId: best.package_id, heldPackageId: held?.package_id };
}

/**
 * The one function that derives access. She needs at least one enrolment in the programme.
 * Another enrolment that is open keeps her in when the main one is in trouble, but not against the coach's decision.
 */
export function deriveAccess(enrolments: Enrolment[], rules: Rules, programmeId = mainProgrammeId(enrolments)): Access {
  const all = inProgramme(enrolments, programmeId).map((enrolment) => asOfToday(enrolment, rules.today));
  const chosen = chooseMain(all, rules.today);
  const main = withDecisions(chosen, all, rules.today);
  const others = all.filter((each) => each !== chosen && isInForce(each, rules));
  const isOtherOpen = others.some(({ state }) => state === 'good');
  const isOver = hasLapsed(main.term);
  const { grantId, packageId, heldPackageId } = derivePackage(
    all,
    isOver && isOtherOpen ? others : [...others, main],
    rules,
  );

  // Digistore24 also reports the payment after a cancellation as missed.
  const whileHeld = isOver ? 'term-ended' : 'payment-missed';
  const paymentBarrier = main.state === 'held' ? whileHeld : 'refunded';
  const barrier =
    grantId === undefined
      ? paymentBarrier
      : (barrierByCoach(main, rules) ?? (isOtherOpen ? undefined : barrierByDates(main, rules)));
  const { id, status, resumed_on, group_id } = main.enrolment;
  return {
    programmeId,
    enrolmentId: id,
    grantId,
    packageId,
    heldPackageId,
    status,
    term: main.term,
    barrier,
    resumedOn: resumed_on ?? undefined,
    everythingOpen: all.some(({ enrolment }) => enrolment.everything_open === 1),
    groupId: group_id ?? undefined,
    today: rules.today,
  };
}

export const mainEnrolment = (enrolments: Enrolment[], rules: Rules, programmeId?: number): Enrolment => {
  const { enrolmentId } = deriveAccess(enrolments, rules, programmeId);
  return found(enrolments.find(({ id }) => id === enrolmentId));
};

/** A person's enrolments, and what they give her today in her main programme. */
export interface Membership extends Access {
  enrolments: Enrolment[];
  /** Her access to each other programme in which she is enrolled. */
  elsewhere: Access[];
}

export function deriveMembership(enrolments: Enrolment[], rules: Rules): Membership {
  const main = deriveAccess(enrolments, rules);
  const elsewhere = rules.catalog.programmes
    .filter(({ id }) => id !== main.programmeId && inProgramme(enrolments, id).length > 0)
    .map(({ id }) => deriveAccess(enrolments, rules, id));
  return Object.assign(main, { enrolments, elsewhere });
}
