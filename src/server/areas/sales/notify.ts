import { formatDay, fullName } from '../../../common/german';
import { pathTo, pathToCustomerIn, routes } from '../../../common/paths';
import { providerNames } from '../../../contracts/sales/purchases';
import type { Db, Row } from '../../platform/db/schema';
import { found } from '../../platform/errors';
import { invite } from '../accounts/mails';
import { deriveAccess, inProgramme } from '../membership/access';
import { accessMail } from '../membership/access-mail';
import { programmeToLink } from '../membership/audience';
import { packageClaim } from '../membership/mail-checks';
import { memberIn } from '../membership/members';
import { packageWithProgramme } from '../membership/names';
import { dashboardButton, mailWriter } from '../messaging/compose';
import { queueMail, queueMails } from '../messaging/outbox';
import { readSettings } from '../site/settings/settings';
import { isWarning } from './message';
import { buyerKeyOf, buyerName, buyerOf, eventsOfOrder, ordersOf } from './orders';
import { grantOfOrder, type Outcome } from './outcome';
import type { Settlement } from './settle';
import { tieableProgrammes } from './ties';
import { describeEvent, describeOutcome, UNMATCHED } from './wording';

/** The order has opened an access, raised a package or begun a term. */
export const gaveAccess = (outcome: Outcome): boolean =>
  ['created', 'upgraded', 'renewed', 'added', 'bought-anew'].includes(outcome);

/** Returns how many mails it has queued. */
export async function tellCustomer(
  trx: Db,
  { outcome, order, change, rules }: Settlement,
  baseUrl: string,
  now: number,
): Promise<number> {
  if (!change) return 0;
  const user = change.after;
  const grant = grantOfOrder(user, order.id);
  // An account that was refunded from its first message on has never been invited.
  const isLetIn =
    gaveAccess(outcome) ||
    outcome === 'already-covered' ||
    (outcome === 'released' &&
      change.before !== undefined &&
      memberIn(change.before, grant?.programmeId).barrier === 'refunded');
  if (isLetIn && user.password_hash === null) {
    await invite(trx, user, now);
    return 1;
  }
  if (!gaveAccess(outcome) && outcome !== 'upgrade-held') return 0;

  const access = deriveAccess(user.enrolments, rules, grant?.programmeId);
  const { programmeId, packageId, heldPackageId, term } = access;
  const nameOf = (id: number) => packageWithProgramme(rules.catalog, id);
  const writer = await mailWriter(trx);
  const own = user.enrolments.filter(({ grants }) => grants.some(({ id }) => id === grant?.id));
  // The usual mail speaks of her progress and of the last day of a term that has begun.
  const isUsual =
    outcome !== 'added' &&
    !term.endless &&
    !term.whilePaid &&
    !own.some(({ starts_on, group_id }) => group_id !== null && starts_on > rules.today);
  if (gaveAccess(outcome) && !isUsual)
    return queueMail(trx, accessMail(writer, user, deriveAccess(own, rules), rules, baseUrl), now);
  const button = dashboardButton(baseUrl, programmeToLink(user, programmeId));
  const mail =
    outcome === 'upgrade-held'
      ? writer.toCustomer(user, 'upgradeHeld', {
          values: { paket: nameOf(found(heldPackageId)), bisher: nameOf(packageId) },
          claim: { kind: 'held-package', programmeId, heldPackageId: found(heldPackageId) },
          button,
        })
      : writer.toCustomer(user, 'purchaseApplied', {
          values: { paket: nameOf(packageId), ende: formatDay(term.end) },
          claim: packageClaim(access),
          button,
        });
  return queueMail(trx, mail, now);
}

const WAITS: Outcome[] = ['waiting', 'no-address', 'address-taken'];
const NO_NEWS: Outcome[] = ['recorded', 'set-aside', 'test-ignored', 'administrator'];

/** A waiting order is announced once, and so is a dispute, or an instalment that the provider tries to collect again. */
async function isOldNews(trx: Db, event: Row<'payment_events'>, { outcome, order }: Settlement): Promise<boolean> {
  const earlier = (await eventsOfOrder(trx, order.id)).filter(({ id }) => id !== event.id);
  if (WAITS.includes(outcome)) return earlier.some((each) => each.outcome === outcome);
  const isRepeated = earlier.some(
    ({ meaning, instalment, transaction_id }) =>
      meaning === event.meaning && instalment === event.instalment && transaction_id === event.transaction_id,
  );
  const mayRepeat = ['missed', 'inquiry', 'dispute', 'dispute-won', 'dispute-lost'].includes(event.meaning);
  return mayRepeat && isRepeated && (outcome === 'unchanged' || outcome === 'unplaced');
}

