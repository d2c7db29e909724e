import { stat } from 'node:fs/promises';
import { attachmentFile, type Attachment } from '../../../../contracts/content/attachments';
import { urlOf } from '../../../../contracts/contract';
import { limits } from '../../../../common/limits';
import { revise } from '../../../platform/db/revisions';
import type { Db, Row } from '../../../platform/db/schema';
import { refuse } from '../../../platform/errors';
import { randomName } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { fingerprintOfFile } from '../../../platform/storage/fingerprints';
import { ATTACHMENT_FOLDER } from '../../../platform/storage/folders';
import { removeOnFailure } from '../../../platform/storage/removal';
import { keep } from '../bin/keep';
import type { LocalFile } from '../media/media';
import { releaseAttachmentFile } from '../media/shared-files';

/** What an attachment belongs to. With neither id, the attachment is the workbook. */
export interface Owner {
  videoId?: number;
  moduleId?: number;
}

export const presentAttachment = ({ id, name, bytes }: Row<'attachments'>): Attachment => ({
  id,
  name,
  bytes,
  url: urlOf(attachmentFile, { id }),
});

export const contentTypeOfAttachment = (name: string): string =>
  /\.pdf$/i.test(name) ? 'application/pdf' : 'application/octet-stream';

const kindOf = ({ videoId, moduleId }: Owner) => (videoId ? 'video' : moduleId ? 'module' : 'workbook');

export function attachmentRows(db: Db, owner: Owner) {
  const { videoId, moduleId } = owner;
  return db
    .selectFrom('attachments')
    .selectAll()
    .where('kind', '=', kindOf(owner))
    .where('video_id', videoId ? '=' : 'is', videoId ?? null)
    .where('module_id', moduleId ? '=' : 'is', moduleId ?? null)
    .orderBy('id')
    .execute();
}

export const listAttachments = async (db: Db, owner: Owner): Promise<Attachment[]> =>
  (await attachmentRows(db, owner)).map(presentAttachment);

async function keepAttachment(trx: Db, kind: 'material' | 'replaced-material', row: Row<'attachments'>, now: number) {
  const video = await trx
    .selectFrom('videos')
    .selectAll()
    .where('id', '=', row.video_id ?? 0)
    .executeTakeFirst();
  await keep(
    trx,
    { kind, name: row.name, moduleId: row.module_id ?? video?.module_id, video, attachments: [row] },
    now,
  );
}

/** Moves an attachment to the bin. */
export async function removeAttachment(trx: Db, id: number, now: number): Promise<boolean> {
  const row = await trx.deleteFrom('attachments').where('id', '=', id).returningAll().executeTakeFirst();
  if (row) await keepAttachment(trx, 'material', row, now);
  return row !== undefined;
}

export async function removeAttachmentsOf(trx: Db, owner: Owner, now: number): Promise<void> {
  for (const { id } of await attachmentRows(trx, owner)) await removeAttachment(trx, id, now);
}

type StoredAttachment = Pick<Row<'attachments'>, 'name' | 'file_key' | 'bytes' | 'fingerprint' | 'upload_id'>;

/**
 * Gives a stored file to its owner. It replaces her attachment of the same name, and a workbook replaces the earlier
 * workbook. The id stays, so that a page which is already open downloads the new file.
 */
export async function putAttachment(trx: Db, owner: Owner, file: StoredAttachment, now: number): Promise<Attachment> {
  const { name, file_key, bytes, fingerprint, upload_id } = file;
  const columns = { name, file_key, bytes, fingerprint, upload_id };
  const kind = kindOf(owner);
  const replaced = (await attachmentRows(trx, owner)).find((other) => kind === 'workbook' || other.name === name);
  const isSameContent = fingerprint !== null && replaced?.fingerprint === fingerprint;
  if (replaced && !isSameContent) await keepAttachment(trx, 'replaced-material', replaced, now);
  const written = replaced
    ? trx.updateTable('attachments').set(columns).where('id', '=', replaced.id).returningAll()
    : trx
        .insertInto('attachments')
        .values({ kind, video_id: owner.videoId, module_id: owner.moduleId, ...columns })
        .returningAll();
  const row = await written.executeTakeFirstOrThrow();
  if (isSameContent) await releaseAttachmentFile(trx, replaced.file_key, now);
  return presentAttachment(row);
}

export async function attachmentMadeFrom(db: Db, owner: Owner, uploadId: string): Promise<Attachment | undefined> {
  const row = (await attachmentRows(db, owner)).find(({ upload_id }) => upload_id === uploadId);
  return row && presentAttachment(row);
}

export async function addAttachment(
  services: Services,
  owner: Owner,
  givenName: string,
  local: LocalFile,
  uploadId?: string,
): Promise<Attachment> {
  const { db, storage, clock } = services;
  const { size: bytes } = await stat(local.file);
  if (bytes > limits.attachmentBytes) throw refuse('attachment-too-large');
  if (bytes === 0) throw refuse('attachment-empty');
  const file = {
    name: givenName.normalize('NFC').replace(/[/\\]/g, '-'),
    file_key: `${ATTACHMENT_FOLDER}/${randomName()}`,
    bytes,
    fingerprint: await fingerprintOfFile(local.file, 'whole'),
    upload_id: uploadId ?? null,
  };

  await storage.copyFrom(file.file_key, local.file, local);
  return removeOnFailure(storage, file.file_key, () =>
    revise(db, 'catalog', async (trx) => {
      const used = trx
        .selectFrom('attachments')
        .select('id')
        .where('upload_id', '=', uploadId ?? '');
      if (await used.executeTakeFirst()) throw refuse('not-found');
      return putAttachment(trx, owner, file, clock());
    }),
  );
}
