// Keeps saved modules true to the cache and to the server. Only somebody who has saved one loads this file.
import { noop } from '@tanstack/react-query';
import { listSavable, type SavableFile } from '../../../contracts/learning/offline';
import { api } from '../api';
import { isOnline } from '../connection';
import { findModule } from '../programmes';
import { sessionStore } from '../session';
import { toast } from '../toasts';
import { savedBundle } from './cache';
import { amendModule, changeIndex, deleteStrayFiles, noteContact, savedIds, withModuleFiles } from './changes';
import { resumeModule, runDownloads, standByForDownloads, withdraw } from './downloads';
import { bytesOf } from './files';
import { hasSavedModules, savedModules, savedOwner } from './saved-index';
import { renewBundle, takeStock } from './stock';

const CHECK_MILLISECONDS = 15 * 60_000;
/** A bundle also holds her positions and answers, which no revision follows. */
const BUNDLE_MILLISECONDS = 6 * 3_600_000;
/** She may be on mobile data, so anything larger waits for her tap. */
const UNASKED_BYTES = 3 * 1024 * 1024;

/** A download looks after its module itself. */
const idleIds = () => savedIds().filter((id) => savedModules.get()[id]?.state !== 'loading');

function noticeCleared(id: number): Promise<unknown> {
  return withModuleFiles(id, async (cache) => {
    const [bundle, module] = [await savedBundle(id), savedModules.get()[id]];
    if (!module) return;
    if (!bundle) amendModule(id, { lessons: [], addresses: {}, bytes: 0 });
    const isWhole = bundle && (await takeStock(cache, bundle, module.quality)).length === 0;
    if (isWhole || savedModules.get()[id]?.state !== 'ready') return;
    amendModule(id, { state: 'cleared' });
    toast.notice('Dein Browser hat gespeicherte Lektionen gelöscht. Unter „Gespeichert“ lädst du sie neu.');
  });
}

function reactToChange(id: number, missing: SavableFile[]): void {
  const state = savedModules.get()[id]?.state;
  if (missing.length === 0 && state !== 'loading') amendModule(id, { state: 'ready' });
  if (missing.length === 0 || state !== 'ready') return;
  if (bytesOf(missing) <= UNASKED_BYTES) resumeModule(id);
  else {
    amendModule(id, { state: 'changed' });
    toast.notice('In einem gespeicherten Modul gibt es Neues. Unter „Gespeichert“ lädst du es.');
  }
}

function noticeChanges(id: number, revision: string): Promise<unknown> {
  return withModuleFiles(id, async (cache) => {
    const module = savedModules.get()[id];
    if (!module) return;
    if (module.revision === revision && Math.abs(Date.now() - module.fetchedAt) < BUNDLE_MILLISECONDS) return;
    reactToChange(id, await takeStock(cache, await renewBundle(cache, id, module.quality), module.quality));
  });
}

async function askServer(): Promise<void> {
  // The answer says nothing about a module that she saves while it is under way.
  const [owner, asked] = [savedOwner(), savedIds()];
  const { ids, revision } = await api(listSavable);
  if (owner !== savedOwner()) return;
  await withdraw(asked.filter((id) => !ids.includes(id) && savedModules.get()[id]));
  noteContact();
  for (const id of idleIds()) await noticeChanges(id, revision).catch(noop);
}

/** What fails here is tried again at the next check. */
async function check(): Promise<void> {
  if (hasSavedModules()) changeIndex();
  // Her 30 days may just have ended.
  if (!hasSavedModules()) return;
  runDownloads();
  for (const id of idleIds()) await noticeCleared(id).catch(noop);
  await deleteStrayFiles().catch(noop);
  if (isOnline.get()) await askServer().catch(noop);
}

/** A session also says what she may keep, and the line may be gone again before the next check. */
function followSession(): void {
  const { user } = sessionStore.get();
  if (user) void withdraw(savedIds().filter((id) => !findModule(user, (each) => each.id === id)?.module.savable));
}

sessionStore.subscribe(followSession);
isOnline.subscribe(() => isOnline.get() && void check());
document.addEventListener('visibilitychange', () => !document.hidden && void check());
setInterval(() => void check(), CHECK_MILLISECONDS);
addEventListener('storage', standByForDownloads);
followSession();
void check();
