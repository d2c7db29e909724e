import { pictureNamesIn } from '../../../../common/formatted-text/addresses';
import { DAY } from '../../../platform/clock';
import { revise } from '../../../platform/db/revisions';
import type { Db } from '../../../platform/db/schema';
import { imageTask } from '../../../platform/heavy/image-task';
import { inSubprocess } from '../../../platform/heavy/subprocess';
import { randomName } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { PICTURE_FOLDER } from '../../../platform/storage/folders';
import { removeLater, removeOnFailure } from '../../../platform/storage/removal';
import type convert from './picture.subprocess';

/** An unsaved text on the coach's device may name a picture that the server finds in no text. */
const UNUSED_KEPT_FOR = 30 * DAY;

const toPicture = inSubprocess<typeof convert>(imageTask(new URL('./picture.subprocess.ts', import.meta.url), 'image'));

export const pictureKey = (name: string) => `${PICTURE_FOLDER}/${name}.webp`;

/** Stores the image `file`, and returns the name by which a text shows it. */
export async function storePicture({ db, storage }: Services, file: string): Promise<string> {
  const { content, width, height } = await toPicture(file);
  const name = `${randomName()}-${width}x${height}`;
  await storage.write(pictureKey(name), content);
  await removeOnFailure(storage, pictureKey(name), () =>
    db.transaction().execute((trx) => trx.insertInto('pictures').values({ name }).execute()),
  );
  return name;
}

/** Each stored picture, with one text that shows it. Only the texts know that, so copies and the bin need no upkeep. */
export async function readPictures(db: Db) {
  const pictures = await db.selectFrom('pictures').selectAll().execute();
  const uses = new Map<string, { title: string; isInBin: boolean }>();
  const sources = [
    db.selectFrom('kept_files').select(['name', 'contents as text']),
    db.selectFrom('modules').select(['name', 'introduction as text']),
    db.selectFrom('videos').select(['name', 'text']),
  ];
  for (const source of pictures.length > 0 ? sources : [])
    for (const { name: title, text } of await source.execute())
      for (const name of pictureNamesIn(text)) uses.set(name, { title, isInBin: source === sources[0] });
  return pictures.map((picture) => ({ ...picture, use: uses.get(picture.name) }));
}

export async function sweepPictures({ db, clock }: Services): Promise<void> {
  const now = clock();
  const isExpired = ({ use, unused_since }: Awaited<ReturnType<typeof readPictures>>[number]) =>
    !use && unused_since !== null && unused_since <= now - UNUSED_KEPT_FOR;

  const pictures = await readPictures(db);
  for (const { name, use, unused_since } of pictures) {
    const since = use ? null : (unused_since ?? now);
    if (since !== unused_since)
      await db.updateTable('pictures').set({ unused_since: since }).where('name', '=', name).execute();
  }
  if (!pictures.some(isExpired)) return;
  // Under the catalog's lock, no text begins to show a picture meanwhile.
  await revise(db, 'catalog', async (trx) => {
    for (const { name } of (await readPictures(trx)).filter(isExpired)) {
      await trx.deleteFrom('pictures').where('name', '=', name).execute();
      await removeLater(trx, pictureKey(name), now);
    }
  });
}
