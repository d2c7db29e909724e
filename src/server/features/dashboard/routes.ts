import { getAcademyStatus, getHome, getOverview, getSite } from '../../../contracts/dashboard';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { hasAdministrator } from '../accounts/administrators';
import { listAttachments } from '../attachments/attachments';
import { isPlayable, packageById, readCatalog } from '../catalog/catalog';
import { readMailSettings } from '../mail/mail-server';
import { readSettings } from '../settings/settings';
import { nextGroupCall } from './next-call';

export function dashboardRoutes(services: Services): Route[] {
  const { db, clock } = services;

  async function countCustomers() {
    const rows = await db
      .selectFrom('users')
      .select((eb) => ['status', eb.fn.countAll<number>().as('count')])
      .where('type', '=', 'regular')
      .groupBy('status')
      .execute();
    const count = (status: string) => rows.find((row) => row.status === status)?.count ?? 0;
    return { usersActive: count('active'), usersComplete: count('completed') };
  }

  // The contracts pick from the settings what each audience may see.
  return [
    route(getSite, async () => ({ links: await readSettings(db), awaitsSetup: !(await hasAdministrator(db)) })),

    route(getHome, async ({ caller }) => {
      const settings = await readSettings(db);
      const { includesMobileNumber } = packageById(await readCatalog(db), caller.user.package_id).terms;
      return {
        ...settings,
        workbookUrl: (await listAttachments(db, {}))[0]?.url ?? settings.workbookUrl,
        mobileNumber: includesMobileNumber ? settings.mobileNumber : '',
        nextCall: nextGroupCall(clock()),
      };
    }),

    route(getOverview, async () => ({ ...(await countCustomers()), modules: (await readCatalog(db)).modules.length })),

    route(getAcademyStatus, async () => {
      const { videos } = await readCatalog(db);
      const { meetingUrl, bookingUrl, communityUrl } = await readSettings(db);
      const { usersActive, usersComplete } = await countCustomers();
      const mail = await readMailSettings(services);
      const checklist = {
        content: [...videos.values()].some(isPlayable),
        links: [meetingUrl, bookingUrl, communityUrl].some(Boolean),
        mail: mail.delivery !== 'files',
        customer: usersActive + usersComplete > 0,
      };
      return { checklist, mail };
    }),
  ];
}
