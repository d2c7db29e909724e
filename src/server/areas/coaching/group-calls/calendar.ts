import type { ICalEventData } from 'ical-generator';
import { dayOf } from '../../../../common/days';
import { formatAppointment } from '../../../../common/german';
import type { GroupCall } from '../../../../contracts/coaching/group-calls';
import { routes } from '../../../../common/paths';
import { DAY, HOUR } from '../../../platform/clock';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import type { Member } from '../../membership/members';
import { readSettings } from '../../site/settings/settings';
import { readCallPlan, WEEKS_AHEAD, WEEKS_BACK } from './plan';
import { callsAround, sequenceOf } from './schedule';

const ONE_TO_ONE_LENGTH = HOUR;

export async function eventsOf({ db, clock, config }: Services, user: Member): Promise<ICalEventData[]> {
  if (user.barrier) return [];
  const { ICalEventStatus } = await import('ical-generator');
  const { academyName, meetingUrl, accessOnlyInTerm } = await readSettings(db);
  const now = clock();
  const { hostname } = new URL(config.baseUrl);
  const isHers = ({ startsAt }: GroupCall) =>
    isAdministrator(user) || !(accessOnlyInTerm || user.term.accessEndsOn) || dayOf(startsAt) <= user.term.end;

  const plan = await readCallPlan(db);
  const groupCalls = callsAround(plan, now, { back: WEEKS_BACK, ahead: WEEKS_AHEAD })
    .filter(isHers)
    .map(({ week, state, startsAt, endsAt, topicsDueAt }) => ({
      id: `group-call-${week}@${hostname}`,
      sequence: sequenceOf(plan, week),
      start: new Date(startsAt),
      end: new Date(endsAt),
      summary: `${state === 'cancelled' ? 'Fällt aus: ' : ''}Gruppencall · ${academyName}`,
      status: state === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      description: `Themenwünsche bis ${formatAppointment(topicsDueAt)} (Berliner Zeit): ${config.baseUrl}${routes.groupCalls}`,
      location: meetingUrl || undefined,
      // ical-generator would escape these characters as if the address were text, which breaks it.
      url: /^[^,;\\]+$/.test(meetingUrl) ? meetingUrl : undefined,
    }));

  const oneToOneCalls = await db
    .selectFrom('one_to_one_calls')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['one_to_one_calls.id', 'starts_at', 'sequence', 'firstname'])
    .where('starts_at', '>', now - WEEKS_BACK * 7 * DAY)
    .where('undated', '=', 0)
    .$if(!isAdministrator(user), (query) => query.where('user_id', '=', user.id))
    .execute();
  const appointments = oneToOneCalls.map(({ id, starts_at, sequence, firstname }) => ({
    id: `one-to-one-call-${id}@${hostname}`,
    sequence,
    start: new Date(starts_at),
    end: new Date(starts_at + ONE_TO_ONE_LENGTH),
    // Only the first name is used, because the feed passes through a calendar provider.
    summary: isAdministrator(user) && firstname ? `1:1-Call mit ${firstname}` : `1:1-Call · ${academyName}`,
  }));

  return [...groupCalls, ...appointments].map((event) => ({ ...event, stamp: new Date(now) }));
}
