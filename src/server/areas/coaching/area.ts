import { MINUTE } from '../../platform/clock';
import { readDataFault } from '../../platform/data-faults';
import type { Services } from '../../platform/services';
import type { Area } from '../area';
import { appointmentRoutes } from './appointments/routes';
import { auditActions } from './audit-actions';
import { bookingMailChecks } from './booking/mails';
import { queueBookingReminders } from './booking/reminders';
import { bookingRoutes } from './booking/routes';
import { calendarRoutes } from './group-calls/calendar-routes';
import { groupCallRoutes } from './group-calls/routes';
import { seriesRoutes } from './group-calls/series-routes';
import { sendDueMailings } from './mailings/dispatch';
import { mailingRoutes } from './mailings/routes';
import { scheduledMailingRoutes } from './mailings/scheduled-routes';
import { newsRoutes } from './news/routes';
import { oneToOneRoutes } from './one-to-one/routes';
import { rereadDueCalendars } from './own-calendars/refresh';
import { ownCalendarRoutes } from './own-calendars/routes';
import { coachingMailChecks } from './mail-checks';
import { personalData } from './personal-data';
import { queueModuleMails } from './reminders/module-mails';
import { queueReminders } from './reminders/reminders';
import { reminderRoutes } from './reminders/routes';
import { inboxRoutes } from './requests/inbox-routes';
import { requestRoutes } from './requests/routes';
import { screenshotRoutes } from './requests/screenshot-routes';
import { sweepUnsentScreenshots } from './requests/screenshots';
import { savedReplyRoutes } from './saved-replies/routes';
import { threadInboxRoutes } from './threads/inbox-routes';
import { threadMailChecks, threadMailLane } from './threads/mails';
import { threadRoutes } from './threads/routes';

const whileDataIsSound = (
  services: Services,
  pause: number,
  work: (services: Services, stop: AbortSignal) => Promise<void>,
) => ({ pause, run: async (stop: AbortSignal) => (readDataFault(services) ? undefined : work(services, stop)) });

export const coachingArea = (services: Services): Area => ({
  routes: [
    ...requestRoutes(services),
    ...inboxRoutes(services),
    ...screenshotRoutes(services),
    ...savedReplyRoutes(services),
    ...threadRoutes(services),
    ...threadInboxRoutes(services),
    ...newsRoutes(services),
    ...groupCallRoutes(services),
    ...seriesRoutes(services),
    ...calendarRoutes(services),
    ...ownCalendarRoutes(services),
    ...appointmentRoutes(services),
    ...oneToOneRoutes(services),
    ...bookingRoutes(services),
    ...mailingRoutes(services),
    ...scheduledMailingRoutes(services),
    ...reminderRoutes(services),
  ],
  lanes: [threadMailLane(services)],
  sweeps: [() => sweepUnsentScreenshots(services)],
  periodicWork: [
    whileDataIsSound(services, 3 * MINUTE, rereadDueCalendars),
    whileDataIsSound(services, MINUTE / 2, sendDueMailings),
    whileDataIsSound(services, 5 * MINUTE, queueReminders),
    whileDataIsSound(services, 5 * MINUTE, queueModuleMails),
    whileDataIsSound(services, 5 * MINUTE, queueBookingReminders),
  ],
  auditActions,
  mailChecks: { ...coachingMailChecks(services), ...threadMailChecks(services), ...bookingMailChecks(services) },
  personalData,
});
