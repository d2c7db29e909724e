import { DAY, HOUR } from '../../platform/clock';
import type { Row } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import type { MailChecks } from '../messaging/claims';
import { mailWriter } from '../messaging/compose';
import { invitationMail, passwordMark } from './mails';

/** After that she has stopped waiting, and a link would only alarm her. */
const RESET_AWAITED = DAY;
const LOGIN_AWAITED = HOUR;

export function accountMailChecks({ db, clock }: Services): MailChecks {
  const findNewer = ({ id, user_id, password_link }: Row<'mails'>) =>
    db
      .selectFrom('mails')
      .select('id')
      .where((eb) => eb.and({ user_id, password_link }))
      .where('id', '>', id)
      .where('status', 'in', ['queued', 'sent'])
      .executeTakeFirst();

  return {
    async invitation(_, { mail, user }) {
      if (user?.password_hash !== null || (await findNewer(mail))) return false;
      // It names her username, which may have been corrected along with her address.
      return invitationMail(await mailWriter(db), user);
    },

    async login(_, { mail }) {
      return clock() - mail.created_at <= LOGIN_AWAITED && !(mail.password_link && (await findNewer(mail)));
    },

    async reset({ password }, { mail, user }) {
      if (!user || clock() - mail.created_at > RESET_AWAITED) return false;
      return (password === undefined || password === passwordMark(user)) && !(await findNewer(mail));
    },
  };
}
