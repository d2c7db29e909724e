import { wordingOf } from '../../../../common/answers';
import type { Asked, Place } from '../../../../contracts/learning/answers';
import { found, Refusal } from '../../../platform/errors';
import { moduleById, type Catalog, type CatalogVideo } from '../../content/catalog/catalog';
import { titleOfModule } from '../../content/catalog/module-title';
import { watchableVideo, type Course } from '../course/course';

export function isOpen(course: Course, videoId: number): boolean {
  try {
    watchableVideo(course, videoId);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export function placeOf(catalog: Catalog, { id, name, moduleId }: CatalogVideo): Place {
  const module = moduleById(catalog, moduleId);
  const moduleTitle = titleOfModule(catalog, module);
  return { videoId: id, moduleId, programmeId: module.programmeId, lessonTitle: name, moduleTitle };
}

/**
 * What an answer is filed under. It may arrive long after she wrote it, when its question has been edited, deleted or
 * locked. What her screen showed then counts, and without that the question must be open to her.
 */
export function askedOf(course: Course, questionId: number, shown?: Asked): Asked {
  const current = course.catalog.questions.get(questionId);
  if (shown && !(current && isOpen(course, current.videoId)))
    return { ...shown, question: { ...shown.question, id: questionId } };
  const { videoId, ...question } = found(current);
  const place = placeOf(course.catalog, watchableVideo(course, videoId));
  const isEdited = shown && wordingOf(shown.question) !== wordingOf(question);
  return { place, question: isEdited ? { ...shown.question, id: questionId } : question };
}
