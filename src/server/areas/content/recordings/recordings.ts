import { urlOf } from '../../../../contracts/contract';
import { recordingFile, type Recording } from '../../../../contracts/content/recordings';
import type { Audience } from '../../../../contracts/membership/audience';
import { byNaturalName } from '../../../../common/video-names';
import { revise } from '../../../platform/db/revisions';
import type { Db, Row, User } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import { isAdministrator } from '../../../platform/roles';
import { CALLS_FOLDER } from '../../../platform/storage/folders';
import { extrasOf, type Media } from '../media/media';

export const recordingKey = (name: string) => `${CALLS_FOLDER}/${name}`;

export const editRecordings = <T>(db: Db, edit: (trx: Db) => Promise<T>): Promise<T> => revise(db, 'recordings', edit);

export interface StoredRecording extends Row<'recordings'> {
  media: Media;
  /** The storage key of the file that `calls/{name}` serves. Absent while nothing plays. */
  fileKey?: string;
}

/**
 * An MP4 or WebM file that was copied into the folder is served before it has been examined, so that it also plays
 * without ffmpeg.
 */
export function playingKey(
  { name, file_bytes }: Pick<Row<'recordings'>, 'name' | 'file_bytes'>,
  media: Pick<Media, 'file_key' | 'step'>,
): string | undefined {
  if (file_bytes === null) return undefined;
  return (
    media.file_key ?? (media.step === 'prepare' && /\.(mp4|m4v|webm)$/i.test(name) ? recordingKey(name) : undefined)
  );
}

export type RecordingFilter = Partial<Pick<Row<'recordings'>, 'id' | 'name' | 'media_id'>>;

export const audienceOf = ({ audience }: Pick<Row<'recordings'>, 'audience'>): Audience | undefined =>
  audience === null ? undefined : (JSON.parse(audience) as Audience);

/** A customer sees nothing without `isHers`. */
export type Viewer = Pick<User, 'type'> & {
  isHers?: (recording: Pick<Row<'recordings'>, 'audience' | 'date'>) => boolean;
};

/** Lists recordings, newest first. A customer gets only her own, if they play and are not hidden. */
export async function readRecordings(db: Db, user: Viewer, filter: RecordingFilter = {}): Promise<StoredRecording[]> {
  const matching = db
    .selectFrom('recordings')
    .where('kept_id', 'is', null)
    .where((eb) => eb.and(filter));
  const rows = await matching.selectAll().execute();
  const allMedia = await db.selectFrom('media').selectAll().where('id', 'in', matching.select('media_id')).execute();
  const mediaById = new Map(allMedia.map((media) => [media.id, media]));
  return rows
    .flatMap((row) => {
      const media = mediaById.get(row.media_id);
      // Copying each row would take longer than reading it.
      return media ? Object.assign(row, { media, fileKey: playingKey(row, media) }) : [];
    })
    .filter((each) => isAdministrator(user) || (!each.hidden && each.fileKey && user.isHers?.(each)))
    .sort((a, b) => b.date.localeCompare(a.date) || byNaturalName(b.name, a.name));
}

/**
 * Whether the web app lists this recording. A customer is not shown a file that has proved broken, though `callfolder`
 * still lists it.
 */
export const isOffered = ({ media }: { media: Pick<Media, 'file_key' | 'problem'> }, user: Viewer): boolean =>
  isAdministrator(user) || media.file_key !== null || !media.problem;

/** Finds one recording. For a customer, a hidden recording is `not-found`. */
export async function findRecording(db: Db, user: Viewer, filter: RecordingFilter): Promise<StoredRecording> {
  return found((await readRecordings(db, user, filter))[0]);
}

export function presentRecording(stored: StoredRecording, user: Viewer): Recording {
  const { id, name, title, date, hidden, media, fileKey } = stored;
  const audience = isAdministrator(user) ? audienceOf(stored) : undefined;
  const playing = fileKey ? { url: urlOf(recordingFile, { name }), ...extrasOf(media) } : { url: '' };
  return {
    id,
    name,
    title,
    date,
    hidden: hidden === 1,
    audience,
    duration: media.duration_seconds ?? undefined,
    ...playing,
  };
}
