import type { Storage } from '../../platform/storage/storage';
import { ATTACHMENT_ROOT } from '../attachments/attachments';
import { MEDIA_ROOT } from '../media/media';
import { CALLS_FOLDER } from '../recordings/recordings';

/** Every folder of the storage that is worth keeping. Unfinished uploads and earlier backups are not. */
export const KEPT_FOLDERS = [MEDIA_ROOT, ATTACHMENT_ROOT, CALLS_FOLDER, 'avatars', 'branding', 'mail'];

export async function keysIn(storage: Storage, folders: string[]): Promise<string[]> {
  const keys: string[] = [];
  for (const folder of folders) {
    for (const { name } of await storage.listDeep(folder))
      if (!/(^|\/)\.[\da-f]+\.part$/.test(name)) keys.push(`${folder}/${name}`);
  }
  return keys;
}

export const isKeptKey = (key: string): boolean =>
  KEPT_FOLDERS.some((folder) => key.startsWith(`${folder}/`)) && !key.split(/[/\\]/).includes('..');
