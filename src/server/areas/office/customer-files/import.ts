import type { ImportOptions, ImportReport } from '../../../../contracts/office/customer-files';
import { callSubprocess, type SubprocessTask } from '../../../platform/heavy/subprocess';
import { inHeavyTurn } from '../../../platform/heavy/turns';
import type { Services } from '../../../platform/services';
import type { FileSource } from './file-rows';
import { readCustomerFile, readingTask, uploadReadingTask } from './read-file';
import { runImport, type Run } from './run-import';
import type runImportApart from './run-import.subprocess';

/** A longer table is imported by a worker. Its plan would swell the server, which is slow to give memory back. */
const MOST_ROWS_IN_SERVER = 2000;

const importingTask: SubprocessTask = {
  file: new URL('./run-import.subprocess.ts', import.meta.url),
  megabytes: 1024,
  seconds: 30 * 60,
  // The worker may have been ended just after its commit, so the answer does not say that nothing was written.
  tooHeavy: (exceeded) => new Error(`An import ran out of ${exceeded}`),
};

/** Reads, checks and reports. Unless it is a dry run or a row has an error, it also writes. */
export function importTable(
  services: Services,
  source: FileSource,
  options: ImportOptions,
  run: Run,
): Promise<ImportReport> {
  const task = run.actorId === undefined ? readingTask : uploadReadingTask;
  return inHeavyTurn(task, async () => {
    const file = await readCustomerFile(source, options, task);
    if (file.rowCount <= MOST_ROWS_IN_SERVER) return runImport(services, file, options, run);
    const place = { config: services.config, now: services.clock() };
    return callSubprocess<typeof runImportApart>(importingTask, place, file, options, run);
  });
}
