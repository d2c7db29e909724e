import { getStorage, listLostVideos, listProcessing, retryProcessing } from '../../../../contracts/content/processing';
import { found } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { ATTACHMENT_FOLDER, CALLS_FOLDER, VIDEO_FOLDER } from '../../../platform/storage/folders';
import { bytesIn } from '../../../platform/storage/storage';
import { hasFfmpeg } from '../media/ffmpeg';
import { freeBytes } from '../media/free-space';
import { readLostVideos } from '../media/lost';
import { startStep } from '../media/media';
import { readProcessing } from './processing';

export function encodingRoutes(services: Services): Route[] {
  const { db, storage, clock, config } = services;
  return [
    route(listProcessing, () => readProcessing(db)),
    route(listLostVideos, () => readLostVideos(services)),

    route(retryProcessing, ({ params: { id } }) =>
      db.transaction().execute(async (trx) => {
        found(await trx.selectFrom('media').select('id').where('id', '=', id).executeTakeFirst());
        const failed = await trx
          .updateTable('media')
          .set({ problem: null })
          .where('id', '=', id)
          .where('problem', 'is not', null)
          .returning('step')
          .executeTakeFirst();
        if (failed && failed.step !== 'done') await startStep(trx, id, failed.step, clock());
      }),
    ),

    route(getStorage, async () => {
      return {
        videos: (await bytesIn(storage, VIDEO_FOLDER)) + (await bytesIn(storage, CALLS_FOLDER)),
        attachments: await bytesIn(storage, ATTACHMENT_FOLDER),
        free: await freeBytes(config.dataDir),
        ffmpeg: await hasFfmpeg(),
      };
    }),
  ];
}
