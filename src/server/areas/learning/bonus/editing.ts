import type { Audience } from '../../../../contracts/membership/audience';
import type { Db } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';

// Both take the transaction of `editCatalog`.

/** The module keeps its packages and its place, so that `null` puts it back as it was. */
export async function setBonusAudience(trx: Db, moduleId: number, audience: Audience | null): Promise<void> {
  const update = trx.updateTable('modules').set({ bonus_audience: audience && JSON.stringify(audience) });
  found(await update.where('id', '=', moduleId).returning('id').executeTakeFirst());
}

export async function setGift(trx: Db, gift: { user_id: number; module_id: number }, given: boolean, now: number) {
  if (given)
    await trx
      .insertInto('bonus_gifts')
      .values({ ...gift, given_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  else
    await trx
      .deleteFrom('bonus_gifts')
      .where((eb) => eb.and(gift))
      .execute();
}
