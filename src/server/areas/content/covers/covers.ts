import { revise } from '../../../platform/db/revisions';
import type { Db } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import { imageTask } from '../../../platform/heavy/image-task';
import { inSubprocess } from '../../../platform/heavy/subprocess';
import { randomName } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { removeLater, removeOnFailure } from '../../../platform/storage/removal';
import type { KeptContents } from '../bin/keep';
import { editCatalog } from '../catalog/editing';
import type convert from './cover.subprocess';
import { coverKey, coverUrl } from './names';

export interface CoverOwner {
  table: 'programmes' | 'modules' | 'videos' | 'welcome_video';
  id: number;
}

const toCover = inSubprocess<typeof convert>(imageTask(new URL('./cover.subprocess.ts', import.meta.url), 'image'));

/** Each use of a cover, with the name of what it belongs to. Copies share theirs, and the bin keeps those of its rows. */
export async function usesOfCovers(db: Db): Promise<{ cover: string; title: string; isInBin?: boolean }[]> {
  const rows: { name: string; cover_name?: string | null; isInBin?: boolean }[] = [];
  for (const table of ['programmes', 'modules', 'videos'] as const)
    rows.push(
      ...(await db.selectFrom(table).select(['name', 'cover_name']).where('cover_name', 'is not', null).execute()),
    );
  for (const row of await db.selectFrom('welcome_video').select('cover_name').execute())
    rows.push({ ...row, name: 'Willkommensvideo' });
  for (const { contents } of await db.selectFrom('kept_files').select('contents').execute()) {
    const { video, module } = JSON.parse(contents) as KeptContents;
    for (const row of [video, module?.row, module?.programme]) if (row) rows.push({ ...row, isInBin: true });
  }
  return rows.flatMap(({ name, cover_name, isInBin }) =>
    cover_name ? { cover: cover_name, title: name, isInBin } : [],
  );
}

async function unusedCovers(db: Db): Promise<string[]> {
  const stored = await db.selectFrom('covers').select('name').execute();
  const used = new Set(stored.length > 0 ? (await usesOfCovers(db)).map(({ cover }) => cover) : []);
  return stored.map(({ name }) => name).filter((name) => !used.has(name));
}

/** Needs the catalog's lock, so that nothing begins to use a cover meanwhile. */
async function dropUnusedCovers(trx: Db, now: number): Promise<void> {
  for (const name of await unusedCovers(trx)) {
    await trx.deleteFrom('covers').where('name', '=', name).execute();
    await removeLater(trx, coverKey(name), now);
  }
}

/** Looks before it locks, since the lock makes every process load the catalog anew. */
export async function sweepCovers({ db, clock }: Services): Promise<void> {
  if ((await unusedCovers(db)).length > 0) await revise(db, 'catalog', (trx) => dropUnusedCovers(trx, clock()));
}

export function replaceCover({ db, clock }: Services, { table, id }: CoverOwner, name: string | null): Promise<void> {
  return editCatalog(db, async (trx) => {
    found(
      await trx.updateTable(table).set({ cover_name: name }).where('id', '=', id).returning('id').executeTakeFirst(),
    );
    if (name) await trx.insertInto('covers').values({ name }).execute();
    await dropUnusedCovers(trx, clock());
  });
}

/** Makes the image `file` the owner's cover, and returns its address. */
export async function storeCover(services: Services, owner: CoverOwner, file: string): Promise<string> {
  const name = `${randomName()}.jpg`;
  await services.storage.write(coverKey(name), await toCover(file));
  await removeOnFailure(services.storage, coverKey(name), () => replaceCover(services, owner, name));
  return coverUrl(name);
}
