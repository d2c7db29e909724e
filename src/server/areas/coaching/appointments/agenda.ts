import { daysBetween } from '../../../../common/days';
import { mondayOf, weekOf } from '../../../../common/weeks';
import type { Appointment } from '../../../../contracts/coaching/appointments';
import { DAY, isoTime, MINUTE } from '../../../platform/clock';
import type { User } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { timeAt } from '../../../platform/wall-clock';
import { personColumns, referTo } from '../../learning/course/person';
import { readSettings } from '../../site/settings/settings';
import { readBookingTerms } from '../booking/availability';
import { readCallPlans, WEEKS_BACK } from '../group-calls/plan';
import { callOfWeek, callsAround, mondayIn } from '../group-calls/schedule';
import { readTopics } from '../group-calls/topics';
import { detailsOf } from '../one-to-one/calls';

/** From the first day up to the second, which is not included. */
type Days = [string, string];

const startOf = (date: string) => timeAt({ date, time: '00:00' });

async function readOneToOnes({ db }: Services, [first, end]: Days): Promise<Appointment[]> {
  const terms = await readBookingTerms(db);
  const rows = await db
    .selectFrom('one_to_one_calls as call')
    .innerJoin('users', 'users.id', 'call.user_id')
    .leftJoin('enrolments', 'enrolments.id', 'call.enrolment_id')
    .select(personColumns)
    .select(['call.id as callId', 'call.starts_at', 'call.minutes', 'call.held', 'call.topic', 'call.confirmed_at'])
    .select('enrolments.programme_id')
    .where('call.starts_at', '>=', startOf(first))
    .where('call.starts_at', '<', startOf(end))
    .where('call.undated', '=', 0)
    .orderBy('call.id')
    .execute();
  return rows.map((row) => {
    const { topic, meetingUrl, changeableUntil } = detailsOf(row, terms);
    return {
      startsAt: isoTime(row.starts_at),
      endsAt: isoTime(row.starts_at + row.minutes * MINUTE),
      meetingUrl,
      oneToOne: {
        id: row.callId,
        customer: referTo(row),
        programmeId: row.programme_id ?? undefined,
        held: row.held === 1,
        topic,
        changeableUntil,
      },
    };
  });
}

async function readGroupCalls({ db, clock }: Services, reader: User, [first, end]: Days): Promise<Appointment[]> {
  const now = clock();
  const [from, until] = [isoTime(startOf(first)), isoTime(startOf(end))];
  // A call may have been moved into the week before or after its own.
  const weeks = { back: 1, ahead: Math.ceil(daysBetween(mondayOf(first), end) / 7) };
  // Of earlier weeks, today's rule does not tell when the call was.
  const ruledSince = weekOf(now - WEEKS_BACK * 7 * DAY);
  const calls = (await readCallPlans(db)).flatMap((plan) =>
    callsAround(plan, startOf(first), weeks)
      .filter(({ startsAt }) => startsAt >= from && startsAt < until)
      .filter(({ week }) => plan.series !== undefined || plan.pinned.has(week) || week >= ruledSince)
      .map(({ week }) => callOfWeek(plan, week, now)),
  );
  const [earliestWeek] = calls.map(({ week }) => mondayIn(week)).sort();
  if (!earliestWeek) return [];
  const topics = await readTopics(db, reader, earliestWeek);
  const { meetingUrl } = await readSettings(db);
  return calls.map((call) => ({
    startsAt: call.startsAt,
    endsAt: call.endsAt,
    meetingUrl: (call.series?.link ?? meetingUrl) || undefined,
    group: { ...call, topics: topics.get(call.week) ?? [] },
  }));
}

export async function readAppointments(services: Services, reader: User, ...days: Days): Promise<Appointment[]> {
  const all = [...(await readOneToOnes(services, days)), ...(await readGroupCalls(services, reader, days))];
  return all.sort((a, b) => a.startsAt.localeCompare(b.startsAt));
}