function subscriptionRemarks({ outcome, order, change, rules }: Settlement): (string | false)[] {
  const grant = change && grantOfOrder(change.after, order.id);
  if (!grant) return [];
  const running = inProgramme(change.after.enrolments, grant.programmeId)
    .map((each) => deriveAccess([each], rules))
    .filter(({ term, barrier }) => term.whilePaid && term.endless && !barrier);
  return [
    outcome === 'cancelled' && grant.paid_until !== null && `Das ist der ${formatDay(grant.paid_until)}.`,
    outcome === 'renewed' && running.length > 1 && 'In diesem Programm läuft daneben noch ein früheres Abo.',
  ];
}

/** Sentences that add to an outcome what the coach should know about this customer. */
export async function remarksOn(trx: Db, settlement: Settlement): Promise<string[]> {
  const { outcome, order, change, match, rules } = settlement;
  if (!change) return [];
  const isPurchase = gaveAccess(outcome) || outcome === 'already-covered';
  const unpaid = isPurchase
    ? await ordersOf(trx, change.after)
        .select('order_number')
        .where('state', '=', 'on-hold')
        .where('id', '!=', order.id)
        .where('dismissed', '=', 0)
        .execute()
    : [];
  return [
    ...subscriptionRemarks(settlement),
    isPurchase &&
      order.state === 'on-hold' &&
      'Für diesen Kauf ist allerdings schon eine Rate ausgeblieben. Was er freischaltet, ruht, bis sie eingeht.',
    ...unpaid.map(({ order_number }) => `Die frühere Bestellung ${order_number} ist weiterhin unbezahlt.`),
    match.isInDoubt === true &&
      `Bitte prüfe das: Der Kauf lautet auf ${buyerName(order)}, und die Adresse ${buyerOf(order).email} wurde im Profil selbst eingetragen.`,
    match.hasOtherAddress === true &&
      `Die Bestellung läuft auf die frühere Adresse ${buyerOf(order).email} und gehört zum bestehenden Konto.`,
    (outcome === 'kept' || outcome === 'unplaced') &&
      tieableProgrammes(change.after, order, rules.catalog).length > 0 &&
      'Wenn der Zugang an dieser Bestellung hängen soll, kannst du ihn auf der Kundenseite an sie binden.',
  ].filter((remark) => remark !== false);
}

/** Tells her of every message that changes an access, that we cannot place, or that is about missing money. */
export async function tellCoach(
  trx: Db,
  event: Row<'payment_events'>,
  settlement: Settlement,
  baseUrl: string,
  now: number,
): Promise<void> {
  const { outcome, order, change, rules } = settlement;
  if (NO_NEWS.includes(outcome) || (await isOldNews(trx, event, settlement))) return;
  const remarks = await remarksOn(trx, settlement);
  if (outcome === 'unchanged' && !isWarning(event.meaning) && remarks.length === 0) return;

  const user = change?.after;
  const packageId = order.package_id ?? (user && grantOfOrder(user, order.id)?.package_id);
  if (packageId && rules.catalog.programmes.length > 1)
    remarks.push(`Es geht um ${packageWithProgramme(rules.catalog, packageId)}.`);
  const path = WAITS.includes(outcome)
    ? routes.inbox
    : user
      ? pathToCustomerIn(user.id, undefined, 'zugaenge')
      : pathTo.settings('verkauf');
  const mails = (await mailWriter(trx)).toCoach(user, 'purchaseNotice', {
    heading: (user ? fullName(user) : buyerName(order)) || 'Ein Kauf braucht dich',
    values: { meldung: describeEvent(event), folge: [describeOutcome({ ...event, outcome }), ...remarks].join(' ') },
    button: { label: 'In der Academy ansehen', url: baseUrl + path },
    footnote: `Bestellung ${order.order_number} bei ${providerNames[order.provider]}`,
  });
  const buyerKey = user ? undefined : buyerKeyOf(order);
  await queueMails(
    trx,
    mails.map((mail) => ({ ...mail, priority: 'notice', buyerKey })),
    now,
  );
}

/** For a message that names neither an order that we know nor a person. */
export async function tellCoachOfStray(
  trx: Db,
  event: Row<'payment_events'>,
  baseUrl: string,
  now: number,
): Promise<void> {
  if (event.is_test && !(await readSettings(trx)).allowTestPurchases) return;
  const mails = (await mailWriter(trx)).toCoach(undefined, 'purchaseNotice', {
    heading: 'Eine Meldung ohne Bestellung',
    values: { meldung: describeEvent(event), folge: UNMATCHED },
    button: { label: 'In der Academy ansehen', url: baseUrl + pathTo.settings('verkauf') },
    footnote: `Kennung bei ${providerNames[event.provider]}: ${event.reference?.replace(/^stripe:/, '')}`,
  });
  await queueMails(trx, mails, now);
}
