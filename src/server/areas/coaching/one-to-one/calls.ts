import type { PackageDetails } from '../../../../contracts/content/content';
import type { OneToOneCall } from '../../../../contracts/coaching/one-to-one';
import { isEndingSoon } from '../../../../contracts/membership/term';
import { HOUR, isoTime } from '../../../platform/clock';
import type { Db, Row } from '../../../platform/db/schema';
import { isAdministrator } from '../../../platform/roles';
import { packageById, type Catalog } from '../../content/catalog/catalog';
import { readProgressSummaries } from '../../learning/progress/summaries';
import type { Access, Membership } from '../../membership/access';
import { memberIn, type Member } from '../../membership/members';
import { meetingUrlOf, readBookingTerms, type BookingTerms } from '../booking/availability';

type Recorded = Pick<Row<'one_to_one_calls'>, 'id' | 'starts_at' | 'held' | 'enrolment_id'> & { undated?: number };
export type Plan = Pick<PackageDetails, 'oneToOnePlan' | 'moduleCount'>;
type Standing = { callsEarned: number } & Pick<Access, 'term' | 'enrolmentId'>;

export function slotAt({ oneToOnePlan, moduleCount }: Plan, index: number) {
  const planned = oneToOnePlan[index] ?? Infinity;
  // The plan may name a module that the package does not have. Such a call is due at the end.
  const afterModule = planned <= moduleCount ? planned : undefined;
  return { number: index + 1, afterModule, extra: index >= oneToOnePlan.length };
}

export const isDue = (index: number, { callsEarned, term }: Standing): boolean =>
  index < callsEarned || term.daysLeft < 0 || isEndingSoon(term);

/**
 * Recorded calls fill her package's in order of time. An open one is due after its module,
 * and in any case once the term is about to end, so that none that she has paid for is forgotten.
 * A call that is still booked from another term is listed as an extra, and uses up none of this term's.
 */
export function lineUpCalls(plan: Plan, recorded: Recorded[], standing: Standing): OneToOneCall[] {
  const { enrolmentId } = standing;
  const inOrder = recorded.toSorted((a, b) => a.starts_at - b.starts_at);
  const own = inOrder.filter((call) => call.enrolment_id === enrolmentId);
  const leftOver = inOrder.filter((call) => call.enrolment_id !== enrolmentId && !call.held);
  const unused = Array<undefined>(Math.max(0, plan.oneToOnePlan.length - own.length)).fill(undefined);

  return [...own, ...unused, ...leftOver].map((call, index) => {
    const slot = slotAt(plan, index);
    if (call?.undated) return { ...slot, state: 'held', id: call.id };
    if (call) return { ...slot, state: call.held ? 'held' : 'booked', id: call.id, startsAt: isoTime(call.starts_at) };
    return { ...slot, state: isDue(index, standing) ? 'due' : 'later' };
  });
}

/** A call whose term is no longer known counts for the first programme that she had. */
const programmeOf = (call: Pick<Recorded, 'enrolment_id'>, enrolments: Membership['enrolments']) =>
  (enrolments.find(({ id }) => id === call.enrolment_id) ?? enrolments[0])?.programme_id;

export const inProgrammeOf = (member: Member, call: Recorded): Member =>
  memberIn(member, programmeOf(call, member.enrolments));

/** Leaves out the calls of her other programmes. */
export const callsIn = <Call extends Pick<Recorded, 'enrolment_id'>>(
  calls: Call[],
  enrolments: Membership['enrolments'],
  programmeId: number,
): Call[] => calls.filter((call) => programmeOf(call, enrolments) === programmeId);

type Detailed = Pick<Row<'one_to_one_calls'>, 'starts_at' | 'minutes' | 'held' | 'topic' | 'confirmed_at'>;

export function detailsOf(call: Detailed, terms: BookingTerms): Partial<OneToOneCall> {
  const topic = call.topic || undefined;
  if (call.held) return { topic };
  return {
    topic,
    minutes: call.minutes,
    meetingUrl: meetingUrlOf(call, terms) || undefined,
    changeableUntil: call.confirmed_at === null ? undefined : isoTime(call.starts_at - terms.changeHours * HOUR),
  };
}

export async function readOneToOneCalls(db: Db, catalog: Catalog, user: Member): Promise<OneToOneCall[]> {
  const recorded = await db.selectFrom('one_to_one_calls').selectAll().where('user_id', '=', user.id).execute();
  const { callsEarned } = (await readProgressSummaries(db, catalog, [user]))(user);
  const calls = lineUpCalls(
    packageById(catalog, user.packageId).details,
    callsIn(recorded, user.enrolments, user.programmeId),
    {
      callsEarned,
      term: user.term,
      enrolmentId: user.enrolmentId,
    },
  );
  if (recorded.length === 0) return calls;
  const terms = await readBookingTerms(db);
  return calls.map((call) => {
    const stored = recorded.find(({ id }) => id === call.id);
    return stored ? { ...call, ...detailsOf(stored, terms) } : call;
  });
}

/** As she herself gets them: with no link while she has no access. */
export async function readOwnOneToOneCalls(db: Db, catalog: Catalog, user: Member): Promise<OneToOneCall[]> {
  if (isAdministrator(user)) return [];
  const calls = await readOneToOneCalls(db, catalog, user);
  return user.barrier ? calls.map((call) => ({ ...call, meetingUrl: undefined })) : calls;
}

export async function readEarlierCalls(db: Db, { id, enrolmentId, enrolments, programmeId }: Member) {
  const held = await db
    .selectFrom('one_to_one_calls')
    .selectAll()
    .where((eb) => eb.and({ user_id: id, held: 1 }))
    .orderBy('starts_at')
    .execute();
  return callsIn(held, enrolments, programmeId)
    .filter((call) => call.enrolment_id !== enrolmentId)
    .map((call) => ({ id: call.id, startsAt: isoTime(call.starts_at), undated: call.undated === 1 || undefined }));
}
