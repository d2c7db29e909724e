import * as z from 'zod/mini';
import { defineCall, defineRaw } from '../contract';
import { imageFile, nothing } from '../fields';

export const portraitFile = defineRaw({
  method: 'GET',
  path: 'portraits/:name',
  access: 'public',
  summary: "Get the coach's portrait as a JPEG file",
  answer: 'file',
});

export const savePortrait = defineCall({
  method: 'PUT',
  path: 'portrait',
  access: 'admin',
  summary: "Set the coach's portrait from an image",
  input: z.object({}),
  file: imageFile('portrait'),
  output: z.object({ url: z.string() }),
});

export const deletePortrait = defineCall({
  method: 'DELETE',
  path: 'portrait',
  access: 'admin',
  summary: "Remove the coach's portrait",
  output: nothing,
});
