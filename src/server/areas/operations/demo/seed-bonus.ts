import type { Services } from '../../../platform/services';
import { moduleById, readCatalog } from '../../content/catalog/catalog';
import { appendModule, editCatalog } from '../../content/catalog/editing';
import { setBonusAudience } from '../../learning/bonus/editing';
import { sampleDescription } from './sample-words';
import { addFinishedClip } from './seed-content';

const NAME = 'Meditationen für zwischendurch';
const VIDEOS = ['Drei Minuten Stille', 'Abendruhe'];

/** A bonus module, made in that package, for that group. It takes up where an interrupted run stopped. */
export async function seedBonus(services: Services, packageId: number, groupId: number): Promise<void> {
  const { db } = services;
  const id =
    (await readCatalog(db)).bonusModules[0]?.id ??
    (await editCatalog(db, async (trx) => {
      const added = await appendModule(trx, NAME, [packageId]);
      await setBonusAudience(trx, added, { programmes: [], packages: [], groups: [groupId] });
      return added;
    }));
  const module = moduleById(await readCatalog(db), id);
  for (const title of VIDEOS.slice(module.videos.length))
    await addFinishedClip(services, module, title, sampleDescription(NAME));
}
