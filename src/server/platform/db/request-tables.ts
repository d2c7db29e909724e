import type { Generated } from 'kysely';
import type { RequestStatus } from '../../../contracts/coaching/requests';
import type { Flag, Time } from './columns';

export interface RequestTables {
  requests: {
    id: Generated<number>;
    user_id: number;
    kind: 'support' | 'upgrade';
    firstname: string;
    lastname: string;
    theme: string;
    message: string;
    package_id: number | null;
    from_package_id: number;
    status: RequestStatus;
    created_at: Time;
    /** While it is open: the id of her oldest unanswered message. Her first is in this row, and has the id 0. */
    waiting_from: Generated<number>;
    /** When she last wrote in it after her first message. */
    followed_up_at: Time | null;
  };
  /** Every message of a request after the first, from either side. */
  request_replies: {
    id: Generated<number>;
    request_id: number;
    text: string;
    created_at: Time;
    from_customer: Generated<Flag>;
    /** Who of the staff wrote it. Null for the customer, and where that is not known or the account is gone. */
    author_id: number | null;
    /** An assistant wrote it, so it never appears under the coach's name. */
    by_team: Generated<Flag>;
    /** Only on a reply that ended a wait: when that began. */
    waited_since: Time | null;
  };
  screenshots: {
    id: Generated<number>;
    name: string;
    user_id: number;
    /** Null until she has sent it with a message. */
    request_id: number | null;
    message_id: Generated<number>;
    width: number;
    height: number;
    created_at: Time;
  };
  saved_replies: { id: Generated<number>; title: string; text: string; coach_only: Flag };
}
