import { dayOf } from '../../src/common/days';
import { needKinds } from '../../src/contracts/office/needs';
import { readOneToOneCalls } from '../../src/server/areas/coaching/one-to-one/calls';
import { allRequests, isPending, readRequests } from '../../src/server/areas/coaching/requests/requests';
import { readCatalog } from '../../src/server/areas/content/catalog/catalog';
import { readProgressSummaries } from '../../src/server/areas/learning/progress/summaries';
import { readMember } from '../../src/server/areas/membership/members';
import { needOfRequest, needsOfCustomer } from '../../src/server/areas/office/dashboard/needs';
import { countByModule } from '../../src/server/areas/office/dashboard/standing';
import { readEndedSubscriptions } from '../../src/server/areas/sales/subscriptions';
import type { Db } from '../../src/server/platform/db/schema';

const rankOf = ({ kind }) => needKinds.indexOf(kind === 'upgrade' ? 'support' : kind);

/** The coach's dashboard, derived for one customer after the other. In a transaction no cache takes part. */
export const plainToday = (db: Db, now: number) =>
  db.transaction().execute(async (trx) => {
    const catalog = await readCatalog(trx);
    const members = [];
    for (const user of await trx.selectFrom('users').selectAll().orderBy('id').execute())
      members.push(await readMember(trx, user, now));

    const [rows, summaries] = [[], []];
    for (const user of members.filter(({ type, status }) => type === 'regular' && status === 'active')) {
      const progress = (await readProgressSummaries(trx, catalog, [user]))(user);
      const calls = await readOneToOneCalls(trx, catalog, user);
      const open = calls.find(({ state }) => state === 'booked') ?? calls.find(({ state }) => state === 'due');
      // A row of the list has none of a call's details.
      const call = open && {
        ...open,
        minutes: undefined,
        topic: undefined,
        meetingUrl: undefined,
        changeableUntil: undefined,
      };
      const ended = await readEndedSubscriptions(trx, user.id);
      const facts = {
        account: user,
        membership: user,
        enrolments: user.enrolments,
        details: catalog.packages.find(({ details }) => details.id === user.packageId).details,
        progress,
        call,
        ended,
      };
      rows.push(...needsOfCustomer(facts, { now, today: dayOf(now) }).map((need) => ({ need, user })));
      summaries.push(progress);
    }
    for (const request of await readRequests(trx, allRequests(trx).where(isPending), now))
      rows.push({ need: needOfRequest(request, now), user: members.find(({ id }) => id === request.from.id) });

    const all = rows
      .sort((a, b) => rankOf(a.need) - rankOf(b.need) || a.need.order - b.need.order)
      .map(({ need: { kind, occasion, reason, call }, user: { id, term }, user }) => {
        const key = occasion === undefined ? kind : `${kind}:${occasion}`;
        return { kind, key, reason: reason(user), call, customer: { id, term } };
      });
    const putOff = await trx.selectFrom('put_off_needs').selectAll().where('shown_again_on', '>', dayOf(now)).execute();
    const shown = all.filter(
      ({ key, customer }) => !putOff.some((row) => row.user_id === customer.id && row.key === key),
    );
    const today = {
      needs: shown.slice(0, 100),
      total: shown.length,
      putOff: all.length - shown.length,
      standing: countByModule(catalog, summaries, 1),
    };
    return JSON.parse(JSON.stringify(today));
  });
