import type { ICalEventData } from 'ical-generator';
import { dayOf } from '../../../../common/days';
import { formatAppointment } from '../../../../common/german';
import type { GroupCall } from '../../../../contracts/coaching/group-calls';
import { routes } from '../../../../common/paths';
import { DAY } from '../../../platform/clock';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { packageById, readCatalog } from '../../content/catalog/catalog';
import type { Access } from '../../membership/access';
import { accessesOf } from '../../membership/audience';
import type { Member } from '../../membership/members';
import { placeOfLink } from '../../messaging/calendar-file';
import { readSettings } from '../../site/settings/settings';
import { meetingUrlOf, readBookingTerms } from '../booking/availability';
import { entryOf } from '../booking/entry';
import { admissionsTo, readOwnPlans } from './attendance';
import { WEEKS_AHEAD, WEEKS_BACK } from './plan';
import { callsAround, sequenceOf, type CallPlan } from './schedule';

export async function eventsOf({ db, clock, config }: Services, user: Member): Promise<ICalEventData[]> {
  const open = accessesOf(user).filter(({ barrier }) => !barrier);
  if (open.length === 0) return [];
  const { ICalEventStatus } = await import('ical-generator');
  const { academyName, meetingUrl, accessOnlyInTerm } = await readSettings(db);
  const now = clock();
  const { hostname } = new URL(config.baseUrl);
  const catalog = await readCatalog(db);

  function lastsUntil({ packageId, term }: Access, { startsAt }: GroupCall): boolean {
    const { accessEndsWithTerm = accessOnlyInTerm } = packageById(catalog, packageId).details;
    return !(accessEndsWithTerm || term.accessEndsOn) || dayOf(startsAt) <= term.end;
  }

  const entriesOf = (plan: CallPlan) =>
    callsAround(plan, now, { back: WEEKS_BACK, ahead: WEEKS_AHEAD })
      .filter(
        (call) => isAdministrator(user) || admissionsTo(catalog, plan, user).some((each) => lastsUntil(each, call)),
      )
      .map(({ week, state, startsAt, endsAt, topicsDueAt, series }) => {
        const link = series?.link ?? meetingUrl;
        return {
          id: `group-call-${week}@${hostname}`,
          sequence: sequenceOf(plan, week),
          start: new Date(startsAt),
          end: new Date(endsAt),
          summary: `${state === 'cancelled' ? 'Fällt aus: ' : ''}${series?.title ?? 'Gruppencall'} · ${academyName}`,
          status: state === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
          description: `Themenwünsche bis ${formatAppointment(topicsDueAt)} (Berliner Zeit): ${config.baseUrl}${routes.groupCalls}`,
          ...placeOfLink(link),
        };
      });
  const groupCalls = (await readOwnPlans(db, user)).flatMap(entriesOf);

  const oneToOneCalls = await db
    .selectFrom('one_to_one_calls')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['one_to_one_calls.id', 'starts_at', 'minutes', 'sequence', 'confirmed_at', 'firstname', 'enrolment_id'])
    .where('starts_at', '>', now - WEEKS_BACK * 7 * DAY)
    .where('undated', '=', 0)
    .$if(!isAdministrator(user), (query) => query.where('user_id', '=', user.id))
    .execute();
  const closedEnrolments = user.enrolments.filter(
    ({ programme_id }) => !isAdministrator(user) && !open.some(({ programmeId }) => programmeId === programme_id),
  );
  const shown = oneToOneCalls.filter(({ enrolment_id }) => !closedEnrolments.some(({ id }) => id === enrolment_id));
  const terms = await readBookingTerms(db);
  const appointments = shown.map((call) => {
    const { start, end, link, ...entry } = entryOf(call, {
      baseUrl: config.baseUrl,
      academyName,
      meetingUrl: meetingUrlOf(call, terms),
      firstname: isAdministrator(user) ? call.firstname : undefined,
    });
    return { ...entry, start: new Date(start), end: new Date(end), ...placeOfLink(link) };
  });

  return [...groupCalls, ...appointments].map((event) => ({ ...event, stamp: new Date(now) }));
}
