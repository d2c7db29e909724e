import { createStore } from './store';

export interface UploadOrder {
  file: File;
  kind: 'video' | 'captions' | 'attachment';
  /** Says what the file becomes, as in "Modul 3". */
  destination: string;
  /** Turns the finished upload into a video, a recording, captions or an attachment. */
  finish: (uploadId: string) => Promise<unknown>;
}

export interface QueuedUpload extends UploadOrder {
  id: number;
  cancellation: AbortController;
  state: 'waiting' | 'sending' | 'reconnecting' | 'checking' | 'failed';
  sentBytes: number;
  bytesPerSecond?: number;
  uploadId?: string;
  problem?: { message: string; mayRetry: boolean };
}

/** Files go one at a time, so that videos arrive in the order in which they were chosen. It outlives every page. */
export const uploadQueue = createStore<QueuedUpload[]>([]);

export const isUploading = (): boolean => uploadQueue.get().some(({ state }) => state !== 'failed');
