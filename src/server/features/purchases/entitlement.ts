import type { PackageTerms } from '../../../contracts/catalog';
import type { Row } from '../../platform/db/schema';
import { monthsAfterChange, newTerm, termOf, withMonths, type TermColumns } from '../term/term';

type User = Row<'users'>;

/** An order that has a package and belongs to the customer. */
export interface OwnOrder extends Pick<Row<'orders'>, 'id' | 'state' | 'granted' | 'started_on'> {
  terms: PackageTerms;
}

/** A purchase after the end began a new term. `before` comes back if all that bought it is refunded. */
export interface Renewal {
  renewedOn: string;
  before: TermColumns & Pick<User, 'status'>;
}

interface Situation {
  user: User;
  packageOf: (id: number) => PackageTerms;
  /** Her orders as they were at the last look, and as they are. */
  earlier: OwnOrder[];
  orders: OwnOrder[];
  renewal: Renewal | undefined;
  today: string;
}

const givesAccess = ({ granted, state }: OwnOrder) => granted === 1 && state !== 'refunded';

const largest = (packages: PackageTerms[]) => packages.toSorted((a, b) => b.rank - a.rank)[0];

const longest = (orders: OwnOrder[]) => Math.max(...orders.map(({ terms }) => terms.months));

/** The largest that she has a claim to. With none left, the largest that she ever bought stands as a label. */
function packageFrom(orders: OwnOrder[], base: PackageTerms[]): PackageTerms | undefined {
  const termsOf = (chosen: OwnOrder[]) => chosen.map(({ terms }) => terms);
  return (
    largest([...base, ...termsOf(orders.filter(givesAccess))]) ??
    largest(termsOf(orders.filter(({ granted }) => granted)))
  );
}

function termFrom({ user, packageOf, earlier, orders, renewal, today }: Situation, target: PackageTerms) {
  const running = (all: OwnOrder[], since: string) =>
    all.filter((order) => givesAccess(order) && order.started_on !== null && order.started_on >= since);
  const fresh = running(orders, '').filter(({ id }) => !running(earlier, '').some((order) => order.id === id));
  const { term_start, term_end, term_months, paused_since, status } = user;
  const current = { term_start, term_end, term_months, paused_since, status };
  // A payment never lifts the coach's pause.
  const begun = (months: number) => ({ ...newTerm(today, months), paused_since, status: 'active' as const });

  if (user.payment_barrier === 'refunded' && orders.some(givesAccess))
    return { term: begun(target.months), renewal: undefined };
  if (fresh.length > 0 && (status === 'completed' || termOf(user, today).daysLeft < 0)) {
    return { term: begun(longest(fresh)), renewal: { renewedOn: today, before: current } };
  }
  if (renewal) {
    const [was, is] = [running(earlier, renewal.renewedOn), running(orders, renewal.renewedOn)];
    if (is.length === 0) return { term: { ...renewal.before, paused_since }, renewal: undefined };
    return { term: longest(is) === longest(was) ? current : { ...withMonths(user, longest(is)), status }, renewal };
  }
  const months =
    target.id === user.package_id ? term_months : monthsAfterChange(user, packageOf(user.package_id), target);
  return { term: { ...withMonths(user, months), status }, renewal };
}

/** What her orders make of her account. Only a change in them moves anything, so the coach's own edits stand. */
export function deriveEntitlement(situation: Situation): { columns: Partial<User>; renewal: Renewal | undefined } {
  const { user, packageOf, earlier, orders } = situation;
  const base = user.base_package_id ? [packageOf(user.base_package_id)] : [];
  const claimed = packageFrom(orders, base);
  const target = claimed && claimed.id !== packageFrom(earlier, base)?.id ? claimed : packageOf(user.package_id);
  const { term, renewal } = termFrom(situation, target);

  const hasNothing = base.length === 0 && !orders.some(givesAccess);
  const isHeld = orders.some(({ state }) => state === 'on-hold');
  return {
    columns: {
      ...term,
      package_id: target.id,
      payment_barrier: hasNothing ? 'refunded' : isHeld ? 'payment-missed' : null,
    },
    renewal,
  };
}
