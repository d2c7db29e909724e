import { dayOf, daysBetween, laterDay } from '../../../../common/days';
import { formatCallDay, formatDay } from '../../../../common/german';
import type { PackageDetails } from '../../../../contracts/content/content';
import type { Need } from '../../../../contracts/office/needs';
import type { OneToOneCall } from '../../../../contracts/coaching/one-to-one';
import type { CustomerRequest } from '../../../../contracts/coaching/requests';
import { isEndingSoon } from '../../../../contracts/membership/term';
import { HOUR } from '../../../platform/clock';
import type { User } from '../../../platform/db/schema';
import { rememberedDayOf } from '../../../platform/wall-clock';
import type { ProgressSummary } from '../../learning/progress/progress';
import { endOfWait } from '../../learning/release/waiting';
import { isClosedForPayment, type Access } from '../../membership/access';
import { inactiveSince, isUnderWay } from '../../membership/activity';
import { allGrants } from '../../membership/follow-order';
import type { Enrolment } from '../../membership/model';
import type { EndedSubscription } from '../../sales/subscriptions';

/** After this many days without a first login, the coach is asked to follow up. */
const FIRST_LOGIN_DAYS = 3;

/** This long after its start, the coach is asked whether a booked call took place. */
const CALL_IS_PAST_AFTER = 2 * HOUR;

/** A row of "Wer dich heute braucht", before it has its customer and its key. */
export interface NeedDraft extends Omit<Need, 'customer' | 'programmeName' | 'key' | 'reason'> {
  /** Worded only for the rows that are shown. */
  reason: (user: User) => string;
  /** Tells this occasion from a later one of its kind, which putting it off must not hide. */
  occasion?: string | number;
  /** The lowest comes first among its kind. */
  order: number;
}

/** One customer in one programme. */
export interface CustomerFacts {
  account: Pick<User, 'id' | 'created_at' | 'last_active_at' | 'welcome_package_sent_on'>;
  membership: Access;
  /** Of all her programmes. */
  enrolments: Enrolment[];
  details: PackageDetails;
  progress: ProgressSummary;
  /** One call at a time: while one is booked, a due one can wait. */
  call: OneToOneCall | undefined;
  ended: EndedSubscription[];
}

export const isAboutPerson = ({ kind }: NeedDraft): boolean =>
  kind === 'never-logged-in' || kind === 'inactive' || kind === 'welcome-package';

/** A package of fewer days is a challenge or a taster. */
const SHORTEST_FOLLOWED = 28;

const grantOf = ({ enrolments, membership }: CustomerFacts) =>
  allGrants(enrolments).find(({ id }) => id === membership.grantId);

/** Hundreds may pass through a challenge or a free course. The coach follows them only if it promises her attention. */
function isFollowed(facts: CustomerFacts): boolean {
  const { includes, includesMobileNumber, oneToOneCount } = facts.details;
  if (includes.calls || includesMobileNumber || oneToOneCount > 0) return true;
  return (facts.membership.term.days ?? Infinity) >= SHORTEST_FOLLOWED && grantOf(facts)?.source !== 'signup';
}

const inDays = (days: number) => ['heute', 'morgen'][days] ?? `in ${days} Tagen`;

export function waitingFor(milliseconds: number): string {
  const hours = Math.floor(milliseconds / HOUR);
  if (hours < 2) return hours < 1 ? 'weniger als einer Stunde' : 'einer Stunde';
  return hours < 72 ? `${hours} Stunden` : `${Math.floor(hours / 24)} Tagen`;
}

export function needOfRequest(
  { id, kind, status, upgrade, waitingSince, dueAt, messages }: CustomerRequest,
  now: number,
): NeedDraft {
  const waiting = waitingFor(now - Date.parse(waitingSince));
  // Each further message of hers brings back a row that was put off.
  const latest = messages.findLast(({ fromCoach }) => !fromCoach)?.id;
  return {
    kind,
    occasion: latest ? `${id}:${latest}` : id,
    order: Date.parse(waitingSince),
    requestId: id,
    overdue: status === 'open' && now > Date.parse(dueAt),
    reason: () =>
      upgrade
        ? `Möchte zu ${upgrade.to} wechseln, ${status === 'open' ? `wartet seit ${waiting}` : 'Entscheidung offen'}`
        : `${latest ? 'Hat noch einmal geschrieben, wartet' : 'Wartet'} seit ${waiting} auf Antwort`,
  };
}

function callNeed({ call, progress }: CustomerFacts, now: number): NeedDraft | undefined {
  if (!call) return undefined;
  if (call.startsAt) {
    const start = Date.parse(call.startsAt);
    if (now < start + CALL_IS_PAST_AFTER) return undefined;
    return {
      kind: 'call-unconfirmed',
      occasion: `${call.id}:${start}`,
      order: start,
      call,
      reason: () => `Hat der Call am ${formatCallDay(start)} stattgefunden?`,
    };
  }
  const reason = () =>
    call.afterModule && call.number <= progress.callsEarned
      ? `Modul ${call.afterModule} abgeschlossen, noch kein Termin`
      : `Der ${call.number}. Call steht zum Abschluss an, noch kein Termin`;
  return { kind: 'call-due', occasion: call.number, order: call.number, call, reason };
}

