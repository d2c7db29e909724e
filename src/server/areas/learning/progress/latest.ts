import { sql } from 'kysely';
import { prepared } from '../../../platform/db/prepared';
import type { Db } from '../../../platform/db/schema';
import { memoizePerObject } from '../../../platform/memoize';
import type { Catalog } from '../../content/catalog/catalog';
import type { Member } from '../../membership/members';
import { idsIn, type StoredFacts } from './facts';

// She may take back her latest completion in each programme, whatever she has watched elsewhere since.

const programmesOfVideos = memoizePerObject(
  ({ modules }: Catalog) =>
    new Map(modules.flatMap(({ programmeId, videos }) => videos.map(({ id }) => [id, programmeId]))),
);

const selectLatestFirst = prepared((db, userId: number) =>
  db
    .selectFrom('completions')
    .select(
      sql<string | null>`string_agg(cast(video_id as text), ',' order by completed_at desc, video_id desc)`.as('ids'),
    )
    .where('user_id', '=', userId),
);

export const readLatestFirst = async (db: Db, userId: number): Promise<number[]> =>
  idsIn((await selectLatestFirst(db, userId))[0]?.ids);

/** With one programme, her very latest completion nearly always tells all, which saves `readLatestFirst`. */
export const needsLatestFirst = (catalog: Catalog, user: Member, { latest }: StoredFacts): boolean =>
  latest !== undefined && (user.elsewhere.length > 0 || programmesOfVideos(catalog).get(latest) !== user.programmeId);

type Latest = Pick<StoredFacts, 'latest' | 'latestFirst'>;

const latestFirstOf = ({ latest, latestFirst }: Latest) => latestFirst ?? (latest === undefined ? [] : [latest]);

export function latestIn(catalog: Catalog, facts: Latest, programmeId: number): number | undefined {
  const programmes = programmesOfVideos(catalog);
  return latestFirstOf(facts).find((id) => programmes.get(id) === programmeId);
}

export const withCompletion = (facts: StoredFacts, videoId: number): StoredFacts => ({
  ...facts,
  done: new Set(facts.done).add(videoId),
  latest: videoId,
  latestFirst: [videoId, ...latestFirstOf(facts)],
});
