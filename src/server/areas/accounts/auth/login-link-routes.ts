import {
  checkLoginLink,
  loginByLink,
  loginByMailCode,
  sendLoginLink,
} from '../../../../contracts/accounts/login-links';
import { DAY, HOUR } from '../../../platform/clock';
import { route, type Route } from '../../../platform/http/route';
import { spendAllowances, visitorOf } from '../../../platform/http/throttle';
import type { Services } from '../../../platform/services';
import { userById } from '../accounts';
import { loginMailAttemptsKey } from '../login-names';
import { loginMail } from '../mails';
import { findLink, requireLink } from '../one-time-links';
import { linkOfCode, spendLoginLink } from './login-links';
import type { Logins } from './logins';
import { mailOwnerOf } from './mail-owner';

export function loginLinkRoutes(services: Services, logins: Logins): Route[] {
  const { db, clock } = services;
  return [
    route(sendLoginLink, async ({ input: { email }, request }) => {
      await spendAllowances(services, [
        { key: `${loginMailAttemptsKey(email)}soon`, most: 5, window: HOUR },
        { key: `${loginMailAttemptsKey(email)}today`, most: 15, window: DAY },
        { key: `login-mail-visitor:${visitorOf(request)}`, most: 60, window: HOUR },
      ]);
      await mailOwnerOf(services, email, loginMail);
    }),

    route(checkLoginLink, async ({ input }) => {
      const link = await findLink(db, input.token, ['login'], clock());
      if (!link?.user_id || link.spent_by) return { valid: false };
      return { valid: true, email: (await userById(db, link.user_id)).email };
    }),

    route(loginByLink, async ({ input, reply }) => {
      const link = await requireLink(db, input.token, ['login'], clock());
      return logins.start(await spendLoginLink(services, link, input), reply);
    }),

    route(loginByMailCode, async ({ input, request, reply }) => {
      const link = await linkOfCode(services, request, input.email, input.mailCode);
      return logins.start(await spendLoginLink(services, link, input), reply);
    }),
  ];
}
