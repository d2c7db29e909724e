import type { Db, Row } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { PRIORITY, type OutgoingMail } from '../../messaging/outbox';
import { unsubscribeLinker } from '../reminders/unsubscribe';

// Whoever has signed up on a public page can unsubscribe from mailings to many. A mail to her alone still reaches her,
// and so does the news of a changed call.

const signedUp = (db: Db) => db.selectFrom('signups').select('user_id').where('user_id', 'is not', null);
const unsubscribed = (db: Db) => db.selectFrom('unwanted_reminders').select('user_id').where('kind', '=', 'mailing');

export const hasSignedUp = async (db: Db, userId: number): Promise<boolean> =>
  Boolean(await signedUp(db).where('user_id', '=', userId).executeTakeFirst());

export async function readUnsubscribing({ db, config }: Services, priority: keyof typeof PRIORITY) {
  const idsIn = (rows: { user_id: number | null }[]) => new Set(rows.map(({ user_id }) => user_id));
  const [mayLeave, haveLeft] = [idsIn(await signedUp(db).execute()), idsIn(await unsubscribed(db).execute())];
  const linksFor = mayLeave.size > 0 && (await unsubscribeLinker(db, config.baseUrl));
  return {
    wantsIt: ({ id }: { id: number }) => priority !== 'bulk' || !haveLeft.has(id),
    withLink: (mail: OutgoingMail): OutgoingMail => {
      const { userId = 0, body } = mail;
      if (!linksFor || !mayLeave.has(userId)) return mail;
      const unsubscribe = { ...linksFor(userId, 'mailing'), label: 'Rundmails abbestellen' };
      return { ...mail, body: { ...body, unsubscribe } };
    },
  };
}

/** For a mailing that has waited. */
export const isUnsubscribedFrom = async (db: Db, mail: Row<'mails'>): Promise<boolean> =>
  mail.priority === PRIORITY.bulk &&
  Boolean(await unsubscribed(db).where('user_id', '=', mail.user_id).executeTakeFirst());
