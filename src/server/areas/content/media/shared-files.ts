// A copied programme shares the files of its original. A file goes only once no video, attachment or entry of the bin
// names it any more. All of these need the catalog's lock, so that nothing begins to use a file meanwhile.
import type { Db } from '../../../platform/db/schema';
import { removeLater } from '../../../platform/storage/removal';
import type { KeptContents } from '../bin/keep';
import { deleteMedia, videosUsing } from './media';

async function contentsOfBin(trx: Db): Promise<KeptContents[]> {
  const rows = await trx.selectFrom('kept_files').select('contents').execute();
  return rows.map(({ contents }) => JSON.parse(contents) as KeptContents);
}

export async function releaseMedia(trx: Db, mediaId: number, now: number): Promise<void> {
  if ((await videosUsing(trx, mediaId)).length > 0) return;
  if ((await contentsOfBin(trx)).some(({ media }) => media.some(({ id }) => id === mediaId))) return;
  await deleteMedia(trx, mediaId, now);
}

export async function releaseAttachmentFile(trx: Db, key: string, now: number): Promise<void> {
  if (await trx.selectFrom('attachments').select('id').where('file_key', '=', key).executeTakeFirst()) return;
  const kept = (await contentsOfBin(trx)).flatMap(({ attachments }) => attachments);
  if (!kept.some(({ file_key }) => file_key === key)) await removeLater(trx, key, now);
}
