import type { Bundle } from '../../../../contracts/learning/offline';
import type { Db } from '../../../platform/db/schema';
import { currentRevision } from '../../../platform/db/revisions';
import type { Services } from '../../../platform/services';
import { listAttachments } from '../../content/attachments/attachments';
import { readCues } from '../../content/captions/captions';
import { isPlayable, type Catalog, type CatalogModule, type CatalogVideo } from '../../content/catalog/catalog';
import { isWritten } from '../../content/lessons/lessons';
import { digestOf } from '../../content/media/savable';
import { readSheetOf } from '../answers/sheets';
import type { Course } from '../course/course';
import { readLesson } from '../watching/lesson';
import { introductionOf } from '../watching/text-routes';
import { filesOfLesson, filesOfModule, lessonIdIn } from './files';

export const readContentRevision = async (db: Db): Promise<string> =>
  `${await currentRevision(db, 'catalog')}.${await currentRevision(db, 'captions')}`;

const isLinked = ({ source }: CatalogVideo) => source !== undefined && source.kind !== 'upload';

export async function readBundle(
  services: Services,
  course: Course,
  module: CatalogModule,
): Promise<Omit<Bundle, 'revision'>> {
  const { db } = services;
  const lessons: Bundle['lessons'] = [];
  const leftOut: Bundle['leftOut'] = [];
  for (const lesson of module.videos.filter(isPlayable)) {
    const { id, name, source, questions } = lesson;
    const transcript = await readCues(db, { kind: 'videos', id });
    const files = await filesOfLesson(services, lesson, transcript);
    if (!isWritten(lesson) && !files.sound && !files.video) {
      leftOut.push({ id, name, reason: isLinked(lesson) ? 'linked' : 'no-file' });
      continue;
    }
    lessons.push({
      ...files,
      upload: source?.kind === 'upload' ? digestOf(source.media.folder) : undefined,
      details: await readLesson(services, course.user, lesson),
      transcript,
      sheet: questions.length > 0 ? await readSheetOf(db, { user: course.user }, course, lesson) : undefined,
    });
  }
  return {
    id: module.id,
    introduction: introductionOf(module),
    attachments: await listAttachments(db, { moduleId: module.id }),
    files: await filesOfModule(services, course.catalog, module),
    lessons,
    leftOut,
  };
}

/** Looks only at the lesson that the name begins with, since each file costs a request to S3. */
export async function findBundleFile(services: Services, catalog: Catalog, module: CatalogModule, name: string) {
  const isWanted = (file?: { name: string }) => file?.name === name;
  const lesson = module.videos.find(({ id }) => id === lessonIdIn(name));
  if (!lesson) return (await filesOfModule(services, catalog, module)).find(isWanted);
  if (!isPlayable(lesson) || isLinked(lesson)) return undefined;
  const cues = await readCues(services.db, { kind: 'videos', id: lesson.id });
  const { sound, video, files } = await filesOfLesson(services, lesson, cues);
  return [sound, video, ...files].find(isWanted);
}
