import type { FastifyInstance } from 'fastify';
import { runCheckup } from '../contracts/checkup';
import type { Contract } from '../contracts/contract';
import { getHealth, openApiDocument } from '../contracts/system';
import { passwordLinkIssuer, sweepLinks } from './features/accounts/one-time-links';
import { sweepAuditLog } from './features/audit-entries/entries';
import { auditedActions } from './features/audit-log/actions';
import { audited } from './features/audit-log/audited';
import { auditLogRoutes } from './features/audit-log/routes';
import { sweepLogins } from './features/auth/expiry';
import { loginRoutes } from './features/auth/login-routes';
import { createLogins, fileCookieName } from './features/auth/logins';
import { passkeyRoutes } from './features/auth/passkey-routes';
import { passwordRoutes } from './features/auth/password-routes';
import { securityRoutes } from './features/auth/security-routes';
import { FULL_BACKUP } from './features/backups/schedule';
import { homeScreenRoutes } from './features/branding/home-screen';
import { logoRoutes } from './features/branding/logo-routes';
import { wordingRoutes } from './features/branding/wording-routes';
import { foreignOrigins } from './features/catalog/foreign-origins';
import { catalogRoutes } from './features/catalog/routes';
import { runChecks } from './features/checkup/checks';
import { courseRoutes } from './features/course/routes';
import { customerFileRoutes } from './features/customer-files/routes';
import { customerPageRoutes } from './features/customer-page/routes';
import { customerRoutes } from './features/customers/routes';
import { termRoutes } from './features/customers/term-routes';
import { dashboardRoutes } from './features/dashboard/routes';
import { readSite } from './features/dashboard/site';
import { todayRoutes } from './features/dashboard/today-routes';
import { encodingRoutes } from './features/encoding/routes';
import { calendarRoutes } from './features/group-calls/calendar-routes';
import { groupCallRoutes } from './features/group-calls/routes';
import { sendMailJob } from './features/mail/delivery';
import { sweepMails } from './features/mail/outbox';
import { outboxRoutes } from './features/mail/outbox-routes';
import { mailRoutes } from './features/mail/routes';
import { mailingRoutes } from './features/mailings/routes';
import { createUploads } from './features/media/uploads';
import { noteRoutes } from './features/notes/routes';
import { oneToOneRoutes } from './features/one-to-one/routes';
import { privacyRoutes } from './features/privacy/routes';
import { profileRoutes } from './features/profile/routes';
import { orderRoutes } from './features/purchases/order-routes';
import { sweepOrders } from './features/purchases/orders';
import { salesSettingsRoutes } from './features/purchases/settings-routes';
import { webhookRoutes } from './features/purchases/webhook-routes';
import { syncCallsFolder } from './features/recordings/calls-folder';
import { recordingRoutes } from './features/recordings/routes';
import { ABSENCES, isReminderStillDue, queueReminders } from './features/reminders/reminders';
import { reminderRoutes } from './features/reminders/routes';
import { inboxRoutes } from './features/requests/inbox-routes';
import { requestRoutes } from './features/requests/routes';
import { searchRoutes } from './features/search/routes';
import { settingsRoutes } from './features/settings/routes';
import { attachmentRoutes } from './features/watching/attachment-routes';
import { captionRoutes } from './features/watching/caption-routes';
import { playbackRoutes } from './features/watching/playback-routes';
import { scrubDatabase } from './platform/db/scrub';
import { describeApi } from './platform/http/openapi';
import { registerRoutes } from './platform/http/register';
import { route, type Route } from './platform/http/route';
import { createServer } from './platform/http/server';
import { sweepAttempts } from './platform/http/throttle';
import { serveWebApp } from './platform/http/web-app';
import { isLeased } from './platform/jobs/lease';
import type { Lane } from './platform/jobs/worker';
import { packageVersion } from './platform/package-root';
import type { Services } from './platform/services';
import { sweepHalfWritten } from './platform/storage/sweep';
import { sweepWorkspaces } from './platform/workspace';

