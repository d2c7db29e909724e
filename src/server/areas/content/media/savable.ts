import { createHash } from 'node:crypto';
import type { Storage } from '../../../platform/storage/storage';
import { contentTypeOfKey, isAudio, SMALL_VIDEO, SOUND, type Media } from './media';

export interface VersionedFile {
  key: string;
  bytes: number;
  /** Changes with the file, but not when the academy moves to another storage. It is safe in an address. */
  version: string;
  contentType: string;
}

/** Each is one whole file that a media element can play and seek in. */
export interface SavableFiles {
  /** Absent for a silent video. */
  sound?: VersionedFile;
  /** Absent for an audio lesson. */
  video?: VersionedFile;
}

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

export async function describeFile(storage: Storage, key: string | null): Promise<VersionedFile | undefined> {
  const bytes = key && (await storage.stat(key))?.bytes;
  if (!key || !bytes) return undefined;
  return { key, bytes, version: digestOf(`${key}:${bytes}`), contentType: contentTypeOfKey(key) };
}

/**
 * The smallest files from which a lesson plays on a device. The playable file stands in for one that is not made yet,
 * or never will be, as without ffmpeg. A file that the storage has lost is left out.
 */
export async function savableFilesOf(storage: Storage, media: Media): Promise<SavableFiles> {
  const { folder, file_key, has_sound, has_small_video } = media;
  const madeOrPlayable = async (isMade: boolean, name: string) =>
    (await describeFile(storage, isMade ? `${folder}/${name}` : null)) ?? describeFile(storage, file_key);
  if (isAudio(media)) return { sound: await describeFile(storage, file_key) };
  const [sound, video] = await Promise.all([
    has_sound === 0 ? undefined : madeOrPlayable(has_sound === 1, SOUND),
    madeOrPlayable(has_small_video === 1, SMALL_VIDEO),
  ]);
  return { sound, video };
}
