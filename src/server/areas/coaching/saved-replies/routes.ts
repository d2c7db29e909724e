import { limits } from '../../../../common/limits';
import { commonPlaceholders } from '../../../../common/mail-texts';
import {
  createSavedReply,
  deleteSavedReply,
  listSavedReplies,
  updateSavedReply,
  type SavedReply,
} from '../../../../contracts/coaching/saved-replies';
import { flag } from '../../../platform/db/columns';
import type { Db, Row } from '../../../platform/db/schema';
import { found, refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import { isAssistant } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { listAdministrators } from '../../accounts/accounts';
import { requireKnownPlaceholders } from '../../site/branding/wording';

export const savedReplies = (db: Db) => db.selectFrom('saved_replies').selectAll();

const present = ({ coach_only, ...reply }: Row<'saved_replies'>): SavedReply => ({
  ...reply,
  coachOnly: coach_only === 1,
});

/** The coach keeps them. An assistant only reads those that are not for the coach alone. */
export const savedReplyRoutes = ({ db }: Services): Route[] => [
  route(listSavedReplies, async ({ caller }) => {
    const rows = await savedReplies(db)
      .$if(isAssistant(caller.user), (query) => query.where('coach_only', '=', 0))
      .orderBy('id')
      .execute();
    return {
      replies: rows.map(present).toSorted((a, b) => a.title.localeCompare(b.title, 'de')),
      hasAssistant: (await listAdministrators(db)).some(isAssistant),
    };
  }),

  route(createSavedReply, async ({ input: { title, text, coachOnly } }) => {
    requireKnownPlaceholders({ text }, commonPlaceholders);
    const existing = await db.selectFrom('saved_replies').select('id').execute();
    if (existing.length >= limits.savedReplies) throw refuse('too-many-saved-replies');
    const inserting = db.insertInto('saved_replies').values({ title, text, coach_only: flag(coachOnly ?? false) });
    return present(await inserting.returningAll().executeTakeFirstOrThrow());
  }),

  route(updateSavedReply, async ({ params: { id }, input: { title, text, coachOnly } }) => {
    requireKnownPlaceholders({ text: text ?? '' }, commonPlaceholders);
    const updated = await db
      .updateTable('saved_replies')
      .set((eb) => ({
        title: title ?? eb.ref('title'),
        text,
        ...(coachOnly !== undefined && { coach_only: flag(coachOnly) }),
      }))
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirst();
    return present(found(updated));
  }),

  route(deleteSavedReply, async ({ params: { id } }) => {
    found(await db.deleteFrom('saved_replies').where('id', '=', id).returning('id').executeTakeFirst());
  }),
];
