import { addDays, dayOf } from '../../../../common/days';
import type { CallsAtHome, GroupCall } from '../../../../contracts/coaching/group-calls';
import type { Settings } from '../../../../contracts/site/settings';
import type { Db } from '../../../platform/db/schema';
import type { Catalog } from '../../content/catalog/catalog';
import { hasAddressedRecording } from '../../learning/recordings/access';
import type { Member } from '../../membership/members';
import { ownPlansAmong } from './attendance';
import { readCallPlans } from './plan';
import { timeAt } from '../../../platform/wall-clock';
import { byStart, earliestCall, isPlanOf, nextCall, upcomingCalls, type CallPlan } from './schedule';

const takesTopics = (call: GroupCall) => call.takesTopics;

function nextOf(plans: CallPlan[], now: number): CallsAtHome | undefined {
  const { call, cancelled } = earliestCall(plans, now);
  if (!call) return cancelled.length > 0 ? { cancelled } : undefined;
  const itsPlan = plans.filter((plan) => isPlanOf(plan, call.week));
  return { next: call, cancelled, topicCall: call.takesTopics ? call : earliestCall(itsPlan, now, takesTopics).call };
}

/** Until the end of this weekday in the next week. A call of the week after that may have been moved forward. */
function weekOfCalls(plans: CallPlan[], now: number): GroupCall[] | undefined {
  const end = timeAt({ date: addDays(dayOf(now), 8), time: '00:00' });
  const calls = plans
    .flatMap((plan) => upcomingCalls(plan, now, 2))
    .filter(({ startsAt }) => Date.parse(startsAt) < end);
  return calls.length > 0 ? calls.sort(byStart) : undefined;
}

/** What the home page says about group calls. The weekly call's link, and its text with any passcode, are personal. */
export async function readCallsAtHome(
  db: Db,
  member: Member,
  { catalog, texts }: { catalog: Catalog; texts: Pick<Settings, 'meetingUrl' | 'groupCallText'> },
  now: number,
) {
  const plans = await readCallPlans(db);
  const [weekly] = plans;
  const own = ownPlansAmong(plans, catalog, member);
  const hasWeekly = own.includes(weekly);
  const { call, cancelled } = nextCall(weekly, now);
  const topicCall = call.takesTopics ? call : nextCall(weekly, now, takesTopics).call;
  return {
    meetingUrl: hasWeekly ? texts.meetingUrl : '',
    groupCallText: hasWeekly ? texts.groupCallText : '',
    callRule: weekly.rule,
    nextCall: call,
    cancelledCalls: cancelled,
    topicCall,
    ownCalls: hasWeekly && own.length === 1 ? { next: call, cancelled, topicCall } : nextOf(own, now),
    weekOfCalls: weekOfCalls(own, now),
    hasRecordings: hasWeekly || (await hasAddressedRecording(db, member)),
  };
}
