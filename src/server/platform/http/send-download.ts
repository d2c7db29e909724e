import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

/** Sends generated text as a download. It holds personal data, so no cache may keep it. */
export function sendDownload(reply: FastifyReply, fileName: string, contentType: string, content: string | Readable) {
  return reply
    .type(`${contentType}; charset=utf-8`)
    .headers({ 'cache-control': 'no-store', 'content-disposition': `attachment; filename="${fileName}"` })
    .send(content);
}
