import { foldJoined } from '../../../../common/course-search';
import type { Hit } from '../../../../contracts/learning/search';
import { cachedByRevision } from '../../../platform/db/revisions';
import type { Db } from '../../../platform/db/schema';
import { readCatalog } from '../../content/catalog/catalog';
import type { Course } from '../course/course';
import { openContentOf } from '../course/open-content';

/** A video's description, or the name of a video's or module's material. */
export interface SideText {
  folded: string;
  hit: Hit;
}

const readAllSideTexts = cachedByRevision('catalog', async (db) => {
  const { allModules } = await readCatalog(db);
  const material = await db.selectFrom('attachments').select(['name', 'video_id', 'module_id']).orderBy('id').execute();
  const namesOf = (owner: 'video_id' | 'module_id', id: number) =>
    material.filter((row) => row[owner] === id).map(({ name }) => name);
  const textsAt = (place: Pick<Hit, 'moduleId' | 'videoId' | 'title'>, foundIn: Hit['foundIn'], texts: string[]) =>
    texts.map((text): SideText => ({ folded: foldJoined(text), hit: { ...place, seconds: 0, foundIn, text } }));

  return allModules.flatMap(({ id: moduleId, videos }) => [
    ...textsAt({ moduleId, title: 'Material zum Modul' }, 'material', namesOf('module_id', moduleId)),
    ...videos.flatMap(({ id: videoId, name: title, description }) => [
      ...textsAt({ moduleId, videoId, title }, 'description', description ? [description] : []),
      ...textsAt({ moduleId, videoId, title }, 'material', namesOf('video_id', videoId)),
    ]),
  ]);
});

/** Those of what is open to her, in the order of the course. */
export async function readSideTexts(db: Db, course: Course): Promise<SideText[]> {
  const { hasVideo, hasModule } = openContentOf(course);
  return (await readAllSideTexts(db, course.facts.catalogRevision)).filter(({ hit: { moduleId = 0, videoId } }) =>
    videoId ? hasVideo(videoId) : hasModule(moduleId),
  );
}
