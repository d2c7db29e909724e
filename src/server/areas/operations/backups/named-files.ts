import { groupBy } from '../../../../common/group-by';
import type { MissingFile } from '../../../../contracts/operations/backups';
import type { Db } from '../../../platform/db/schema';
import { avatarKey } from '../../accounts/accounts';
import { screenshotKey } from '../../coaching/requests/screenshots';
import type { KeptContents } from '../../content/bin/keep';
import { usesOfCovers } from '../../content/covers/covers';
import { coverKey } from '../../content/covers/names';
import { recordingKey } from '../../content/recordings/recordings';
import { portraitKey, readPortraitName } from '../../site/branding/coach';
import { logoKey, readLogo } from '../../site/branding/logo';
import { photoKey } from '../../learning/answers/reading';
import { pictureKey, readPictures } from '../../content/texts/pictures';

type Description = Omit<MissingFile, 'key'>;

const BIN = 'Papierkorb';
const UNKNOWN_VIDEO: Description = { kind: 'video', title: 'Video ohne Titel', place: '' };

async function logoFiles(db: Db): Promise<MissingFile[]> {
  const logo = await readLogo(db);
  return logo ? [{ key: logoKey(logo.name), kind: 'picture', title: 'Logo', place: 'Einstellungen' }] : [];
}

async function portraitFiles(db: Db): Promise<MissingFile[]> {
  const name = await readPortraitName(db);
  return name ? [{ key: portraitKey(name), kind: 'picture', title: 'Dein Porträt', place: 'Einstellungen' }] : [];
}

const coverFiles = async (db: Db): Promise<MissingFile[]> =>
  (await usesOfCovers(db)).map(({ cover, title, isInBin }) => ({
    key: coverKey(cover),
    kind: 'picture',
    title: title ? `Bild zu „${title}“` : 'Titelbild eines Moduls',
    place: isInBin ? BIN : '',
  }));

async function avatarFiles(db: Db): Promise<MissingFile[]> {
  const users = await db
    .selectFrom('users')
    .select(['avatar_name', 'username'])
    .where('avatar_name', 'is not', null)
    .execute();
  return users.map(({ avatar_name, username }) => ({
    key: avatarKey(avatar_name ?? ''),
    kind: 'picture',
    title: `Profilbild von ${username}`,
    place: '',
  }));
}

/** The coach sees these titles, so they name neither the customer nor the lesson. */
async function answerPhotos(db: Db): Promise<MissingFile[]> {
  const rows = await db.selectFrom('answers').select('photo_name').where('photo_name', 'is not', null).execute();
  return rows.map(({ photo_name }) => ({
    key: photoKey(photo_name ?? ''),
    kind: 'picture',
    title: 'Foto aus einem Workbook',
    place: '',
  }));
}

async function screenshotFiles(db: Db): Promise<MissingFile[]> {
  const rows = await db.selectFrom('screenshots').select('name').execute();
  return rows.map(({ name }) => ({
    key: screenshotKey(name),
    kind: 'picture',
    title: 'Screenshot zu einer Anfrage',
    place: '',
  }));
}

async function textPictures(db: Db): Promise<MissingFile[]> {
  return (await readPictures(db)).flatMap(({ name, use }) =>
    use
      ? { key: pictureKey(name), kind: 'picture', title: 'Bild in einem Text', place: use.isInBin ? BIN : use.title }
      : [],
  );
}

async function attachmentFiles(db: Db): Promise<MissingFile[]> {
  const rows = await db
    .selectFrom('attachments')
    .leftJoin('videos', 'videos.id', 'attachments.video_id')
    .leftJoin('modules', 'modules.id', 'attachments.module_id')
    .select(['file_key', 'attachments.name', 'videos.name as video', 'modules.name as module'])
    .execute();
  return rows.map(({ file_key, name, video, module }) => ({
    key: file_key,
    kind: 'attachment',
    title: name,
    place: video ?? module ?? 'Workbook',
  }));
}

/**
 * The files that a database names and that nothing can make again, each with what the coach calls it. Posters,
 * streams, sound files and small videos are made from a video's file, and are not among them.
 */
export async function namedFiles(db: Db): Promise<MissingFile[]> {
  const files = [
    ...(await attachmentFiles(db)),
    ...(await textPictures(db)),
    ...(await avatarFiles(db)),
    ...(await answerPhotos(db)),
    ...(await screenshotFiles(db)),
    ...(await logoFiles(db)),
  ];
  files.push(...(await portraitFiles(db)), ...(await coverFiles(db)));
  const owners = new Map<number | null, Description & { recordingName?: string }>();

  for (const { name, contents } of await db.selectFrom('kept_files').select(['name', 'contents']).execute()) {
    const { media, attachments } = JSON.parse(contents) as KeptContents;
    for (const { id } of media) owners.set(id, { kind: 'video', title: name, place: BIN });
    for (const each of attachments)
      files.push({ key: each.file_key, kind: 'attachment', title: each.name, place: BIN });
  }
  const videos = db
    .selectFrom('videos')
    .innerJoin('modules', 'modules.id', 'videos.module_id')
    .select(['videos.name as title', 'modules.name as place', 'media_id', 'incoming_media_id']);
  for (const { title, place, media_id, incoming_media_id } of await videos.execute())
    for (const id of [media_id, incoming_media_id]) owners.set(id, { kind: 'video', title, place });
  for (const { media_id, incoming_media_id } of await db.selectFrom('welcome_video').selectAll().execute())
    for (const id of [media_id, incoming_media_id])
      owners.set(id, { kind: 'video', title: 'Willkommensvideo', place: 'Einstellungen' });
  const recordings = db.selectFrom('recordings').select(['name', 'title', 'date', 'media_id', 'kept_id']);
  for (const { name, title, date, media_id, kept_id } of await recordings.execute())
    owners.set(media_id, { kind: 'recording', title, date, place: kept_id ? BIN : '', recordingName: name });

  const allMedia = db.selectFrom('media').select(['id', 'file_key', 'source_key']).orderBy('id');
  for (const { id, file_key, source_key } of await allMedia.execute()) {
    const { recordingName, ...description } = owners.get(id) ?? { ...UNKNOWN_VIDEO, recordingName: undefined };
    // A recording's row is written before its file, and its media get a key only once that file has been seen.
    if (!file_key && !source_key) continue;
    const [playing, ...originals] = new Set(
      [file_key, source_key, recordingName && recordingKey(recordingName)].filter((key) => typeof key === 'string'),
    );
    if (playing) files.push({ key: playing, ...description });
    for (const key of originals) files.push({ key, ...description, title: `${description.title} (Original)` });
  }
  // Copies of an attachment share one file.
  return [...groupBy(files, ({ key }) => key).values()].flatMap((same) => same.slice(0, 1));
}
