/** The failure codes about uploaded files, with their HTTP status. */
export const fileFailureStatus = {
  'table-too-large': 413,
  'table-too-long': 422,
  'table-too-heavy': 422,
  'table-format': 422,
  'table-old-excel': 422,
  'video-too-large': 413,
  'captions-too-large': 413,
  'attachment-too-large': 413,
  'attachment-empty': 422,
  'captions-format': 422,
  'captions-timing': 422,
  'video-too-long': 422,
  'video-no-picture': 422,
  'video-needs-ffmpeg': 422,
  'video-needs-zscale': 422,
  'video-format': 422,
  'video-codec': 422,
  'video-broken': 422,
  'pdf-too-heavy': 422,
  'calls-folder-away': 409,
} as const;

export type FileFailureCode = keyof typeof fileFailureStatus;

/** Whether a failure code blames the uploaded file itself, so that sending it again cannot help. */
export const isFaultOfFile = (code: string): boolean => /^(video|captions|attachment)-(?!locked|needs-)/.test(code);

/** The field errors about a chosen file or a pasted video link. */
export const fileFieldErrorCodes = [
  'table-too-large',
  'unsupported-link',
  'link-to-collection',
  'link-vimeo-review',
  'link-vimeo-share',
  'link-expires',
  'image-format',
  'image-heic',
  'image-too-large',
  'image-too-heavy',
] as const;

export type FileFieldErrorCode = (typeof fileFieldErrorCodes)[number];
