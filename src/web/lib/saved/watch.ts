import { hasSavedModules, savedModules } from './saved-index';

/** Starts looking after her saved modules once she has one. */
export function watchSaved(): void {
  const load = () => hasSavedModules() && import('./upkeep').catch(() => undefined);
  savedModules.subscribe(() => void load());
  void load();
}
