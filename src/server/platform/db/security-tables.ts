import type { Generated } from 'kysely';
import type { AuditSource } from '../../../contracts/office/audit';
import type { Time } from './columns';

type AccountLinkPurpose = 'reset' | 'invitation' | 'login';
export type MailLinkPurpose = AccountLinkPurpose | 'signup';

export interface SecurityTables {
  logins: {
    id: Generated<number>;
    user_id: number;
    secret_hash: string;
    device: string;
    created_at: Time;
    last_seen_at: Time;
  };
  one_time_links: {
    token_hash: string;
    purpose: AccountLinkPurpose | 'setup';
    user_id: number | null;
    /** The hash of the code beside a login link. Only her newest link keeps it. */
    code_hash: string | null;
    /** The hash of the `attempt` that has used a login link, and may repeat that. */
    spent_by: string | null;
    expires_at: Time;
  };
  recovery_codes: { user_id: number; code_hash: string };
  passkeys: {
    id: Generated<number>;
    user_id: number;
    /** This and the key are base64url. */
    credential_id: string;
    public_key: string;
    counter: number;
    /** Where it was made. */
    device: string;
    created_at: Time;
    last_used_at: Time | null;
  };
  audit_entries: {
    id: Generated<number>;
    source: AuditSource;
    /** It outlives the administrator's account. With the source `api`, it is the id of the key. */
    actor_id: number | null;
    action: string;
    /** Whom it is about. Her name is looked up, and never stored here. */
    user_id: number | null;
    subject: string;
    /** A JSON list of `AuditChange`. */
    changes: string;
    created_at: Time;
  };
}
