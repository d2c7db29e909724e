import { addDays, dayOf } from '../../../../common/days';
import type { NeedKind, RowName } from '../../../../contracts/office/needs';
import type { Db } from '../../../platform/db/schema';

type RowKey = Pick<RowName, 'id' | 'key'>;

/** A key begins with its row's kind. */
export const isOfKinds = (key: string, kinds: readonly NeedKind[]): boolean =>
  kinds.some((kind) => key === kind || key.startsWith(`${kind}:`));

export async function putOff(db: Db, rows: RowKey[], days: number, now: number): Promise<void> {
  const today = dayOf(now);
  const until = { shown_again_on: addDays(today, days) };
  await db.deleteFrom('put_off_needs').where('shown_again_on', '<=', today).execute();
  // PostgreSQL refuses to update one row twice in a statement.
  const distinct = new Map(rows.map(({ id, key }) => [`${id} ${key}`, { user_id: id, key, ...until }]));
  if (distinct.size === 0) return;
  await db
    .insertInto('put_off_needs')
    .values([...distinct.values()])
    .onConflict((conflict) => conflict.columns(['user_id', 'key']).doUpdateSet(until))
    .execute();
}

export async function bringBack(db: Db, rows: RowKey[]): Promise<void> {
  for (const { id, key } of rows)
    await db.deleteFrom('put_off_needs').where('user_id', '=', id).where('key', '=', key).execute();
}

export async function bringBackKinds(db: Db, kinds: readonly NeedKind[]): Promise<void> {
  await db
    .deleteFrom('put_off_needs')
    .where((eb) => eb.or(kinds.flatMap((kind) => [eb('key', '=', kind), eb('key', 'like', `${kind}:%`)])))
    .execute();
}
