import * as z from 'zod/mini';
import { limits } from '../../common/limits';
import { defineCall } from '../contract';
import { id, requiredLine } from '../fields';
import { pack, packageDetails } from './content';

/** Video after video, module after module, or as she likes. */
const programmeOrder = z.enum(['strict', 'modules', 'free']);
export type ProgrammeOrder = z.output<typeof programmeOrder>;

const programme = z.object({
  id: z.number(),
  name: z.string(),
  archived: z.boolean(),
  order: programmeOrder,
  /** Smallest first. */
  packages: z.array(packageDetails),
});
export type Programme = z.output<typeof programme>;

export const listProgrammes = defineCall({
  method: 'GET',
  path: 'programmes',
  access: 'admin',
  summary: 'List the programmes with their packages',
  output: z.array(programme),
});

export const createProgramme = defineCall({
  method: 'POST',
  path: 'programmes',
  access: 'admin',
  summary: 'Add a programme, with no package or module yet',
  input: z.object({ name: requiredLine }),
  output: programme,
  makesNew: true,
});

export const createPackage = defineCall({
  method: 'POST',
  path: 'paks',
  access: 'admin',
  summary: "Add a package as its programme's largest. With neither `months` nor `days` it lasts for ever",
  input: z.object({
    programme: id,
    name: requiredLine,
    months: z.optional(z.int().check(z.minimum(1), z.maximum(limits.termMonths))),
    days: z.optional(z.int().check(z.minimum(1), z.maximum(limits.termMonths * 30))),
  }),
  output: pack,
  makesNew: true,
});