/** The whole academy, built but not yet listening or working. */
export interface Academy {
  http: FastifyInstance;
  contracts: Contract[];
  /** Without the encoding, which a worker may do instead. */
  lanes: Lane[];
  /** Clears away what has expired. Any instance may run it at any time. */
  sweep: () => Promise<void>;
  /** Queues the reminders that are due, under the same terms. */
  remind: () => Promise<void>;
}

export async function buildAcademy(services: Services): Promise<Academy> {
  const { db, config, storage } = services;
  const logins = await createLogins(services);
  const uploads = createUploads(services);

  const routes: Route[] = [
    ...loginRoutes(services, logins),
    ...passwordRoutes(services),
    ...passkeyRoutes(services, logins),
    ...securityRoutes(services),
    ...profileRoutes(services),
    ...customerRoutes(services),
    ...courseRoutes(services),
    ...catalogRoutes(services, uploads),
    ...recordingRoutes(services, uploads),
    ...uploads.routes,
    ...encodingRoutes(services),
    ...playbackRoutes(services),
    ...captionRoutes(services, uploads),
    ...attachmentRoutes(services, uploads),
    ...noteRoutes(services),
    ...searchRoutes(services),
    ...requestRoutes(services),
    ...inboxRoutes(services),
    ...termRoutes(services),
    ...customerPageRoutes(services),
    ...groupCallRoutes(services),
    ...calendarRoutes(services),
    ...oneToOneRoutes(services),
    ...mailingRoutes(services),
    ...reminderRoutes(services),
    ...todayRoutes(services),
    ...customerFileRoutes(services),
    ...webhookRoutes(services),
    ...salesSettingsRoutes(services),
    ...orderRoutes(services),
    ...privacyRoutes(services),
    ...dashboardRoutes(services),
    ...settingsRoutes(services),
    ...mailRoutes(services),
    ...outboxRoutes(services),
    ...logoRoutes(services),
    ...homeScreenRoutes(services),
    ...wordingRoutes(services),
    ...auditLogRoutes(services),
    route(runCheckup, () => runChecks(config, services)),
    route(getHealth, async () => {
      await db.selectFrom('revisions').select('number').execute();
      return { status: 'ok' as const };
    }),
    route(openApiDocument, () =>
      Promise.resolve(describeApi(contracts, { version: packageVersion, cookieName: fileCookieName(config) })),
    ),
  ];
  const contracts = routes.map(({ contract }) => contract);

  const http = createServer(services);
  await http.register((api) => registerRoutes(api, audited(services, routes, auditedActions), logins.identify));
  await serveWebApp(http, config, { foreignOrigins: () => foreignOrigins(db), site: () => readSite(db) });

  const sendMail = sendMailJob(services, {
    issuePasswordLink: passwordLinkIssuer(services),
    isReminderStillDue: (mail) => isReminderStillDue(services, mail),
  });

  return {
    http,
    contracts,
    lanes: [
      {
        handlers: {
          'send-mail': sendMail,
          'send-reminder': sendMail,
          'send-bulk-mail': sendMail,
        },
      },
      {
        isOpen: async () => !(await isLeased(services, FULL_BACKUP)),
        handlers: {
          'remove-file': ({ key }) => storage.remove(key),
          'remove-folder': ({ folder }) => storage.removeFolder(folder),
          'scrub-database': () => scrubDatabase(services),
        },
      },
    ],
    remind: () => queueReminders(services),
    async sweep() {
      await sweepLogins(services);
      await sweepAuditLog(services);
      await sweepLinks(services);
      await sweepAttempts(services);
      await sweepMails(services, ABSENCES);
      await sweepOrders(services);
      await uploads.sweep();
      await sweepHalfWritten(services);
      await sweepWorkspaces(services);
      await syncCallsFolder(services);
    },
  };
}
