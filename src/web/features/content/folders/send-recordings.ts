import { followersOf, isToBeSent, keyOfFile } from '../../../../common/folder-plan/entries';
import type { Entry } from '../../../../common/folder-plan/types';
import { createRecording, updateRecording, type Recording } from '../../../../contracts/content/recordings';
import type { Audience } from '../../../../contracts/membership/audience';
import { api } from '../../../lib/api';
import { codeOf } from '../../../lib/api-error';
import { sessionStore } from '../../../lib/session';
import { createStore } from '../../../lib/store';
import type { BrowserFile } from '../../../lib/dropped-files';
import { enqueueUpload } from '../../../lib/upload-queue';
import { uploadQueue } from '../../../lib/upload-state';
import { saveContent } from '../editor/edits';
import { finishing, uploadCaptions, uploadName } from '../editor/uploads';

/** The recordings of one drop. Once hidden they stay so, since the next tick may be meant for the next drop. */
interface Batch {
  hidden: boolean;
  keys: Set<string>;
  /** Those that have arrived, and that customers can see. */
  visible: Recording[];
}

let batches: Batch[] = [];

function runningBatches(): Batch[] {
  const queued = uploadQueue.get().flatMap(({ carries = [] }) => carries);
  batches = batches.filter(({ keys }) => queued.some((key) => keys.has(key)));
  return batches;
}

export const isUploadingHidden = (): boolean => runningBatches().some(({ hidden }) => hidden);

const hide = (id: number) =>
  api(updateRecording, { params: { id }, input: { hidden: true }, silent: true, idempotencyKey: null });

const RETRY_MILLISECONDS = 2000;

/** Recordings that the coach wants hidden, but that the server has not hidden yet. */
export const stillVisible = createStore<Recording[]>([]);

async function hideOnceReachable(recording: Recording): Promise<void> {
  const { jwt } = sessionStore.get();
  while (sessionStore.get().jwt === jwt) {
    try {
      await saveContent(hide(recording.id), ({ title }) => `„${title}“ ist jetzt verborgen`);
      break;
    } catch (error) {
      if (codeOf(error) === 'not-found') break;
    }
    if (!stillVisible.get().includes(recording)) stillVisible.set([...stillVisible.get(), recording]);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
  stillVisible.set(stillVisible.get().filter((other) => other !== recording));
}

addEventListener('beforeunload', (event) => {
  if (stillVisible.get().length > 0) event.preventDefault();
});

/** Hides all recordings of the drops that are still under way, also those that have arrived already. */
export function hideRunningUploads(): void {
  for (const batch of runningBatches()) {
    batch.hidden = true;
    for (const recording of batch.visible.splice(0)) void hideOnceReachable(recording);
  }
}

function describeArrival({ hidden, alreadyThere }: Recording & { alreadyThere?: boolean }): string {
  const arrival = alreadyThere ? 'Die Aufzeichnung war schon da' : 'Die Aufzeichnung ist hochgeladen';
  return hidden ? `${arrival} und bleibt verborgen` : arrival;
}

export function sendRecordings(entries: Entry<BrowserFile>[], hidden: boolean, audience?: Audience | null): void {
  const batch: Batch = { hidden, keys: new Set(entries.filter(isToBeSent).map(keyOfFile)), visible: [] };
  batches = [...runningBatches(), batch];

  const sendCaptions = (entry: Entry<BrowserFile>, id: number, destination: string) =>
    uploadCaptions({ kind: 'recordings', id }, entry.file.content, destination, { carries: [keyOfFile(entry)] });

  async function create(name: string, upload: string) {
    const input = { name, upload, hidden: batch.hidden, audience, unlessKnown: true };
    const recording = await api(createRecording, { input, ...finishing(upload, input.hidden) });
    // The tick may have come while the call ran, or after an attempt whose answer was lost.
    if (batch.hidden && !recording.hidden) return { ...recording, ...(await hide(recording.id)) };
    if (!recording.hidden) batch.visible.push(recording);
    return recording;
  }

  for (const entry of entries) {
    if (entry.outcome !== 'new' && entry.outcome !== 'replaces') continue;
    const { target, file, name } = entry;
    if (target.kind === 'video' && typeof target.video === 'number') sendCaptions(entry, target.video, 'Gruppencalls');
    if (target.kind !== 'calls') continue;
    const followers = followersOf(entry, entries);
    const finish = async (upload: string) => {
      const { id, title } = await saveContent(create(uploadName(name), upload), describeArrival);
      for (const follower of followers) sendCaptions(follower, id, title);
    };
    const carries = [entry, ...followers].map(keyOfFile);
    enqueueUpload({ kind: 'video', file: file.content, destination: 'Gruppencalls', carries, finish });
  }
}
