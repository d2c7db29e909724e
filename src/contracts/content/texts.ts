import * as z from 'zod/mini';
import { defineCall, defineRaw } from '../contract';
import { imageFile } from '../fields';

export const getIntroduction = defineCall({
  method: 'GET',
  path: 'modules/:id/introduction',
  access: 'user',
  viewable: true,
  summary: "Get a module's introduction as Markdown. It is empty while the module is locked for the caller",
  output: z.object({
    text: z.string(),
    /** The parsed text, which spares a module's page the parser. Its shape may change. */
    blocks: z.array(z.unknown()),
  }),
});

export const addPicture = defineCall({
  method: 'POST',
  path: 'pictures',
  access: 'admin',
  summary: "Store a picture, which a lesson's text or a module's introduction then shows with the returned `markdown`",
  input: z.object({}),
  file: imageFile('image'),
  output: z.object({ name: z.string(), markdown: z.string() }),
  silent: true,
});

export const pictureFile = defineRaw({
  method: 'GET',
  path: 'pictures/:name',
  access: 'user',
  summary: 'Get a picture of a text that is open to the caller, as a WebP file',
  answer: 'file',
});
