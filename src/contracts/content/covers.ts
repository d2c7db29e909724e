import * as z from 'zod/mini';
import { defineCall, defineRaw } from '../contract';
import { imageFile, nothing } from '../fields';

export const coverFile = defineRaw({
  method: 'GET',
  path: 'covers/:name',
  access: 'user',
  summary: "Get a cover or a picked poster as a JPEG file. A lesson's poster is locked like the lesson",
  answer: 'file',
});

const callsAt = <const Path extends string>(path: Path, what: string) => ({
  save: defineCall({
    method: 'PUT',
    path,
    access: 'admin',
    summary: `Set ${what} from an image`,
    input: z.object({}),
    file: imageFile('image'),
    output: z.object({ url: z.string() }),
  }),
  remove: defineCall({ method: 'DELETE', path, access: 'admin', summary: `Remove ${what}`, output: nothing }),
});

/** By the table of what the picture belongs to. */
export const coverCalls = {
  programmes: callsAt('programmes/:id/cover', "a programme's cover"),
  modules: callsAt('modules/:id/cover', "a module's cover"),
  videos: callsAt('videos/:id/poster', "a lesson's picked poster"),
};

export const welcomePosterCalls = callsAt('welcome-video/poster', "the welcome video's picked poster");
