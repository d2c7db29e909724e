import type { PostalAddress } from '../../../contracts/fields';
import { limits } from '../../../common/limits';
import type { Provider } from '../../../contracts/sales/purchases';
import type { Row } from '../../platform/db/schema';

export type Meaning = Row<'payment_events'>['meaning'];

export interface Buyer extends PostalAddress {
  email: string;
  firstname: string;
  lastname: string;
  phone: string;
}

/** A provider's message in our terms. Nothing else of it is stored. */
export interface PaymentMessage {
  provider: Provider;
  /** The same for each repetition. Absent where every one is worth a line in the log. */
  key?: string;
  /** The key without the transaction's id and date, which is how release 0.1.0 stored the same message. */
  plainKey?: string;
  type: string;
  meaning: Meaning;
  /** Puts an order's instalments in sequence. Absent when the provider does not say which one is meant. */
  instalment?: number;
  /** A payment's own id, the id of the payment that a refund or chargeback reverses, or a dispute's id. */
  transactionId?: string;
  /** The provider's own date. */
  occurredOn?: string;
  /** The last paid day, where a message about a subscription's end names it. */
  paidUntil?: string;
  /** The money that moved, and what the whole instalment costs. */
  amountCents?: number;
  priceCents?: number;
  isTest: boolean;
  /** A first payment has failed, perhaps during the checkout. Without a known order, that is no news. */
  isAttempt?: boolean;
  /** Names the order, perhaps indirectly, as through one of its invoices. */
  reference?: string;
  /** Further names by which later messages may refer to that order. */
  furtherReferences?: string[];
  /** Present when the message describes the order itself. */
  order?: { number: string; productId: string; productName: string; buyer: Buyer };
  /** Who pays, by a message that does not describe the order. It counts only when we do not know the order. */
  payer?: { number: string; buyer: Buyer };
}

/** A provider's text, cut to what our own forms would take. */
export const cleanText = (text: string | null | undefined): string =>
  (text ?? '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
    .slice(0, limits.nameLength)
    .replace(/\p{Cs}/gu, '');

/** The type of the log entry that the coach's own decision about an order makes. */
export const BY_COACH = 'applied-by-coach';

export const isPayment = (meaning: Meaning): boolean => ['payment', 'signup', 'instalment'].includes(meaning);

/** Money has stayed away or gone back, or may. The coach must hear of it even when no access changes. */
export const isWarning = (meaning: Meaning): boolean =>
  !isPayment(meaning) && !['pending', 'cancelled', 'resumed', 'none'].includes(meaning);
