// The calls that each kind of change makes stale. A new reading call joins every list whose changes alter its answer.
// A long list costs little, because only the calls on screen are refetched.
import { refresh } from '../../contracts/accounts/auth';
import { getSecondFactors, getSecurity } from '../../contracts/accounts/security';
import { listAppointments, listTodaysAppointments } from '../../contracts/coaching/appointments';
import { getAvailability, listSlots } from '../../contracts/coaching/booking';
import { listOwnCalendars } from '../../contracts/coaching/own-calendars';
import { getCalendarLink, getSchedule } from '../../contracts/coaching/group-calls';
import { listReminders } from '../../contracts/coaching/reminders';
import { getRequest, listOwnRequests, listRequests, listUpgradesIn } from '../../contracts/coaching/requests';
import { listCustomerBonus } from '../../contracts/learning/bonus';
import { listPackageChoices } from '../../contracts/membership/enrolments';
import { listGroups } from '../../contracts/membership/groups';
import { getMailSettings } from '../../contracts/messaging/mail';
import { getMail, listMails } from '../../contracts/messaging/outbox';
import { listScheduledMailings } from '../../contracts/messaging/scheduled';
import { listFinishesOfCustomer } from '../../contracts/learning/ending-office';
import { listOpenings } from '../../contracts/learning/openings';
import { getCustomerPage } from '../../contracts/office/customer-page';
import { getCustomer, listActiveCustomers, listCompletedCustomers } from '../../contracts/office/customers';
import { getAcademyStatus, getHome, getOverview } from '../../contracts/office/dashboard';
import { getToday } from '../../contracts/office/needs';
import { listAlerts } from '../../contracts/operations/alerts';
import {
  getSalesSettings,
  listPaymentEvents,
  listSetAsideOrders,
  listWaitingOrders,
} from '../../contracts/sales/purchases';
import { getSettings } from '../../contracts/site/settings';
import { getSite } from '../../contracts/site/site';
import type { Stale } from './queries';
import { getThread, listCustomerThreads, listThreads } from '../../contracts/coaching/threads';

/** After a mail is queued, retried or discarded, or the mail server changes. */
export const mailCalls: Stale = [
  listAlerts,
  listMails,
  listScheduledMailings,
  getMail,
  getMailSettings,
  getAcademyStatus,
  getCustomerPage,
];

/** After a change to logins, passkeys or one-time codes, some of which also send a mail. */
export const securityCalls: Stale = [getSecurity, getSecondFactors, getCalendarLink, ...mailCalls];

const appointmentCalls: Stale = [listAppointments, listTodaysAppointments, listSlots];

/** After a change to group calls or their topics. */
export const scheduleCalls: Stale = [getSchedule, getHome, getToday, ...appointmentCalls];

/** After the coach has recorded, moved or cancelled a one-to-one call. */
export const oneToOneCalls: Stale = [getToday, ...appointmentCalls, ...mailCalls];

/** After a change to her hours for booking, or to her own calendars. */
export const hoursCalls: Stale = [getAvailability, listOwnCalendars, listAlerts, getAcademyStatus, ...appointmentCalls];

/** After a support or upgrade request is sent, answered or withdrawn. */
export const requestCalls: Stale = [listRequests, getRequest, listOwnRequests, getToday, ...mailCalls];

/** After the coach has replied in a conversation, or changed whether it waits. */
export const threadCalls: Stale = [listThreads, listCustomerThreads, getThread, getToday, ...mailCalls];

/** After a change to payment providers, products or orders. */
export const salesCalls: Stale = [
  getSalesSettings,
  listWaitingOrders,
  listSetAsideOrders,
  listPaymentEvents,
  getAcademyStatus,
];

/** After a change to a customer's account, membership or progress. Requests, topics and orders show her too. */
export const customerCalls: Stale = [
  listActiveCustomers,
  listCompletedCustomers,
  getCustomer,
  getCustomerPage,
  listOpenings,
  listPackageChoices,
  listGroups,
  listCustomerBonus,
  listFinishesOfCustomer,
  getOverview,
  getSchedule,
  ...appointmentCalls,
  ...requestCalls,
  ...threadCalls,
  ...salesCalls,
];

/** After editing an account, which may be the administrator's own. */
export const accountCalls: Stale = [refresh, getHome, listUpgradesIn, ...securityCalls, ...customerCalls];

/** After saving settings. They hold links and texts, and also decide who has access and who needs codes. */
export const settingsCalls: Stale = [getSettings, getSite, listReminders, ...accountCalls];
