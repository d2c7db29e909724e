import { addressOf } from '../../../contracts/contract';
import { avatarFile } from '../../../contracts/profile';
import type { Session } from '../../../contracts/session';
import type { Db, Row } from '../../platform/db/schema';
import { packageById, type Catalog } from '../catalog/catalog';
import { latestCompletion } from '../progress/facts';
import { packOf, readCourse } from './course';

export function presentPerson(catalog: Catalog, user: Row<'users'>) {
  return {
    id: user.id,
    username: user.username,
    firstname: user.firstname,
    lastname: user.lastname,
    email: user.email,
    phone: user.phone,
    type: user.type,
    package: packageById(catalog, user.package_id).terms.label,
    avatar: { url: user.avatar_name ? addressOf(avatarFile, { name: user.avatar_name }) : '' },
  };
}

export async function readSession(db: Db, user: Row<'users'>, jwt: string): Promise<Session> {
  const course = await readCourse(db, user);
  const { progress, nextVideo } = course.standing;
  const way = {
    pack: packOf(course),
    progress,
    nextVideo,
    latestCompletion: (await latestCompletion(db, user.id))?.video_id,
  };
  return { user: { ...presentPerson(course.catalog, user), ...way }, jwt };
}
