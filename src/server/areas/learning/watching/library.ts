import type { Note } from '../../../../contracts/learning/notes';
import type { Watchable } from '../../../../contracts/learning/watching';
import type { Db, Row } from '../../../platform/db/schema';
import type { Member } from '../../membership/members';
import { readCourse, type Course } from '../course/course';
import { isOffered } from '../../content/recordings/recordings';
import { openContentOf } from '../course/open-content';
import { readOpenRecordings } from '../recordings/access';

export interface LibraryEntry {
  key: string;
  reference: Omit<Note, 'id' | 'text' | 'seconds'>;
  /** The module's name. Only the first video of a module has it, so that a search finds each module once. */
  heading?: string;
}

const keyOf = ({ kind, id }: Watchable): string => `${kind}/${id}`;

export const keyOfRow = ({ video_id, recording_id }: Pick<Row<'notes'>, 'video_id' | 'recording_id'>): string =>
  keyOf(video_id ? { kind: 'videos', id: video_id } : { kind: 'recordings', id: recording_id ?? 0 });

/** Everything that a user may watch: videos in the order of her programmes, then recordings, newest first. */
export async function readLibrary(db: Db, user: Member, course?: Course): Promise<LibraryEntry[]> {
  const { modules, hasVideo } = openContentOf(course ?? (await readCourse(db, user)));
  const videos = modules.flatMap((module) =>
    module.videos
      .filter(({ id }) => hasVideo(id))
      .map(({ id, name }, index) => ({
        key: keyOf({ kind: 'videos', id }),
        reference: { moduleId: module.id, videoId: id, title: name },
        heading: index === 0 ? module.name : undefined,
      })),
  );
  const recordings = (await readOpenRecordings(db, user))
    .filter((each) => each.fileKey && isOffered(each, user))
    .map(({ id, title }) => ({ key: keyOf({ kind: 'recordings', id }), reference: { recordingId: id, title } }));
  return [...videos, ...recordings];
}
