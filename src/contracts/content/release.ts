import * as z from 'zod/mini';
import { limits } from '../../common/limits';
import { defineCall } from '../contract';
import { day, nothing } from '../fields';

export const afterDays = z.int().check(z.minimum(0), z.maximum(limits.releaseDays));

/** When a module opens, at midnight in Berlin: so many days after her first day, or on a date. */
export const release = z.union([z.strictObject({ afterDays }), z.strictObject({ on: day })]);

export const paceModules = defineCall({
  method: 'PUT',
  path: 'programmes/:id/release',
  access: 'admin',
  summary:
    "Open a programme's modules one after the other: the first on her first day, and each further one `everyDays` later. This replaces their rules",
  input: z.object({ everyDays: z.int().check(z.minimum(1), z.maximum(31)) }),
  output: nothing,
});

export const clearReleases = defineCall({
  method: 'DELETE',
  path: 'programmes/:id/release',
  access: 'admin',
  summary: "Remove the rule of every module of a programme, so that only the programme's order holds",
  output: nothing,
});
