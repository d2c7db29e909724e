import { stat } from 'node:fs/promises';
import type { Insertable } from 'kysely';
import { limits } from '../../../contracts/limits';
import type { Db, Tables } from '../../platform/db/schema';
import { refuse } from '../../platform/errors';
import { randomName } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import { removeLater, removeOnFailure } from '../../platform/storage/removal';
import { inspectVideo } from './inspect';

/** A checked file in storage that has no row yet. */
export type NewMedia = Insertable<Tables['media']>;

export interface LocalVideo {
  file: string;
  /** Nobody will change the file again. */
  disposable: boolean;
}

/** Checks and stores a video file, then lets `record` write its rows. If that fails, the stored file goes again. */
export async function storeVideo<T>(
  { storage, clock }: Services,
  { file, disposable }: LocalVideo,
  record: (media: NewMedia) => Promise<T>,
): Promise<T> {
  const { size } = await stat(file);
  if (size > limits.videoBytes) throw refuse('video-too-large');
  const facts = await inspectVideo(file);
  const key = `videos/${randomName()}.${facts.extension}`;
  await storage.copyFrom(key, file, { disposable });
  return removeOnFailure(storage, key, () =>
    record({
      file_key: key,
      content_type: facts.contentType,
      bytes: size,
      duration_seconds: facts.durationSeconds,
      created_at: clock(),
    }),
  );
}

export async function insertMedia(trx: Db, media: NewMedia): Promise<number> {
  return (await trx.insertInto('media').values(media).returning('id').executeTakeFirstOrThrow()).id;
}

export async function deleteMedia(trx: Db, mediaId: number, now: number): Promise<void> {
  const media = await trx.deleteFrom('media').where('id', '=', mediaId).returning('file_key').executeTakeFirst();
  if (media) await removeLater(trx, media.file_key, now);
}
