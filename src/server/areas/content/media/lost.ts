import type { LostVideo } from '../../../../contracts/content/processing';
import type { Services } from '../../../platform/services';
import { PLAYLIST, type Media } from './media';

const isAbsent = async ({ storage }: Services, key: string) => !(await storage.stat(key))?.bytes;

/** The videos and recordings whose file the coach has confirmed as lost, unless it has come back since. */
export async function readLostVideos(services: Services): Promise<LostVideo[]> {
  const rows = await services.db
    .selectFrom('lost_files')
    .innerJoin('media', 'media.file_key', 'lost_files.key')
    .leftJoin('videos', 'videos.media_id', 'media.id')
    .leftJoin('recordings', 'recordings.media_id', 'media.id')
    .select(['lost_files.key', 'videos.id as videoId', 'recordings.id as recordingId'])
    .orderBy('media.id')
    .execute();
  const lost: LostVideo[] = [];
  for (const { key, videoId, recordingId } of rows) {
    if ((videoId ?? recordingId) && (await isAbsent(services, key)))
      lost.push({ videoId: videoId ?? undefined, recordingId: recordingId ?? undefined });
  }
  return lost;
}

/** Whether nothing is left to play: the file's loss is confirmed, and no stream has outlived it. */
export async function isLost(services: Services, { file_key, folder }: Media): Promise<boolean> {
  if (!file_key) return false;
  const row = await services.db.selectFrom('lost_files').select('key').where('key', '=', file_key).executeTakeFirst();
  if (!row) return false;
  return (await isAbsent(services, file_key)) && isAbsent(services, `${folder}/${PLAYLIST}`);
}
