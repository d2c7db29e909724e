import { formatDay } from '../../../../common/german';
import { nameOfPackage } from '../../../../common/package-name';
import type { Barrier } from '../../../../contracts/membership/term';
import { providerNames, type Order } from '../../../../contracts/sales/purchases';
import { found } from '../../../platform/errors';
import { mainEnrolment } from '../../membership/access';
import { allGrants } from '../../membership/follow-order';
import type { Member } from '../../membership/members';
import { packageOf, type Grant, type Rules } from '../../membership/model';

const orderName = ({ number, provider }: Order) => `Bestellung ${number} bei ${providerNames[provider]}`;

function whyOpen(grant: Grant, order: Order | undefined, packageName: string): string {
  if (order?.waived) return `du ihn trotz einer offenen Rate der ${orderName(order)} geöffnet hast`;
  if (order) return `die ${orderName(order)} für ${packageName} bezahlt ist`;
  if (grant.source === 'import') return `${packageName} beim Import eingetragen wurde`;
  if (grant.source === 'api') return `ein verbundener Dienst ${packageName} eingetragen hat`;
  if (grant.source === 'signup') return `die Anmeldung für ${packageName} gilt`;
  return `du ${packageName} ${grant.is_change ? 'eingestellt' : 'eingetragen'} hast`;
}

function whyClosed(barrier: Barrier, { term }: Member, causes: Order[]): string {
  const ofOrder = causes.map((order) => `der ${orderName(order)}`).join(' und ') || 'eines Kaufs';
  switch (barrier) {
    case 'payment-missed':
      return `eine Rate ${ofOrder} ausgeblieben ist`;
    case 'refunded':
      return `die Zahlung ${ofOrder} erstattet oder zurückgebucht wurde`;
    case 'paused':
      return `du die Laufzeit am ${formatDay(term.pausedSince ?? term.start)} pausiert hast`;
    case 'completed':
      return 'du das Programm als abgeschlossen markiert hast';
    case 'not-started':
      return `die Laufzeit erst am ${formatDay(term.start)} beginnt`;
    case 'term-ended':
      if (term.paidUntil && !term.accessEndsOn)
        return `das Abo gekündigt ist und die Laufzeit am ${formatDay(term.end)} geendet hat`;
      return term.accessEndsOn
        ? `du ihn zum ${formatDay(term.end)} beendet hast`
        : `die Laufzeit am ${formatDay(term.end)} geendet hat`;
  }
}

function reservation({ term, packageId, heldPackageId }: Member, rules: Rules): string {
  if (heldPackageId) return `; ${nameOfPackage(packageOf(rules, heldPackageId))} ruht, bis die offene Rate bezahlt ist`;
  if (term.accessEndsOn) return `; du hast ihn zum ${formatDay(term.accessEndsOn)} beendet`;
  if (term.paidUntil && term.daysLeft >= 0)
    return `; das Abo ist gekündigt, der letzte Tag ist der ${formatDay(term.end)}`;
  const { accessEndsWithTerm = rules.settings.accessOnlyInTerm } = packageOf(rules, packageId);
  if (term.daysLeft < 0 && !accessEndsWithTerm) return '; er bleibt auch nach der Laufzeit offen';
  return '';
}

/** Tells the coach in one sentence why this customer has access today, or why not. */
export function accessReason(member: Member, orders: Order[], rules: Rules): string {
  const orderOf = (grant: Grant | undefined) => orders.find(({ id }) => id === grant?.order_id);
  const { barrier, enrolments, grantId, packageId } = member;
  if (barrier) {
    const trouble = barrier === 'payment-missed' ? 'held' : 'ended';
    const { grants } = mainEnrolment(enrolments, rules, member.programmeId);
    const causes = orders.filter(({ id }) =>
      grants.some(({ state, order_id }) => state === trouble && order_id === id),
    );
    return `Kein Zugang, weil ${whyClosed(barrier, member, causes)}.`;
  }
  const grant = found(allGrants(enrolments).find(({ id }) => id === grantId));
  const packageName = nameOfPackage(packageOf(rules, packageId));
  return `Der Zugang ist offen, weil ${whyOpen(grant, orderOf(grant), packageName)}${reservation(member, rules)}.`;
}

/** The same for an assistant, who learns nothing of purchases and payments. */
export function reasonWithoutMoney({ barrier, term }: Member): string {
  switch (barrier) {
    case undefined:
      return term.accessEndsOn
        ? `Der Zugang ist offen, bis zum ${formatDay(term.accessEndsOn)}.`
        : 'Der Zugang ist offen.';
    case 'paused':
      return 'Kein Zugang, weil die Laufzeit pausiert ist.';
    case 'completed':
      return 'Kein Zugang, weil das Programm abgeschlossen ist.';
    case 'not-started':
      return `Kein Zugang, weil die Laufzeit erst am ${formatDay(term.start)} beginnt.`;
    case 'term-ended':
      return `Kein Zugang, weil die Laufzeit am ${formatDay(term.end)} geendet hat.`;
    default:
      return 'Der Zugang ist zurzeit geschlossen.';
  }
}