function termNeed({ membership: { term }, progress: { percentage } }: CustomerFacts): NeedDraft | undefined {
  const isOver = term.daysLeft < 0;
  if (!isOver && !isEndingSoon(term)) return undefined;
  const when = () => (isOver ? `endete am ${formatDay(term.end)}` : `endet ${inDays(term.daysLeft)}`);
  return {
    kind: isOver ? 'term-over' : 'term-ending',
    occasion: term.end,
    order: term.daysLeft,
    reason: () => `${term.paidUntil ? 'Abo gekündigt, ' : ''}Laufzeit ${when()}, ${percentage.display} % geschafft`,
  };
}

function absenceNeed(
  { account, membership, enrolments, progress }: CustomerFacts,
  today: string,
): NeedDraft | undefined {
  if (account.last_active_at === null) {
    if (!isUnderWay(membership, today)) return undefined;
    const days = daysBetween(laterDay(rememberedDayOf(account.created_at), membership.term.start), today);
    if (days < FIRST_LOGIN_DAYS) return undefined;
    const reason = () => `Seit ${days} Tagen dabei, aber noch nie angemeldet`;
    return { kind: 'never-logged-in', order: -days, reason };
  }
  const { current } = progress;
  const since = inactiveSince(membership, account.last_active_at, today, endOfWait(progress, membership, enrolments));
  if (!since || current === undefined) return undefined;
  const days = daysBetween(since, today);
  return {
    kind: 'inactive',
    occasion: since,
    order: -days,
    reason: () => `Seit ${days} Tagen nicht da, steht bei Modul ${current + 1}`,
  };
}

export const hasAddress = ({ street, city }: Pick<User, 'street' | 'city'>): boolean => street !== '' && city !== '';

function welcomeNeed({ account, membership, details }: CustomerFacts): NeedDraft | undefined {
  if (!details.includes.welcomePackage || account.welcome_package_sent_on || membership.term.daysLeft < 0)
    return undefined;
  const reason = (user: User) =>
    hasAddress(user)
      ? 'Das Willkommenspaket ist noch nicht verschickt'
      : 'Noch nicht verschickt, die Postadresse fehlt';
  return { kind: 'welcome-package', order: account.created_at, reason };
}

function heldUpgradeNeed({ account, membership }: CustomerFacts): NeedDraft | undefined {
  if (membership.heldPackageId === undefined) return undefined;
  const reason = () => 'Eine Rate für das größere Paket ist ausgeblieben, bis dahin gilt das kleinere';
  return { kind: 'payment', occasion: 'upgrade-held', order: account.id, reason };
}

/**
 * A finished plan looks the same as a cancelled one, so the coach decides whether access ends. A package that lasts
 * while it is paid needs her only as long as no last day is known.
 */
function subscriptionNeed(facts: CustomerFacts): NeedDraft | undefined {
  const {
    membership: { barrier, term, enrolmentId },
    enrolments,
    ended,
  } = facts;
  if (ended.length === 0 || barrier || term.accessEndsOn || term.paidUntil) return undefined;
  const paysForOtherTerm = ({ orderId }: EndedSubscription) =>
    enrolments.some(({ id, grants }) => id !== enrolmentId && grants.some(({ order_id }) => order_id === orderId));
  // A subscription that a later purchase has replaced is no reason to end her access.
  const payingOrderId = grantOf(facts)?.order_id;
  const latest = ended.findLast((each) => each.orderId === (payingOrderId ?? each.orderId) && !paysForOtherTerm(each));
  const endsByItself = term.whilePaid === true && Boolean(payingOrderId);
  if (!latest || (endsByItself && !latest.isAnnounced)) return undefined;
  const outlook = endsByItself
    ? 'der Zugang endet von selbst, sobald der letzte bezahlte Tag gemeldet wird'
    : 'der Zugang ist noch offen';
  const reason = () => `${latest.description} (gemeldet am ${formatDay(dayOf(latest.receivedAt))}), ${outlook}`;
  return { kind: 'subscription-ended', occasion: latest.eventId, order: latest.receivedAt, reason };
}

/** What an active customer needs, apart from answers. A paused customer needs nothing. */
export function needsOfCustomer(facts: CustomerFacts, { now, today }: { now: number; today: string }): NeedDraft[] {
  const { barrier, term } = facts.membership;
  if (isClosedForPayment(barrier)) {
    const reason = () =>
      barrier === 'refunded'
        ? 'Der Kauf wurde erstattet, der Zugang ist beendet'
        : 'Eine Zahlung ist ausgeblieben, der Zugang ruht';
    return [{ kind: 'payment', occasion: barrier, order: facts.account.id, reason }];
  }
  if (term.pausedSince) return [];
  const follows = isFollowed(facts);
  // Who has paid and never got in needs her whatever she bought.
  const isLeftOutside = !follows && facts.account.last_active_at === null && Boolean(grantOf(facts)?.order_id);
  return [
    heldUpgradeNeed(facts),
    subscriptionNeed(facts),
    callNeed(facts, now),
    follows ? termNeed(facts) : undefined,
    follows || isLeftOutside ? absenceNeed(facts, today) : undefined,
    welcomeNeed(facts),
  ].filter((need) => need !== undefined);
}
