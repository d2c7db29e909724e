import { dayOf } from '../../../../common/days';
import { groupBy } from '../../../../common/group-by';
import type { GroupCall } from '../../../../contracts/coaching/group-calls';
import { needKinds, type Need, type Today } from '../../../../contracts/office/needs';
import type { Db } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import type { Catalog, CatalogPackage } from '../../content/catalog/catalog';
import { addressOfUser, referTo } from '../../learning/course/person';
import { readCallPlans } from '../../coaching/group-calls/plan';
import { earliestCall, nextCall } from '../../coaching/group-calls/schedule';
import { outlineOf, playableIds } from '../../learning/progress/outline';
import { allRequests, isPending, readRequests } from '../../coaching/requests/requests';
import { memberIn, readMembers, readRules } from '../../membership/members';
import { nameOfProgramme, programmeMark } from '../../membership/names';
import { readSettings } from '../../site/settings/settings';
import { isAboutPerson, needOfRequest, type NeedDraft } from './needs';
import { countByModule } from './standing';
import { surveyCustomers, type OwnedNeed } from './survey';
import { readThreadNeeds } from './thread-needs';

const MOST_NEEDS = 100;

/** Whoever has waited longest for an answer comes first, whatever she has asked. */
const rankOf = ({ kind }: NeedDraft) => needKinds.indexOf(kind === 'upgrade' ? 'support' : kind);

function keyOf({ need, programmeId }: OwnedNeed): string {
  const { kind, occasion } = need;
  if (occasion === undefined) return kind;
  return `${kind}:${occasion}${programmeId && !isAboutPerson(need) ? programmeMark(programmeId) : ''}`;
}

const nameIfSeveral = (catalog: Catalog, programmeId: number | undefined) =>
  programmeId && catalog.programmes.length > 1 ? nameOfProgramme(catalog, programmeId) : undefined;

const isInUse = ({ programmes }: Catalog, { details }: CatalogPackage) =>
  !details.archived && programmes.some(({ id, archived }) => id === details.programmeId && !archived);

const countOverdue = (rows: OwnedNeed[]) => rows.filter(({ need }) => need.overdue).length;

async function readNextCalls(db: Db, now: number): Promise<Pick<Today, 'nextCall' | 'soonerCall'>> {
  async function withTopics(call: GroupCall) {
    const topics = await db.selectFrom('group_call_topics').select('id').where('week', '=', call.week).execute();
    return { ...call, topics: topics.length, meetingUrl: call.series?.link ?? (await readSettings(db)).meetingUrl };
  }
  const plans = await readCallPlans(db);
  const { call: earliest } = earliestCall(plans, now);
  return {
    nextCall: await withTopics(nextCall(plans[0], now).call),
    soonerCall: earliest?.series && (await withTopics(earliest)),
  };
}

const contentOf = (
  catalog: Catalog,
  { details: { id, programmeId, name, active }, modules }: CatalogPackage,
): Today['packages'][number] => ({
  id,
  name,
  programmeName: nameIfSeveral(catalog, programmeId),
  active,
  modules: modules.length,
  emptyModules: outlineOf(modules).filter(({ videoIds }) => videoIds.length === 0).length,
  videos: playableIds(modules).length,
  hasOtherLessons: modules.some(({ videos }) => videos.some(({ kind }) => kind !== 'video')) || undefined,
});

/** Sorts only as many kinds as it takes to fill the list. */
function mostPressing(rows: OwnedNeed[]): OwnedNeed[] {
  const byRank = groupBy(rows, ({ need }) => rankOf(need));
  let first: OwnedNeed[] = [];
  for (let rank = 0; rank < needKinds.length && first.length < MOST_NEEDS; rank += 1)
    first = first.concat(byRank.get(rank)?.sort((a, b) => a.need.order - b.need.order) ?? []);
  return first.slice(0, MOST_NEEDS);
}

/** Leaves out a customer who was erased since her need was found. */
async function presentNeeds(db: Db, rows: OwnedNeed[], now: number): Promise<Need[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ userId }) => userId);
  const users = await db.selectFrom('users').selectAll().where('id', 'in', ids).execute();
  const rules = await readRules(db, now);
  const members = await readMembers(db, users, rules);
  return rows.flatMap((row) => {
    const { need } = row;
    const member = members.find(({ id }) => id === row.userId);
    if (!member) return [];
    const user = memberIn(member, row.programmeId);
    const { programmeId, term, password_hash } = user;
    const customer = {
      ...referTo(user),
      invited: password_hash === null,
      programmeId,
      term,
      address: addressOfUser(user),
    };
    const programmeName = nameIfSeveral(rules.catalog, row.programmeId && programmeId);
    return { ...need, programmeName, key: keyOf(row), reason: need.reason(user), customer };
  });
}

export async function readToday(db: Db, now: number): Promise<Today> {
  const { catalog, needs: all, summaries } = await surveyCustomers(db, now);
  for (const request of await readRequests(db, allRequests(db).where(isPending), now))
    all.push({ need: needOfRequest(request, now), userId: request.from.id });

  all.push(...(await readThreadNeeds(db, now)));
  const putOff = await db.selectFrom('put_off_needs').selectAll().where('shown_again_on', '>', dayOf(now)).execute();
  const hidden = groupBy(putOff, ({ user_id }) => user_id);
  const shown = all.filter((row) => !hidden.get(row.userId)?.some(({ key }) => key === keyOf(row)));
  const standings = catalog.programmes.map(({ id, name }) => ({
    programmeId: id,
    programmeName: name,
    ...countByModule(catalog, summaries.get(id) ?? [], id),
  }));

  return {
    needs: await presentNeeds(db, mostPressing(shown), now),
    total: shown.length,
    putOff: all.length - shown.length,
    putOffOverdue: countOverdue(all) - countOverdue(shown),
    standing: found(standings.toSorted((a, b) => a.programmeId - b.programmeId)[0]),
    standings:
      standings.length > 1 ? standings.filter(({ programmeId }) => summaries.get(programmeId)?.length) : undefined,
    ...(await readNextCalls(db, now)),
    packages: catalog.packages.filter((pack) => isInUse(catalog, pack)).map((pack) => contentOf(catalog, pack)),
  };
}
