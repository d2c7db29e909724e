import { bundleFile, getBundle, listSavable } from '../../../../contracts/learning/offline';
import { found } from '../../../platform/errors';
import { route, type Caller, type Route } from '../../../platform/http/route';
import { sendFile } from '../../../platform/http/send-file';
import type { Services } from '../../../platform/services';
import { callingMember } from '../../membership/members';
import { readCourse } from '../course/course';
import { requireSavable, savableModules } from './access';
import { findBundleFile, readBundle, readContentRevision } from './bundle';

export function offlineRoutes(services: Services): Route[] {
  const { db, storage } = services;
  const courseOf = async (caller: Caller) => readCourse(db, await callingMember(services, caller));

  return [
    route(listSavable, async ({ caller }) => ({
      revision: await readContentRevision(db),
      ids: savableModules(await courseOf(caller)).map(({ id }) => id),
    })),

    route(getBundle, async ({ caller, params }) => {
      // The revision is read first, so that an edit in between makes the device ask again.
      const revision = await readContentRevision(db);
      const course = await courseOf(caller);
      return { revision, ...(await readBundle(services, course, requireSavable(course, params.id))) };
    }),

    route(bundleFile, async ({ caller, params: { id, name }, reply }) => {
      const course = await courseOf(caller);
      const file = found(await findBundleFile(services, course.catalog, requireSavable(course, id), name));
      // Material may be anything, and must never run as one of our pages.
      void reply.header('content-disposition', 'attachment');
      if ('key' in file) return sendFile(reply, storage, file.key, file.type);
      return reply.type(file.type).header('cache-control', 'no-store').send(file.text);
    }),
  ];
}
