import { lessonKindNames } from '../../common/lesson-kinds';
import type { LessonKind, Pack, Video } from '../../contracts/content/content';
import { counted, formatMinutes } from './formats';

type Kinded = Pick<Video, 'kind'>;

export const kindOf = ({ kind }: Kinded): LessonKind => kind ?? 'video';

export const kindName = (lesson: Kinded): string => lessonKindNames[kindOf(lesson)];

/** It has nothing to play, and so no player and no seconds. */
export const isWritten = ({ kind }: Kinded): boolean => kind === 'text' || kind === 'exercise';

/** Where there are only videos, they are called that. */
export const areAllVideos = (lessons: Kinded[]): boolean => lessons.every(({ kind }) => !kind);

export const hasOnlyVideos = ({ modules }: Pick<Pack, 'modules'>): boolean =>
  modules.every(({ videos }) => areAllVideos(videos));

export const lessonWord = (lessons: Kinded[]): string => (areAllVideos(lessons) ? 'Video' : 'Lektion');

export const lessonCount = (lessons: Kinded[]): string =>
  counted(lessons.length, lessonWord(lessons), areAllVideos(lessons) ? 'Videos' : 'Lektionen');

/** Such as "12 Min." or "3 Fragen". The length of a linked video is not known. */
export function lessonLength({ duration, readingMinutes, questionCount }: Video): string | undefined {
  if (questionCount) return counted(questionCount, 'Frage', 'Fragen');
  if (readingMinutes) return formatMinutes(readingMinutes * 60);
  return duration === undefined ? undefined : formatMinutes(duration);
}

const VIDEO_WORDS = { many: 'Videos', first: 'dein erstes Video', next: 'dein nächstes Video', every: 'jedes Video' };
const LESSON_WORDS = {
  many: 'Lektionen',
  first: 'deine erste Lektion',
  next: 'deine nächste Lektion',
  every: 'jede Lektion',
};

/** For sentences about her whole course. */
export const courseWords = (pack: Pick<Pack, 'modules'>) => (hasOnlyVideos(pack) ? VIDEO_WORDS : LESSON_WORDS);
