import { SECOND } from '../../platform/clock';
import type { Services } from '../../platform/services';
import type { Area } from '../area';
import type { Uploads } from '../content/media/uploads';
import { answerRoutes } from './answers/routes';
import { auditActions } from './audit-actions';
import { bonusRoutes } from './bonus/routes';
import { courseRoutes } from './course/routes';
import { endingMailChecks } from './ending/mails';
import { endingRoutes } from './ending/routes';
import { noteRoutes } from './notes/routes';
import { offlineRoutes } from './offline/routes';
import { personalData } from './personal-data';
import { profileRoutes } from './profile/routes';
import { clearShelf } from './progress/shelf';
import { recordingRoutes } from './recordings/routes';
import { openingRoutes } from './release/routes';
import { indexCaptions } from './search/indexing';
import { searchRoutes } from './search/routes';
import { attachmentRoutes } from './watching/attachment-routes';
import { captionRoutes } from './watching/caption-routes';
import { playbackRoutes } from './watching/playback-routes';
import type { ReadConversations } from './workbook/book';
import { workbookRoutes } from './workbook/routes';
import type { CompletionWatcher } from './progress/completion-watcher';
import { textRoutes } from './watching/text-routes';

export const learningArea = (
  services: Services,
  uploads: Uploads,
  watchCompletion: CompletionWatcher,
  readConversations: ReadConversations,
): Area => ({
  routes: [
    ...profileRoutes(services),
    ...courseRoutes(services, watchCompletion),
    ...openingRoutes(services),
    ...bonusRoutes(services),
    ...endingRoutes(services),
    ...recordingRoutes(services, uploads),
    ...playbackRoutes(services),
    ...captionRoutes(services, uploads),
    ...attachmentRoutes(services, uploads),
    ...textRoutes(services),
    ...offlineRoutes(services),
    ...noteRoutes(services),
    ...answerRoutes(services),
    ...workbookRoutes(services, readConversations),
    ...searchRoutes(services),
  ],
  sweeps: [() => clearShelf(services)],
  periodicWork: [{ pause: 2 * SECOND, run: (stop) => indexCaptions(services, stop) }],
  auditActions,
  mailChecks: endingMailChecks(services),
  personalData,
});
