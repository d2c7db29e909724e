import * as z from 'zod/mini';
import { courseModule, pack, video } from './content';
import { defineCall, defineRaw } from '../contract';
import { id, line, link, message, nothing, requiredLine } from '../fields';
import { lessonFields, question, richText } from './questions';
import { release } from './release';
import { packageTerms } from './package-terms';
import { uploadId } from './uploads';

export const listModules = defineCall({
  method: 'GET',
  path: 'modules',
  access: 'user',
  viewable: true,
  summary: "List the modules of the caller's package. An administrator gets all modules",
  output: z.array(courseModule),
});

export const getModule = defineCall({
  method: 'GET',
  path: 'modules/:id',
  access: 'user',
  viewable: true,
  summary: 'Get one module with its videos',
  output: courseModule,
});

export const listPackages = defineCall({
  method: 'GET',
  path: 'paks',
  access: 'user',
  assistant: true,
  viewable: true,
  summary: 'List the packages, keyed by label. A customer gets only her own',
  output: z.record(z.string(), pack),
});

export const getPackage = defineCall({
  method: 'GET',
  path: 'paks/:id',
  access: 'user',
  viewable: true,
  summary: 'Get one package with its modules and videos',
  output: pack,
});

const renamed = z.object({ id, name: z.optional(line) });

export const savePackage = defineCall({
  method: 'PUT',
  path: 'paks/:id',
  access: 'admin',
  summary:
    "Change a package's name, length, price and what it includes, whether it is offered or archived, and the names and order of its modules and videos. Omitted fields stay as they are",
  input: z.object({
    pak: z.object({
      name: z.optional(line),
      ...packageTerms,
      archived: z.optional(z.boolean()),
      modules: z.optional(z.array(z.extend(renamed, { videos: z.optional(z.array(renamed)) }))),
    }),
  }),
  output: pack,
});

export const patchPackage = defineCall({ ...savePackage, method: 'PATCH' });

const packageIds = z.array(id).check(z.minLength(1));

export const createModule = defineCall({
  method: 'POST',
  path: 'modules',
  access: 'admin',
  summary: 'Add a module after the last one',
  input: z.object({ name: z.optional(line), packages: packageIds }),
  output: courseModule,
  makesNew: true,
});

export const updateModule = defineCall({
  method: 'PATCH',
  path: 'modules/:id',
  access: 'admin',
  summary:
    'Rename a module, write its introduction in Markdown, choose its packages, or set when it opens. A `release` of null removes its rule',
  input: z.object({
    name: z.optional(line),
    introduction: z.optional(richText),
    packages: z.optional(packageIds),
    release: z.optional(z.nullable(release)),
  }),
  output: courseModule,
});

export const deleteModule = defineCall({
  method: 'DELETE',
  path: 'modules/:id',
  access: 'admin',
  summary: 'Delete a module from all packages, with its videos',
  output: nothing,
});

const videoSource = { url: z.optional(link), upload: z.optional(uploadId) };

export const createVideo = defineCall({
  method: 'POST',
  path: 'modules/:id/videos',
  access: 'admin',
  summary:
    'Add a lesson at the end of a module: from a link or a finished upload, with a text or questions, or empty. It is published at once unless `draft` is set. Sending the same upload twice adds only one',
  input: z.object({
    name: requiredLine,
    /** The uploaded file's name and its folder, by which a later drop or import recognises it. */
    fileName: z.optional(requiredLine),
    fileFolder: z.optional(message),
    description: z.optional(message),
    /** The id of the video in front of which it goes. It is ignored if the module has no such video. */
    before: z.optional(id),
    /** If the module has a video from a file of this name, folder and content, that is returned with `alreadyThere`. */
    unlessKnown: z.optional(z.boolean()),
    ...videoSource,
    ...lessonFields,
  }),
  output: z.extend(video, { questions: z.optional(z.array(question)), alreadyThere: z.optional(z.boolean()) }),
  makesNew: true,
});

export const updateVideo = defineCall({
  method: 'PATCH',
  path: 'videos/:id',
  access: 'admin',
  summary:
    "Change a lesson's name, description, text or questions, publish it or make it a draft, replace its source, or move it to the end of another module. Customers keep their progress",
  input: z.object({
    name: z.optional(requiredLine),
    description: z.optional(message),
    moduleId: z.optional(id),
    fileName: z.optional(requiredLine),
    ...videoSource,
    ...lessonFields,
  }),
  output: z.extend(video, { questions: z.optional(z.array(question)) }),
});

export const deleteVideo = defineCall({
  method: 'DELETE',
  path: 'videos/:id',
  access: 'admin',
  summary: 'Delete a video. It stays in the bin for a week, with its files and completions',
  output: nothing,
});

export const videoFile = defineRaw({
  method: 'GET',
  path: 'videos/:id/file',
  access: 'user',
  summary: 'Get the file of an uploaded video that is not locked for the caller. Supports range requests',
  answer: 'file',
});
