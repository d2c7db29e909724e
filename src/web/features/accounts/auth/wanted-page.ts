import { LOGIN_LINK_MINUTES } from '../../../../contracts/accounts/login-links';
import { readStorage, removeFromStorage, writeStorage } from '../../../lib/browser-storage';

const STORAGE_KEY = 'wanted-page';

/** The mail's link opens a new tab, whose history does not say where she wanted to go. */
export function keepWantedPage(path: string | undefined): void {
  if (path) writeStorage(STORAGE_KEY, { path, until: Date.now() + LOGIN_LINK_MINUTES * 60_000 });
  else removeFromStorage(STORAGE_KEY);
}

export function readWantedPage(): string | undefined {
  const { path, until = 0 } = (readStorage(STORAGE_KEY) ?? {}) as { path?: string; until?: number };
  return until > Date.now() ? path : undefined;
}
