import { formatCallDay } from '../../../../common/german';
import { weekOf } from '../../../../common/weeks';
import {
  cancelCall,
  deleteTopic,
  getSchedule,
  moveCall,
  restoreCall,
  saveCallRule,
  sendTopic,
  type GroupCall,
} from '../../../../contracts/coaching/group-calls';
import { routes } from '../../../../common/paths';
import { DAY } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';
import { found, refuse } from '../../../platform/errors';
import { route, type Caller, type Route } from '../../../platform/http/route';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { timeAt } from '../../../platform/wall-clock';
import { referTo } from '../../learning/course/person';
import { requireSomeAccess } from '../../learning/recordings/access';
import { callingMember } from '../../membership/members';
import { spendMailAllowance } from '../../messaging/allowances';
import { mailWriter } from '../../messaging/compose';
import { queueMails } from '../../messaging/outbox';
import { readOwnPlans } from './attendance';
import {
  cancel,
  changeableCall,
  changeRule,
  editSchedule,
  move,
  pinCall,
  readCallPlan,
  readPlanOf,
  restore,
  WEEKS_AHEAD,
} from './plan';
import { byStart, callOfWeek, isPlanOf, upcomingCalls, type CallPlan } from './schedule';
import { presentSeries } from './series';
import { readTopics } from './topics';

export function groupCallRoutes(services: Services): Route[] {
  const { db, clock, config } = services;

  function change(week: string, apply: (trx: Db, call: GroupCall) => Promise<void>) {
    return editSchedule(db, async (trx) => {
      await apply(trx, changeableCall(await readPlanOf(trx, week), week, clock()));
      return callOfWeek(await readPlanOf(trx, week), week, clock());
    });
  }

  /** Refuses a customer who has access to no programme. */
  async function ownPlans(caller: Caller): Promise<CallPlan[]> {
    const member = await callingMember(services, caller);
    requireSomeAccess(member);
    return readOwnPlans(db, member);
  }

  return [
    route(getSchedule, async ({ caller }) => {
      const plans = await ownPlans(caller);
      const now = clock();
      const topics = await readTopics(db, caller.user, weekOf(now - WEEKS_AHEAD * 7 * DAY));
      const withTopics = (call: GroupCall) => ({ ...call, topics: topics.get(call.week) ?? [] });
      function listsOf(plan: CallPlan) {
        const past = [...topics.keys()]
          .filter((week) => plan.pinned.has(week))
          .map((week) => callOfWeek(plan, week, now))
          .filter(({ endsAt }) => Date.parse(endsAt) <= now);
        return {
          upcoming: upcomingCalls(plan, now, WEEKS_AHEAD).map(withTopics),
          past: past.sort((a, b) => byStart(b, a)).map(withTopics),
        };
      }
      const weekly = plans.find(({ series }) => !series);
      const withheld = isAdministrator(caller.user) ? {} : { audience: undefined };
      return {
        rule: (weekly ?? (await readCallPlan(db))).rule,
        ...(weekly ? listsOf(weekly) : { upcoming: [], past: [] }),
        series: plans
          .filter((plan) => plan !== weekly)
          .map((plan) => ({ ...presentSeries(plan, now), ...listsOf(plan), ...withheld })),
      };
    }),

    route(saveCallRule, ({ input }) =>
      editSchedule(db, async (trx, plan) => {
        const rule = { ...plan.rule, ...input };
        await changeRule(trx, plan, rule, clock());
        return rule;
      }),
    ),

    route(moveCall, ({ params, input }) => change(params.week, (trx, call) => move(trx, call, timeAt(input), clock()))),
    route(cancelCall, ({ params }) => change(params.week, (trx, call) => cancel(trx, call, clock()))),
    route(restoreCall, ({ params }) => change(params.week, (trx, call) => restore(trx, call, clock()))),

    route(sendTopic, async ({ caller, params: { week }, input: { text }, request }) => {
      const { user } = caller;
      found((await ownPlans(caller)).find((plan) => isPlanOf(plan, week)));
      await spendMailAllowance(services, user.id, request);
      return editSchedule(db, async (trx) => {
        const plan = await readPlanOf(trx, week);
        const call = changeableCall(plan, week, clock());
        if (!call.takesTopics) throw refuse('topics-closed');
        await pinCall(trx, plan, call);
        const { id } = await trx
          .insertInto('group_call_topics')
          .values({ user_id: user.id, week, wished_for_week: week, text, created_at: clock() })
          .returning('id')
          .executeTakeFirstOrThrow();
        const mails = (await mailWriter(trx)).toCoach(user, 'topic', {
          values: { tag: formatCallDay(call.startsAt) + (call.series ? ` („${call.series.title}“)` : '') },
          heading: 'Ein neuer Themenwunsch',
          quote: text,
          claim: { kind: 'topic', id },
          button: { label: 'Alle Themen ansehen', url: config.baseUrl + routes.groupCalls },
        });
        await queueMails(trx, mails, clock());
        return { id, text, from: referTo(user) };
      });
    }),

    route(deleteTopic, async ({ caller: { user }, params }) => {
      const own = db
        .deleteFrom('group_call_topics')
        .where('id', '=', params.id)
        .$if(!isAdministrator(user), (query) => query.where('user_id', '=', user.id));
      found(await own.returning('id').executeTakeFirst());
    }),
  ];
}
