import { found } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { readCatalog } from '../../content/catalog/catalog';
import { appendModule, editCatalog } from '../../content/catalog/editing';
import { appendVideo } from '../../content/catalog/videos';
import { questionRowsOf } from '../../content/lessons/questions';
import { writeLesson, type LessonContents } from '../../content/lessons/writing';
import { setBonusAudience } from '../../learning/bonus/editing';
import { readStored, writeStored } from '../../site/settings/store';
import { SAMPLE_LESSONS_MODULE, sampleAdditions, sampleLessons } from './sample-lessons';

/** Questions beneath some videos of the first programme, and a bonus module with a text, exercises and a draft. */
export async function seedLessons({ db }: Services): Promise<void> {
  if ((await readStored(db, { demoLessons: false })).demoLessons) return;
  await editCatalog(db, async (trx) => {
    const { packages, videos } = await readCatalog(trx);
    let firstScale: number | undefined;
    const askingAgain = ({ questions, ...contents }: LessonContents): LessonContents => ({
      ...contents,
      questions: questions?.map((each) => (each.kind === 'scale' ? { ...each, repeats: firstScale } : each)),
    });

    for (const [name, contents] of Object.entries(sampleAdditions)) {
      const video = [...videos.values()].find((each) => each.name === name);
      if (!video) continue;
      await writeLesson(trx, video.id, askingAgain(contents));
      firstScale ??= (await questionRowsOf(trx, video.id)).find(({ kind }) => kind === 'scale')?.id;
    }

    const { id, programmeId } = found(packages[0]).details;
    const moduleId = await appendModule(trx, SAMPLE_LESSONS_MODULE, [id]);
    await setBonusAudience(trx, moduleId, { programmes: [programmeId], packages: [], groups: [] });
    for (const { name, ...contents } of sampleLessons)
      await appendVideo(trx, { moduleId, name, ...askingAgain(contents) });
    await writeStored(trx, { demoLessons: true });
  });
}
