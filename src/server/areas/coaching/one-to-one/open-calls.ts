import { groupBy } from '../../../../common/group-by';
import type { OneToOneCall } from '../../../../contracts/coaching/one-to-one';
import type { Db } from '../../../platform/db/schema';
import type { ProgressSummary } from '../../learning/progress/progress';
import type { Access, Membership } from '../../membership/access';
import { callsIn, isDue, lineUpCalls, slotAt, type Plan } from './calls';

/**
 * Returns a lookup for a customer's first booked call or, with none, her first due one. Most customers have none booked,
 * and for them it is enough to count the calls that were held. `office-today.test.ts` compares it with `lineUpCalls`.
 */
export async function readOpenCalls(db: Db) {
  const calls = db.selectFrom('one_to_one_calls');
  const withBooking = calls.select('user_id').where('held', '=', 0);
  const recordedByUser = groupBy(
    await calls.selectAll().where('user_id', 'in', withBooking).execute(),
    (call) => call.user_id,
  );
  const counts = await calls
    .select((eb) => ['enrolment_id', eb.fn.countAll<number>().as('count')])
    .groupBy('enrolment_id')
    .execute();
  const usedByEnrolment = new Map(counts.map(({ enrolment_id, count }) => [enrolment_id, count]));

  return (
    { id, enrolments }: { id: number } & Pick<Membership, 'enrolments'>,
    plan: Plan,
    { term, enrolmentId, programmeId }: Access,
    { callsEarned }: ProgressSummary,
  ): OneToOneCall | undefined => {
    const standing = { callsEarned, term, enrolmentId };
    const recorded = recordedByUser.get(id);
    if (recorded) {
      const all = lineUpCalls(plan, callsIn(recorded, enrolments, programmeId), standing);
      return all.find(({ state }) => state === 'booked') ?? all.find(({ state }) => state === 'due');
    }
    const index = usedByEnrolment.get(enrolmentId) ?? 0;
    if (index >= plan.oneToOnePlan.length || !isDue(index, standing)) return undefined;
    return Object.assign(slotAt(plan, index), { state: 'due' as const });
  };
}
