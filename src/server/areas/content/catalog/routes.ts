import {
  createModule,
  createVideo,
  deleteModule,
  deleteVideo,
  patchPackage,
  savePackage,
  updateModule,
  updateVideo,
} from '../../../../contracts/content/catalog';
import { discardIncomingFile } from '../../../../contracts/content/processing';
import type { Db } from '../../../platform/db/schema';
import { found, invalid, refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { removeFolderLater } from '../../../platform/storage/removal';
import { writeLesson } from '../lessons/writing';
import { storeVideo } from '../media/media';
import type { Uploads } from '../media/uploads';
import { moduleById, packageById, readCatalog } from './catalog';
import {
  appendModule,
  applyPackageEdit,
  editCatalog,
  moveVideo,
  removeModule,
  rename,
  setModulePackages,
} from './editing';
import { moduleForAdministrator, packageForAdministrator, videoForAdministrator } from './present';
import { setRelease } from './release';
import { linkProblem } from './video-link';
import {
  appendVideo,
  describeVideo,
  discardIncoming,
  findTwin,
  placeVideo,
  removeVideo,
  replaceSource,
  setFileName,
  videoMadeFrom,
  type NewSource,
} from './videos';
import { writeIntroduction } from '../texts/introductions';

export function catalogRoutes(services: Services, uploads: Uploads): Route[] {
  const { db, clock } = services;

  async function moduleAnswer(id: number) {
    const catalog = await readCatalog(db);
    return moduleForAdministrator(catalog, moduleById(catalog, id));
  }

  async function videoAnswer(id: number) {
    const video = found((await readCatalog(db)).videos.get(id));
    return { ...videoForAdministrator(video), questions: video.questions.length > 0 ? video.questions : undefined };
  }

  /** The file is checked and stored before `write` opens its transaction. `write` returns the video's id. */
  async function withSource(
    { url, upload, fileName }: { url?: string; upload?: string; fileName?: string },
    write: (trx: Db, source?: NewSource) => Promise<number>,
  ): Promise<number> {
    const writing = (source?: NewSource) => editCatalog(db, (trx) => write(trx, source));
    if (url && upload) throw invalid({ url: 'invalid' });
    const problem = url && linkProblem(url, services.clock());
    if (problem) throw invalid({ url: problem });
    if (!upload) return writing(url ? { link: url } : undefined);
    return uploads.consume(
      upload,
      (file) =>
        storeVideo(services, { ...file, fileName }, (media) => writing({ media: { ...media, upload_id: upload } })),
      () => videoMadeFrom(db, upload),
    );
  }

  return [
    ...[savePackage, patchPackage].map((contract) =>
      route(contract, async ({ params, input }) => {
        await editCatalog(db, (trx) => applyPackageEdit(trx, params.id, input.pak));
        const catalog = await readCatalog(db);
        return packageForAdministrator(catalog, packageById(catalog, params.id));
      }),
    ),

    route(createModule, async ({ input }) =>
      moduleAnswer(await editCatalog(db, (trx) => appendModule(trx, input.name ?? '', input.packages))),
    ),

    route(updateModule, async ({ params: { id }, input }) => {
      await editCatalog(db, async (trx) => {
        if (input.name !== undefined) await rename(trx, 'modules', id, input.name);
        if (input.introduction !== undefined) await writeIntroduction(trx, id, input.introduction, clock());
        if (input.packages) await setModulePackages(trx, id, input.packages);
        if (input.release && moduleById(await readCatalog(trx), id).bonus) throw invalid({ release: 'invalid' });
        if (input.release !== undefined) await setRelease(trx, id, input.release);
      });
      return moduleAnswer(id);
    }),

    route(deleteModule, ({ params }) => editCatalog(db, (trx) => removeModule(trx, params.id, clock()))),

    route(createVideo, async ({ params, input }) => {
      let alreadyThere: boolean | undefined;
      const id = await withSource(input, async (trx, source) => {
        const video = { ...input, moduleId: params.id, source };
        const twin = input.unlessKnown ? await findTwin(trx, video) : undefined;
        if (twin && source && 'media' in source) {
          alreadyThere = true;
          await removeFolderLater(trx, source.media.folder, clock());
          return twin;
        }
        const added = await appendVideo(trx, video);
        if (input.before) await placeVideo(trx, added, params.id, input.before);
        return added;
      });
      return { ...(await videoAnswer(id)), alreadyThere };
    }),

    route(updateVideo, async ({ params: { id }, input }) => {
      // A caller may send back the `url` that she was given.
      const url = input.url === (await videoAnswer(id)).url ? undefined : input.url;
      const isRepeated = input.upload !== undefined && (await videoMadeFrom(db, input.upload)) === id;
      const changedId = await withSource(
        { url, upload: isRepeated ? undefined : input.upload },
        async (trx, source) => {
          if (input.name) await rename(trx, 'videos', id, input.name);
          if (input.description !== undefined) await describeVideo(trx, id, input.description);
          await writeLesson(trx, id, input);
          if (input.moduleId) await moveVideo(trx, id, input.moduleId);
          if (source) await replaceSource(trx, id, source, clock());
          if (input.fileName) await setFileName(trx, id, input.fileName);
          return id;
        },
      );
      // The upload has gone into another video.
      if (changedId !== id) throw refuse('not-found');
      return videoAnswer(id);
    }),

    route(discardIncomingFile, ({ params }) => editCatalog(db, (trx) => discardIncoming(trx, params.id, clock()))),

    route(deleteVideo, ({ params }) => editCatalog(db, (trx) => removeVideo(trx, params.id, clock()))),
  ];
}
