import type { ImportOptions } from '../../../../contracts/office/customer-files';
import { refuse } from '../../../platform/errors';
import { callSubprocess, type SubprocessTask } from '../../../platform/heavy/subprocess';
import type { CustomerFile, FileHead, FileSource } from './file-rows';
import type read from './read-file.subprocess';

/** A long table takes seconds to read, and SheetJS may never end on a damaged one. */
export const readingTask: SubprocessTask = {
  file: new URL('./read-file.subprocess.ts', import.meta.url),
  // A workbook of 20 MB may hold millions of cells, and SheetJS keeps them all.
  megabytes: 1024,
  seconds: 120,
  tooHeavy: (exceeded) => refuse(exceeded === 'memory' ? 'table-too-heavy' : 'table-format'),
};

/** An upload must leave room for the server. A command may take more, so the largest workbooks have a way in. */
export const uploadReadingTask: SubprocessTask = { ...readingTask, mostHeldMegabytes: 335 };

/** The caller must have the turn of `task`. */
export async function readCustomerFile(
  source: FileSource,
  options: ImportOptions,
  task = readingTask,
): Promise<CustomerFile> {
  const [head, ...batches] = (await callSubprocess<typeof read>(task, source, options)) as [FileHead, ...string[]];
  return { ...head, batches };
}
