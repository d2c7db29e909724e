import type { Generated } from 'kysely';
import type { MessageProblem, MessageStatus, WebhookEvent } from '../../../contracts/connections/webhooks';
import type { Flag, Time } from './columns';

export interface ConnectionTables {
  signup_pages: {
    package_id: number;
    /** The end of its address. It stays when the package is renamed or the page is switched off. */
    slug: string;
    is_on: Flag;
    title: string;
    text: string;
    /** A JSON list of the warnings that the coach has accepted. */
    accepted: string;
  };
  /** One use of a sign-up form. Unconfirmed it expires, and confirmed it is the record of her consent. */
  signups: {
    id: Generated<number>;
    package_id: number | null;
    email: string;
    email_key: string;
    /** The words that she has agreed to. */
    consent: string;
    /** Null until its mail is sent. */
    token_hash: string | null;
    requested_at: Time;
    user_id: number | null;
    confirmed_at: Time | null;
  };
  api_keys: {
    id: Generated<number>;
    name: string;
    /** Null once it is revoked. The row stays, because the audit log takes the name from it. */
    secret_hash: string | null;
    /** The key's last characters, by which the coach can tell it. */
    ending: string;
    created_at: Time;
    last_used_at: Time | null;
  };
  webhooks: {
    id: Generated<number>;
    name: string;
    url: string;
    secret: string;
    /** A JSON list of `WebhookEvent`. */
    events: string;
    is_on: Flag;
  };
  /** One event for one webhook: the queue, and afterwards the log. */
  webhook_messages: {
    id: Generated<number>;
    webhook_id: number;
    /** Whom it is about. Null for a test. */
    user_id: number | null;
    /** The `webhook-id` of every attempt. */
    public_id: string;
    event: WebhookEvent;
    body: string;
    status: MessageStatus;
    attempts: Generated<number>;
    due_at: Generated<Time>;
    /** What came of the last attempt. */
    problem: MessageProblem | null;
    http_status: number | null;
    created_at: Time;
  };
  /**
   * What keeps an event from being reported twice: she has `access` to a programme as far as the webhooks know, or has
   * finished a `module` or a `package`.
   */
  webhook_marks: { user_id: number; kind: 'access' | 'module' | 'package'; target: number };
}
