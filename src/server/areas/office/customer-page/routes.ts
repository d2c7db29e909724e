import {
  createCoachNote,
  deleteCoachNote,
  getCustomerPage,
  resetProgress,
  saveCallNote,
  setProgress,
  updateCoachNote,
  updateCustomerPage,
} from '../../../../contracts/office/customer-page';
import { getTimeline } from '../../../../contracts/office/timeline';
import { dayOf } from '../../../../common/days';
import type { Db } from '../../../platform/db/schema';
import { found, invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { customerById, editAccounts } from '../../accounts/accounts';
import { packageById, readCatalog } from '../../content/catalog/catalog';
import { forgetProgress, keepStartedVideos, recordCompletions } from '../../learning/progress/completions';
import { forgetFinish } from '../../learning/ending/finishing';
import { playableIds } from '../../learning/progress/outline';
import { openEverything } from '../../membership/commands';
import { changeMembership, enrolledIn, readMember, readRules, type Member } from '../../membership/members';
import { presentCoachNote, storeCallNote } from './notes';
import { readCustomerPage } from './page';
import { readTimeline } from './timeline/timeline';

export function customerPageRoutes(services: Services): Route[] {
  const { db, clock } = services;
  const changeCustomer = <T>(
    id: number,
    programme: number | undefined,
    change: (trx: Db, user: Member) => Promise<T>,
  ) =>
    editAccounts(db, async (trx) =>
      change(trx, enrolledIn(await readMember(trx, await customerById(trx, id), clock()), programme)),
    );
  const setEverythingOpen = async (trx: Db, user: Member, isOpen: boolean) =>
    changeMembership(trx, user, openEverything(isOpen, user.programmeId), await readRules(trx, clock()));

  return [
    route(getCustomerPage, ({ caller, params }) => readCustomerPage(services, params.id, caller.user)),

    route(getTimeline, ({ caller, params: { id }, input: { before } }) =>
      readTimeline(db, { id, before, reader: caller.user }, clock()),
    ),

    route(
      updateCustomerPage,
      ({ caller, params, input: { welcomePackageSent, everythingOpen, programme, ...address } }) =>
        changeCustomer(params.id, programme, async (trx, user) => {
          const wasSent = user.welcome_package_sent_on !== null;
          const isSent = welcomePackageSent ?? wasSent;
          const columns = {
            ...address,
            welcome_package_sent_on: isSent ? (user.welcome_package_sent_on ?? dayOf(clock())) : null,
            welcome_package_sent_by: isSent ? (wasSent ? user.welcome_package_sent_by : caller.user.id) : null,
          };
          await trx.updateTable('users').set(columns).where('id', '=', user.id).execute();
          if (everythingOpen === undefined || everythingOpen === user.everythingOpen) return;
          await setEverythingOpen(trx, user, everythingOpen);
          if (!everythingOpen) await keepStartedVideos(trx, user.id, { programme_id: user.programmeId });
        }),
    ),

    route(setProgress, async ({ params, input }) => {
      const catalog = await readCatalog(db);
      await changeCustomer(params.id, input.programme, async (trx, user) => {
        const { modules } = packageById(catalog, user.packageId);
        if (input.upToModule > modules.length) throw invalid({ upToModule: 'invalid' });
        const videoIds = playableIds(modules.slice(0, input.upToModule));
        if (videoIds.length === 0) throw invalid({ upToModule: 'no-videos-yet' });
        await recordCompletions(trx, user.id, videoIds, clock());
      });
    }),

    route(resetProgress, ({ params, input }) =>
      changeCustomer(params.id, input.programme, async (trx, user) => {
        await forgetProgress(trx, user);
        await forgetFinish(trx, user);
        await setEverythingOpen(trx, user, false);
      }),
    ),

    route(createCoachNote, async ({ params, input }) => {
      const note = { ...input, user_id: (await customerById(db, params.id)).id, created_at: clock() };
      return presentCoachNote(await db.insertInto('coach_notes').values(note).returningAll().executeTakeFirstOrThrow());
    }),

    route(saveCallNote, async ({ params, input }) => ({
      text: await db.transaction().execute((trx) => storeCallNote(trx, params.id, input, clock())),
    })),

    route(updateCoachNote, async ({ params, input }) => {
      found(
        await db.updateTable('coach_notes').set(input).where('id', '=', params.id).returning('id').executeTakeFirst(),
      );
    }),

    route(deleteCoachNote, async ({ params }) => {
      found(await db.deleteFrom('coach_notes').where('id', '=', params.id).returning('id').executeTakeFirst());
    }),
  ];
}
