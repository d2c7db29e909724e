import type { Session } from '../../../../contracts/learning/session';
import type { Caller } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { callingMember, heldPackageName } from '../../membership/members';
import { packOf, readCourse, type Course } from './course';
import { addressOfUser, presentPerson } from './person';

type SessionCaller = Omit<Caller, 'loginId'>;

export function presentSession(course: Course, { needsCodes, credential: jwt }: SessionCaller): Session {
  const { user } = course;
  const pack = packOf(course);
  const hasLarger = course.catalog.packages.some(
    ({ details }) => details.programmeId === pack.programmeId && details.rank > pack.rank && !details.archived,
  );
  const way = {
    address: addressOfUser(user),
    needsCodes: needsCodes || undefined,
    heldPackageName: heldPackageName(course.catalog, user),
    hasLargestPackage: !hasLarger || undefined,
    pack: needsCodes ? { ...pack, modules: [] } : pack,
    progress: course.progress.states,
    order: course.gates.order === 'strict' ? undefined : course.gates.order,
    opensOn: course.gates.waiting,
    nextVideo: course.progress.nextVideo,
    latestCompletion: course.facts.latest,
  };
  return { user: Object.assign(presentPerson(course.catalog, user, user), way), jwt };
}

export const readSession = async (services: Services, caller: SessionCaller): Promise<Session> =>
  presentSession(await readCourse(services.db, await callingMember(services, caller)), caller);
