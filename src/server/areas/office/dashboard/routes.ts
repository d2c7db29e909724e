import { getAcademyStatus, getHome, getOverview } from '../../../../contracts/office/dashboard';
import { getSite } from '../../../../contracts/site/site';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { isPlayable, readCatalog } from '../../content/catalog/catalog';
import { readBookingTerms } from '../../coaching/booking/availability';
import { readCallsAtHome } from '../../coaching/group-calls/home';
import { countCustomers } from '../../membership/activity';
import { callingMember } from '../../membership/members';
import { readMailSettings } from '../../messaging/listing';
import { waitingOrders } from '../../sales/orders';
import { readNews } from '../../coaching/news/news';
import { isPending, requestsFor } from '../../coaching/requests/requests';
import { personalTexts } from '../../site/branding/personal-texts';
import { readSettings } from '../../site/settings/settings';
import { readBenefits } from './benefits';
import { readSite } from './site';
import { countWaitingThreads } from '../../coaching/threads/inbox';
import { readUnreadReplies } from '../../coaching/threads/reading';
import { readDueCheckIns } from '../../learning/answers/sheets';
import { readOwnEndings } from '../../learning/ending/attendance';
import { readEndingNews } from '../../learning/ending/finishers';

export function dashboardRoutes(services: Services, isBackupStepDone: () => Promise<boolean>): Route[] {
  const { db, clock } = services;

  // The contracts pick from the settings what each audience may see.
  return [
    route(getSite, () => readSite(db)),

    route(getHome, async ({ caller }) => {
      const user = await callingMember(services, caller);
      const settings = await readSettings(db);
      const catalog = await readCatalog(db);
      const { isOn: hasHours } = await readBookingTerms(db, caller.revisions?.settings);
      const texts = Object.assign({ hasHours }, settings, personalTexts(settings, user));
      const hasCheckIns = (await readDueCheckIns(db, caller, catalog, user, clock())).length > 0 || undefined;
      const calls = await readCallsAtHome(db, user, { catalog, texts }, clock());
      const replies = await readUnreadReplies(db, caller);
      const news = await readNews(services, user, caller.viewerId);
      const endings = await readOwnEndings(db, catalog, user);
      return Object.assign(texts, await readBenefits(db, catalog, texts, user), calls, {
        hasCheckIns,
        replies,
        news: news.length > 0 ? news : undefined,
        endings,
        welcomeVideo: catalog.welcome?.shown,
      });
    }),

    route(getOverview, async () => {
      const { active, completed, activeIn } = await countCustomers(db, clock());
      const all = (await readCatalog(db)).programmes;
      const programmes = all
        .filter(({ id, archived }) => !archived || activeIn.has(id))
        .map(({ id, name }) => ({ id, name, usersActive: activeIn.get(id) ?? 0 }));
      return {
        usersActive: active,
        usersComplete: completed,
        programmes: all.length > 1 ? programmes : undefined,
        modules: (await readCatalog(db)).modules.length,
      };
    }),

    route(getAcademyStatus, async ({ caller }) => {
      const { videos } = await readCatalog(db);
      const { meetingUrl, bookingUrl, communityUrl, polishedGerman } = await readSettings(db);
      const customer = await db
        .selectFrom('users')
        .select('id')
        .where('type', '=', 'regular')
        .limit(1)
        .executeTakeFirst();
      const mail = await readMailSettings(services);
      const checklist = {
        content: [...videos.values()].some(isPlayable),
        links: [meetingUrl, bookingUrl, communityUrl].some(Boolean),
        mail: mail.serverState === 'working',
        customer: customer !== undefined,
        backup: await isBackupStepDone(),
      };
      const { openRequests } = await requestsFor(db, caller.user)
        .select((eb) => eb.fn.countAll<number>().as('openRequests'))
        .where(isPending)
        .executeTakeFirstOrThrow();
      const waitingThreads = await countWaitingThreads(db);
      return {
        checklist,
        polishedGerman,
        mail,
        openRequests,
        waitingThreads,
        endings: await readEndingNews(db),
        waitingOrders: (await waitingOrders(db).select('id').execute()).length,
      };
    }),
  ];
}
