import type { Generated } from 'kysely';
import type { Order, Provider } from '../../../contracts/sales/purchases';
import type { Day, Flag, Time } from './columns';

export interface PurchaseTables {
  /** With no package, the product has nothing to do with the academy. */
  products: {
    id: Generated<number>;
    provider: Provider;
    provider_product_id: string;
    package_id: number | null;
    /** The group that its buyers join. */
    group_id: number | null;
  };
  orders: {
    id: Generated<number>;
    provider: Provider;
    order_number: string;
    provider_product_id: string;
    product_name: string;
    is_test: Flag;
    /** A `Buyer` as JSON. */
    buyer: string;
    email_key: string;
    user_id: number | null;
    /** Set once, when the order reaches a customer, so that a later mapping changes no past order. */
    package_id: number | null;
    /** These three are derived from its events. */
    state: Order['state'];
    granted: Generated<Flag>;
    started_on: Day | null;
    /** The coach has let her off the missed instalments up to this one. */
    waived_up_to: number | null;
    dismissed: Generated<Flag>;
    /** Stands for an order that we know only from a failed invoice or a refund. */
    is_placeholder: Generated<Flag>;
    created_at: Time;
  };
  order_references: { reference: string; order_id: number };
  erased_order_references: { reference_hash: string };
  payment_events: {
    id: Generated<number>;
    provider: Provider;
    key_hash: string;
    /** The provider's own name for it. */
    type: string;
    meaning:
      // Grants access and settles its instalment.
      | 'payment'
      // Only grants.
      | 'signup'
      // Only settles.
      | 'instalment'
      | 'pending'
      | 'missed'
      // A missed payment that may be the repetition of an earlier one.
      | 'unclear-missed'
      | 'refund'
      | 'partial-refund'
      | 'chargeback'
      | 'inquiry'
      | 'dispute'
      | 'dispute-won'
      | 'dispute-lost'
      | 'cancelled'
      | 'resumed'
      | 'last-paid-day'
      | 'none';
    /** Orders an order's instalments: Digistore24's number, or the time of Stripe's invoice. */
    instalment: number;
    /** A payment's own id, the id of the payment that a refund or chargeback reverses, or a dispute's id. */
    transaction_id: string | null;
    /** The provider's own date. A missed payment keeps it only when it names no instalment. */
    occurred_on: Day | null;
    /** The last paid day, where a message about a subscription's end names it. */
    paid_until: Day | null;
    /** The money that moved, and what the whole instalment costs. */
    amount_cents: number | null;
    price_cents: number | null;
    is_test: Flag;
    reference: string | null;
    /** A JSON list. */
    further_references: string;
    order_id: number | null;
    outcome:
      | 'created'
      | 'upgraded'
      | 'renewed'
      | 'added'
      | 'cancelled'
      | 'continued'
      | 'already-covered'
      | 'bought-anew'
      | 'held'
      | 'upgrade-held'
      | 'released'
      | 'restored'
      | 'ended'
      | 'taken-back'
      | 'kept'
      | 'partly-refunded'
      | 'repayment-unclear'
      | 'unchanged'
      | 'waiting'
      | 'set-aside'
      | 'test-ignored'
      | 'administrator'
      | 'no-address'
      | 'address-taken'
      | 'unplaced'
      | 'recorded';
    received_at: Time;
  };
  /** The messages whose signature was wrong since the provider's last good one. Nothing of their content is kept. */
  refused_webhooks: { provider: PurchaseTables['orders']['provider']; count: number; last_at: Time };
}
