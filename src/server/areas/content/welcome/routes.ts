import {
  deleteWelcomeVideo,
  getWelcomeVideo,
  saveWelcomeVideo,
  welcomeVideoFile,
  type WelcomeState,
} from '../../../../contracts/content/welcome';
import { found, invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import { sendFile } from '../../../platform/http/send-file';
import type { Services } from '../../../platform/services';
import { readCatalog } from '../catalog/catalog';
import { editCatalog } from '../catalog/editing';
import { linkProblem } from '../catalog/video-link';
import type { NewSource } from '../catalog/videos';
import { contentTypeOfKey, storeVideo } from '../media/media';
import type { Uploads } from '../media/uploads';
import { removeWelcome, replaceWelcome } from './editing';

export function welcomeRoutes(services: Services, uploads: Uploads): Route[] {
  const { db, storage, clock } = services;

  async function readState(): Promise<WelcomeState> {
    const { row, shown } = (await readCatalog(db)).welcome ?? {};
    return {
      video: shown && { ...shown, link: row?.link ?? undefined, hasOwnPoster: row?.cover_name ? true : undefined },
      mediaId: row?.incoming_media_id ?? row?.media_id ?? undefined,
    };
  }

  const replaceWith = (source: NewSource) => editCatalog(db, (trx) => replaceWelcome(trx, source, clock()));

  async function takeLink(link: string | undefined): Promise<void> {
    if (!link) throw invalid({ url: 'required' });
    const problem = linkProblem(link, clock());
    if (problem) throw invalid({ url: problem });
    await replaceWith({ link });
  }

  async function isMadeFrom(upload: string): Promise<true | undefined> {
    const media = await db.selectFrom('media').select('id').where('upload_id', '=', upload).executeTakeFirst();
    return media && media.id === (await readState()).mediaId ? true : undefined;
  }

  const takeUpload = (upload: string) =>
    uploads.consume<unknown>(
      upload,
      (file) => storeVideo(services, file, (media) => replaceWith({ media: { ...media, upload_id: upload } })),
      () => isMadeFrom(upload),
    );

  return [
    route(getWelcomeVideo, readState),

    route(saveWelcomeVideo, async ({ input: { url, upload } }) => {
      if (url && upload) throw invalid({ url: 'invalid' });
      await (upload ? takeUpload(upload) : takeLink(url));
      return readState();
    }),

    route(deleteWelcomeVideo, () => editCatalog(db, (trx) => removeWelcome(trx, clock()))),

    route(welcomeVideoFile, async ({ reply }) => {
      const key = found((await readCatalog(db)).welcome?.media?.file_key ?? undefined);
      return sendFile(reply, storage, key, contentTypeOfKey(key));
    }),
  ];
}
