import { answerText, isAnswered } from '../../../../common/answers';
import { isoTime } from '../../../platform/clock';
import type { Db, User } from '../../../platform/db/schema';
import { removeLater } from '../../../platform/storage/removal';
import { readUnlessLost, type Storage } from '../../../platform/storage/storage';
import type { DataSection } from '../../personal-data';
import { ownAnswers, photoKey, readInPieces, sharedAnswers } from './reading';

export async function photoAsDataUrl(storage: Storage, key: string): Promise<string | null> {
  const jpeg = await readUnlessLost(storage, key);
  return jpeg ? `data:image/jpeg;base64,${jpeg.toString('base64')}` : null;
}

/** The coach's download holds only what is shared at that moment, and no sign of the rest. */
const answers: DataSection = {
  key: 'answers',
  title: 'Antworten auf Fragen in Lektionen',
  labels: {
    module: 'Modul',
    lesson: 'Lektion',
    question: 'Frage',
    weekStart: 'Check-in der Woche ab',
    answer: 'Antwort',
    photo: 'Foto',
    otherVersions: 'Fassungen von anderen Geräten',
    sharedAt: 'Geteilt',
    updatedAt: 'Zuletzt geändert',
  },
  async read(db, { id }, { reader, storage }) {
    const visible = reader === 'herself' ? ownAnswers(db, id) : sharedAnswers(db).where('user_id', '=', id);
    const records = [];
    for (const answer of await readInPieces(visible)) {
      const { photoKey: key } = answer;
      const displaced = reader === 'herself' ? answer.displaced : [];
      if (!isAnswered(answer) && displaced.length === 0) continue;
      records.push({
        module: answer.moduleTitle,
        lesson: answer.lessonTitle,
        question: answer.question.text,
        weekStart: answer.week ?? null,
        answer: answerText(answer),
        photo: key ? () => photoAsDataUrl(storage, key) : null,
        otherVersions: displaced.map((value) => ({ text: answerText({ question: answer.question, value }) })),
        sharedAt: answer.sharedAt ?? null,
        createdAt: answer.createdAt,
        updatedAt: answer.updatedAt,
      });
    }
    return records;
  },
};

const consents: DataSection = {
  key: 'sharingConsents',
  title: 'Einwilligungen in das Teilen von Antworten',
  async read(db, { id }) {
    const rows = await db.selectFrom('sharing_consents').selectAll().where('user_id', '=', id).orderBy('id').execute();
    return rows.map(({ text, given_at }) => ({ text, createdAt: isoTime(given_at) }));
  },
};

export const answerSections = [answers, consents];

export async function eraseAnswerPhotos(trx: Db, { id }: User, now: number): Promise<void> {
  for (const { photo_name } of await ownAnswers(trx, id).select('photo_name').execute())
    if (photo_name) await removeLater(trx, photoKey(photo_name), now);
}
