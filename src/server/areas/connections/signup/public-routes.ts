import { checkSignupLink, confirmSignup, getSignupPage, requestSignup } from '../../../../contracts/connections/signup';
import { DAY, HOUR } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';
import { found, invalid, refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import { spendAllowances, visitorOf } from '../../../platform/http/throttle';
import type { Services } from '../../../platform/services';
import { createAccount, editAccounts } from '../../accounts/accounts';
import type { Logins } from '../../accounts/auth/logins';
import { loginKey } from '../../accounts/login-names';
import { mailCanLeave } from '../../accounts/mails';
import { hashNewPassword } from '../../accounts/passwords';
import { isPlayable } from '../../content/catalog/catalog';
import { readSettings } from '../../site/settings/settings';
import { confirm, isUsable, readLink } from './confirm';
import { isOpen, readOffers, titleOf } from './pages';
import { consentFor, noteSignup, signupAttemptsKey } from './signups';

const PER_ADDRESS_IN_AN_HOUR = 3;
const PER_ADDRESS_IN_A_DAY = 6;
const PER_VISITOR_IN_AN_HOUR = 20;

export function publicSignupRoutes(services: Services, logins: Logins): Route[] {
  const { db, clock } = services;

  async function openPage(slug: string) {
    const offer = found((await readOffers(db)).filter(isOpen).find(({ page }) => page.slug === slug));
    return { offer, consent: consentFor(offer, (await readSettings(db)).academyName) };
  }

  async function usableLink(from: Db, token: string) {
    const link = await readLink(from, token, clock());
    if (!isUsable(link)) throw refuse('invalid-token');
    return link;
  }

  return [
    route(getSignupPage, async ({ params }) => {
      const { offer, consent } = await openPage(params.page);
      const lessons = offer.modules.flatMap(({ videos }) => videos).filter(isPlayable);
      return {
        title: titleOf(offer),
        text: offer.page.text,
        moduleCount: offer.modules.length,
        videoCount: lessons.length,
        hasOtherLessons: lessons.some(({ kind }) => kind !== 'video') || undefined,
        consent,
        mailCanLeave: await mailCanLeave(services),
      };
    }),

    route(requestSignup, async ({ params, input, request }) => {
      const { offer, consent } = await openPage(params.page);
      const key = signupAttemptsKey(loginKey(input.email));
      await spendAllowances(services, [
        { key, most: PER_ADDRESS_IN_AN_HOUR, window: HOUR },
        { key: `${key}:day`, most: PER_ADDRESS_IN_A_DAY, window: DAY },
        { key: `signup-visitor:${visitorOf(request)}`, most: PER_VISITOR_IN_AN_HOUR, window: HOUR },
      ]);
      await db.transaction().execute((trx) => noteSignup(trx, offer, input.email, consent, clock()));
    }),

    route(checkSignupLink, async ({ input }) => {
      const { state, signup, offer } = await readLink(db, input.token, clock());
      return { state, email: signup?.email, title: offer && titleOf(offer) };
    }),

    route(confirmSignup, async ({ input: { token, password, firstname, lastname }, reply }) => {
      const isNew = (await usableLink(db, token)).state === 'new';
      const passwordHash = isNew && password ? await hashNewPassword(password, 'password') : undefined;
      const { created, isEnrolled, ...result } = await editAccounts(db, async (trx) => {
        // Read again under the lock, because a parallel request may have used the link or made her account.
        const link = await usableLink(trx, token);
        if (link.user) return { ...(await confirm(trx, link, link.user, clock())), created: undefined };
        if (!firstname || !passwordHash) throw invalid({ [firstname ? 'password' : 'firstname']: 'required' });
        const fields = { email: link.signup.email, firstname, lastname, passwordHash };
        const user = await createAccount(trx, fields, 'signup', clock());
        return { ...(await confirm(trx, link, user, clock())), created: user };
      });
      // Only the account that this very call has made is logged in. Any other keeps its password and second factors.
      if (created) return { ...result, outcome: 'created' as const, session: await logins.start(created, reply) };
      return { ...result, outcome: isEnrolled ? ('enrolled' as const) : ('unchanged' as const) };
    }),
  ];
}
