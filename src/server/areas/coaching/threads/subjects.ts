import { sql } from 'kysely';
import { answerText } from '../../../../common/answers';
import { formatDay } from '../../../../common/german';
import type { Closure, ThreadSubject } from '../../../../contracts/coaching/threads';
import type { Answer } from '../../../../contracts/learning/answers';
import type { Db } from '../../../platform/db/schema';
import type { Reader } from '../../../platform/http/route';
import { EMPTY, presentAnswer, sharedAnswers } from '../../learning/answers/reading';
import { accessesOf } from '../../membership/audience';
import type { Member } from '../../membership/members';

// All that threads know of their subjects. So far each is about an answer.

/** The only threads that anybody but their owner may learn of. Every query on the coach's behalf starts here. */
export const coachThreads = (db: Db) =>
  db
    .selectFrom('threads')
    .where((eb) =>
      eb.exists(sharedAnswers(db).select('answers.id').where('answers.id', '=', sql.ref<number>('threads.answer_id'))),
    );

export const ownThreads = (db: Db, userId: number) => db.selectFrom('threads').where('threads.user_id', '=', userId);

/** For a call of hers that also answers in a view, where a thread about a private answer does not exist. */
export const threadsFor = (db: Db, { user, viewerId }: Reader) =>
  viewerId ? coachThreads(db).where('threads.user_id', '=', user.id) : ownThreads(db, user.id);

export type ThreadQuery = ReturnType<typeof ownThreads>;

function placeOf({ moduleTitle, lessonTitle, week }: Answer): string {
  return week ? `Check-in der Woche vom ${formatDay(week)}` : `${moduleTitle} · ${lessonTitle}`;
}

/** The chosen threads with their subjects, read in one query so that an answer cannot turn private in between. */
export async function readWithSubjects(chosen: ThreadQuery) {
  const rows = await chosen
    .innerJoin('answers', 'answers.id', 'threads.answer_id')
    .selectAll('answers')
    .select(['threads.id as threadId', 'threads.revision as threadRevision', 'waiting_for', 'active_at'])
    .execute();
  return rows.map(({ threadId, threadRevision, waiting_for, active_at, ...row }) => {
    const answer = presentAnswer(row);
    const subject: ThreadSubject = { title: answer.question.text, place: placeOf(answer), answer };
    const { user_id } = row;
    return {
      id: threadId,
      revision: threadRevision,
      user_id,
      waiting_for,
      active_at,
      subject,
      text: answerText(answer),
    };
  });
}

/** Whether a subject is open to the coach and when it last changed, without its content. */
export async function readWithSubjectStates(chosen: ThreadQuery) {
  const rows = await chosen
    .innerJoin('answers', 'answers.id', 'threads.answer_id')
    .leftJoin('programmes', 'programmes.id', 'answers.programme_id')
    .selectAll('threads')
    .select(['answers.programme_id', 'answers.shared_at', 'answers.updated_at', 'programmes.allows_sharing'])
    .select((eb) => eb.case().when('answers.value', '=', EMPTY).then(eb.lit(1)).else(eb.lit(0)).end().as('is_empty'))
    .execute();
  return rows.map(({ programme_id, shared_at, updated_at, allows_sharing, is_empty, ...thread }) => ({
    ...thread,
    programmeId: programme_id,
    isShared: shared_at !== null && !is_empty,
    isSwitchedOff: allows_sharing === 0,
    subjectChangedAt: updated_at,
  }));
}

type ThreadWithState = Awaited<ReturnType<typeof readWithSubjectStates>>[number];

/** The coach's attention is part of the programme. A bonus module may belong to one that she is not in. */
function hasAccess(member: Member, programmeId: number): boolean {
  const accesses = accessesOf(member);
  const there = accesses.find((access) => access.programmeId === programmeId);
  return there ? !there.barrier : accesses.some(({ barrier }) => !barrier);
}

export function closureOf(
  { isShared, isSwitchedOff, programmeId }: ThreadWithState,
  owner: Member,
): Closure | undefined {
  if (!isShared) return 'private';
  if (!hasAccess(owner, programmeId)) return 'no-access';
  return isSwitchedOff ? 'switched-off' : undefined;
}
