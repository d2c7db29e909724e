import { MINUTE } from '../../platform/clock';
import type { Services } from '../../platform/services';
import type { Area } from '../area';
import { auditActions } from './audit-actions';
import { binRoutes, sweepBin } from './bin/routes';
import { releaseRoutes } from './catalog/release';
import { sweepCovers } from './covers/covers';
import { coverRoutes } from './covers/routes';
import { programmeRoutes } from './programmes/routes';
import { catalogRoutes } from './catalog/routes';
import { encodingLanes } from './encoding/jobs';
import { sweepLightFiles } from './encoding/light-queue';
import { encodingRoutes } from './encoding/routes';
import { inventoryRoutes } from './import/inventory';
import { lessonRoutes } from './lessons/routes';
import type { Uploads } from './media/uploads';
import { syncCallsFolder } from './recordings/calls-folder';
import { welcomeRoutes } from './welcome/routes';
import { sweepPictures } from './texts/pictures';

export const contentArea = (services: Services, uploads: Uploads): Area => ({
  routes: [
    ...catalogRoutes(services, uploads),
    ...lessonRoutes(services),
    ...programmeRoutes(services),
    ...releaseRoutes(services),
    ...coverRoutes(services),
    ...welcomeRoutes(services, uploads),
    ...uploads.routes,
    ...encodingRoutes(services),
    ...binRoutes(services),
    ...inventoryRoutes(services),
  ],
  workerLanes: encodingLanes(services),
  sweeps: [
    () => uploads.sweep(),
    () => syncCallsFolder(services),
    () => sweepBin(services),
    () => sweepPictures(services),
    () => sweepCovers(services),
    () => sweepLightFiles(services),
  ],
  // Finds what a call's glance at the folder misses. A bucket is listed whole by each call.
  periodicWork: services.storage.stamp ? [{ pause: MINUTE, run: (stop) => syncCallsFolder(services, stop) }] : [],
  auditActions,
});
