import { getModule, getPackage, listModules, listPackages, videoFile, type Pack } from '../../../contracts/catalog';
import { completeVideo, getProgress, savePosition } from '../../../contracts/progress';
import { found, refuse } from '../../platform/errors';
import { isAdministrator, route, type Caller, type Route } from '../../platform/http/route';
import { sendFile } from '../../platform/http/send-file';
import type { Services } from '../../platform/services';
import { moduleById, packageById, type CatalogVideo } from '../catalog/catalog';
import { packageForAdministrator } from '../catalog/present';
import { recordCompletions, recordViewing } from '../progress/facts';
import { packOf, readCourse, type Course } from './course';
import { readSession } from './session';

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

export function courseRoutes({ db, storage, clock }: Services): Route[] {
  const courseOf = (caller: Caller) => readCourse(db, caller.user);

  async function watchableVideo(caller: Caller, id: number): Promise<CatalogVideo> {
    const { catalog, standing } = await courseOf(caller);
    const video = found(catalog.videos.get(id));
    if (!standing.watchable.has(id)) throw refuse('video-locked');
    return video;
  }

  return [
    route(listModules, async ({ caller }) => packOf(await courseOf(caller)).modules),

    route(getModule, async ({ caller, params }) => {
      const course = await courseOf(caller);
      return ownOrForbidden(packOf(course).modules, moduleById(course.catalog, params.id).id);
    }),

    route(listPackages, async ({ caller }) =>
      Object.fromEntries(visiblePackages(await courseOf(caller)).map((pack) => [pack.label, pack])),
    ),

    route(getPackage, async ({ caller, params }) => {
      const course = await courseOf(caller);
      return ownOrForbidden(visiblePackages(course), packageById(course.catalog, params.id).terms.id);
    }),

    route(getProgress, async ({ caller }) => (await courseOf(caller)).standing.percentage),

    route(completeVideo, async ({ caller, input }) => {
      const [moduleId, videoId = 0] = input.completed.split('/').map(Number);
      const video = await watchableVideo(caller, videoId);
      if (video.moduleId !== moduleId) throw refuse('not-found');
      if (!isAdministrator(caller.user)) await recordCompletions(db, caller.user.id, [video.id], clock());
      return readSession(db, caller.user, caller.credential);
    }),

    route(savePosition, async ({ caller, params, input }) => {
      const video = await watchableVideo(caller, params.id);
      if (!isAdministrator(caller.user)) await recordViewing(db, caller.user.id, video.id, input.seconds, clock());
    }),

    route(videoFile, async ({ caller, params, reply }) => {
      const { source } = await watchableVideo(caller, params.id);
      if (source?.kind !== 'upload') throw refuse('not-found');
      return sendFile(reply, storage, source.fileKey, source.contentType);
    }),
  ];
}
