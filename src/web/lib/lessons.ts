import { lessonKindNames } from '../../common/lesson-kinds';
import type { LessonKind, Video } from '../../contracts/content/content';
import { counted, formatMinutes } from './formats';

type Kinded = Pick<Video, 'kind'>;

export const kindOf = ({ kind }: Kinded): LessonKind => kind ?? 'video';

export const kindName = (lesson: Kinded): string => lessonKindNames[kindOf(lesson)];

/** It has nothing to play, and so no player and no seconds. */
export const isWritten = ({ kind }: Kinded): boolean => kind === 'text' || kind === 'exercise';

/** Where there are only videos, they are called that. */
export const areAllVideos = (lessons: Kinded[]): boolean => lessons.every(({ kind }) => !kind);

export const lessonWord = (lessons: Kinded[]): string => (areAllVideos(lessons) ? 'Video' : 'Lektion');

export const lessonCount = (lessons: Kinded[]): string =>
  counted(lessons.length, lessonWord(lessons), areAllVideos(lessons) ? 'Videos' : 'Lektionen');

/** Such as "12 Min." or "3 Fragen". The length of a linked video is not known. */
export function lessonLength({ duration, readingMinutes, questionCount }: Video): string | undefined {
  if (questionCount) return counted(questionCount, 'Frage', 'Fragen');
  if (readingMinutes) return formatMinutes(readingMinutes * 60);
  return duration === undefined ? undefined : formatMinutes(duration);
}
