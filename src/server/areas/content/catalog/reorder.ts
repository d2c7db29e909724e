import type { Db } from '../../../platform/db/schema';

/** Puts the `wanted` ids into the places that they hold in `current`. The others stay put; unknown ones are ignored. */
export function reorder(current: number[], wanted: number[]): number[] {
  const known = new Set(current);
  const moving = new Set(wanted.filter((id) => known.has(id)));
  const next = [...moving];
  return current.map((id) => (moving.has(id) ? (next.shift() ?? id) : id));
}

export async function writeOrder(trx: Db, table: 'programmes' | 'modules' | 'videos', ids: number[]): Promise<void> {
  for (const [index, id] of ids.entries()) {
    const position = index + 1;
    await trx.updateTable(table).set({ position }).where('id', '=', id).where('position', '!=', position).execute();
  }
}
