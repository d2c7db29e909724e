import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { refuse } from '../../../platform/errors';
import type { SubprocessTask } from '../../../platform/heavy/subprocess';

/** The limits for a `*.subprocess.ts` that draws a PDF. */
export const pdfTask = (file: URL): SubprocessTask => ({
  file,
  megabytes: 200,
  mostHeldMegabytes: 330,
  seconds: 180,
  tooHeavy: () => refuse('pdf-too-heavy'),
});

/** Sends a PDF as a download. It holds personal data, so no cache may keep it. `fileName` must be ASCII. */
export const sendPdf = (reply: FastifyReply, fileName: string, content: Buffer | Readable) =>
  reply
    .type('application/pdf')
    .headers({ 'cache-control': 'no-store', 'content-disposition': `attachment; filename="${fileName}"` })
    .send(content);
