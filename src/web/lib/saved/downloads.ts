// The index is the queue: whichever tab gets the lock downloads each module that it lists as `loading`. So a download
// outlives a reload, and any tab can pause it.
import { noop } from '@tanstack/react-query';
import type { Bundle } from '../../../contracts/learning/offline';
import { codeOf, isOutage } from '../api-error';
import { isOnline } from '../connection';
import { keepApp } from '../kept-app';
import { toast } from '../toasts';
import { amendModule, changeIndex, removeModule, savedIds, StorageFull, withModuleFiles } from './changes';
import { bytesOf, filesOf } from './files';
import { downloadedBytes, savedModules, type Quality } from './saved-index';
import { renewBundle, takeStock } from './stock';
import { downloadFile } from './transfer';

const RETRY_MILLISECONDS = { first: 2000, most: 60_000 };
const PROGRESS_MILLISECONDS = 250;
/** By then she may have moved on, and is told of the end. */
const LONG_MILLISECONDS = 15_000;
/** A file that is not found may just have been replaced, which a new bundle tells. */
const ATTEMPTS = 3;
const REFUSALS = ['saving-off', 'video-locked', 'no-access', 'not-a-customer', 'not-found'];

const retry = { timer: 0, delay: RETRY_MILLISECONDS.first };

const otherTabs = new BroadcastChannel('saved-progress');
otherTabs.onmessage = ({ data }: MessageEvent<Record<string, number>>) => downloadedBytes.set(data);
let unshown: Record<string, number> | undefined;

/** Bytes arrive far more often than a screen should be drawn. */
function showProgress(bytesById: Record<string, number>): void {
  if (!unshown)
    setTimeout(() => {
      downloadedBytes.set(unshown ?? {});
      otherTabs.postMessage(unshown);
      unshown = undefined;
    }, PROGRESS_MILLISECONDS);
  unshown = bytesById;
}

export async function withdraw(ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await Promise.all(ids.map(removeModule));
  toast.notice(
    ids.length === 1
      ? 'Ein gespeichertes Modul ist nicht mehr freigegeben und wurde von diesem Gerät entfernt.'
      : 'Gespeicherte Module sind nicht mehr freigegeben und wurden von diesem Gerät entfernt.',
  );
}

async function downloadFiles(cache: Cache, id: number, quality: Quality, signal: AbortSignal): Promise<void> {
  const bundle = await renewBundle(cache, id, quality);
  let missing = await takeStock(cache, bundle, quality);
  for (const file of [...missing]) {
    const before = bytesOf(filesOf(bundle, quality)) - bytesOf(missing);
    const onBytes = (bytes: number) => {
      retry.delay = RETRY_MILLISECONDS.first;
      showProgress({ [id]: before + bytes });
    };
    try {
      await downloadFile({ cache, moduleId: id, file, signal, onBytes });
    } finally {
      missing = await takeStock(cache, bundle, quality);
    }
  }
  if (missing.length > 0) throw new Error('The browser has cleared files during their download');
  if (!(await keepApp())) throw new Error('The app itself is not on the device');
}

/** Rejects only for an outage, after which the module is still `loading`. */
async function downloadModule(id: number, quality: Quality): Promise<void> {
  const [stop, startedAt] = [new AbortController(), performance.now()];
  const unsubscribe = savedModules.subscribe(() => {
    const module = savedModules.get()[id];
    if (module?.state !== 'loading' || module.quality !== quality) stop.abort();
  });
  try {
    for (let attempt = 1; ; attempt += 1) {
      try {
        await withModuleFiles(id, (cache) => downloadFiles(cache, id, quality, stop.signal));
        if (stop.signal.aborted) return;
        amendModule(id, { state: 'ready' });
        if (performance.now() - startedAt > LONG_MILLISECONDS) toast.success('Dein Modul ist jetzt offline dabei');
        return;
      } catch (error) {
        if (stop.signal.aborted) return;
        if (isOutage(error)) throw error;
        if (REFUSALS.includes(codeOf(error))) await withdraw([id]);
        else if (error instanceof StorageFull || attempt === ATTEMPTS) giveUp(id, error);
        else continue;
        return;
      }
    }
  } finally {
    unsubscribe();
    showProgress({});
  }
}

function giveUp(id: number, error: unknown): void {
  console.warn(`Module ${id} could not be saved`, error);
  const isFull = error instanceof StorageFull;
  amendModule(id, { state: isFull ? 'full' : 'failed' });
  toast.error(
    isFull
      ? 'Der Speicher dieses Geräts ist voll. Das Modul ist nicht ganz gespeichert.'
      : 'Das Modul ließ sich nicht ganz speichern.',
  );
}

async function downloadAll(): Promise<void> {
  // The app gets its room first, since nothing plays offline without it.
  await keepApp();
  const ended = new Set<unknown>();
  for (;;) {
    const id = savedIds().find((each) => savedModules.get()[each]?.state === 'loading');
    const module = savedModules.get()[id ?? 0];
    // An entry that is unchanged after its download could not be written, and would be downloaded for ever.
    if (id === undefined || !module || ended.has(module)) return;
    ended.add(module);
    await downloadModule(id, module.quality);
  }
}

let isQueued = false;

export function runDownloads(): void {
  const hasWork = Object.values(savedModules.get()).some(({ state }) => state === 'loading');
  clearTimeout(retry.timer);
  retry.timer = 0;
  if (isQueued || !hasWork || !isOnline.get()) return;
  isQueued = true;
  navigator.locks
    .request('saved-downloads', () => {
      isQueued = false;
      return downloadAll();
    })
    .then(
      () => (retry.delay = RETRY_MILLISECONDS.first),
      () => {
        clearTimeout(retry.timer);
        retry.timer = window.setTimeout(runDownloads, retry.delay);
        retry.delay = Math.min(retry.delay * 2, RETRY_MILLISECONDS.most);
      },
    );
}

/** Stands by for another tab that may be closed. Two tabs must not wake each other while the server is failing. */
export function standByForDownloads(): void {
  if (retry.timer === 0) runDownloads();
}

export function resumeModule(id: number): void {
  amendModule(id, { state: 'loading' });
  runDownloads();
}

export const pauseModule = (id: number): void => amendModule(id, { state: 'paused' });

/** False if not even the index could be stored. A module that is saved in the other quality is replaced. */
export function saveModule(bundle: Bundle, quality: Quality): boolean {
  const totalBytes = bytesOf(filesOf(bundle, quality));
  const entry = { quality, lessons: [], addresses: {}, bytes: 0, totalBytes, revision: '', fetchedAt: 0 };
  const isStored = changeIndex(({ modules }) => ({
    modules: { ...modules, [bundle.id]: { ...entry, state: 'loading' } },
  }));
  // Without persistence a browser clears the files when it runs short of space.
  if ('persist' in navigator.storage) navigator.storage.persist().catch(noop);
  runDownloads();
  return isStored;
}
