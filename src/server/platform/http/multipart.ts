import type { FastifyRequest } from 'fastify';
import { limits } from '../../../contracts/limits';
import { errorCode, invalid, refuse, Refusal } from '../errors';

export const multipartLimits = { fileSize: limits.imageBytes, fieldSize: 64 * 1024, files: 1, fields: 30 };

/** The image may come as `name`, `name[]` or `name[0]`. An empty one, as an untouched file input sends it, is none. */
export async function readImageForm(request: FastifyRequest, imageField: string) {
  const fields = new Map<string, unknown>();
  let image: Buffer | undefined;
  try {
    for await (const part of request.parts()) {
      if (part.type === 'field') {
        fields.set(part.fieldname, part.value);
        continue;
      }
      const content = await part.toBuffer();
      if (part.file.truncated) throw invalid({ [imageField]: 'image-too-large' });
      if (part.fieldname.replace(/\[0?\]$/, '') === imageField && content.length > 0) image = content;
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (errorCode(error) === 'FST_REQ_FILE_TOO_LARGE') throw invalid({ [imageField]: 'image-too-large' });
    throw refuse('bad-request');
  }
  return { body: Object.fromEntries(fields), image };
}
