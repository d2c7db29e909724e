import { fullName } from '../../../../common/german';
import { groupBy } from '../../../../common/group-by';
import type { Answer, Curve } from '../../../../contracts/learning/answers';
import type { JournalEntry } from '../../../../contracts/learning/workbook';
import { isoTime } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';
import { moduleById } from '../../content/catalog/catalog';
import { titleOfModule } from '../../content/catalog/module-title';
import { readCoach } from '../../site/branding/coach';
import { curvesOf } from '../answers/curves';
import { readOwnAnswers } from '../answers/reading';
import type { Course } from '../course/course';
import { chaptersOf, type Chapter, type Filed } from './chapters';
import { readJournal } from './journal';

export interface BookMessage {
  fromCoach: boolean;
  text: string;
  createdAt: string;
}

/** Her conversations with the coach by the id of their answer, each oldest first. */
export type ReadConversations = (db: Db, userId: number) => Promise<Map<number, BookMessage[]>>;

export interface BookAnswer extends Answer {
  photoKey?: string;
  messages: BookMessage[];
}

export interface BookNote {
  question?: undefined;
  seconds: number;
  text: string;
  createdAt: string;
}

export type BookChapter = Chapter<BookAnswer | BookNote>;

/** All that her PDF shows. It is plain data, for a subprocess. */
export interface Book {
  name: string;
  firstname: string;
  coachName: string;
  programmes: string[];
  /** The times of the first and the last thing that she wrote. Absent if the book is empty. */
  span?: [string, string];
  curves: Curve[];
  chapters: BookChapter[];
  journal: JournalEntry[];
}

/** Notes on a lesson go into its chapter. Those on recordings and on deleted lessons get chapters of their own. */
async function readBookNotes(db: Db, { catalog, user }: Course) {
  const hers = db.selectFrom('notes').selectAll().where('user_id', '=', user.id);
  const filed: (BookNote & Filed)[] = [];
  const others: (BookNote & { title: string; chapter: string })[] = [];
  for (const row of await hers.orderBy('seconds').orderBy('id').execute()) {
    const note = { seconds: row.seconds, text: row.text, createdAt: isoTime(row.created_at) };
    const video = catalog.videos.get(row.video_id ?? 0);
    const module = video && moduleById(catalog, video.moduleId);
    if (module) {
      const place = { videoId: video.id, moduleId: module.id, programmeId: module.programmeId };
      filed.push({ ...note, ...place, lessonTitle: row.title, moduleTitle: titleOfModule(catalog, module) });
    } else {
      others.push({ ...note, title: row.title, chapter: row.recording_id ? 'Gruppencalls' : 'Weitere Notizen' });
    }
  }
  const chapters = [...groupBy(others, ({ chapter }) => chapter)].map(([title, notes]) => ({
    key: title,
    place: '',
    title,
    lessons: [...groupBy(notes, (note) => note.title)].map(([lesson, items]) => ({ title: lesson, items })),
  }));
  return { filed, chapters: chapters.sort((a, b) => a.title.localeCompare(b.title)) };
}

export async function readBook(db: Db, course: Course, readConversations: ReadConversations): Promise<Book> {
  const { user, catalog } = course;
  const conversations = await readConversations(db, user.id);
  const answers = (await readOwnAnswers(db, user.id)).map((answer) => ({
    ...answer,
    displaced: [],
    messages: conversations.get(answer.id) ?? [],
  }));
  const notes = await readBookNotes(db, course);
  const journal = await readJournal(db, user.id);

  // Answers come last, so that their titles name a chapter.
  const filed = [...notes.filed, ...answers];
  const chapters: BookChapter[] = [...chaptersOf(course, filed), ...notes.chapters];
  const times = chapters
    .flatMap(({ lessons }) => lessons.flatMap(({ items }) => items.map(({ createdAt }) => createdAt)))
    .concat(journal.map(({ writtenAt }) => writtenAt))
    .sort();
  const [first, last] = [times[0], times.at(-1)];
  const programmeIds = new Set(filed.length > 0 ? filed.map(({ programmeId }) => programmeId) : [user.programmeId]);
  return {
    name: fullName(user),
    firstname: user.firstname || fullName(user),
    coachName: (await readCoach(db))?.name ?? 'Dein Coach',
    programmes: catalog.programmes.filter(({ id }) => programmeIds.has(id)).map(({ name }) => name),
    span: first && last ? [first, last] : undefined,
    curves: curvesOf(answers, catalog).filter(({ points }) => points.length > 1),
    chapters,
    journal,
  };
}
