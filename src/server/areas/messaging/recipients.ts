import type { Db, Row, User } from '../../platform/db/schema';
import { isAssistant } from '../../platform/roles';
import { sha256 } from '../../platform/secrets';
import { readSettings } from '../site/settings/settings';
import { readStored, writeStored } from '../site/settings/store';
import { claimOf, type DueMail } from './claims';

/** The copies of one mail to the coach are queued together, so their ids lie at most this far apart. */
const COPIES_WITHIN = 100;

/** Where mails about support go, and where all others to the coach do. */
type CoachAddresses = Record<'support' | 'coach', string[]>;

/** A hash, because the stored one may outlive its owner's account. */
const mailboxOf = (address: string) => sha256(address.toLowerCase());

/** An assistant can still read the support address after her account has got another one, or is gone. */
export async function rememberAssistantsMailbox(trx: Db, leaving: User): Promise<void> {
  if (!isAssistant(leaving)) return;
  const assistantsMailbox = mailboxOf(leaving.email);
  const { supportEmail } = await readSettings(trx);
  if (assistantsMailbox === mailboxOf(supportEmail)) await writeStored(trx, { assistantsMailbox });
}

/**
 * The support address, or those of all administrators if none is set. An assistant gets only support, also where the
 * support address is or was her own.
 */
export async function readCoachAddresses(db: Db): Promise<CoachAddresses> {
  const { supportEmail } = await readSettings(db);
  const administrators = await db
    .selectFrom('users')
    .select(['email', 'assistant'])
    .where('type', '=', 'administrator')
    .orderBy('assistant')
    .orderBy('id')
    .execute();
  const addressesOf = (users: typeof administrators) => users.map(({ email }) => email);
  const coach = addressesOf(administrators.filter((user) => !isAssistant(user)));
  if (!supportEmail) return { support: addressesOf(administrators), coach };
  const { assistantsMailbox } = await readStored(db, { assistantsMailbox: '' });
  const ofAssistants = [assistantsMailbox, ...addressesOf(administrators.filter(isAssistant)).map(mailboxOf)];
  const isReadByAssistant = ofAssistants.includes(mailboxOf(supportEmail));
  return { support: [supportEmail], coach: isReadByAssistant ? coach : [supportEmail] };
}

type Addressed = Pick<Row<'mails'>, 'recipient' | 'to_coach' | 'is_support' | 'claim' | 'password_link' | 'bulk_kind'>;

/** Where a mail goes if it is sent now. `herAddress` is that of the person whom it is to or about. */
export function presentRecipient(mail: Addressed, herAddress: string | undefined, addresses: CoachAddresses): string {
  if (mail.to_coach) {
    const present = addresses[mail.is_support ? 'support' : 'coach'];
    return present.includes(mail.recipient) ? mail.recipient : (present[0] ?? mail.recipient);
  }
  const kind = claimOf(mail)?.kind;
  return kind === 'address-changed' || kind === 'reset' || kind === 'login'
    ? mail.recipient
    : (herAddress ?? mail.recipient);
}

function findCopyTo(db: Db, recipient: string, { id, subject, body, created_at }: Row<'mails'>) {
  return db
    .selectFrom('mails')
    .select('id')
    .where((eb) => eb.between('id', id - COPIES_WITHIN, id + COPIES_WITHIN))
    .where((eb) => eb.and({ recipient, subject, body, created_at }))
    .where('status', '!=', 'dropped')
    .executeTakeFirst();
}

/** The mail with today's addresses. Undefined if it would give the coach a second copy. */
export async function readdressed(db: Db, { mail, user }: DueMail): Promise<Row<'mails'> | undefined> {
  const coachAddresses = await readCoachAddresses(db);
  const recipient = presentRecipient(mail, user?.email, coachAddresses);
  if (!mail.to_coach) return { ...mail, recipient, reply_to: coachAddresses.coach[0] ?? null };
  if (recipient !== mail.recipient && (await findCopyTo(db, recipient, mail))) return undefined;
  return { ...mail, recipient, reply_to: mail.reply_to && (user?.email ?? mail.reply_to) };
}
