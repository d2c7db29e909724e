import type { Kysely } from 'kysely';

/** Both columns start empty, which makes the next sweep queue the work for every stored video. */
export async function addSoundAndSmallVideo(db: Kysely<unknown>): Promise<void> {
  for (const column of ['has_sound', 'has_small_video'])
    await db.schema.alterTable('media').addColumn(column, 'integer').execute();
}
