import type { Module } from '../../../../contracts/content/content';
import type { ProgrammeView } from '../../../../contracts/learning/session';

/** The line below a module's number. A programme has a name only where she has several. */
export const moduleNote = (module: Module, programme?: ProgrammeView): string =>
  [module.name, programme?.programmeName].filter(Boolean).join(' · ');
