import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { nothing } from '../fields';

const processing = z.object({
  mediaId: z.number(),
  videoId: z.optional(z.number()),
  recordingId: z.optional(z.number()),
  isWelcome: z.optional(z.boolean()),
  /**
   * `prepare` examines the file and takes seconds. `convert` makes a file that browsers play. `stream` adds HLS in
   * several sizes.
   */
  step: z.enum(['prepare', 'convert', 'stream']),
  /** How much of the current step is done. */
  percent: z.number(),
  /** The failure code, if processing has stopped. */
  problem: z.optional(z.string()),
});
export type Processing = z.output<typeof processing>;

export const listProcessing = defineCall({
  method: 'GET',
  path: 'processing',
  access: 'admin',
  summary: 'List the video files whose processing is waiting, running or has failed',
  output: z.array(processing),
  silent: true,
});

export const retryProcessing = defineCall({
  method: 'POST',
  path: 'processing/:id/retry',
  access: 'admin',
  summary: 'Retry the processing of a failed video file. The id is its `mediaId`',
  output: nothing,
});

export const discardIncomingFile = defineCall({
  method: 'DELETE',
  path: 'videos/:id/incoming',
  access: 'admin',
  summary: "Discard the uploaded file that was to replace a video's source",
  output: nothing,
});

const lostVideo = z.object({ videoId: z.optional(z.number()), recordingId: z.optional(z.number()) });
export type LostVideo = z.output<typeof lostVideo>;

export const listLostVideos = defineCall({
  method: 'GET',
  path: 'admin/lost-videos',
  access: 'admin',
  summary: 'List the videos and recordings whose file has been confirmed as lost',
  output: z.array(lostVideo),
  silent: true,
});

export const getStorage = defineCall({
  method: 'GET',
  path: 'admin/storage',
  access: 'admin',
  summary: 'Get the used and free storage in bytes, and whether ffmpeg is installed',
  output: z.object({ videos: z.number(), attachments: z.number(), free: z.number(), ffmpeg: z.boolean() }),
  silent: true,
});
