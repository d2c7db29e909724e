import type { AnswerValue } from '../../../../contracts/learning/answers';
import { DAY, HOUR } from '../../../platform/clock';
import { flag } from '../../../platform/db/columns';
import type { Db } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { findByLoginName } from '../../accounts/login-names';
import { followSharedAnswers, settle } from '../../coaching/threads/waiting';
import { placeOf } from '../../learning/answers/places';
import { lockAnswerTo, replaceContent } from '../../learning/answers/rows';
import { setShared } from '../../learning/answers/sharing';
import { readCourse } from '../../learning/course/course';
import { readMember } from '../../membership/members';
import { readStored, writeStored } from '../../site/settings/store';

const BETWEEN_MESSAGES = 5 * HOUR;

interface SampleThread {
  username: string;
  lesson: string;
  /** The question's place in its lesson, from 0. */
  index: number;
  /** Absent where she has answered already. */
  value?: AnswerValue;
  daysAgo: number;
  /** By turns, the coach first. Without them the answer still waits, and with none it is marked as read. */
  messages?: string[];
  isUnread?: boolean;
}

const SAMPLE_THREADS: SampleThread[] = [
  {
    username: 'anna',
    lesson: 'Dein Warum',
    index: 0,
    daysAgo: 34,
    messages: [
      'Was für ein klarer Satz. Welche halbe Stunde könnte schon morgen dir gehören?',
      'Die nach dem Abendessen. Ich probiere es diese Woche aus.',
      'Wunderbar. Trag sie dir ein wie einen Termin mit einer Freundin.',
    ],
  },
  { username: 'anna', lesson: 'Dein Warum', index: 1, daysAgo: 34, messages: [] },
  { username: 'anna', lesson: 'Deine drei Grenzen', index: 1, daysAgo: 7, messages: [] },
  {
    username: 'anna',
    lesson: 'Deine drei Grenzen',
    index: 0,
    value: 'Am Freitag, als ich die Schicht übernehmen sollte. Ich war schon müde.',
    daysAgo: 1.2,
    messages: ['Du hast die Müdigkeit bemerkt, das ist der erste Schritt. Was hättest du gern gesagt?'],
    isUnread: true,
  },
  {
    username: 'clara',
    lesson: 'Deine drei Grenzen',
    index: 0,
    value: 'Als meine Schwester fragte, ob wir Weihnachten wieder bei mir feiern. Das Ja war schneller als ich.',
    daysAgo: 0.8,
  },
  { username: 'clara', lesson: 'Deine drei Grenzen', index: 2, value: 'In der Familie', daysAgo: 0.8 },
];

async function seedThread(trx: Db, sample: SampleThread, now: number): Promise<void> {
  const user = await findByLoginName(trx, sample.username);
  if (!user) return;
  const course = await readCourse(trx, await readMember(trx, user, now));
  const video = [...course.catalog.videos.values()].find(({ name }) => name === sample.lesson);
  const question = video?.questions[sample.index];
  if (!question) return;

  let at = Math.round(now - sample.daysAgo * DAY);
  let answer = await lockAnswerTo(trx, user.id, { question, place: placeOf(course.catalog, video) }, '', at);
  if (sample.value !== undefined)
    answer = await replaceContent(trx, answer, { value: JSON.stringify(sample.value), photo_name: null }, at);
  await setShared(trx, course, answer, true, at);
  if (!sample.messages) return;

  const { id } = await trx
    .selectFrom('threads')
    .select('id')
    .where('answer_id', '=', answer.id)
    .executeTakeFirstOrThrow();
  for (const [turn, text] of sample.messages.entries()) {
    const isReply = turn % 2 === 0;
    const waited_since = isReply ? at : null;
    at += BETWEEN_MESSAGES;
    const message = await trx
      .insertInto('thread_messages')
      .values({ thread_id: id, from_coach: flag(isReply), text, created_at: at, waited_since })
      .returning('id')
      .executeTakeFirstOrThrow();
    if (!sample.isUnread)
      await trx.updateTable('threads').set({ read_up_to: message.id }).where('id', '=', id).execute();
  }
  await settle(trx, id, undefined, at);
}

/** Anna has talked with the coach and has a new reply. Two answers of Clara's wait. */
export async function seedThreads({ db, clock }: Services): Promise<void> {
  if ((await readStored(db, { demoThreads: false })).demoThreads) return;
  followSharedAnswers(db);
  await db.transaction().execute(async (trx) => {
    for (const sample of SAMPLE_THREADS) await seedThread(trx, sample, clock());
    await writeStored(trx, { demoThreads: true });
  });
}
