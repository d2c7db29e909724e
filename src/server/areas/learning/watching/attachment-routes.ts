import contentDisposition from 'content-disposition';
import {
  attachmentFile,
  attachToModule,
  attachToVideo,
  deleteAttachment,
  getAttachment,
  getWorkbook,
  listModuleAttachments,
  saveWorkbook,
} from '../../../../contracts/content/attachments';
import { found, refuse } from '../../../platform/errors';
import { route, type Caller, type Route } from '../../../platform/http/route';
import { sendFile } from '../../../platform/http/send-file';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import {
  addAttachment,
  attachmentMadeFrom,
  contentTypeOfAttachment,
  listAttachments,
  presentAttachment,
  removeAttachment,
  type Owner,
} from '../../content/attachments/attachments';
import { moduleById, readCatalog } from '../../content/catalog/catalog';
import { editCatalog } from '../../content/catalog/editing';
import { hasIncluded } from '../../membership/audience';
import { callingMember, requireAccess } from '../../membership/members';
import { courseWithModule, readCourse } from '../course/course';
import type { Uploads } from '../../content/media/uploads';
import { openContentOf } from '../course/open-content';

export function attachmentRoutes(services: Services, uploads: Uploads): Route[] {
  const { db, storage, clock } = services;
  const attach = (owner: Owner, { name, upload }: { name: string; upload: string }) =>
    uploads.consume(
      upload,
      (file) => addAttachment(services, owner, name, file, upload),
      () => attachmentMadeFrom(db, owner, upload),
    );

  async function openAttachment(caller: Caller, id: number) {
    const course = await readCourse(db, await callingMember(services, caller));
    const stored = await db.selectFrom('attachments').selectAll().where('id', '=', id).executeTakeFirst();
    const moduleId = stored?.module_id ?? course.catalog.videos.get(stored?.video_id ?? 0)?.moduleId;
    const open = openContentOf(course);
    const isOpen = {
      video: open.hasVideo(stored?.video_id ?? 0),
      module: open.hasModule(stored?.module_id ?? 0),
      workbook: hasIncluded(course.catalog, course.user, 'workbook'),
    };
    if (stored && (isAdministrator(caller.user) || isOpen[stored.kind])) return stored;
    requireAccess(courseWithModule(course, moduleId).user);
    throw refuse(found(stored).kind === 'workbook' ? 'forbidden' : 'video-locked');
  }

  return [
    route(attachToVideo, ({ params, input }) => attach({ videoId: params.id }, input)),
    route(attachToModule, ({ params, input }) => attach({ moduleId: params.id }, input)),
    route(saveWorkbook, ({ input }) => attach({}, input)),
    route(getWorkbook, async ({ caller }) => {
      const user = await callingMember(services, caller);
      const isHers = isAdministrator(user) || hasIncluded(await readCatalog(db), user, 'workbook');
      return isHers ? ((await listAttachments(db, {}))[0] ?? null) : null;
    }),

    route(listModuleAttachments, async ({ caller, params }) => {
      const course = await readCourse(db, await callingMember(services, caller));
      const { id } = moduleById(course.catalog, params.id);
      return openContentOf(course).hasModule(id) ? listAttachments(db, { moduleId: id }) : [];
    }),

    route(deleteAttachment, ({ params }) =>
      editCatalog(db, async (trx) => {
        if (!(await removeAttachment(trx, params.id, clock()))) throw refuse('not-found');
      }),
    ),

    route(getAttachment, async ({ caller, params }) => presentAttachment(await openAttachment(caller, params.id))),

    route(attachmentFile, async ({ caller, params, reply }) => {
      const row = await openAttachment(caller, params.id);
      // Always a download, so that an HTML or SVG file never runs as one of our pages.
      void reply.header(
        'content-disposition',
        contentDisposition(row.name, { fallback: row.name.replace(/[^ -~]/g, '_') }),
      );
      return sendFile(reply, storage, row.file_key, contentTypeOfAttachment(row.name));
    }),
  ];
}
