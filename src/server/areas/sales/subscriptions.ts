import type { Db } from '../../platform/db/schema';
import { describeEvent } from './wording';

export interface EndedSubscription {
  userId: number;
  orderId: number;
  eventId: number;
  /** The cancellation has come, and its last paid day has not. */
  isAnnounced: boolean;
  /** In German. */
  description: string;
  receivedAt: number;
}

/** Customers' orders for which no more payments will come, by the latest message on that. Oldest first. */
export async function readEndedSubscriptions(db: Db, onlyUserId?: number): Promise<EndedSubscription[]> {
  const events = await db
    .selectFrom('payment_events')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['payment_events.id', 'orders.id as orderId', 'user_id', 'type', 'meaning', 'received_at'])
    .where('meaning', 'in', ['cancelled', 'resumed', 'last-paid-day'])
    .where('dismissed', '=', 0)
    .where('state', '!=', 'refunded')
    .$if(onlyUserId !== undefined, (query) => query.where('user_id', '=', onlyUserId ?? 0))
    .orderBy('payment_events.id')
    .execute();
  const latest = new Map(events.map((event) => [event.orderId, event]));
  return [...latest.values()]
    .sort((a, b) => a.id - b.id)
    .flatMap(({ id, orderId, user_id, received_at, ...event }) =>
      user_id && event.meaning !== 'resumed'
        ? {
            userId: user_id,
            orderId,
            eventId: id,
            isAnnounced: event.meaning === 'cancelled',
            description: describeEvent(event),
            receivedAt: received_at,
          }
        : [],
    );
}
