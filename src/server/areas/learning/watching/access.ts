import type { Watchable } from '../../../../contracts/learning/watching';
import type { Db } from '../../../platform/db/schema';
import { Refusal, refuse } from '../../../platform/errors';
import type { CatalogVideo } from '../../content/catalog/catalog';
import type { Member } from '../../membership/members';
import { readCourse, watchableVideo, type Course } from '../course/course';
import { findOpenRecording } from '../recordings/access';

/** Refuses a video or recording that is locked or hidden for the user. Otherwise returns its title. */
export async function requireWatchable(db: Db, user: Member, { kind, id }: Watchable): Promise<string> {
  if (kind === 'recordings') return (await findOpenRecording(db, user, { id })).title;
  return watchableVideo(await readCourse(db, user), id).name;
}

/** For a file that copies of a video share: one of them that she may watch is enough. */
export function requireAnyWatchable(course: Course, videos: CatalogVideo[]): void {
  let refusal: Refusal | undefined;
  for (const { id } of videos) {
    try {
      watchableVideo(course, id);
      return;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal ??= error;
    }
  }
  throw refusal ?? refuse('not-found');
}
