import type { MailName } from '../../../../common/mail-texts';
import {
  acceptUpgrade,
  closeRequest,
  declineUpgrade,
  getRequest,
  listRequests,
  reopenRequest,
  replyToRequest,
  type CustomerRequest,
} from '../../../../contracts/coaching/requests';
import { IDEMPOTENCY_HEADER } from '../../../../contracts/contract';
import type { Db, Row, User } from '../../../platform/db/schema';
import { found, refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { editAccounts, userById } from '../../accounts/accounts';
import { grantUpgrade } from '../../membership/change-package';
import { changeMembership, readRules } from '../../membership/members';
import { receiptFor } from '../../messaging/mail-server';
import { sendReply } from './replying';
import { canReopen, isPending, latestFirst, readRequests, requestsFor } from './requests';

const MOST_SETTLED = 200;

type Standing = Pick<Row<'requests'>, 'status'> & { waiting_from?: number };
type Handler = (trx: Db, request: CustomerRequest, row: Row<'requests'>) => Standing | Promise<Standing>;

/** Her oldest unanswered message after the one that was `seen`. A caller who names none has seen them all. */
const firstUnseen = ({ status, messages }: CustomerRequest, { waiting_from }: Row<'requests'>, seen = Infinity) =>
  status === 'open' ? messages.find(({ id, fromCoach }) => !fromCoach && id > seen && id >= waiting_from) : undefined;

function requireAllSeen(...args: Parameters<typeof firstUnseen>): void {
  if (firstUnseen(...args)) throw refuse('request-has-news');
}

function requireUndecided({ kind, pending }: CustomerRequest): void {
  if (kind !== 'upgrade' || !pending) throw refuse('request-settled');
}

/** The side of the coach and her assistant. */
export function inboxRoutes({ db, clock, config }: Services): Route[] {
  const requestById = async (from: Db, staff: User, id: number) =>
    found((await readRequests(from, requestsFor(from, staff).where('id', '=', id), clock()))[0]);

  /** Under the accounts' lock, so that two decisions never both apply. */
  function change(staff: User, id: number, handle: Handler) {
    return editAccounts(db, async (trx) => {
      const row = found(await requestsFor(trx, staff).selectAll().where('id', '=', id).executeTakeFirst());
      const standing = await handle(trx, await requestById(trx, staff, id), row);
      await trx.updateTable('requests').set(standing).where('id', '=', id).execute();
      return requestById(trx, staff, id);
    });
  }

  /** Like `change`, for a `handle` that mails the customer once. */
  async function changeAndMail(...args: Parameters<typeof change>) {
    return { ...(await change(...args)), mail: await receiptFor({ db, config }, 1) };
  }

  function answer(
    trx: Db,
    request: CustomerRequest,
    author: User,
    mail: MailName,
    typed?: string,
    missesOldest = false,
  ) {
    const endsWait = request.status === 'open' && !missesOldest;
    return sendReply(trx, request, { author, mail, typed, endsWait }, { baseUrl: config.baseUrl, now: clock() });
  }

  return [
    route(listRequests, async ({ caller: { user } }) => {
      const pending = await readRequests(db, requestsFor(db, user).where(isPending).orderBy('id'), clock());
      const settled = latestFirst(requestsFor(db, user).where((eb) => eb.not(isPending(eb)))).limit(MOST_SETTLED);
      return {
        pending: pending.toSorted((a, b) => Date.parse(a.waitingSince) - Date.parse(b.waitingSince)),
        settled: await readRequests(db, settled, clock()),
      };
    }),

    route(getRequest, ({ caller, params }) => requestById(db, caller.user, params.id)),

    route(replyToRequest, ({ caller: { user }, params, input, request: { headers } }) =>
      changeAndMail(user, params.id, async (trx, request, row) => {
        const { kind, status, messages } = request;
        const unseen = firstUnseen(request, row, input.seen);
        const last = messages.at(-1);
        // Without a key, the same words again are taken for a call whose answer got lost.
        const isRepeated = !headers[IDEMPOTENCY_HEADER] && last?.fromCoach && last.text === input.text;
        if (!isRepeated) await answer(trx, request, user, 'reply', input.text, unseen?.id === row.waiting_from);
        if (unseen) return { status, waiting_from: unseen.id };
        return { status: status === 'open' || (kind === 'support' && status === 'closed') ? 'answered' : status };
      }),
    ),

    route(acceptUpgrade, ({ caller, params, input }) =>
      changeAndMail(caller.user, params.id, async (trx, request, row) => {
        requireUndecided(request);
        requireAllSeen(request, row, input.seen);
        const user = await userById(trx, request.from.id);
        const upgrade = grantUpgrade(found(row.package_id ?? undefined));
        await changeMembership(trx, user, upgrade, await readRules(trx, clock()));
        await answer(trx, request, caller.user, 'upgradeAccepted', input.text);
        return { status: 'accepted' };
      }),
    ),

    route(declineUpgrade, ({ caller, params, input }) =>
      changeAndMail(caller.user, params.id, async (trx, request, row) => {
        requireUndecided(request);
        requireAllSeen(request, row, input.seen);
        await answer(trx, request, caller.user, 'upgradeDeclined', input.text);
        return { status: 'declined' };
      }),
    ),

    route(closeRequest, ({ caller, params, input }) =>
      change(caller.user, params.id, (_, request, row) => {
        requireAllSeen(request, row, input.seen);
        return { status: request.pending ? 'closed' : request.status };
      }),
    ),

    route(reopenRequest, ({ caller, params }) =>
      change(caller.user, params.id, async (trx, { id, kind, status, messages }) => {
        if (status !== 'closed' || !(await canReopen(trx, id, clock()))) return { status };
        return { status: kind === 'upgrade' && messages.at(-1)?.fromCoach ? 'answered' : 'open' };
      }),
    ),
  ];
}
