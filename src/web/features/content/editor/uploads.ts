import { limits } from '../../../../common/limits';
import { tidyName, withoutExtension } from '../../../../common/video-names';
import { attachToModule, attachToVideo, saveWorkbook } from '../../../../contracts/content/attachments';
import { updateVideo } from '../../../../contracts/content/catalog';
import { saveCaptions, type Watchable } from '../../../../contracts/learning/watching';
import { api } from '../../../lib/api';
import { enqueueUpload } from '../../../lib/upload-queue';
import { saveContent } from './edits';

export const VIDEO_TYPES = 'video/*,.mp4,.m4v,.mov,.mkv,.webm,.avi,.mts';
export const LESSON_TYPES = `${VIDEO_TYPES},audio/*,.mp3,.m4a,.wav,.flac,.ogg,.opus`;
export const CAPTION_TYPES = '.vtt,.srt';

const MAX_EXTENSION_LENGTH = 10;

/** Tidies a file's name and shortens it to the limit for names, keeping the extension. */
export function uploadName(name: string): string {
  const stem = withoutExtension(name);
  return tidyName(stem).slice(0, limits.nameLength - MAX_EXTENSION_LENGTH) + name.slice(stem.length);
}

/** Options for the call that finishes an upload. A repeat with other `details` must not be refused, so it has its own key. */
export const finishing = (upload: string, ...details: unknown[]) => ({
  silent: true,
  idempotencyKey: [upload, ...details].join('/'),
});

/** What a plan knows about a file. */
export interface Planned {
  carries?: string[];
  /** The name under which it is stored. */
  name?: string;
}

export function uploadCaptions(
  { kind, id }: Watchable,
  file: File,
  destination: string,
  { carries }: Planned = {},
): void {
  const finish = (upload: string) =>
    saveContent(
      api(saveCaptions[kind], { params: { id }, input: { upload }, ...finishing(upload) }),
      'Die Untertitel sind gespeichert',
    );
  enqueueUpload({ kind: 'captions', file, destination, carries, finish });
}

export function uploadAttachment(
  call: typeof attachToVideo | typeof attachToModule,
  id: number,
  file: File,
  destination: string,
  { carries, name = uploadName(file.name) }: Planned = {},
): void {
  const finish = (upload: string) =>
    saveContent(
      api(call, { params: { id }, input: { name, upload }, ...finishing(upload) }),
      'Das Material ist gespeichert',
    );
  enqueueUpload({ kind: 'attachment', file, destination, carries, finish });
}

export function uploadWorkbook(file: File, { carries }: Planned = {}): void {
  const finish = (upload: string) =>
    saveContent(
      api(saveWorkbook, { input: { name: uploadName(file.name), upload }, ...finishing(upload) }),
      'Das Workbook ist gespeichert',
    );
  enqueueUpload({ kind: 'attachment', file, destination: 'Workbook', carries, finish });
}

export function uploadReplacement(id: number, file: File, destination: string, { carries }: Planned = {}): void {
  const finish = (upload: string) =>
    saveContent(
      api(updateVideo, { params: { id }, input: { upload }, ...finishing(upload) }),
      'Die neue Datei ist hochgeladen',
    );
  enqueueUpload({ kind: 'video', file, destination, carries, finish });
}
