import { formatDay } from '../../../../common/german';
import { groupBy } from '../../../../common/group-by';
import type { Answer } from '../../../../contracts/learning/answers';
import { packageById } from '../../content/catalog/catalog';
import { memberIn } from '../../membership/members';
import type { Course } from '../course/course';

/** Where she wrote something, with the titles of that time. */
export type Filed = Pick<Answer, 'videoId' | 'moduleId' | 'programmeId' | 'lessonTitle' | 'moduleTitle' | 'week'> & {
  question?: { id: number };
};

export interface Chapter<Item> {
  key: string;
  place: string;
  title: string;
  lessons: { title: string; videoId?: number; items: Item[] }[];
}

/** Sorts by the order of `ids`. What they lack, because it has been deleted, comes last and keeps its order. */
function inOrder<T>(items: T[], ids: { id: number }[], idOf: (item: T) => number | undefined): T[] {
  const ranks = new Map<number | undefined, number>(ids.map(({ id }, index) => [id, index]));
  const rankOf = (item: T) => ranks.get(idOf(item)) ?? ids.length;
  return items.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/** The groups in order of first appearance, each with its latest item. */
const grouped = <Item>(items: Item[], keyOf: (item: Item) => unknown) =>
  [...groupBy(items, keyOf).values()].flatMap((all) => all.slice(-1).map((latest) => ({ latest, all })));

/** "Modul 5" as her package counts. A module without a name has that as its title already. */
function numberOf({ catalog, user }: Course, { moduleId, programmeId, moduleTitle }: Filed): string {
  const module = catalog.allModules.find(({ id }) => id === moduleId);
  if (!module || /^(Modul \d|Bonusmodul)/.test(moduleTitle)) return '';
  if (module.bonus) return 'Bonus';
  const index = packageById(catalog, memberIn(user, programmeId).packageId).modules.indexOf(module);
  return index < 0 ? '' : `Modul ${index + 1}`;
}

function lessonsOf<Item extends Filed>({ catalog }: Course, moduleId: number, items: Item[]) {
  const videos = catalog.allModules.find(({ id }) => id === moduleId)?.videosWithDrafts ?? [];
  const lessons = grouped(items, ({ videoId }) => videoId).map(({ latest: { videoId, lessonTitle }, all }) => ({
    title: lessonTitle,
    videoId,
    items: inOrder(all, catalog.videos.get(videoId)?.questions ?? [], ({ question }) => question?.id),
  }));
  return inOrder(lessons, videos, ({ videoId }) => videoId);
}

function checkInsOf<Item extends Filed>(items: Item[]): Chapter<Item>[] {
  const weeks = [...groupBy(items, ({ week = '' }) => week)].sort(([a], [b]) => a.localeCompare(b));
  const lessons = weeks.map(([week, all]) => ({ title: `Woche vom ${formatDay(week)}`, items: all }));
  return lessons.length > 0 ? [{ key: 'check-ins', place: '', title: 'Wöchentliche Check-ins', lessons }] : [];
}

/** Arranges what she has written, given oldest first, by module and lesson in the order of the course. */
export function chaptersOf<Item extends Filed>(course: Course, items: Item[]): Chapter<Item>[] {
  const { programmes, modules, bonusModules } = course.catalog;
  const inLessons = items.filter(({ week }) => !week);
  const spansProgrammes = new Set(inLessons.map(({ programmeId }) => programmeId)).size > 1;
  const programmeOf = ({ programmeId }: Filed) =>
    spansProgrammes && programmes.find(({ id }) => id === programmeId)?.name;
  const byModule = inOrder(
    grouped(inLessons, ({ moduleId }) => moduleId),
    [...modules, ...bonusModules],
    ({ latest }) => latest.moduleId,
  );
  const chapters = inOrder(byModule, programmes, ({ latest }) => latest.programmeId).map(({ latest, all }) => ({
    key: `module-${latest.moduleId}`,
    place: [programmeOf(latest), numberOf(course, latest)].filter(Boolean).join(' · '),
    title: latest.moduleTitle,
    lessons: lessonsOf(course, latest.moduleId, all),
  }));
  return [...chapters, ...checkInsOf(items.filter(({ week }) => week))];
}
