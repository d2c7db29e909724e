import type { NewsItem } from '../../../../contracts/coaching/news';
import { readDataFault } from '../../../platform/data-faults';
import type { Services } from '../../../platform/services';
import { isAdministrator } from '../../../platform/roles';
import { otherCourses, readCourse, type Course } from '../../learning/course/course';
import type { Member } from '../../membership/members';
import { addMarks, readCourseMarks, removeModuleMarks, type Mark } from './marks';
import { hasBegun, openBonusModules, openModules, releasedModules } from './modules';
import { readUnseenRecordings, readUnseenReplies } from './unseen';

const moduleMark = ({ id }: { id: number }): Mark => ({ kind: 'module', target: id });

const marksOnArrival = (course: Course): Mark[] => [
  { kind: 'programme', target: course.user.programmeId },
  ...releasedModules(course).map(moduleMark),
];

/** These belong to her and not to one programme. A personal gift is news even at her first visit. */
const marksOnFirstVisit = (course: Course, recordings: NewsItem[]): Mark[] => [
  ...openBonusModules(course)
    .filter(({ bonus }) => !bonus?.userIds.has(course.user.id))
    .map(moduleMark),
  ...recordings.map(({ id }): Mark => ({ kind: 'recording', target: id })),
];

/** Her home page must load on a full disk too. The next visit tries again. */
async function updateMarks(services: Services, userId: number, added: Mark[], waitingAgain: number[]): Promise<void> {
  if (added.length + waitingAgain.length === 0 || readDataFault(services)) return;
  try {
    await addMarks(services.db, userId, added);
    await removeModuleMarks(services.db, userId, waitingAgain);
  } catch (error) {
    services.log.warn({ err: error }, 'What a customer has seen could not be stored');
  }
}

/**
 * News is whatever she can open and has no mark for, so nothing that opens a module or shows a recording has to
 * announce it. Her first visit to a programme marks all that is there, which also covers the time before an update.
 */
export async function readNews(services: Services, member: Member, viewerId?: number): Promise<NewsItem[]> {
  if (isAdministrator(member)) return [];
  const { db } = services;
  const replies = await readUnseenReplies(db, member.id);
  const main = await readCourse(db, member);
  const courses = [main, ...otherCourses(main)].filter(({ user }) => !user.barrier);
  if (courses.length === 0) return replies;

  const known = await readCourseMarks(db, member.id);
  const recordings = await readUnseenRecordings(db, member);
  const isFirstVisit = known.programmes.size === 0;
  const added = [
    ...courses.filter(({ user }) => !known.programmes.has(user.programmeId)).flatMap(marksOnArrival),
    ...(isFirstVisit ? marksOnFirstVisit(main, recordings) : []),
  ];
  // A module that the coach has given a later day is news when that day comes.
  const waiting = courses.flatMap(({ gates }) => Object.keys(gates.waiting ?? {}).map(Number));
  const waitingAgain = waiting.filter((id) => known.modules.has(id));
  if (!viewerId) await updateMarks(services, member.id, added, waitingAgain);

  for (const { kind, target } of added) if (kind === 'module') known.modules.add(target);
  const modules = [...courses.flatMap(openModules), ...openBonusModules(main)]
    .filter((module) => !known.modules.has(module.id) && !hasBegun(main, module))
    .map(({ id }): NewsItem => ({ kind: 'module', id }));
  return [...replies, ...modules, ...(isFirstVisit ? [] : recordings)];
}
