import { sql } from 'kysely';
import { batchesOf } from '../../../platform/db/batches';
import type { Db } from '../../../platform/db/schema';
import { pacer } from '../../../platform/pace';
import { idsIn, videoIdList } from './facts';
import type { Achievements, Reached } from './standing';

const CUSTOMERS_PER_QUERY = 250;

type Mark = [kind: keyof Reached, programmeId: number, target: number, openedOn: string];
const markList = sql<string | null>`string_agg('["' || kind || '",' || programme_id || ',' || target
  || ',"' || coalesce(opened_on, '') || '"]', ',')`;

function reachedBy(marks: Mark[]): Omit<Achievements, 'done'> {
  const targets = (wanted: keyof Reached) =>
    new Set(marks.flatMap(([kind, , target]) => (kind === wanted ? target : [])));
  return {
    reached: {
      video: targets('video'),
      module: targets('module'),
      passed: targets('passed'),
      call: targets('call'),
      released: targets('released'),
      early: targets('early'),
    },
    openedOn: new Map(marks.flatMap(([, , target, day]) => (day ? [[target, day]] : []))),
  };
}

const NOTHING_REACHED = reachedBy([]);

const reachedIn = (marks: Mark[], programmeId: number) =>
  marks.length === 0 ? NOTHING_REACHED : reachedBy(marks.filter(([, id]) => id === programmeId));

export interface History {
  /** She has watched or completed a video. */
  hasStarted: boolean;
  /** Customers with the same signature have achieved the same. */
  signature: string;
  achievedIn: (programmeId: number) => Achievements;
}

/**
 * Reads the progress of many customers, in batches, so that other requests are answered meanwhile. It is kept as text
 * until it is asked for, which takes a fraction of the memory.
 */
export async function readHistories(db: Db, userIds: number[]): Promise<(userId: number) => History> {
  const rows = new Map<number, Record<'ids' | 'shelved' | 'marks', string | null> & { watched: number | null }>();
  const pace = pacer();
  for (const batch of batchesOf(userIds, CUSTOMERS_PER_QUERY)) {
    const query = db
      .selectFrom('users')
      .select((eb) => [
        'id',
        eb.selectFrom('completions').select(videoIdList).whereRef('user_id', '=', 'users.id').as('ids'),
        eb.selectFrom('shelved_completions').select(videoIdList).whereRef('user_id', '=', 'users.id').as('shelved'),
        eb.selectFrom('reached').select(markList.as('marks')).whereRef('user_id', '=', 'users.id').as('marks'),
        eb.fn
          .coalesce(
            eb.selectFrom('video_viewings').select('video_id').whereRef('user_id', '=', 'users.id').limit(1),
            eb.selectFrom('shelved_viewings').select('video_id').whereRef('user_id', '=', 'users.id').limit(1),
          )
          .as('watched'),
      ])
      .where('id', 'in', batch);
    for (const row of await query.execute()) rows.set(row.id, row);
    await pace();
  }
  return (userId) => {
    const { ids, shelved, marks, watched } = rows.get(userId) ?? {};
    return {
      hasStarted: Boolean(ids ?? shelved ?? watched),
      signature: `${ids}/${shelved}/${marks}`,
      achievedIn: (programmeId) => ({
        // With the videos in the bin, the history also fits the catalog as it was before a deletion.
        done: new Set(idsIn(ids).concat(idsIn(shelved))),
        ...reachedIn(JSON.parse(`[${marks ?? ''}]`) as Mark[], programmeId),
      }),
    };
  };
}
