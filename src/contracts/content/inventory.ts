import * as z from 'zod/mini';
import { defineCall } from '../contract';

const material = z.object({ name: z.string(), fingerprint: z.optional(z.string()) });

const video = z.object({
  id: z.number(),
  name: z.string(),
  fileName: z.optional(z.string()),
  fileFolder: z.optional(z.string()),
  fingerprints: z.array(z.string()),
  hasCaptions: z.boolean(),
  material: z.array(material),
});

export const getInventory = defineCall({
  method: 'GET',
  path: 'inventory/modules',
  access: 'admin',
  summary: 'List all modules with the names and fingerprints of their files, against which a dropped folder is planned',
  output: z.object({
    modules: z.array(
      z.object({
        id: z.number(),
        programmeId: z.number(),
        name: z.string(),
        importName: z.optional(z.string()),
        videos: z.array(video),
        material: z.array(material),
      }),
    ),
    workbook: z.optional(material),
  }),
});

export const getRecordingInventory = defineCall({
  method: 'GET',
  path: 'inventory/recordings',
  access: 'admin',
  summary: 'List the fingerprints of all recordings, also of those that are hidden or in the bin',
  output: z.array(
    z.object({
      id: z.number(),
      title: z.string(),
      hidden: z.boolean(),
      fingerprint: z.optional(z.string()),
      hasCaptions: z.boolean(),
      isInBin: z.boolean(),
    }),
  ),
});
