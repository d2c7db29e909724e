import * as z from 'zod/mini';
import { limits } from '../../common/limits';
import { defineCall } from '../contract';
import { id, nothing, requiredLine } from '../fields';
import { pack, packageDetails } from './content';
import { packageTerms } from './package-terms';

/** Video after video, module after module, or as she likes. */
const programmeOrder = z.enum(['strict', 'modules', 'free']);
export type ProgrammeOrder = z.output<typeof programmeOrder>;

const programme = z.object({
  id: z.number(),
  name: z.string(),
  archived: z.boolean(),
  order: programmeOrder,
  /** Whether its customers can share answers with the coach. What is shared already stays so. */
  sharing: z.boolean(),
  /** Set where its customers may save modules on their devices. */
  offline: z.optional(z.boolean()),
  hasQuestions: z.optional(z.boolean()),
  cover: z.optional(z.string()),
  /** Smallest first. */
  packages: z.array(packageDetails),
});
export type Programme = z.output<typeof programme>;

export const listProgrammes = defineCall({
  method: 'GET',
  path: 'programmes',
  access: 'admin',
  assistant: true,
  summary: 'List the programmes with their packages',
  output: z.array(programme),
});

export const createProgramme = defineCall({
  method: 'POST',
  path: 'programmes',
  access: 'admin',
  summary: 'Add a programme, with no package or module yet',
  input: z.object({ name: requiredLine, order: z.optional(programmeOrder) }),
  output: programme,
  makesNew: true,
});

export const updateProgramme = defineCall({
  method: 'PATCH',
  path: 'programmes/:id',
  access: 'admin',
  summary:
    'Rename or archive a programme, choose the order in which its videos open, or switch the sharing of answers or the saving of modules on or off',
  input: z.partial(
    z.object({
      name: requiredLine,
      order: programmeOrder,
      archived: z.boolean(),
      sharing: z.boolean(),
      offline: z.boolean(),
    }),
  ),
  output: programme,
});

const nameOfCopy = z.object({ name: requiredLine });

export const copyProgramme = defineCall({
  method: 'POST',
  path: 'programmes/:id/copy',
  access: 'admin',
  summary:
    'Copy a programme with its packages, modules, videos, captions and material. The copy shares the files, and its packages include nothing personal',
  input: nameOfCopy,
  output: programme,
  makesNew: true,
});

export const deleteProgramme = defineCall({
  method: 'DELETE',
  path: 'programmes/:id',
  access: 'admin',
  summary: 'Delete a programme whose packages can all be deleted. Its videos and material go to the bin',
  output: nothing,
});

const ordering = z.object({ ids: z.array(id) });

export const orderProgrammes = defineCall({
  method: 'PUT',
  path: 'programme-order',
  access: 'admin',
  summary: "Put programmes into the order in which they are shown. It changes nobody's main enrolment",
  input: ordering,
  output: z.array(programme),
});

export const orderPackages = defineCall({
  method: 'PUT',
  path: 'programmes/:id/package-order',
  access: 'admin',
  summary:
    "Rank a programme's packages, smallest first. Two packages cannot swap if somebody has had both, or is asking to change between them",
  input: ordering,
  output: programme,
});

export const createPackage = defineCall({
  method: 'POST',
  path: 'paks',
  access: 'admin',
  summary:
    "Add a package as its programme's largest, or just below the package `smallerThan`. It takes one of `months`, `days` and `length`, and with none lasts for ever",
  input: z.object({
    programme: id,
    name: requiredLine,
    ...packageTerms,
    days: z.optional(z.int().check(z.minimum(1), z.maximum(limits.termDays))),
    smallerThan: z.optional(id),
  }),
  output: pack,
  makesNew: true,
});

export const copyPackage = defineCall({
  method: 'POST',
  path: 'paks/:id/copy',
  access: 'admin',
  summary:
    'Copy a package within its programme, with the same modules. The copy is inactive, and has no calls, community, mobile number or checkout link',
  input: nameOfCopy,
  output: pack,
  makesNew: true,
});

export const addModulesToPackage = defineCall({
  method: 'POST',
  path: 'paks/:id/modules',
  access: 'admin',
  summary: 'Put modules that other packages of its programme have into a package too',
  input: z.object({ modules: z.array(id).check(z.minLength(1)) }),
  output: pack,
});

export const deletePackage = defineCall({
  method: 'DELETE',
  path: 'paks/:id',
  access: 'admin',
  summary:
    'Delete a package that no enrolment, order, product or request refers to. Modules that only it has go to the bin',
  output: nothing,
});
