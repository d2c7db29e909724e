import * as z from 'zod/mini';
import { defineCall, defineRaw } from '../contract';
import { link, nothing } from '../fields';
import { welcomeVideo } from './content';
import { uploadId } from './uploads';

const welcomeState = z.object({
  /** Absent until there is one that plays. */
  video: z.optional(z.extend(welcomeVideo, { link: z.optional(z.string()), hasOwnPoster: z.optional(z.boolean()) })),
  /** The newest file, under which `GET processing` lists its progress. */
  mediaId: z.optional(z.number()),
});
export type WelcomeState = z.output<typeof welcomeState>;

export const getWelcomeVideo = defineCall({
  method: 'GET',
  path: 'welcome-video',
  access: 'admin',
  summary: 'Get the video that greets customers on their start page',
  output: welcomeState,
});

export const saveWelcomeVideo = defineCall({
  method: 'PUT',
  path: 'welcome-video',
  access: 'admin',
  summary: 'Set the welcome video from a link or a finished upload. The one before goes to the bin once this one plays',
  input: z.object({ url: z.optional(link), upload: z.optional(uploadId) }),
  output: welcomeState,
});

export const deleteWelcomeVideo = defineCall({
  method: 'DELETE',
  path: 'welcome-video',
  access: 'admin',
  summary: 'Move the welcome video to the bin',
  output: nothing,
});

export const welcomeVideoFile = defineRaw({
  method: 'GET',
  path: 'welcome-video/file',
  access: 'user',
  summary: 'Get the file of an uploaded welcome video. Supports range requests',
  answer: 'file',
});
