import { found } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { readCatalog } from '../content/catalog/catalog';
import { readMember } from '../membership/members';
import type { MailChecks } from '../messaging/claims';
import { findPlanOf, readPlanOf } from './group-calls/plan';
import { callOfWeek } from './group-calls/schedule';
import { isModuleStillNews, type ModuleOpened } from './reminders/module-mails';
import { stillStands, subjectOf, type Announced } from './mailings/announcements';
import { isConcerned, isRecipient, type Recipients } from './mailings/recipients';
import { isUnsubscribedFrom } from './mailings/unsubscribing';
import { isReminderStillDue } from './reminders/reminders';
import { allRequests } from './requests/requests';

declare module '../messaging/claims' {
  interface MailClaims {
    /** A mail to one customer or to a list has no `audience`, and goes whatever has become of her access. */
    mailing: { audience?: Recipients; announced?: Announced };
    /** This module is open for her, and she has not finished it. */
    'module-opened': ModuleOpened;
    /** This request waits for the coach. */
    request: { id: number };
    /** This topic is wished for a call that is still to come. */
    topic: { id: number };
  }
}

export function coachingMailChecks(services: Services): MailChecks {
  const { db, clock } = services;
  return {
    reminder: (_, { mail }) => isReminderStillDue(services, mail),

    'module-opened': async (claim, { user }) =>
      isModuleStillNews(db, await readMember(db, found(user), clock()), claim),

    async mailing({ audience, announced }, { mail, user }) {
      if (await isUnsubscribedFrom(db, mail)) return false;
      const plan = announced && (await findPlanOf(db, subjectOf(announced)));
      if (announced && !(plan && stillStands(plan, announced, clock()))) return false;
      if (!audience) return true;
      const member = await readMember(db, found(user), clock());
      return isRecipient(member, audience) && (!plan || isConcerned(await readCatalog(db), plan, member));
    },

    async request({ id }) {
      const request = await allRequests(db).select('status').where('id', '=', id).executeTakeFirst();
      return request?.status === 'open';
    },

    async topic({ id }) {
      const topic = await db.selectFrom('group_call_topics').select('week').where('id', '=', id).executeTakeFirst();
      if (!topic) return false;
      return Date.parse(callOfWeek(await readPlanOf(db, topic.week), topic.week, clock()).endsAt) > clock();
    },
  };
}
