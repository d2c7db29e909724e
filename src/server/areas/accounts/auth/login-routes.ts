import { setUp } from '../../../../contracts/accounts/setup';
import { forgetDevice, login, logout, refresh } from '../../../../contracts/accounts/auth';
import { refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import { ownTurn } from '../../../platform/pace';
import type { Services } from '../../../platform/services';
import { editAccounts } from '../accounts';
import { createAdministrator, hasAdministrator } from '../administrators';
import { findByLoginName } from '../login-names';
import { requireLink } from '../one-time-links';
import { hashNewPassword } from '../passwords';
import { readSettings } from '../../site/settings/settings';
import type { Logins } from './logins';
import { requireCode } from './one-time-codes';
import { checkPassword } from './password-check';

export function loginRoutes(services: Services, logins: Logins): Route[] {
  const { db, clock } = services;

  return [
    route(login, async ({ input, request, reply }) => {
      // Hundreds may log in at the start of a call.
      await ownTurn();
      const user = await findByLoginName(db, input.username);
      const isRight = await checkPassword(services, request, user ?? { unknownName: input.username }, input.password);
      if (!user || !isRight) {
        const { discreetLogin } = await readSettings(db);
        throw refuse(user && !discreetLogin ? 'wrong-password' : 'unknown-user');
      }
      await requireCode(services, user, input.code);
      return logins.start(user, reply);
    }),

    route(refresh, ({ caller, reply }) => logins.refresh(caller, reply)),

    route(logout, ({ caller, reply }) => logins.end(caller, reply)),

    route(forgetDevice, ({ reply }) => {
      logins.forgetDevice(reply);
      return Promise.resolve();
    }),

    route(setUp, async ({ input: { token, password, ...fields }, reply }) => {
      await requireLink(db, token, ['setup'], clock());
      const passwordHash = await hashNewPassword(password, 'password');
      const user = await editAccounts(db, async (trx) => {
        if (await hasAdministrator(trx)) throw refuse('invalid-token');
        return createAdministrator(trx, { ...fields, passwordHash }, clock());
      });
      return logins.start(user, reply);
    }),
  ];
}
