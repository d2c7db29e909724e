import type { Watchable } from '../../../contracts/watching';
import type { Db, Row } from '../../platform/db/schema';
import { readCourse, watchableVideo } from '../course/course';
import { findRecording } from '../recordings/recordings';

/** Refuses what is locked or hidden for her, and gives the title of what is not. */
export async function requireWatchable(db: Db, user: Row<'users'>, { kind, id }: Watchable): Promise<string> {
  if (kind === 'recordings') return (await findRecording(db, user, { id })).title;
  return watchableVideo(await readCourse(db, user), id).name;
}
