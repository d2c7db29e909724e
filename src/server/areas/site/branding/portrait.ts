import { imageTask } from '../../../platform/heavy/image-task';
import { inSubprocess } from '../../../platform/heavy/subprocess';
import { randomName } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { removeLater, removeOnFailure } from '../../../platform/storage/removal';
import { editSettings, writeStored } from '../settings/store';
import { portraitKey, readPortraitName } from './coach';
import type convert from './portrait.subprocess';

const toPortrait = inSubprocess<typeof convert>(
  imageTask(new URL('./portrait.subprocess.ts', import.meta.url), 'portrait'),
);

export function replacePortrait({ db, clock }: Services, portraitName: string | null): Promise<void> {
  return editSettings(db, async (trx) => {
    const before = await readPortraitName(trx);
    await writeStored(trx, { portraitName });
    if (before) await removeLater(trx, portraitKey(before), clock());
  });
}

/** Makes the image `file` the coach's portrait, and returns its name. */
export async function storePortrait(services: Services, file: string): Promise<string> {
  const name = `${randomName()}.jpg`;
  await services.storage.write(portraitKey(name), await toPortrait(file));
  await removeOnFailure(services.storage, portraitKey(name), () => replacePortrait(services, name));
  return name;
}
