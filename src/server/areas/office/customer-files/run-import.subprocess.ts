import type { ImportOptions, ImportReport } from '../../../../contracts/office/customer-files';
import type { Config } from '../../../platform/config';
import { openServices } from '../../../platform/services';
import { followChanges } from '../follow-changes';
import type { CustomerFile } from './file-rows';
import { runImport, type Run } from './run-import';

/** Imports over a connection of its own, as the command does beside a running server. */
export default async function runImportApart(
  { config, now }: { config: Config; now: number },
  file: CustomerFile,
  options: ImportOptions,
  run: Run,
): Promise<ImportReport> {
  const services = await openServices(config, { clock: () => now });
  followChanges(services);
  try {
    return await runImport(services, file, options, run);
  } finally {
    await services.db.destroy();
  }
}
