import * as z from 'zod/mini';
import { defineCall, defineRaw } from '../contract';
import { nothing, requiredLine } from '../fields';
import { uploadId } from './uploads';

export const attachment = z.object({ id: z.number(), name: z.string(), bytes: z.number(), url: z.string() });
export type Attachment = z.output<typeof attachment>;

const fromUpload = {
  access: 'admin',
  input: z.object({ name: requiredLine, upload: uploadId }),
  output: attachment,
} as const;

export const attachToVideo = defineCall({
  ...fromUpload,
  method: 'POST',
  path: 'videos/:id/attachments',
  summary: 'Attach a finished upload to a video, replacing any attachment with the same name',
});

export const attachToModule = defineCall({
  ...fromUpload,
  method: 'POST',
  path: 'modules/:id/attachments',
  summary: 'Attach a finished upload to a module, replacing any attachment with the same name',
});

export const saveWorkbook = defineCall({
  ...fromUpload,
  method: 'PUT',
  path: 'workbook',
  summary: 'Set the workbook from a finished upload',
});

export const listModuleAttachments = defineCall({
  method: 'GET',
  path: 'modules/:id/attachments',
  access: 'user',
  viewable: true,
  summary: "List a module's attachments. The list is empty until the caller has reached the module",
  output: z.array(attachment),
  silent: true,
});

export const getWorkbook = defineCall({
  method: 'GET',
  path: 'workbook',
  access: 'user',
  viewable: true,
  summary: 'Get the uploaded workbook, or null if there is none or no package of hers includes it',
  output: z.nullable(attachment),
});

export const getAttachment = defineCall({
  method: 'GET',
  path: 'attachments/:id',
  access: 'user',
  viewable: true,
  summary: 'Get the name, size and address of an attachment that is not locked for the caller',
  output: attachment,
  silent: true,
});

export const deleteAttachment = defineCall({
  method: 'DELETE',
  path: 'attachments/:id',
  access: 'admin',
  summary: 'Delete an attachment or the workbook. It stays in the bin for a week',
  output: nothing,
});

export const attachmentFile = defineRaw({
  method: 'GET',
  path: 'attachments/:id/file',
  access: 'user',
  summary: 'Download an attachment that is not locked for the caller',
  answer: 'file',
});
