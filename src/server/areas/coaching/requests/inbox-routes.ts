import { dayOf } from '../../../../common/days';
import { formatDay } from '../../../../common/german';
import { commonValues, type MailName } from '../../../../common/mail-texts';
import { dashboardIn, routes } from '../../../../common/paths';
import { fillIn } from '../../../../common/placeholders';
import {
  acceptUpgrade,
  closeRequest,
  declineUpgrade,
  getRequest,
  listRequests,
  reopenRequest,
  replyToRequest,
  type CustomerRequest,
  type RequestStatus,
} from '../../../../contracts/coaching/requests';
import { IDEMPOTENCY_HEADER } from '../../../../contracts/contract';
import type { Db } from '../../../platform/db/schema';
import { found, refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { editAccounts, userById } from '../../accounts/accounts';
import { isClosedForPayment } from '../../membership/access';
import { describeTerm } from '../../membership/access-mail';
import { programmeToLink } from '../../membership/audience';
import { grantUpgrade } from '../../membership/change-package';
import { changeMembership, memberIn, readMember, readRules } from '../../membership/members';
import { packageClaim } from '../../membership/mail-checks';
import { mailWriter } from '../../messaging/compose';
import { receiptFor } from '../../messaging/mail-server';
import { queueMail } from '../../messaging/outbox';
import { readSettings } from '../../site/settings/settings';
import { allRequests, canReopen, isPending, readRequests } from './requests';

const MOST_SETTLED = 200;
const STILL_CLOSED =
  'Dein Zugang ist wegen einer offenen oder erstatteten Zahlung noch geschlossen. Das neue Paket kannst du nutzen, sobald das geklärt ist.';

/** The coach's side. */
export function inboxRoutes({ db, clock, config }: Services): Route[] {
  const requestById = async (from: Db, id: number) =>
    found((await readRequests(from, allRequests(from).where('id', '=', id), clock()))[0]);

  /** Under the accounts' lock, so that two decisions never both apply. `handle` gives the new status. */
  function change(id: number, handle: (trx: Db, request: CustomerRequest) => RequestStatus | Promise<RequestStatus>) {
    return editAccounts(db, async (trx) => {
      const status = await handle(trx, await requestById(trx, id));
      await trx.updateTable('requests').set({ status }).where('id', '=', id).execute();
      return requestById(trx, id);
    });
  }

  /** Like `change`, for a `handle` that mails the customer once. */
  async function changeAndMail(...args: Parameters<typeof change>) {
    return { ...(await change(...args)), mail: await receiptFor({ db, config }, 1) };
  }

  async function answer(trx: Db, request: CustomerRequest, name: MailName, typed: string | undefined): Promise<void> {
    const now = clock();
    const user = memberIn(
      await readMember(trx, await userById(trx, request.from.id), now),
      request.upgrade?.programmeId,
    );
    const text = typed && fillIn(typed, commonValues(user, (await readSettings(trx)).academyName));
    if (text)
      await trx.insertInto('request_replies').values({ request_id: request.id, text, created_at: now }).execute();
    // The usual text names a last day.
    const wording = name === 'upgradeAccepted' && user.term.endless ? 'accessAdded' : name;
    const mail = (await mailWriter(trx)).toCustomer(user, wording, {
      values: {
        thema: request.theme,
        paket: request.upgrade?.to ?? '',
        ende: formatDay(user.term.end),
        laufzeit: describeTerm(user.term, dayOf(now)),
      },
      quote: text,
      claim: name === 'reply' ? undefined : packageClaim(user),
      footnote: name === 'upgradeAccepted' && isClosedForPayment(user.barrier) ? STILL_CLOSED : undefined,
      button: {
        label: 'In der Academy ansehen',
        url:
          config.baseUrl +
          (name === 'upgradeAccepted' ? dashboardIn(programmeToLink(user, user.programmeId)) : routes.support),
      },
    });
    await queueMail(trx, mail, now);
  }

  function requireUndecided({ kind, pending }: CustomerRequest): void {
    if (kind !== 'upgrade' || !pending) throw refuse('request-settled');
  }

  return [
    route(listRequests, async () => ({
      pending: await readRequests(db, allRequests(db).where(isPending).orderBy('id'), clock()),
      settled: await readRequests(
        db,
        allRequests(db)
          .where((eb) => eb.not(isPending(eb)))
          .orderBy('id', 'desc')
          .limit(MOST_SETTLED),
        clock(),
      ),
    })),

    route(getRequest, ({ params }) => requestById(db, params.id)),

    route(replyToRequest, ({ params, input, request: { headers } }) =>
      changeAndMail(params.id, async (trx, request) => {
        // Without a key, the same words again are taken for a call whose answer got lost.
        const isRepeated = !headers[IDEMPOTENCY_HEADER] && request.replies.at(-1)?.text === input.text;
        if (!isRepeated) await answer(trx, request, 'reply', input.text);
        return request.status === 'open' || (request.kind === 'support' && request.status === 'closed')
          ? 'answered'
          : request.status;
      }),
    ),

    route(acceptUpgrade, ({ params, input }) =>
      changeAndMail(params.id, async (trx, request) => {
        requireUndecided(request);
        const { package_id } = await allRequests(trx)
          .select('package_id')
          .where('id', '=', request.id)
          .executeTakeFirstOrThrow();
        const user = await userById(trx, request.from.id);
        await changeMembership(trx, user, grantUpgrade(found(package_id ?? undefined)), await readRules(trx, clock()));
        await answer(trx, request, 'upgradeAccepted', input.text);
        return 'accepted' as const;
      }),
    ),

    route(declineUpgrade, ({ params, input }) =>
      changeAndMail(params.id, async (trx, request) => {
        requireUndecided(request);
        await answer(trx, request, 'upgradeDeclined', input.text);
        return 'declined' as const;
      }),
    ),

    route(closeRequest, ({ params }) => change(params.id, (_, { pending, status }) => (pending ? 'closed' : status))),

    route(reopenRequest, ({ params }) =>
      change(params.id, async (trx, { id, status, replies }) => {
        if (status !== 'closed' || !(await canReopen(trx, id, clock()))) return status;
        return replies.length > 0 ? 'answered' : 'open';
      }),
    ),
  ];
}
