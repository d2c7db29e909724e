import { DetailedError, Upload } from 'tus-js-client';
import { addressOf } from '../../contracts/contract';
import { startUpload } from '../../contracts/uploads';
import { ApiError, foreignAnswer, isFailureCode } from './api-error';
import { sessionStore } from './session';

/** Well below the body limit of common proxies. */
const CHUNK_BYTES = 8 * 1024 * 1024;
const RETRY_DELAYS = [0, 1000, 3000, 5000, 10_000, 20_000];

function failureOf(error: Error): ApiError {
  const response = error instanceof DetailedError ? error.originalResponse : null;
  if (!response) return new ApiError('offline');
  // tus answers with the bare code, and our access check with the envelope.
  const code = /^(?:\[")?([a-z-]+)/.exec(response.getBody())?.[1];
  return isFailureCode(code) ? new ApiError(code) : foreignAnswer(response.getStatus());
}

function isWorthRetrying(error: DetailedError): boolean {
  const status = error.originalResponse?.getStatus();
  return status === 409 || status === 423 || ['offline', 'unavailable', 'server-error'].includes(failureOf(error).code);
}

/** Sends a file over tus and gives the upload's id. The same file chosen again goes on where it stopped. */
export function transfer(file: File, signal: AbortSignal, onProgress: (share: number) => void): Promise<string> {
  return new Promise((resolve, reject) => {
    const upload = new Upload(file, {
      endpoint: addressOf(startUpload),
      headers: { authorization: `Bearer ${sessionStore.get().jwt}` },
      chunkSize: CHUNK_BYTES,
      retryDelays: RETRY_DELAYS,
      removeFingerprintOnSuccess: true,
      onShouldRetry: isWorthRetrying,
      onProgress: (sent, total) => onProgress(sent / total),
      onSuccess: () => {
        signal.removeEventListener('abort', cancel);
        resolve(upload.url?.split('/').pop() ?? '');
      },
      onError: (error) => reject(failureOf(error)),
    });

    function cancel(): void {
      // What cannot be removed now, the server sweeps later.
      upload.abort(true).catch(() => undefined);
      reject(new Error('The upload was cancelled'));
    }
    signal.addEventListener('abort', cancel);

    upload.findPreviousUploads().then(([earlier]) => {
      if (signal.aborted) return;
      if (earlier) upload.resumeFromPreviousUpload(earlier);
      upload.start();
    }, reject);
  });
}
