import type { CustomerRequest, writeInRequest } from '../../../../contracts/coaching/requests';
import type { Input } from '../../../../contracts/contract';
import { MINUTE } from '../../../platform/clock';
import type { Db, User } from '../../../platform/db/schema';
import { found, invalid, refuse } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { editAccounts } from '../../accounts/accounts';
import { refuseFlood } from '../message-flood';
import { mailCoach } from './mails';
import { allRequests, canReopen, readRequests } from './requests';
import { attachScreenshots } from './screenshots';

/** What she adds this soon to a message that still waits needs no mail of its own. */
const AFTERTHOUGHT_WITHIN = 10 * MINUTE;

function isAfterthought({ status, messages }: CustomerRequest, now: number): boolean {
  const last = messages.at(-1);
  return status === 'open' && last?.fromCoach === false && now - Date.parse(last.createdAt) < AFTERTHOUGHT_WITHIN;
}

const takesMessages = async (db: Db, { id, kind, pending, status }: CustomerRequest, now: number) =>
  kind === 'support' || pending || (status === 'closed' && (await canReopen(db, id, now)));

/** Stores a further message of the customer. The 48 hours begin with it, unless an earlier one still waits. */
export async function followUp(
  { db, clock, config: { baseUrl } }: Services,
  user: User,
  id: number,
  { text, screenshots }: Input<typeof writeInRequest>,
): Promise<void> {
  if (!text && !screenshots?.length) throw invalid({ text: 'required' });
  // Under the accounts' lock, as replies are, so that messages get their ids in the order of their commits.
  await editAccounts(db, async (trx) => {
    const now = clock();
    const hers = allRequests(trx).where('user_id', '=', user.id);
    const request = found((await readRequests(trx, hers.where('id', '=', id), now))[0]);
    if (!(await takesMessages(trx, request, now))) throw refuse('request-settled');
    const written = trx.selectFrom('request_replies').select('created_at').where('from_customer', '=', 1);
    await refuseFlood(written.where('request_id', 'in', hers.select('id')), now);

    const message = await trx
      .insertInto('request_replies')
      .values({ request_id: id, from_customer: 1, text, created_at: now })
      .returning('id')
      .executeTakeFirstOrThrow();
    const screenshotCount = await attachScreenshots(
      trx,
      user.id,
      { request_id: id, message_id: message.id },
      screenshots,
    );
    await trx
      .updateTable('requests')
      .set({ status: 'open', followed_up_at: now, ...(request.status !== 'open' && { waiting_from: message.id }) })
      .where('id', '=', id)
      .execute();

    if (isAfterthought(request, now)) return;
    const { theme } = request;
    const mail = { name: 'requestMessage', heading: theme, values: { thema: theme }, baseUrl } as const;
    await mailCoach(trx, user, { requestId: id, text, screenshotCount }, mail, now);
  });
}
