import { formatCallDay, formatCallTime } from '../../../../common/german';
import type { GroupCall } from '../../../../contracts/coaching/group-calls';
import { dayOf } from '../../../../common/days';
import { HOUR } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';
import { isAdministrator } from '../../../platform/roles';
import { readCatalog } from '../../content/catalog/catalog';
import { isUnderWay } from '../../membership/activity';
import type { Member } from '../../membership/members';
import { admissionsTo } from '../group-calls/attendance';
import { readCallPlans } from '../group-calls/plan';
import { findNextCall } from '../group-calls/schedule';
import type { Reminder } from './due';

const CALL_NOTICE = 3 * HOUR;

const occasionOf = ({ startsAt, series }: GroupCall) => `call:${startsAt}${series ? `:${series.id}` : ''}`;

/** Returns a function that gives a customer's reminders of the calls that are about to begin. */
export async function callReminderFinder(db: Db, now: number): Promise<(user: Member) => Reminder[]> {
  const catalog = await readCatalog(db);
  const soon = (await readCallPlans(db)).flatMap((plan) => {
    const { call } = findNextCall(plan, now, ({ startsAt }) => Date.parse(startsAt) > now);
    return call && Date.parse(call.startsAt) - now <= CALL_NOTICE ? { plan, call } : [];
  });
  const today = dayOf(now);
  return (user) =>
    soon
      .filter(
        ({ plan }) =>
          !isAdministrator(user) && admissionsTo(catalog, plan, user).some((each) => isUnderWay(each, today)),
      )
      .map(({ call }) => ({ kind: 'call', occasion: occasionOf(call), call }));
}

/** The wording, values and link of a call's reminder. */
export function callReminderParts({ startsAt, series }: GroupCall, meetingUrl: string) {
  const url = series?.link ?? meetingUrl;
  return {
    name: series ? 'eventReminder' : 'callReminder',
    values: { tag: formatCallDay(startsAt), uhrzeit: formatCallTime(startsAt), titel: series?.title ?? '' },
    button: url ? { label: 'Teilnehmen', url } : undefined,
  } as const;
}
