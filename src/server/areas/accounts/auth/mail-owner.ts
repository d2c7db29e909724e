import type { User } from '../../../platform/db/schema';
import { refuse } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { mailWriter, type MailWriter } from '../../messaging/compose';
import { queueMail, type OutgoingMail } from '../../messaging/outbox';
import { readSettings } from '../../site/settings/settings';
import { editAccounts } from '../accounts';
import { loginKey } from '../login-names';

/** Mails the account of an address that a guest has typed. An unknown one is refused, unless the login is discreet. */
export async function mailOwnerOf(
  { db, clock }: Services,
  email: string,
  write: (writer: MailWriter, user: User) => OutgoingMail,
): Promise<void> {
  const { discreetLogin } = await readSettings(db);
  // This transaction raises a revision for an unknown address too, so the answer's timing does not reveal who has an
  // account.
  await editAccounts(db, async (trx) => {
    const user = await trx.selectFrom('users').selectAll().where('email_key', '=', loginKey(email)).executeTakeFirst();
    if (user) await queueMail(trx, write(await mailWriter(trx), user), clock());
    else if (!discreetLogin) throw refuse('unknown-email');
  });
}
