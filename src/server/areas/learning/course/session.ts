import type { ProgrammeView, Session } from '../../../../contracts/learning/session';
import type { Caller } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { programmeById } from '../../content/catalog/catalog';
import { callingMember, heldPackageName } from '../../membership/members';
import { presentBonus } from '../bonus/present';
import { latestIn } from '../progress/latest';
import { hasExercises } from '../workbook/exercises';
import { otherCourses, packOf, readCourse, type Course } from './course';
import { presentComingGroup, presentGroup } from './group';
import { addressOfUser, presentPerson } from './person';

type SessionCaller = Omit<Caller, 'loginId'>;

function presentProgramme(course: Course, isOneOfSeveral: boolean): ProgrammeView {
  const { user, catalog, progress, facts, gates } = course;
  const pack = packOf(course);
  const others = catalog.packages.filter(
    ({ details }) => details.programmeId === pack.programmeId && details.id !== pack.id && !details.archived,
  );
  const hasLarger = others.some(({ details }) => details.rank > pack.rank);
  return {
    programmeName: isOneOfSeveral ? programmeById(catalog, user.programmeId).name : undefined,
    package: pack.label,
    term: user.term,
    barrier: user.barrier,
    group: presentGroup(catalog, user),
    comingGroup: presentComingGroup(catalog, user),
    heldPackageName: heldPackageName(catalog, user),
    hasLargestPackage: !hasLarger || undefined,
    hasOnlyPackage: others.length === 0 || undefined,
    pack,
    progress: progress.states,
    order: gates.order === 'strict' ? undefined : gates.order,
    opensOn: gates.waiting,
    nextVideo: progress.nextVideo,
    latestCompletion: latestIn(catalog, facts, user.programmeId),
  };
}

export function presentSession(course: Course, { needsCodes, credential: jwt }: SessionCaller): Session {
  const { user, catalog } = course;
  const others = otherCourses(course).map((other) => presentProgramme(other, true));
  const main = presentProgramme(course, others.length > 0);
  if (needsCodes) main.pack = { ...main.pack, modules: [], bonusModules: undefined };
  const own = {
    address: addressOfUser(user),
    needsCodes: needsCodes || undefined,
    hasExercises: hasExercises(course) || undefined,
    otherProgrammes: others.length > 0 ? others : undefined,
    bonus: needsCodes ? undefined : presentBonus(course),
  };
  return { user: Object.assign(presentPerson(catalog, user, user), main, own), jwt };
}

export const readSession = async (services: Services, caller: SessionCaller): Promise<Session> =>
  presentSession(await readCourse(services.db, await callingMember(services, caller)), caller);
