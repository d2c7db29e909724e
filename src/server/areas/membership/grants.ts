import { laterDay } from '../../../common/days';
import type { GrantState } from '../../../contracts/membership/enrolments';
import { packageOf, type Enrolment, type Grant, type Rules } from './model';

/** The coach or an import gave it, and not as a change to something that she had. */
export const isGivenByHand = ({ source, is_change }: Grant): boolean =>
  !is_change && (source === 'coach' || source === 'import');

export const isTied = (grant: Grant): boolean => isGivenByHand(grant) && grant.order_id !== null;

export const isOnlySignup = ({ grants }: Enrolment): boolean => grants.every(({ source }) => source === 'signup');

/** What strangers get for free hides no other package, wherever the coach has ranked it. */
export const rankOfGrant = (rules: Rules, { source, package_id }: Pick<Grant, 'source' | 'package_id'>): number =>
  source === 'signup' ? -1 : packageOf(rules, package_id).rank;

export function bestState(grants: Grant[]): GrantState {
  if (grants.some(({ state }) => state === 'good')) return 'good';
  return grants.some(({ state }) => state === 'held') ? 'held' : 'ended';
}

/**
 * A change of package is as good as what she had before it. It outlives a plain refund, because the coach chose to give
 * it. It does not outlive an order in default, or a refund would open what a missed payment had closed.
 */
function stateOfChange(change: Grant, earlier: Grant[]): GrantState {
  const state = bestState(countingGrants(earlier));
  if (state !== 'ended') return state;
  return earlier.some((grant) => grant.in_default || isTied(grant)) ? 'ended' : change.state;
}

/** A change of package does not outlast the subscription that pays for her. */
function paidUntilBy(earlier: Grant[]): string | null {
  const days = countingGrants(earlier).map(({ length_unit, paid_until }) =>
    length_unit === 'while-paid' ? paid_until : null,
  );
  return days.reduce((latest, day) => latest && day && laterDay(latest, day), days[0] ?? null);
}

/** The grants that decide an enrolment's package and length: its latest change of package, and those after it. */
export function countingGrants(grants: Grant[]): Grant[] {
  const at = grants.findLastIndex(({ is_change }) => is_change);
  const change = grants[at];
  if (!change) return grants;
  const earlier = grants.slice(0, at);
  const paid_until = change.length_unit === 'while-paid' ? paidUntilBy(earlier) : null;
  return [{ ...change, state: stateOfChange(change, earlier), paid_until }, ...grants.slice(at + 1)];
}
