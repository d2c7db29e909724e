import { foldJoined } from '../../../../common/course-search';
import { plainTextOf } from '../../../../common/formatted-text/plain-text';
import type { Question } from '../../../../contracts/content/questions';
import type { Hit } from '../../../../contracts/learning/search';
import { cachedByRevision } from '../../../platform/db/revisions';
import type { Db } from '../../../platform/db/schema';
import { memoize } from '../../../platform/memoize';
import { pace } from '../../../platform/pace';
import { readCatalog } from '../../content/catalog/catalog';
import type { Course } from '../course/course';
import { openContentOf } from '../course/open-content';

interface Passage {
  text: string;
  folded: string;
}

/** A lesson's description, text or question, a module's introduction, or the name of some material.
 * Only a long text has several passages. */
export interface SideText {
  place: Pick<Hit, 'moduleId' | 'videoId' | 'title'>;
  foundIn: Hit['foundIn'];
  passages: Passage[];
}

const passageOf = (text: string): Passage => ({ text, folded: foldJoined(text) });

/** Up to about 400 characters of one paragraph, ending with a sentence if possible, and never within a word. */
const PASSAGE = /\S.{0,400}(?:$|[.!?](?=\s))|\S.{0,400}(?=\s)|\S+/gm;

/** Most texts outlast an edit of the catalog, and are not parsed again. */
const passagesOfMarkdown = memoize((markdown: string) => plainTextOf(markdown).match(PASSAGE)?.map(passageOf) ?? []);

const wordsOfQuestion = ({ text, options = [] }: Question) => [text, ...options].join(' · ');

const readAllSideTexts = cachedByRevision('catalog', async (db) => {
  const { allModules } = await readCatalog(db);
  const material = await db.selectFrom('attachments').select(['name', 'video_id', 'module_id']).orderBy('id').execute();
  const namesOf = (owner: 'video_id' | 'module_id', id: number) =>
    material.filter((row) => row[owner] === id).map(({ name }) => name);

  const all: SideText[] = [];
  function addPlain(place: SideText['place'], foundIn: Hit['foundIn'], texts: string[]): void {
    for (const text of texts) if (text) all.push({ place, foundIn, passages: [passageOf(text)] });
  }
  async function addFormatted(place: SideText['place'], foundIn: Hit['foundIn'], markdown: string): Promise<void> {
    if (markdown) all.push({ place, foundIn, passages: passagesOfMarkdown(markdown) });
    await pace();
  }

  for (const { id: moduleId, introduction, videos } of allModules) {
    await addFormatted({ moduleId, title: 'Einleitung' }, 'introduction', introduction);
    addPlain({ moduleId, title: 'Material zum Modul' }, 'material', namesOf('module_id', moduleId));
    for (const { id: videoId, name: title, description, text, questions } of videos) {
      const place = { moduleId, videoId, title };
      addPlain(place, 'description', [description]);
      await addFormatted(place, 'text', text);
      addPlain(place, 'question', questions.map(wordsOfQuestion));
      addPlain(place, 'material', namesOf('video_id', videoId));
    }
  }
  return all;
});

/** Those of what is open to her, in the order of the course. */
export async function readSideTexts(db: Db, course: Course): Promise<SideText[]> {
  const { hasVideo, hasModule } = openContentOf(course);
  return (await readAllSideTexts(db, course.facts.catalogRevision)).filter(({ place: { moduleId = 0, videoId } }) =>
    videoId ? hasVideo(videoId) : hasModule(moduleId),
  );
}

/** The words may stand anywhere in the text. The hit shows the first passage that has the most of them. */
export function hitIn({ place, foundIn, passages }: SideText, words: string[]): Hit | undefined {
  if (!words.every((word) => passages.some(({ folded }) => folded.includes(word)))) return undefined;
  const counts = passages.map(({ folded }) => words.filter((word) => folded.includes(word)).length);
  const best = passages[counts.indexOf(counts.reduce((most, count) => Math.max(most, count), 0))];
  return best && { ...place, foundIn, seconds: 0, text: best.text };
}
