import type { Updateable } from 'kysely';
import { dayOf } from '../../../../common/days';
import type { Db, Tables } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { lockPerson } from '../../accounts/accounts';
import { moduleById, packageById } from '../../content/catalog/catalog';
import { memberIn, type Member } from '../../membership/members';
import type { Course } from '../course/course';
import { attendanceOf, completersOf, lessonsToFinish, readFinish } from './attendance';
import { mailFinish, wasFinishMailDropped } from './mails';
import { readEndingSettings } from './settings';

/** With this many lessons open, completions that arrive at the same moment could finish the programme between them. */
const NEARLY_THROUGH = 5;

export async function storeFinish(
  trx: Db,
  key: { user_id: number; programme_id: number },
  columns: Updateable<Tables['finishes']>,
): Promise<void> {
  await trx
    .insertInto('finishes')
    .values({ ...columns, ...key })
    .onConflict((conflict) => conflict.columns(['user_id', 'programme_id']).doUpdateSet(columns))
    .execute();
}

/** The coach hears of it once. Only a finish of more modules, as after an upgrade, is news again. */
async function noteFinish(trx: Db, services: Services, { catalog }: Course, member: Member, videoId: number) {
  const { id, programmeId, packageId } = member;
  const settings = await readEndingSettings(trx, catalog, programmeId);
  const pack = packageById(catalog, packageId);
  const earlier = await readFinish(trx, id, programmeId);
  const isNews = pack.modules.length > (earlier?.module_count ?? 0);
  if (!settings.on || (earlier?.finished_on && !isNews)) return;

  const now = services.clock();
  await storeFinish(
    trx,
    { user_id: id, programme_id: programmeId },
    {
      ...attendanceOf(member, pack, dayOf(now)),
      last_video_id: videoId,
      ...(isNews && { unread_finish: 1, news_at: now }),
    },
  );
  if (settings.mailsCoach && (isNews || (await wasFinishMailDropped(trx, id, programmeId))))
    await mailFinish(trx, services, catalog, member);
}

/**
 * Wraps `record`, which stores her completion of a lesson, so that it also notes a finish. Far from the end it stays as
 * it is, and needs no transaction.
 */
export function noticingFinish<T>(
  services: Services,
  course: Course,
  video: { id: number; moduleId: number },
  record: (db: Db) => Promise<T>,
): (db: Db) => Promise<T> {
  const member = memberIn(course.user, moduleById(course.catalog, video.moduleId).programmeId);
  const lessonIds = lessonsToFinish(packageById(course.catalog, member.packageId)) ?? [];
  const open = lessonIds.filter((id) => !course.facts.done.has(id));
  if (open.length > NEARLY_THROUGH || !open.includes(video.id)) return record;

  async function recordAndNote(trx: Db): Promise<T> {
    const result = await record(trx);
    // Her row is locked after the catalog, as in an import, so that the two cannot deadlock.
    await lockPerson(trx, member.id);
    if (await completersOf(trx, lessonIds).where('user_id', '=', member.id).executeTakeFirst())
      await noteFinish(trx, services, course, member, video.id);
    return result;
  }
  return (db) => (db.isTransaction ? recordAndNote(db) : db.transaction().execute(recordAndNote));
}

/** Undoing the lesson with which she finished takes the finish back. */
export async function undoFinish(trx: Db, userId: number, videoId: number): Promise<void> {
  await trx
    .updateTable('finishes')
    .set({ finished_on: null })
    .where((eb) => eb.and({ user_id: userId, last_video_id: videoId }))
    .execute();
}

/** After a reset of her progress she can finish anew, and the coach is told again. */
export async function forgetFinish(trx: Db, { id, programmeId }: Member): Promise<void> {
  await trx
    .updateTable('finishes')
    .set({ finished_on: null, module_count: 0, unread_finish: 0 })
    .where((eb) => eb.and({ user_id: id, programme_id: programmeId }))
    .execute();
}
