import type { Bundle, BundledLesson, SavableFile } from '../../../contracts/learning/offline';
import type { Quality } from './saved-index';

/** An audio lesson has only sound and a silent video only a picture, whatever she chose. */
export const mediaOf = ({ sound, video }: BundledLesson, quality: Quality): SavableFile | undefined =>
  quality === 'video' ? (video ?? sound) : (sound ?? video);

export function filesOfLesson(lesson: BundledLesson, quality: Quality): SavableFile[] {
  const media = mediaOf(lesson, quality);
  return media ? [...lesson.files, media] : lesson.files;
}

/** Each file once, in the order of the lessons. */
export function filesOf({ files, lessons }: Bundle, quality: Quality): SavableFile[] {
  const all = [...files, ...lessons.flatMap((lesson) => filesOfLesson(lesson, quality))];
  return [...new Map(all.map((file) => [file.name, file])).values()];
}

export const bytesOf = (files: SavableFile[]): number => files.reduce((sum, { bytes }) => sum + bytes, 0);
