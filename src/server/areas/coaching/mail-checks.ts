import { found } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { readMember } from '../membership/members';
import type { MailChecks } from '../messaging/claims';
import { readCallPlan } from './group-calls/plan';
import { callOfWeek } from './group-calls/schedule';
import { stillStands, type Announced } from './mailings/announcements';
import { isInAudience, type Audience } from './mailings/audience';
import { isModuleStillNews, type ModuleOpened } from './reminders/module-mails';
import { isReminderStillDue } from './reminders/reminders';
import { allRequests } from './requests/requests';

declare module '../messaging/claims' {
  interface MailClaims {
    /** A mail to one customer has no `audience`, and reaches her whatever has become of her access. */
    mailing: { audience?: Audience; announced?: Announced };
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

    async mailing({ audience, announced }, { user }) {
      if (announced && !stillStands(await readCallPlan(db), announced, clock())) return false;
      return !audience || isInAudience(await readMember(db, found(user), clock()), audience);
    },

    async request({ id }) {
      const request = await allRequests(db).select('status').where('id', '=', id).executeTakeFirst();
      return request?.status === 'open';
    },

    async topic({ id }) {
      const topic = await db.selectFrom('group_call_topics').select('week').where('id', '=', id).executeTakeFirst();
      if (!topic) return false;
      return Date.parse(callOfWeek(await readCallPlan(db), topic.week, clock()).endsAt) > clock();
    },
  };
}
