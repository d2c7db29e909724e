import { limits } from '../../contracts/limits';
import { ApiError, codeOf } from './api-error';
import { messageOf } from './messages';
import { sessionStore } from './session';
import { createStore } from './store';

export interface QueuedUpload {
  id: number;
  file: File;
  /** Says what the file becomes, as in "Modul 3". */
  destination: string;
  /** Turns the finished upload into a video or a recording. */
  finish: (uploadId: string) => Promise<unknown>;
  cancellation: AbortController;
  state: 'waiting' | 'sending' | 'checking' | 'failed';
  share: number;
  uploadId?: string;
  problem?: { message: string; mayRetry: boolean };
}

/** Files go one at a time, so that videos arrive in the order in which they were chosen. It outlives every page. */
export const uploadQueue = createStore<QueuedUpload[]>([]);

let lastId = 0;
let working = false;

function update(id: number, changes: Partial<QueuedUpload>): void {
  uploadQueue.set(uploadQueue.get().map((upload) => (upload.id === id ? { ...upload, ...changes } : upload)));
}

function remove(id: number): void {
  uploadQueue.set(uploadQueue.get().filter((upload) => upload.id !== id));
}

async function sendFile({ id, file, cancellation }: QueuedUpload): Promise<string> {
  if (file.size > limits.videoBytes) throw new ApiError('video-too-large');
  if (file.size === 0) throw new ApiError('video-broken');
  const { transfer } = await import('./upload-transfer');
  cancellation.signal.throwIfAborted();
  return transfer(file, cancellation.signal, (share) => update(id, { share }));
}

async function process(upload: QueuedUpload): Promise<void> {
  try {
    update(upload.id, { state: 'sending' });
    const uploadId = upload.uploadId ?? (await sendFile(upload));
    update(upload.id, { state: 'checking', share: 1, uploadId });
    await upload.finish(uploadId);
    remove(upload.id);
  } catch (error) {
    const code = codeOf(error);
    const mayRetry = !code.startsWith('video-') && code !== 'not-found' && code !== 'invalid-input';
    update(upload.id, { state: 'failed', problem: { message: messageOf(error), mayRetry } });
  }
}

/** A file that may still be retried keeps its place, and holds back those behind it. */
function nextWaiting(): QueuedUpload | undefined {
  const next = uploadQueue.get().find(({ state, problem }) => state === 'waiting' || problem?.mayRetry);
  return next?.problem ? undefined : next;
}

async function work(): Promise<void> {
  if (working) return;
  working = true;
  for (let upload = nextWaiting(); upload; upload = nextWaiting()) await process(upload);
  working = false;
}

export function enqueueUpload(upload: Pick<QueuedUpload, 'file' | 'destination' | 'finish'>): void {
  const cancellation = new AbortController();
  uploadQueue.set([...uploadQueue.get(), { ...upload, id: ++lastId, cancellation, state: 'waiting', share: 0 }]);
  void work();
}

export function retryUpload({ id }: QueuedUpload): void {
  update(id, { state: 'waiting', problem: undefined });
  void work();
}

export function cancelUpload({ id, cancellation }: QueuedUpload): void {
  remove(id);
  cancellation.abort();
  queueMicrotask(() => void work());
}

addEventListener('beforeunload', (event) => {
  if (uploadQueue.get().some(({ state }) => state !== 'failed')) event.preventDefault();
});

sessionStore.subscribe(() => {
  if (sessionStore.get().jwt === '') uploadQueue.get().forEach(cancelUpload);
});
