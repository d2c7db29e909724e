import type { LessonKind } from '../../../../contracts/content/content';
import type { Question } from '../../../../contracts/content/questions';
import type { Db, Row } from '../../../platform/db/schema';
import { parseVideoLink, type VideoLink } from '../catalog/video-link';
import { coverOf } from '../covers/names';
import { isAudio, type Media } from '../media/media';
import { loadQuestions } from './questions';

type VideoSource = { kind: 'upload'; fileKey: string; media: Media } | (VideoLink & { pasted: string });

/** A lesson of any kind. */
export interface CatalogVideo {
  id: number;
  moduleId: number;
  kind: LessonKind;
  name: string;
  description: string;
  /** Markdown. */
  text: string;
  questions: Question[];
  draft: boolean;
  /** The one that the coach picked. */
  poster?: string;
  fileName?: string;
  source?: VideoSource;
}

function sourceOf({ link }: Row<'videos'>, media: Media | undefined): VideoSource | undefined {
  if (media?.file_key) return { kind: 'upload', fileKey: media.file_key, media };
  const parsed = link && parseVideoLink(link);
  return parsed ? { ...parsed, pasted: link } : undefined;
}

/** A lesson whose file is on its way does not pass for a text meanwhile. */
function kindOf({ link, text }: Row<'videos'>, file: Media | undefined, questions: Question[]): LessonKind {
  if (link) return 'video';
  if (file) return isAudio(file) ? 'audio' : 'video';
  if (questions.length > 0) return 'exercise';
  return text ? 'text' : 'video';
}

export async function loadLessons(db: Db): Promise<CatalogVideo[]> {
  const rows = await db.selectFrom('videos').selectAll().orderBy('position').orderBy('id').execute();
  const allMedia = new Map((await db.selectFrom('media').selectAll().execute()).map((media) => [media.id, media]));
  const questionsOf = await loadQuestions(db);
  return rows.map((row) => {
    const media = allMedia.get(row.media_id ?? 0);
    const questions = questionsOf(row.id);
    return {
      id: row.id,
      moduleId: row.module_id,
      kind: kindOf(row, media ?? allMedia.get(row.incoming_media_id ?? 0), questions),
      name: row.name,
      description: row.description,
      text: row.text,
      questions,
      draft: row.draft === 1,
      poster: coverOf(row),
      fileName: row.file_name ?? undefined,
      source: sourceOf(row, media),
    };
  });
}

export const isWritten = ({ kind }: CatalogVideo): boolean => kind === 'text' || kind === 'exercise';

/** Whether there is something to play, to read or to answer. */
export const hasContents = (lesson: CatalogVideo): boolean => lesson.source !== undefined || isWritten(lesson);
