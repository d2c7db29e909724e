import type { FailureCode, FieldErrorCode } from '../../contracts/failures';
import { limits, sizeText } from '../../common/limits';
import { errorText, Refusal } from '../platform/errors';

const failures: Partial<Record<FailureCode, string>> = {
  'video-format': 'it is not an MP4, MOV, MKV, WebM or AVI video, nor MP3, M4A, WAV, FLAC or Ogg audio',
  'video-codec': 'its picture or sound cannot be decoded; export it as MP4 (H.264) or MP3',
  'video-broken': 'it is damaged or incomplete',
  'video-no-picture': 'it has no picture',
  'video-needs-ffmpeg': 'browsers cannot play it as it is, and converting needs ffmpeg (apt install ffmpeg)',
  'video-needs-zscale': 'it is HDR, and this ffmpeg lacks the filter zscale (that of apt install ffmpeg has it)',
  'captions-format': 'it holds no WebVTT or SRT captions',
  'captions-timing': 'one of its times is unreadable, or ends before it starts',
  'captions-too-large': `it is larger than ${sizeText(limits.captionBytes)}`,
  'attachment-too-large': `it is larger than ${sizeText(limits.attachmentBytes)}`,
  'attachment-empty': 'it is empty',
  'video-too-large': `it is larger than ${sizeText(limits.videoBytes)}`,
  'video-too-long': `it is longer than ${limits.videoSeconds / 3600} hours`,
  'table-too-large': `it is larger than ${sizeText(limits.importBytes)}`,
  'table-too-long': `it has more than ${limits.importRows.toLocaleString('en')} rows`,
  'table-too-heavy': 'it has too many cells to be read as a workbook; save it as CSV',
  'table-format': 'it is not a CSV, xlsx, xls or ods file, or it is damaged',
  'table-old-excel': 'it has a password, or is no Excel file that can be read; save it as xlsx or CSV without one',
  'import-overtaken': 'customers or videos were changed meanwhile; run it again',
};

const fieldErrors: Partial<Record<FieldErrorCode, string>> = {
  required: 'is missing',
  taken: 'is taken by another account',
  'too-long': 'is too long',
  'invalid-email': 'is not an e-mail address',
  'password-too-short': `needs at least ${limits.passwordMinLength} characters`,
  'password-too-long': `may have at most ${limits.passwordMaxLength} characters`,
  'password-too-common': 'is too common; choose one that is harder to guess',
};

/** Turns an error into an English sentence for the command line. */
export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) return errorText(error);
  const { failure } = error;
  if (typeof failure === 'string') return failures[failure] ?? failure;
  return Object.entries(failure.fields)
    .map(([field, code]) => `The ${field} ${fieldErrors[code] ?? 'is not valid'}.`)
    .join(' ');
}
