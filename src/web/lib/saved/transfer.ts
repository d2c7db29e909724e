// A file arrives in parts, which are joined once it is whole.
import { urlOf } from '../../../contracts/contract';
import { bundleFile, type SavableFile, type SideFile } from '../../../contracts/learning/offline';
import { ApiError } from '../api-error';
import { sessionStore } from '../session';
import { savedPath } from './cache';
import { deletePaths, pathsIn, putSaved, StorageFull } from './changes';
import { partPath, partsOf } from './parts';

/** At most this much is lost when the page is closed. */
const PART_BYTES = 1024 * 1024;
const STALL_MILLISECONDS = 20_000;

interface Transfer {
  cache: Cache;
  moduleId: number;
  file: SavableFile & Pick<SideFile, 'fileName'>;
  signal: AbortSignal;
  /** Gets how many of the file's bytes have arrived. */
  onBytes: (bytes: number) => void;
}

const lostConnection = () => {
  throw new ApiError('offline');
};

async function request({ moduleId, file }: Transfer, from: number, signal: AbortSignal): Promise<Response> {
  const response = await fetch(urlOf(bundleFile, { id: moduleId, name: file.name }), {
    headers: { authorization: `Bearer ${sessionStore.get().jwt}`, ...(from > 0 && { range: `bytes=${from}-` }) },
    cache: 'no-store',
    // A hotspot's login page is no file of ours.
    redirect: 'error',
    signal,
  }).catch(lostConnection);
  if (response.ok && response.headers.get('content-disposition') === 'attachment') return response;
  if (response.status < 400 || response.status > 500) throw new ApiError('unavailable');
  // Asking for the bundle again tells whether the file has changed or she may no longer have it.
  throw new Error(`${file.name} was refused with status ${response.status}`);
}

/** Stores the rest of the file as parts. What has arrived is stored also when the line breaks or she pauses. */
async function receive(transfer: Transfer, path: string, from: number): Promise<void> {
  const { cache, file, signal, onBytes } = transfer;
  const line = new AbortController();
  const hangUp = () => line.abort();
  signal.addEventListener('abort', hangUp, { signal: line.signal });
  let stall = setTimeout(hangUp, STALL_MILLISECONDS);
  let [stored, received] = [from, from];
  let waiting: Uint8Array<ArrayBuffer>[] = [];

  async function storeWaiting(): Promise<void> {
    const [part, start] = [new Blob(waiting), stored];
    [waiting, stored] = [[], received];
    if (part.size > 0) await putSaved(cache, partPath(path, start, received), new Response(part));
  }

  try {
    const response = await request(transfer, from, line.signal);
    // A proxy may ignore the range, and then sends the file from its start.
    let toSkip = response.status === 206 ? 0 : from;
    const reader = response.body?.getReader();
    for (;;) {
      const chunk = (await reader?.read().catch(lostConnection))?.value;
      clearTimeout(stall);
      if (!chunk) break;
      const fresh = chunk.subarray(toSkip);
      toSkip = Math.max(0, toSkip - chunk.length);
      if (received + fresh.length > file.bytes) throw new Error(`${file.name} is longer than announced`);
      waiting.push(fresh);
      onBytes((received += fresh.length));
      if (received - stored >= PART_BYTES) await storeWaiting();
      stall = setTimeout(hangUp, STALL_MILLISECONDS);
    }
    if (received < file.bytes) lostConnection();
  } finally {
    clearTimeout(stall);
    hangUp();
    await storeWaiting();
  }
}

/** The browser keeps the parts on disk meanwhile, so the file needs its space twice for a moment. */
async function join({ cache, file }: Transfer, path: string): Promise<void> {
  const { parts } = partsOf(path, await pathsIn(cache, path));
  const blobs: Blob[] = [];
  for (const part of parts) blobs.push((await (await cache.match(part))?.blob()) ?? new Blob());
  const whole = new Blob(blobs);
  const headers = {
    'content-type': file.type,
    'content-length': String(file.bytes),
    ...(file.fileName && { 'content-disposition': 'attachment' }),
  };
  if (whole.size === file.bytes) await putSaved(cache, path, new Response(whole, { headers }));
  await deleteParts(cache, path);
  if (whole.size !== file.bytes) throw new Error(`Parts of ${file.name} are gone`);
}

const deleteParts = async (cache: Cache, path: string) => deletePaths(cache, await pathsIn(cache, `${path}/`));

/** Goes on at the byte where an earlier attempt stopped. */
export async function downloadFile(transfer: Transfer): Promise<void> {
  const { cache, moduleId, file, signal } = transfer;
  const path = savedPath(moduleId, file.name);
  const { end } = partsOf(path, await pathsIn(cache, path));
  try {
    signal.throwIfAborted();
    if (end < file.bytes) await receive(transfer, path, end);
    await join(transfer, path);
  } catch (error) {
    // Half a file is of no use to her, and the app needs a little room to work.
    if (error instanceof StorageFull) await deleteParts(cache, path);
    throw error;
  }
}
