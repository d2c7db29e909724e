import { changePassword, checkPasswordLink, forgotPassword, resetPassword } from '../../../../contracts/accounts/auth';
import { HOUR } from '../../../platform/clock';
import { invalid, refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import { spendAllowances, visitorOf } from '../../../platform/http/throttle';
import type { Services } from '../../../platform/services';
import { editAccounts, updateAccount, userById } from '../accounts';
import { resetAttemptsKey } from '../login-names';
import { mailCanLeave, resetMail } from '../mails';
import { findLink, requireLink } from '../one-time-links';
import { hashNewPassword } from '../passwords';
import { dropPasskeysOnReset } from '../second-factors';
import { editOwnAccount } from './logins';
import { mailOwnerOf } from './mail-owner';
import { checkPassword } from './password-check';
import { getResetMailState } from '../../../../contracts/accounts/reset-mail';

const RESETS_PER_ADDRESS = 5;
const RESETS_PER_VISITOR = 20;

function hashRepeatedPassword(input: { newpassword: string; confirmpassword: string }): Promise<string> {
  if (input.newpassword !== input.confirmpassword) throw invalid({ confirmpassword: 'mismatch' });
  return hashNewPassword(input.newpassword, 'newpassword');
}

export function passwordRoutes(services: Services): Route[] {
  const { db, clock } = services;
  return [
    route(forgotPassword, async ({ input, request }) => {
      await spendAllowances(services, [
        { key: resetAttemptsKey(input.email), most: RESETS_PER_ADDRESS, window: HOUR },
        { key: `reset-visitor:${visitorOf(request)}`, most: RESETS_PER_VISITOR, window: HOUR },
      ]);
      await mailOwnerOf(services, input.email, resetMail);
    }),

    route(getResetMailState, async () => ({ canLeave: await mailCanLeave(services) })),

    route(checkPasswordLink, async ({ input }) => {
      const link = await findLink(db, input.token, ['reset', 'invitation'], clock());
      return link?.user_id ? { valid: true, email: (await userById(db, link.user_id)).email } : { valid: false };
    }),

    route(resetPassword, async ({ input }) => {
      await requireLink(db, input.token, ['reset', 'invitation'], clock());
      const passwordHash = await hashRepeatedPassword(input);
      await editAccounts(db, async (trx) => {
        // Checked again under the lock, because a parallel request may have used the link meanwhile.
        const { user_id } = await requireLink(trx, input.token, ['reset', 'invitation'], clock());
        const user = await updateAccount(trx, user_id ?? 0, { passwordHash }, { now: clock() });
        await dropPasskeysOnReset(trx, user, clock());
      });
    }),

    route(changePassword, async ({ caller, input, request }) => {
      // Not 401: the caller is still logged in.
      if (!(await checkPassword(services, request, caller.user, input.activepassword)))
        throw refuse('wrong-password', 400);
      const passwordHash = await hashRepeatedPassword(input);
      await editOwnAccount(db, caller, (trx) =>
        updateAccount(trx, caller.user.id, { passwordHash }, { now: clock(), by: caller }),
      );
    }),
  ];
}
