import type { Audience } from '../../../../contracts/membership/audience';
import type { Db, Row } from '../../../platform/db/schema';

/** Who has a bonus module. */
export interface Bonus {
  audience: Audience;
  /** The customers who were given it one by one. They come with the catalog, so that a session needs no query for them. */
  userIds: ReadonlySet<number>;
}

/** Returns a lookup that gives undefined for a module that is no bonus. */
export async function loadBonuses(db: Db) {
  const gifts = await db.selectFrom('bonus_gifts').select(['user_id', 'module_id']).execute();
  return ({ id, bonus_audience }: Pick<Row<'modules'>, 'id' | 'bonus_audience'>): Bonus | undefined =>
    bonus_audience === null
      ? undefined
      : {
          audience: JSON.parse(bonus_audience) as Audience,
          userIds: new Set(gifts.filter(({ module_id }) => module_id === id).map(({ user_id }) => user_id)),
        };
}

export const isBonus = <Module extends { bonus?: Bonus }>(module: Module): module is Module & { bonus: Bonus } =>
  module.bonus !== undefined;
