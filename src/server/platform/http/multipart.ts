import type { FastifyRequest } from 'fastify';
import type { Call } from '../../../contracts/contract';
import { errorCode, invalid, Refusal, refuse } from '../errors';

const multipartLimits = { fieldSize: 64 * 1024, files: 1, fields: 30 };

/** The file may come as `name`, `name[]` or `name[0]`. An empty one, as an untouched file input sends it, is none. */
export async function readFileForm(request: FastifyRequest, { field, maxBytes, tooLarge }: NonNullable<Call['file']>) {
  const fields = new Map<string, unknown>();
  let file: Buffer | undefined;
  try {
    for await (const part of request.parts({ limits: { ...multipartLimits, fileSize: maxBytes } })) {
      if (part.type === 'field') {
        fields.set(part.fieldname, part.value);
        continue;
      }
      const content = await part.toBuffer();
      if (part.file.truncated) throw invalid({ [field]: tooLarge });
      if (part.fieldname.replace(/\[0?\]$/, '') === field && content.length > 0) file = content;
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (errorCode(error) === 'FST_REQ_FILE_TOO_LARGE') throw invalid({ [field]: tooLarge });
    throw refuse('bad-request');
  }
  return { body: Object.fromEntries(fields), file };
}
