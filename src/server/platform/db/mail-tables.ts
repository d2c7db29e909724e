import type { Generated } from 'kysely';
import type { UnwantedKind } from '../../../contracts/coaching/reminders';
import type { MailProblem } from '../../../contracts/messaging/mail';
import type { MailStatus } from '../../../contracts/messaging/outbox';
import type { Time, Flag } from './columns';
import type { MailLinkPurpose } from './security-tables';

export interface MailTables {
  mails: {
    id: Generated<number>;
    /** The user whom the mail is to or about. Deleting her deletes it. */
    user_id: number | null;
    /** The address key of a buyer or visitor without an account whom it names, so that erasing her finds it. */
    buyer_key: string | null;
    recipient: string;
    reply_to: string | null;
    subject: string;
    /** A `MailBody` as JSON. */
    body: string;
    password_link: MailLinkPurpose | null;
    occasion: string | null;
    bulk_kind: 'mailing' | 'reminder' | 'invitation' | null;
    status: MailStatus;
    problem: MailProblem | null;
    last_error: string | null;
    created_at: Time;
    finished_at: Time | null;
    to_coach: Flag;
    /** It is to the coach, and assistants may get it too. */
    is_support: Generated<Flag>;
    /** The storage key of the mail's file, if it was written to one because no mail server is set. */
    file_key: string | null;
    /** The lowest goes first. */
    priority: Generated<number>;
    /** It is not tried before this time, because it is being sent or the server has put it off. */
    due_at: Generated<Time>;
    /** Leaves out the attempts that failed for no fault of this mail. */
    attempts: Generated<number>;
    /** A `MailClaim` as JSON. */
    claim: string | null;
  };
  /** What the queue has learnt about the mail server in use. */
  mail_servers: {
    fingerprint: string;
    /** Why it takes no mail, in our words and in its own, and since when. */
    problem: Exclude<MailProblem, 'content' | 'deferred'> | null;
    detail: string | null;
    since: Generated<Time>;
    paused_until: Generated<Time>;
    /** No further try is made until the coach asks for one. */
    stopped: Generated<Flag>;
    /** How many mails in a row it has refused for good. */
    refusals: Generated<number>;
    /** The hourly limit that its "too many" has taught. */
    slowed_to: number | null;
    slowed_until: Generated<Time>;
  };
  /** When the server has taken a mail. Apart from `mails`, so that test mails and erased ones count too. */
  mail_sendings: { sent_at: Time };
  refused_addresses: { user_id: number; address: string; detail: string; created_at: Time };
  mail_occasions: { user_id: number; occasion: string; created_at: Time };
  /** A row goes once its mails are queued. */
  scheduled_mailings: {
    id: Generated<number>;
    /** Its only recipient. Deleting her deletes it. */
    user_id: number | null;
    /** Its `to` as JSON. With neither this nor `user_id`, it goes to its `scheduled_recipients`. */
    audience: string | null;
    list_name: string | null;
    subject: string;
    message: string;
    send_at: Time;
    /** `nobody`: at its time it would have reached nobody. */
    state: 'planned' | 'sending' | 'nobody';
    /** Its mails share this, so that nobody gets two. */
    occasion: string;
  };
  scheduled_recipients: { mailing_id: number; user_id: number };
  unwanted_reminders: { user_id: number; kind: UnwantedKind };
}
