import { mkdir, readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Server } from '@tus/server';
import { addressOf } from '../../../contracts/contract';
import { failureStatus, isFaultOfFile, type FailureCode } from '../../../contracts/failures';
import { limits } from '../../../contracts/limits';
import {
  cancelUpload,
  continueUpload,
  describeUploads,
  startUpload,
  uploadId,
  uploadOffset,
} from '../../../contracts/uploads';
import { found, refuse, Refusal } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import { randomName } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import { freeBytes } from './free-space';
import type { LocalFile } from './media';
import { ABANDONED_AFTER } from './sweep';

/** tus sends the `body` of what a hook throws. */
const tusFailure = (code: FailureCode) =>
  Object.assign(new Error(code), { status_code: failureStatus[code], body: code });

export interface Uploads {
  routes: Route[];
  /** Hands a finished upload to `use`. It is gone afterwards, unless the failure is one that a retry can mend. */
  consume<T>(id: string, use: (file: LocalFile) => Promise<T>): Promise<T>;
  sweep(): Promise<void>;
}

async function openTusServer(directory: string): Promise<Server> {
  const [{ Server }, { FileStore }] = await Promise.all([import('@tus/server'), import('@tus/file-store')]);
  await mkdir(directory, { recursive: true });
  return new Server({
    path: addressOf(startUpload),
    datastore: new FileStore({ directory }),
    maxSize: limits.videoBytes,
    relativeLocation: true,
    allowedOrigins: () => false,
    namingFunction: randomName,
    getFileIdFromRequest: (_request, lastPath) => uploadId.safeParse(lastPath).data,
    async onUploadCreate(_request, upload) {
      if (upload.size === undefined) throw tusFailure('bad-request');
      if (upload.size > (await freeBytes(directory))) throw tusFailure('disk-full');
      return {};
    },
    onResponseError: (_request, error) => ('status_code' in error ? undefined : tusFailure('server-error')),
  });
}

export function createUploads({ config, clock }: Services): Uploads {
  const directory = path.join(config.dataDir, 'uploads');
  // Loaded on first use: most days nobody uploads.
  let opened: Promise<Server> | undefined;
  const tus = () => (opened ??= openTusServer(directory));

  return {
    routes: [describeUploads, startUpload, uploadOffset, continueUpload, cancelUpload].map((contract) =>
      route(contract, async ({ request, reply }) => {
        const server = await tus();
        reply.hijack();
        await server.handle(request.raw, reply.raw);
      }),
    ),

    async consume(id, use) {
      const { datastore } = await tus();
      const upload = found(await datastore.getUpload(id).catch(() => undefined));
      if (upload.offset !== upload.size) throw refuse('bad-request');
      const discard = () => datastore.remove(id).catch(() => undefined);
      try {
        const result = await use({ file: path.join(directory, id), disposable: true });
        await discard();
        return result;
      } catch (error) {
        if (error instanceof Refusal && isFaultOfFile(error.message)) await discard();
        throw error;
      }
    },

    async sweep() {
      const names = await readdir(directory).catch(() => []);
      for (const id of names.filter((name) => uploadId.safeParse(name).success)) {
        const { mtimeMs } = await stat(path.join(directory, id));
        if (mtimeMs < clock() - ABANDONED_AFTER) await (await tus()).datastore.remove(id);
      }
    },
  };
}
