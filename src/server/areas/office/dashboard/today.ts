import type { GroupCall } from '../../../../contracts/coaching/group-calls';
import type { Input, Output } from '../../../../contracts/contract';
import { NEEDS_PER_PAGE, type NeedKind, type searchNeeds, type Today } from '../../../../contracts/office/needs';
import type { Db } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import type { Catalog, CatalogPackage } from '../../content/catalog/catalog';
import { readCallPlans } from '../../coaching/group-calls/plan';
import { earliestCall, nextCall } from '../../coaching/group-calls/schedule';
import { outlineOf, playableIds } from '../../learning/progress/outline';
import { readSettings } from '../../site/settings/settings';
import { countByKind, keyOf, nameIfSeveral, presentPage, readNeedRows } from './need-rows';
import { countByModule } from './standing';
import type { OwnedNeed, Survey } from './survey';

const isInUse = ({ programmes }: Catalog, { details }: CatalogPackage) =>
  !details.archived && programmes.some(({ id, archived }) => id === details.programmeId && !archived);

const countOverdue = (rows: OwnedNeed[]) => rows.filter(({ need }) => need.overdue).length;

function scopesOf({ catalog: { programmes, groups }, summaries }: Survey): Today['scopes'] {
  const inUse = programmes.filter(({ id }) => summaries.get(id)?.length);
  return {
    programme: inUse.length > 1 ? inUse : [],
    group: groups.filter(({ programmeId }) => summaries.get(programmeId)?.length),
  };
}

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

export async function readToday(db: Db, now: number, kinds: readonly NeedKind[]): Promise<Today> {
  const { survey, all, shown } = await readNeedRows(db, now, kinds);
  const { catalog, summaries } = survey;
  const standings = catalog.programmes.map(({ id, name }) => ({
    programmeId: id,
    programmeName: name,
    ...countByModule(catalog, summaries.get(id) ?? [], id),
  }));

  return {
    needs: await presentPage(db, catalog, shown, 1, now),
    total: shown.length,
    kinds: countByKind(shown),
    putOff: all.length - shown.length,
    putOffOverdue: countOverdue(all) - countOverdue(shown),
    scopes: scopesOf(survey),
    standing: found(standings.toSorted((a, b) => a.programmeId - b.programmeId)[0]),
    standings:
      standings.length > 1 ? standings.filter(({ programmeId }) => summaries.get(programmeId)?.length) : undefined,
    ...(await readNextCalls(db, now)),
    packages: catalog.packages.filter((pack) => isInUse(catalog, pack)).map((pack) => contentOf(catalog, pack)),
  };
}

export async function readFilteredNeeds(
  db: Db,
  now: number,
  kinds: readonly NeedKind[],
  filter: Input<typeof searchNeeds>,
): Promise<Output<typeof searchNeeds>> {
  const { survey, shown } = await readNeedRows(db, now, kinds, filter);
  const wanted = shown.filter(({ need }) => need.kind === (filter.kind ?? need.kind));
  const page = Math.max(1, Math.min(filter.page ?? 1, Math.ceil(wanted.length / NEEDS_PER_PAGE)));
  return {
    needs: await presentPage(db, survey.catalog, wanted, page, now),
    total: wanted.length,
    kinds: countByKind(shown),
    page,
    rows: wanted.map((row) => ({ id: row.userId, key: keyOf(row), kind: row.need.kind })),
  };
}
