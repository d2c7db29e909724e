import type { Services } from '../../../platform/services';
import { readCatalog } from '../../content/catalog/catalog';
import { editCatalog } from '../../content/catalog/editing';
import { readStored, writeStored } from '../../site/settings/store';

/** The main programme allows saving, and the others show how it looks without. */
export async function seedOffline({ db }: Services): Promise<void> {
  if ((await readStored(db, { demoOffline: false })).demoOffline) return;
  await editCatalog(db, async (trx) => {
    const first = Math.min(...(await readCatalog(trx)).programmes.map(({ id }) => id));
    await trx.updateTable('programmes').set({ allows_offline: 1 }).where('id', '=', first).execute();
    await writeStored(trx, { demoOffline: true });
  });
}
