import * as calls from '../../../../contracts/learning/answers';
import { found } from '../../../platform/errors';
import { route, type Caller, type Route } from '../../../platform/http/route';
import { sendFile } from '../../../platform/http/send-file';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { removeLater } from '../../../platform/storage/removal';
import { callingMember } from '../../membership/members';
import { readCourse, watchableVideo } from '../course/course';
import { storePhoto } from './photos';
import { ownAnswers, photoKey, presentOwnAnswer, sharedAnswers } from './reading';
import { lockAnswer, updateRow } from './rows';
import { requireSeen, storeAnswer } from './saving';
import { setShared } from './sharing';
import { readCheckInSheet, readSheetOf } from './sheets';

/** Apart from a shared photo, each of these reads and writes only the caller's own answers. */
export function answerRoutes(services: Services): Route[] {
  const { db, clock, storage } = services;
  const courseOf = async (caller: Caller) => readCourse(db, await callingMember(services, caller));

  return [
    route(calls.getLessonAnswers, async ({ caller, params }) => {
      const course = await courseOf(caller);
      return readSheetOf(db, caller, course, watchableVideo(course, params.id));
    }),

    route(calls.getCheckIns, async ({ caller }) => readCheckInSheet(db, caller, await courseOf(caller), clock())),

    route(calls.saveAnswer, async ({ caller, params, input }) =>
      presentOwnAnswer(await storeAnswer(db, await courseOf(caller), params.id, input, clock())),
    ),

    route(calls.saveAnswerPhoto, async ({ caller, params, input, file }) =>
      presentOwnAnswer(await storePhoto(services, await courseOf(caller), params.id, { ...input, file: file?.path })),
    ),

    route(calls.updateAnswer, async ({ caller, params, input: { shared, basis, dismiss } }) => {
      const course = await courseOf(caller);
      return db.transaction().execute(async (trx) => {
        let row = await lockAnswer(trx, caller.user.id, params.id);
        if (shared) requireSeen(row, basis);
        if (shared !== undefined) row = await setShared(trx, course, row, shared, clock());
        if (dismiss !== undefined) {
          const kept = presentOwnAnswer(row).displaced.filter(
            (each) => JSON.stringify(each) !== JSON.stringify(dismiss),
          );
          row = await updateRow(trx, row, { displaced: JSON.stringify(kept) });
        }
        return presentOwnAnswer(row);
      });
    }),

    route(calls.deleteAnswer, async ({ caller, params }) => {
      const course = await courseOf(caller);
      await db.transaction().execute(async (trx) => {
        const row = await lockAnswer(trx, caller.user.id, params.id);
        await setShared(trx, course, row, false, clock());
        await trx.deleteFrom('answers').where('id', '=', row.id).execute();
        if (row.photo_name) await removeLater(trx, photoKey(row.photo_name), clock());
      });
    }),

    route(calls.answerPhoto, async ({ caller: { user }, params: { id, name }, reply }) => {
      const photoAmong = async (answers: ReturnType<typeof sharedAnswers>) =>
        (await answers.select('photo_name').where('id', '=', id).executeTakeFirst())?.photo_name;
      const stored =
        (await photoAmong(ownAnswers(db, user.id))) ?? (isAdministrator(user) && (await photoAmong(sharedAnswers(db))));
      return sendFile(reply, storage, photoKey(found(stored === name ? name : undefined)), 'image/jpeg');
    }),
  ];
}
