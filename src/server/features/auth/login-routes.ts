import type { FastifyReply } from 'fastify';
import { login, logout, refresh, setUp } from '../../../contracts/auth';
import type { Row } from '../../platform/db/schema';
import { refuse } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { editAccounts } from '../accounts/accounts';
import { createAdministrator, hasAdministrator } from '../accounts/administrators';
import { findByLoginName } from '../accounts/login-names';
import { requireLink } from '../accounts/one-time-links';
import { hashNewPassword } from '../accounts/passwords';
import { readSession } from '../course/session';
import { readSettings } from '../settings/settings';
import { asMember } from '../term/barrier';
import type { Logins } from './logins';
import { checkPassword } from './password-check';

export function loginRoutes(services: Services, logins: Logins): Route[] {
  const { db, clock } = services;

  async function sessionWithCookie(user: Row<'users'>, jwt: string, reply: FastifyReply) {
    logins.setFileCookie(reply, jwt);
    return readSession(db, await asMember(db, user, clock()), jwt);
  }

  return [
    route(login, async ({ input, request, reply }) => {
      const user = await findByLoginName(db, input.username);
      const isRight = await checkPassword(services, request, user ?? { unknownName: input.username }, input.password);
      if (user && isRight) return sessionWithCookie(user, await logins.start(user), reply);
      const { discreetLogin } = await readSettings(db);
      throw refuse(user && !discreetLogin ? 'wrong-password' : 'unknown-user');
    }),

    route(refresh, ({ caller, reply }) => sessionWithCookie(caller.user, caller.credential, reply)),

    route(logout, ({ caller, reply }) => logins.end(caller, reply)),

    route(setUp, async ({ input: { token, password, ...fields }, reply }) => {
      await requireLink(db, token, ['setup'], clock());
      const passwordHash = await hashNewPassword(password, 'password');
      const user = await editAccounts(db, async (trx) => {
        if (await hasAdministrator(trx)) throw refuse('invalid-token');
        return createAdministrator(trx, { ...fields, passwordHash }, clock());
      });
      return sessionWithCookie(user, await logins.start(user), reply);
    }),
  ];
}
