import { endingLimits, quotingLevels, quotingQuestion, quotingTitles, type Quoting } from '../../../../common/ending';
import type { Feedback } from '../../../../contracts/learning/ending';
import { isoTime } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';
import { found, invalid, refuse } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { lockPerson } from '../../accounts/accounts';
import { programmeById, readCatalog } from '../../content/catalog/catalog';
import type { Member } from '../../membership/members';
import { readCoachName } from '../../site/branding/coach';
import { NO_FEEDBACK, readAttendance, readFinish, type FinishRow } from './attendance';
import { storeFinish } from './finishing';
import { mailNarrowing } from './mails';

type Answers = Feedback['answers'];

export const timeIfAny = (time: number | null | undefined) => (time ? isoTime(time) : undefined);

export const presentFeedback = (row: FinishRow | undefined): Feedback => ({
  answers: JSON.parse(row?.feedback ?? NO_FEEDBACK) as Answers,
  sentAt: timeIfAny(row?.feedback_at),
  quoting: row?.quoting ?? 'no',
  quotingAt: timeIfAny(row?.quoting_at),
});

function merged(stored: Answers, changes: Answers): Answers {
  const texts = new Map([...stored, ...changes].map(({ question, text }) => [question, text]));
  const answers = [...texts].flatMap(([question, text]) => (text ? { question, text } : []));
  if (answers.length > endingLimits.answers) throw invalid({ answers: 'too-long' });
  return answers;
}

/** Her feedback on one programme. Each change answers with the state that it leaves. */
export function feedbackOf(services: Services, member: Member, programmeId: number) {
  const { db, clock } = services;
  const key = { user_id: member.id, programme_id: programmeId };

  const change = (edit: (trx: Db, present: Feedback) => Promise<void>) =>
    db.transaction().execute(async (trx) => {
      await lockPerson(trx, member.id);
      const read = async () => presentFeedback(await readFinish(trx, member.id, programmeId));
      await edit(trx, await read());
      return read();
    });

  async function setQuoting(trx: Db, before: Quoting, quoting: Quoting): Promise<void> {
    if (quoting === before) return;
    const now = clock();
    const coachName = await readCoachName(trx);
    const isNarrower = quotingLevels.indexOf(quoting) < quotingLevels.indexOf(before);
    await storeFinish(trx, key, {
      quoting,
      quoting_at: now,
      quoting_wording: `${quotingQuestion(coachName)} ${quotingTitles[quoting]}.`,
      news_at: now,
      ...(isNarrower ? { narrowed_at: now, unread_narrowing: 1 } : { unread_feedback: 1 }),
    });
    if (!isNarrower) return;
    const programme = await trx.selectFrom('programmes').selectAll().where('id', '=', programmeId).executeTakeFirst();
    await mailNarrowing(trx, services, member, found(programme), quoting);
  }

  async function remove(trx: Db, { answers, quoting }: Feedback): Promise<void> {
    if (answers.length === 0) return;
    await setQuoting(trx, quoting, 'no');
    await storeFinish(trx, key, { feedback: NO_FEEDBACK, feedback_at: null, unread_feedback: 0 });
  }

  return {
    async send(changes: Answers): Promise<Feedback> {
      const catalog = await readCatalog(db);
      const attendance = await readAttendance(db, catalog, member, programmeById(catalog, programmeId).id);
      return change(async (trx, present) => {
        if (!attendance && present.answers.length === 0) throw refuse('not-found');
        const answers = merged(present.answers, changes);
        if (answers.length === 0) return remove(trx, present);
        const feedback = JSON.stringify(answers);
        if (feedback === JSON.stringify(present.answers)) return;
        const now = clock();
        await storeFinish(trx, key, { ...attendance, feedback, feedback_at: now, unread_feedback: 1, news_at: now });
      });
    },
    remove: () => change(remove),
    permit: (quoting: Quoting) =>
      change(async (trx, present) => {
        if (quoting !== 'no' && present.answers.length === 0) throw refuse('not-found');
        await setQuoting(trx, present.quoting, quoting);
      }),
  };
}
