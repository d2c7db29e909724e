import { nameOfPackage } from '../../../../common/package-name';
import {
  eraseSignup,
  findSignups,
  listSignupOffers,
  saveSignupPage,
  type SignupOffer,
} from '../../../../contracts/connections/signup-pages';
import type { Input } from '../../../../contracts/contract';
import { isoTime } from '../../../platform/clock';
import { flag } from '../../../platform/db/columns';
import type { Db } from '../../../platform/db/schema';
import { found, invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import { enqueue } from '../../../platform/jobs/queue';
import type { Services } from '../../../platform/services';
import { editAccounts } from '../../accounts/accounts';
import { loginKey } from '../../accounts/login-names';
import { editSettings } from '../../site/settings/store';
import { acceptedOn, addressOf, freeSlug, isOpen, readOffers } from './pages';
import { forgetSignups, unconfirmedSignups, waitingSignups } from './signups';

const MOST_FOUND = 20;

export function savePage(db: Db, packageId: number, input: Input<typeof saveSignupPage>): Promise<void> {
  return editSettings(db, async (trx) => {
    const offers = await readOffers(trx);
    const { details, page, obstacle, warnings } = found(offers.find((each) => each.details.id === packageId));
    const agreed = input.accepted ?? (page ? acceptedOn(page) : []);
    const accepted = warnings.filter((warning) => agreed.includes(warning));
    if (input.on && obstacle) throw invalid({ on: 'package-unavailable' });
    if (input.on && accepted.length < warnings.length) throw invalid({ accepted: 'required' });
    const columns = {
      is_on: flag(input.on),
      title: input.title ?? page?.title ?? '',
      text: input.text ?? page?.text ?? '',
      accepted: JSON.stringify(accepted),
    };
    const slug = page?.slug ?? freeSlug(columns.title || nameOfPackage(details), offers);
    await trx
      .insertInto('signup_pages')
      .values({ package_id: packageId, slug, ...columns })
      .onConflict((conflict) => conflict.column('package_id').doUpdateSet(columns))
      .execute();
  });
}

export function signupPageRoutes({ db, clock, config }: Services): Route[] {
  async function presentOffers(): Promise<SignupOffer[]> {
    const confirmed = await db
      .selectFrom('signups')
      .select((eb) => ['package_id', eb.fn.count<number>('user_id').distinct().as('count')])
      .groupBy('package_id')
      .execute();
    const waiting = await waitingSignups(db, clock())
      .select((eb) => ['package_id', eb.fn.count<number>('email_key').distinct().as('count')])
      .where('email_key', 'not in', db.selectFrom('signups').select('email_key').where('user_id', 'is not', null))
      .groupBy('package_id')
      .execute();
    return (await readOffers(db)).map((offer) => {
      const { details, programmeName, obstacle, warnings, page } = offer;
      const countIn = (rows: typeof waiting) => rows.find(({ package_id }) => package_id === details.id)?.count ?? 0;
      return {
        packageId: details.id,
        packageName: nameOfPackage(details),
        programmeName,
        obstacle,
        warnings,
        page: page && {
          url: addressOf(config.baseUrl, page),
          on: page.is_on === 1,
          isOpen: isOpen(offer),
          title: page.title,
          text: page.text,
          accepted: acceptedOn(page),
          confirmed: countIn(confirmed),
          waiting: countIn(waiting),
        },
      };
    });
  }

  return [
    route(listSignupOffers, presentOffers),

    route(saveSignupPage, async ({ params, input }) => {
      await savePage(db, params.id, input);
      return found((await presentOffers()).find(({ packageId }) => packageId === params.id));
    }),

    route(findSignups, async ({ input }) => {
      const wanted = loginKey(input.query);
      const all = await unconfirmedSignups(db).selectAll().orderBy('id', 'desc').execute();
      return all
        .filter(({ email_key }) => email_key.includes(wanted))
        .slice(0, MOST_FOUND)
        .map(({ id, email, consent, requested_at }) => ({ id, email, consent, requestedAt: isoTime(requested_at) }));
    }),

    route(eraseSignup, ({ params }) =>
      editAccounts(db, async (trx) => {
        const signup = await unconfirmedSignups(trx).select('email_key').where('id', '=', params.id).executeTakeFirst();
        await forgetSignups(trx, found(signup).email_key, clock());
        await enqueue(trx, 'scrub-database', {}, clock());
      }),
    ),
  ];
}
