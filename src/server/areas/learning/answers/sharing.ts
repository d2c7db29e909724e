import type { SharingNotice } from '../../../../contracts/learning/answers';
import type { Db } from '../../../platform/db/schema';
import { invalid, refuse } from '../../../platform/errors';
import type { Reader } from '../../../platform/http/route';
import { isAdministrator } from '../../../platform/roles';
import { listFullAdministrators } from '../../accounts/accounts';
import type { Course } from '../course/course';
import { memberIn } from '../../membership/members';
import { sharedAnswerChanged } from './changes';
import { isOpen } from './places';
import { EMPTY, type AnswerRow } from './reading';

/** Why she cannot share an answer from this lesson, if she cannot. Taking one back is always possible. */
export function obstacleToSharing(course: Course, { videoId, programmeId }: { videoId: number; programmeId: number }) {
  if (!course.catalog.programmes.some(({ id, sharing }) => id === programmeId && sharing)) return 'sharing-off';
  if (isAdministrator(course.user)) return 'not-a-customer';
  const member = memberIn(course.user, programmeId);
  const hasAccess = member.programmeId === programmeId && !member.barrier;
  return hasAccess || isOpen(course, videoId) ? undefined : 'no-access';
}

/** It names every administrator who can read answers, so a new one makes it a new text, to which she is asked to agree again. */
async function noticeText(db: Db): Promise<string> {
  const names = (await listFullAdministrators(db)).map(
    ({ firstname, lastname }) => `${firstname} ${lastname}`.trim() || 'eine Person ohne eingetragenen Namen',
  );
  return [
    `Was du teilst, kann lesen, wer diese Academy verwaltet. Das ${names.length > 1 ? 'sind' : 'ist'} zurzeit ${new Intl.ListFormat('de').format(names)}. Andere Teilnehmende sehen es nie.`,
    'Du teilst jede Antwort einzeln, samt deinen späteren Änderungen daran, und kannst das jederzeit zurücknehmen. Was bis dahin gelesen wurde, bleibt gelesen.',
    'Deine Antworten können sehr Persönliches enthalten, auch zu deiner Gesundheit. Mit dem Teilen willigst du ein, dass sie für deine Begleitung gelesen und beantwortet werden. Das ist freiwillig.',
  ].join('\n\n');
}

async function readSharingNotice(db: Db, userId: number): Promise<SharingNotice> {
  const text = await noticeText(db);
  const consent = db.selectFrom('sharing_consents').select('id').where('user_id', '=', userId).where('text', '=', text);
  return { text, agreed: (await consent.executeTakeFirst()) !== undefined };
}

/** Her consent would tell a viewer of a share that she has taken back. */
export async function readNoticeFor(db: Db, { user, viewerId }: Reader): Promise<SharingNotice> {
  return viewerId ? { text: await noticeText(db), agreed: false } : readSharingNotice(db, user.id);
}

async function recordConsent(trx: Db, userId: number, now: number): Promise<void> {
  const { text, agreed } = await readSharingNotice(trx, userId);
  if (!agreed) await trx.insertInto('sharing_consents').values({ user_id: userId, text, given_at: now }).execute();
}

/** Takes a row that the transaction has locked. */
export async function setShared(trx: Db, course: Course, row: AnswerRow, shared: boolean, now: number) {
  if (shared === (row.shared_at !== null)) return row;
  if (shared) {
    const obstacle = obstacleToSharing(course, { videoId: row.video_id, programmeId: row.programme_id });
    if (obstacle) throw refuse(obstacle);
    if (row.value === EMPTY) throw invalid({ value: 'required' });
    await recordConsent(trx, row.user_id, now);
  }
  const shared_at = shared ? now : null;
  await trx.updateTable('answers').set({ shared_at }).where('id', '=', row.id).execute();
  const change = shared ? 'shared' : 'taken-back';
  await sharedAnswerChanged.announce(trx, { answerId: row.id, userId: row.user_id, change, now });
  return { ...row, shared_at };
}
