import { getModule, getPackage, listModules, listPackages, videoFile } from '../../../../contracts/content/catalog';
import type { Pack } from '../../../../contracts/content/content';
import { completeVideo, getProgress, undoCompletion } from '../../../../contracts/learning/progress';
import { refuse } from '../../../platform/errors';
import { route, type Caller, type Route } from '../../../platform/http/route';
import { sendFile } from '../../../platform/http/send-file';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { moduleById, packageById, readCatalog } from '../../content/catalog/catalog';
import { packageForAdministrator } from '../../content/catalog/present';
import { contentTypeOfKey } from '../../content/media/media';
import { callingMember } from '../../membership/members';
import { hasBonus } from '../bonus/access';
import { presentBonusModule } from '../bonus/present';
import { recordCompletion, takeBackCompletion } from '../progress/completions';
import { wasInModule } from '../progress/former-modules';
import { keepAcrossEdit } from '../progress/keeping';
import { latestIn, readLatestFirst, withCompletion } from '../progress/latest';
import { courseIn, courseWithModule, deriveCourse, packOf, readCourse, watchableVideo, type Course } from './course';
import { presentSession, readSession } from './session';
import type { CompletionWatcher } from '../progress/completion-watcher';
import { noticingFinish, undoFinish } from '../ending/finishing';

function visiblePackages(course: Course): Pack[] {
  const { user, catalog } = course;
  return isAdministrator(user)
    ? catalog.packages.map((each) => packageForAdministrator(catalog, each))
    : [packOf(course)];
}

function ownOrForbidden<T extends { id: number }>(visible: T[], id: number): T {
  const own = visible.find((each) => each.id === id);
  if (!own) throw refuse('forbidden');
  return own;
}

export function courseRoutes(services: Services, watchCompletion: CompletionWatcher): Route[] {
  const { db, storage, clock } = services;
  const courseOf = async (caller: Caller) => readCourse(db, await callingMember(services, caller));

  return [
    route(listModules, async ({ caller }) => packOf(await courseOf(caller)).modules),

    route(getModule, async ({ caller, params }) => {
      const course = courseWithModule(await courseOf(caller), params.id);
      const module = moduleById(course.catalog, params.id);
      if (hasBonus(course.user, module)) return presentBonusModule(course, module);
      return ownOrForbidden(packOf(course).modules, module.id);
    }),

    route(listPackages, async ({ caller }) =>
      Object.fromEntries(visiblePackages(await courseOf(caller)).map((pack) => [pack.label, pack])),
    ),

    route(getPackage, async ({ caller, params }) => {
      const course = await courseOf(caller);
      const { id, programmeId } = packageById(course.catalog, params.id).details;
      return ownOrForbidden(visiblePackages(courseIn(course, programmeId)), id);
    }),

    route(getProgress, async ({ caller }) => (await courseOf(caller)).progress.percentage),

    route(completeVideo, async ({ caller, input }) => {
      const [moduleId = 0, videoId = 0] = input.completed.split('/').map(Number);
      const course = await courseOf(caller);
      const video = watchableVideo(course, videoId);
      if (video.moduleId !== moduleId && !(await wasInModule(db, videoId, moduleId))) throw refuse('not-found');
      if (isAdministrator(caller.user) || course.facts.done.has(videoId)) return presentSession(course, caller);
      const revision = await watchCompletion(
        { member: course.user, catalog: course.catalog, moduleId: video.moduleId, revisions: caller.revisions },
        noticingFinish(services, course, video, (on) => recordCompletion(on, caller.user.id, videoId, clock())),
      );
      if (revision !== course.facts.catalogRevision) {
        // An edit that came in between knew nothing of this completion, and so did not keep what it opens.
        await keepAcrossEdit(db, [course.user], { before: course.catalog, after: await readCatalog(db) });
        return readSession(services, { ...caller, revisions: undefined });
      }
      return presentSession(deriveCourse(course.catalog, course.user, withCompletion(course.facts, videoId)), caller);
    }),

    route(undoCompletion, async ({ caller, params: { id } }) => {
      const { user } = caller;
      const course = await courseOf(caller);
      const { programmeId, bonus } = moduleById(course.catalog, watchableVideo(course, id).moduleId);
      await db.transaction().execute(async (trx) => {
        const latestFirst = await readLatestFirst(trx, user.id);
        // Nothing rests on a bonus video, so she may take back any of them.
        const mayUndo = bonus
          ? latestFirst.includes(id)
          : latestIn(course.catalog, { latestFirst }, programmeId) === id;
        if (!mayUndo) throw refuse('not-latest-completion');
        await takeBackCompletion(trx, user.id, id, clock());
        await undoFinish(trx, user.id, id);
      });
      return readSession(services, caller);
    }),

    route(videoFile, async ({ caller, params, reply }) => {
      const { source } = watchableVideo(await courseOf(caller), params.id);
      if (source?.kind !== 'upload') throw refuse('not-found');
      return sendFile(reply, storage, source.fileKey, contentTypeOfKey(source.fileKey));
    }),
  ];
}
