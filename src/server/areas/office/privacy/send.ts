import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { refuse } from '../../../platform/errors';
import { sendDownload } from '../../../platform/http/send-download';
import { renderJson, type Download } from './collect';
import { renderReadable } from './readable';

const streamOf = (pieces: AsyncIterable<string>) => Readable.from(pieces, { objectMode: false });

export function sendData(reply: FastifyReply, format: string, fileName: string, data: Download) {
  if (format === 'html') return sendDownload(reply, `${fileName}.html`, 'text/html', streamOf(renderReadable(data)));
  if (format === 'json') return sendDownload(reply, `${fileName}.json`, 'application/json', streamOf(renderJson(data)));
  throw refuse('not-found');
}
