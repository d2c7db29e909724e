import * as z from 'zod/mini';
import { limits } from '../../common/limits';
import { defineCall, defineRaw } from '../contract';
import { imageFile, nothing } from '../fields';

export const screenshot = z.object({ name: z.string(), url: z.string(), width: z.number(), height: z.number() });
export type Screenshot = z.output<typeof screenshot>;

/** What `uploadScreenshot` has named, to be sent with a message. */
export const screenshotNames = z.optional(
  z.array(z.string().check(z.regex(/^[\da-f]{32}\.jpg$/))).check(z.maxLength(limits.screenshotsPerMessage)),
);

export const uploadScreenshot = defineCall({
  method: 'POST',
  path: 'user/screenshots',
  access: 'user',
  summary:
    'Upload a picture for a message to support. It loses its metadata, and only the caller sees it until she sends it',
  input: z.object({}),
  file: imageFile('photo'),
  output: screenshot,
});

export const screenshotFile = defineRaw({
  method: 'GET',
  path: 'screenshots/:name',
  access: 'user',
  assistant: true,
  summary: "Get one of the caller's screenshots. Whoever may read a request may get those that were sent in it",
  answer: 'file',
});

export const deleteScreenshot = defineCall({
  method: 'DELETE',
  path: 'screenshots/:name',
  access: 'user',
  summary: "Delete one of the caller's screenshots, also after she has sent it",
  output: nothing,
});
