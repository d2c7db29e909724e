import { buffer } from 'node:stream/consumers';
import { CAPTION_FILE, groupFiles, stemOf } from '../../../contracts/file-sets';
import { limits } from '../../../contracts/limits';
import { flag, type Db, type Row } from '../../platform/db/schema';
import { errorText, found } from '../../platform/errors';
import type { Services } from '../../platform/services';
import type { Storage, StoredFile } from '../../platform/storage/storage';
import { parseCaptions } from '../captions/caption-file';
import { writeCaptions } from '../captions/captions';
import { examine } from '../media/examine';
import { deleteMedia, insertMedia, newMedia, type LocalFile } from '../media/media';
import { describeRecording, extensionOf, safeBaseName } from './file-names';
import { CALLS_FOLDER, editRecordings, recordingKey } from './recordings';

type ListedFile = StoredFile & { name: string };
type Details = Partial<{ title: string; date: string; hidden: boolean }>;

const listFolder = async (storage: Storage) =>
  (await storage.list(CALLS_FOLDER)).filter(({ name, bytes }) => bytes > 0 && !/[\\\p{Cc}\uFFFD]/u.test(name));

/** Gives a file its row, or starts its processing afresh when it has changed. */
async function register(trx: Db, file: ListedFile, now: number, details: Details = {}): Promise<void> {
  const before = await trx.selectFrom('recordings').selectAll().where('name', '=', file.name).executeTakeFirst();
  const given = { ...details, hidden: details.hidden === undefined ? undefined : flag(details.hidden) };
  const media_id =
    before?.file_bytes === file.bytes
      ? before.media_id
      : await insertMedia(trx, { ...newMedia(now), source_key: recordingKey(file.name) });
  const columns = { media_id, file_bytes: file.bytes };

  if (before) {
    await trx
      .updateTable('recordings')
      .set({ ...given, ...columns })
      .where('id', '=', before.id)
      .execute();
    if (before.media_id !== media_id) await deleteMedia(trx, before.media_id, now);
    return;
  }
  const named = describeRecording(file.name, file.modifiedAt);
  await trx
    .insertInto('recordings')
    .values({
      name: file.name,
      title: given.title ?? named.title,
      date: given.date ?? named.date,
      hidden: given.hidden ?? 0,
      ...columns,
    })
    .execute();
}

async function takeCaptions({ db, storage, log }: Services, videoName: string, file: ListedFile): Promise<void> {
  const { id } = await db
    .updateTable('recordings')
    .set({ captions_bytes: file.bytes })
    .where('name', '=', videoName)
    .returning('id')
    .executeTakeFirstOrThrow();
  try {
    if (file.bytes > limits.captionBytes) throw new Error('it is too large');
    await writeCaptions(
      db,
      { kind: 'recordings', id },
      parseCaptions(await buffer(await storage.read(recordingKey(file.name)))),
    );
  } catch (error) {
    log.warn(`${recordingKey(file.name)} cannot be read as captions: ${errorText(error)}`);
  }
}

/** Notices what was copied into the folder. A row outlives its file, so that a hidden call never comes back unhidden. */
export async function syncCallsFolder(services: Services): Promise<void> {
  const { db, storage, clock } = services;
  const rows = await db.selectFrom('recordings').selectAll().execute();
  const { sets } = groupFiles(await listFolder(storage));

  for (const { video, captions } of sets) {
    const row = rows.find(({ name }) => name === video.name);
    if (row?.file_bytes !== video.bytes) {
      const isStillThere = await editRecordings(db, async (trx) => {
        const file = await storage.stat(recordingKey(video.name));
        if (file) await register(trx, { ...file, name: video.name }, clock());
        return file;
      });
      if (!isStillThere) continue;
    }
    if (captions && row?.captions_bytes !== captions.bytes) await takeCaptions(services, video.name, captions);
  }
  const missing = rows.filter((row) => row.file_bytes !== null && !sets.some(({ video }) => video.name === row.name));
  for (const { id } of missing)
    await db.updateTable('recordings').set({ file_bytes: null }).where('id', '=', id).execute();
}

/** Names that uploads in this process are being copied to. */
const reserved = new Set<string>();

/** A name that is taken gets a number, so that an upload never replaces an earlier call. Gives the name. */
export async function addRecording(
  services: Services,
  uploadedName: string,
  local: LocalFile,
  details?: Details,
): Promise<string> {
  const { db, storage, clock } = services;
  const { playsAs } = await examine(services, local.file);
  const names = [
    ...(await db.selectFrom('recordings').select('name').execute()),
    ...(await storage.list(CALLS_FOLDER)),
  ];
  const taken = new Set([...names.map(({ name }) => name), ...reserved].map((name) => name.toLowerCase()));
  const numbered = (number: number) =>
    `${safeBaseName(uploadedName)}${number === 1 ? '' : ` (${number})`}.${playsAs ?? extensionOf(uploadedName)}`;
  let name = numbered(1);
  for (let number = 2; taken.has(name.toLowerCase()); number += 1) name = numbered(number);

  reserved.add(name);
  try {
    await storage.copyFrom(recordingKey(name), local.file, local);
    const file = { ...found(await storage.stat(recordingKey(name))), name, modifiedAt: clock() };
    await editRecordings(db, (trx) => register(trx, file, clock(), details));
  } finally {
    reserved.delete(name);
  }
  return name;
}

/** The files go first: a row without its file is harmless, but a file without its row would come back. */
export async function removeRecording(
  { db, storage, clock }: Services,
  { id, name }: Row<'recordings'>,
): Promise<void> {
  await storage.remove(recordingKey(name));
  const { loose } = groupFiles(await listFolder(storage));
  for (const file of loose.filter((each) => CAPTION_FILE.test(each.name) && stemOf(each.name) === stemOf(name))) {
    await storage.remove(recordingKey(file.name));
  }
  await editRecordings(db, async (trx) => {
    const row = await trx.deleteFrom('recordings').where('id', '=', id).returning('media_id').executeTakeFirst();
    await deleteMedia(trx, row?.media_id ?? null, clock());
  });
}
