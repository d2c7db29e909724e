import { addressOf } from '../../../contracts/contract';
import { recordingFile, type Recording } from '../../../contracts/recordings';
import { byNaturalName } from '../../../contracts/video-names';
import type { Services } from '../../platform/services';
import type { Storage } from '../../platform/storage/storage';
import { inspectVideo } from '../media/inspect';
import type { LocalVideo } from '../media/media';
import { contentTypeOf, describeRecording, safeBaseName } from './file-names';

const FOLDER = 'calls';

export const recordingKey = (name: string) => `${FOLDER}/${name}`;

const present = (name: string, modifiedAt: number): Recording => ({
  name,
  url: addressOf(recordingFile, { name }),
  ...describeRecording(name, modifiedAt),
});

/** The folder is the list, so a file that is copied into it shows at once. */
export async function readRecordings(storage: Storage): Promise<Recording[]> {
  return (await storage.list(FOLDER))
    .filter(({ name, bytes }) => bytes > 0 && contentTypeOf(name))
    .map(({ name, modifiedAt }) => present(name, modifiedAt))
    .sort((a, b) => b.date.localeCompare(a.date) || byNaturalName(b.name, a.name));
}

/** A name that is taken gets a number, so that an upload never replaces an earlier call. */
export async function addRecording({ storage, clock }: Services, uploadedName: string, video: LocalVideo) {
  const { extension } = await inspectVideo(video.file);
  const base = safeBaseName(uploadedName);
  for (let number = 1; ; number += 1) {
    const name = `${base}${number === 1 ? '' : ` (${number})`}.${extension}`;
    if (await storage.stat(recordingKey(name))) continue;
    await storage.copyFrom(recordingKey(name), video.file, video);
    return present(name, clock());
  }
}
