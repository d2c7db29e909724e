import type { MailBody } from '../../../contracts/messaging/outbox';
import type { Row, User } from '../../platform/db/schema';

/**
 * What a mail asserts, by kind, with the facts that it rests on. An area adds a kind by declaration merging, puts it
 * into a mail's `claim`, and lists a check for it under `mailChecks` in its `area.ts`.
 */
export interface MailClaims {
  /** `despiteBarrier`: the coach has sent it by hand, although access was closed. */
  invitation: { despiteBarrier?: boolean };
  /** `password` tells the password of that moment from a later one. */
  reset: { password?: string };
  /** She is waiting for it, to log in. */
  login: object;
  reminder: object;
  /** Warns of a changed address, password or second factor, and so never follows her to a new address. */
  'address-changed': object;
}

type ClaimOf<Kind extends keyof MailClaims> = { kind: Kind } & MailClaims[Kind];
export type MailClaim = { [Kind in keyof MailClaims]: ClaimOf<Kind> }[keyof MailClaims];

export interface DueMail {
  mail: Row<'mails'>;
  /** The person whom it is to or about, as she is now. */
  user: User | undefined;
}

/** False drops the mail. A subject and body take the place of those that were queued. */
type Verdict = boolean | { subject: string; body: MailBody };

/** Asked just before each attempt to send. Several areas may check one kind, and a kind without a check is true. */
export type MailChecks = {
  [Kind in keyof MailClaims]?: (claim: ClaimOf<Kind>, due: DueMail) => Verdict | Promise<Verdict>;
};

export function claimOf(mail: Pick<Row<'mails'>, 'claim' | 'password_link' | 'bulk_kind'>): MailClaim | undefined {
  if (mail.claim) return JSON.parse(mail.claim) as MailClaim;
  if (mail.password_link && mail.password_link !== 'signup') return { kind: mail.password_link };
  return mail.bulk_kind === 'reminder' ? { kind: 'reminder' } : undefined;
}

/** The mail as it should go now, or undefined if it is no longer true. */
export async function ifStillTrue(checks: MailChecks[], due: DueMail): Promise<Row<'mails'> | undefined> {
  const claim = claimOf(due.mail);
  let { mail } = due;
  if (!claim) return mail;
  for (const { [claim.kind]: check } of checks) {
    // The check was looked up by the claim's own kind.
    const verdict = (await check?.(claim as never, due)) ?? true;
    if (verdict === false) return undefined;
    if (verdict !== true) mail = { ...mail, subject: verdict.subject, body: JSON.stringify(verdict.body) };
  }
  return mail;
}
