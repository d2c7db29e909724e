import type { Session } from '../../../contracts/session';
import type { Db } from '../../platform/db/schema';
import type { Member } from '../../platform/http/route';
import { packOf, readCourse } from './course';
import { addressOfUser, presentPerson } from './person';

export async function readSession(db: Db, user: Member, jwt: string): Promise<Session> {
  const course = await readCourse(db, user);
  const { progress, nextVideo } = course.standing;
  const way = {
    address: addressOfUser(user),
    needsCodes: user.needsCodes || undefined,
    pack: user.needsCodes ? { ...packOf(course), modules: [] } : packOf(course),
    progress,
    nextVideo,
    latestCompletion: course.latestCompletion,
  };
  return { user: { ...presentPerson(course.catalog, user), ...way }, jwt };
}
