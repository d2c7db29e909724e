import type { Row } from '../../platform/db/schema';
import { BY_COACH, type Meaning } from './message';
import type { Outcome } from './outcome';

const events = new Map([
  ['on_payment', 'Zahlung eingegangen'],
  ['on_payment_subscription_signup', 'Zahlungsplan begonnen'],
  ['on_payment_missed', 'Zahlung ausgeblieben'],
  ['on_refund', 'Erstattung'],
  ['on_chargeback', 'Rückbuchung'],
  ['last_paid_day', 'Letzter bezahlter Tag erreicht'],
  ['on_rebill_cancelled', 'Folgezahlungen gekündigt'],
  ['on_rebill_resumed', 'Folgezahlungen wieder aufgenommen'],
  ['connection_test', 'Verbindungstest erfolgreich'],
  ['checkout.session.completed', 'Zahlung eingegangen'],
  ['checkout.session.async_payment_succeeded', 'Zahlung eingegangen'],
  ['charge.refunded', 'Erstattung'],
  ['customer.subscription.deleted', 'Abo beendet'],
  ['invoice.paid', 'Rate bezahlt'],
  ['invoice.payment_failed', 'Zahlung ausgeblieben'],
  ['invoice_payment.paid', 'Zahlung einer Rechnung zugeordnet'],
  [BY_COACH, 'Von dir zugeordnet'],
]);

/** Meanings that say more than the provider's name for the event. */
const meanings: Partial<Record<Meaning, string>> = {
  pending: 'Bestellt, Zahlung steht noch aus',
  'partial-refund': 'Teilerstattung',
  inquiry: 'Rückfrage zu einer Zahlung',
  dispute: 'Zahlung angefochten',
  'dispute-won': 'Anfechtung oder Rückfrage zu deinen Gunsten beendet',
  'dispute-lost': 'Anfechtung verloren',
};

export const describeEvent = ({ type, meaning }: Pick<Row<'payment_events'>, 'type' | 'meaning'>): string =>
  meanings[meaning] ?? events.get(type) ?? `Andere Meldung (${type})`;

const outcomeTexts: Record<Outcome, string> = {
  created: 'Das Konto ist angelegt.',
  upgraded: 'Das größere Paket ist freigeschaltet.',
  renewed: 'Eine neue Laufzeit hat begonnen.',
  added: 'Der Zugang zu einem weiteren Programm ist freigeschaltet. Die übrigen bleiben, wie sie sind.',
  cancelled: 'Das Abo ist beendet. Was es freischaltet, gilt bis zum letzten bezahlten Tag.',
  continued: 'Das Abo läuft weiter, und mit ihm der Zugang.',
  'already-covered':
    'Dieses oder ein größeres Paket läuft schon. Wenn der Kauf eine Verlängerung ist, trage sie bitte selbst ein.',
  'bought-anew':
    'Mit dem neuen Kauf ist der Zugang wieder offen. Die bisherige Laufzeit gilt weiter; wenn sie neu beginnen soll, trage das bitte selbst ein.',
  'upgrade-held': 'Das größere Paket ruht, bis die Zahlung eingeht. Bis dahin gilt das kleinere.',
  held: 'Der Zugang ruht, bis die Zahlung eingeht.',
  released: 'Der Zugang ist wieder offen.',
  restored: 'Paket und Laufzeit dieses Kaufs gelten wieder.',
  ended: 'Der Kauf ist rückgängig gemacht und der Zugang beendet. Gelöscht wurde nichts.',
  'taken-back': 'Paket und Laufzeit sind wieder so, wie sie ohne diesen Kauf wären.',
  kept: 'Der Zugang bleibt offen, weil er nicht von dieser Bestellung abhängt.',
  'partly-refunded': 'Es wurde nur ein Teil erstattet. Am Zugang ändert sich nichts.',
  'repayment-unclear':
    'Wir können nicht erkennen, ob diese Zahlung die Rückbuchung ausgleicht. Bitte sieh bei deinem Anbieter nach, und öffne den Zugang dann auf der Kundenseite.',
  unchanged: 'Am Zugang ändert sich nichts.',
  waiting: 'Das Produkt gehört noch zu keinem Paket. Der Kauf wartet unter „Anfragen“ auf dich.',
  'set-aside': 'Dieser Kauf gehört nicht zur Academy.',
  'test-ignored': 'Testkäufe schalten nichts frei.',
  administrator: 'Die Adresse gehört einem Administrator. Das Konto bleibt, wie es ist.',
  'no-address':
    'Die E-Mail-Adresse fehlt oder ist ungültig, deshalb gibt es kein Konto. Der Kauf wartet unter „Anfragen“ darauf, dass du die richtige einträgst.',
  'address-taken':
    'Die E-Mail-Adresse steht in einem Konto, von dem wir nicht wissen, ob es zu diesem Kauf gehört. Der Kauf wartet unter „Anfragen“ auf dich.',
  unplaced: 'Von dieser Bestellung hängt kein Zugang ab, deshalb ändert sich nichts.',
  recorded: 'Nur vermerkt.',
};

export const UNMATCHED = 'Dazu kennen wir keine Bestellung. Bitte sieh bei deinem Anbieter nach, wen es betrifft.';

const explanations: Partial<Record<Meaning, string>> = {
  'unclear-missed':
    'Die Meldung nennt keine Rate und gleicht einer früheren. Der Zugang bleibt deshalb offen. Bitte sieh bei deinem Anbieter nach, ob wirklich eine Rate fehlt.',
  inquiry:
    'Es wurde kein Geld einbehalten, und am Zugang ändert sich nichts. Bitte beantworte die Rückfrage bei Stripe.',
};

export const describeOutcome = ({ meaning, outcome }: Pick<Row<'payment_events'>, 'meaning' | 'outcome'>): string =>
  (outcome === 'unchanged' ? explanations[meaning] : undefined) ?? outcomeTexts[outcome];

/** For the coach's own decision about an order. Where it changes nothing, she must read why. */
export function describeApplied(outcome: Outcome): string {
  if (outcome === 'unchanged')
    return 'Der Kauf ist zugeordnet und schaltet nichts frei: Er zahlt für einen Zugang, den es schon gibt.';
  return outcomeTexts[outcome];
}
