import {
  createRecording,
  deleteRecording,
  listCallFolder,
  listRecordings,
  recordingFile,
} from '../../../contracts/recordings';
import { found } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import { sendFile } from '../../platform/http/send-file';
import type { Services } from '../../platform/services';
import type { Uploads } from '../media/uploads';
import { contentTypeOf } from './file-names';
import { addRecording, readRecordings, recordingKey } from './recordings';

export function recordingRoutes(services: Services, uploads: Uploads): Route[] {
  const { storage } = services;
  return [
    route(listRecordings, () => readRecordings(storage)),
    route(listCallFolder, async () => (await readRecordings(storage)).map(({ name }) => name)),

    route(createRecording, ({ input }) =>
      uploads.consume(input.upload, (video) => addRecording(services, input.name, video)),
    ),

    route(deleteRecording, async ({ params: { name } }) => {
      found(contentTypeOf(name) && (await storage.stat(recordingKey(name))));
      await storage.remove(recordingKey(name));
    }),

    route(recordingFile, ({ params: { name }, reply }) =>
      sendFile(reply, storage, recordingKey(name), found(contentTypeOf(name))),
    ),
  ];
}
