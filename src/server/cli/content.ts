import type { Command } from 'commander';
import { fold } from '../../common/search-text';
import { readCatalog, type Catalog } from '../areas/content/catalog/catalog';
import { modulesToFill } from '../areas/content/import/modules';
import { importContent } from '../areas/content/import/import';
import { scanContent, type Scan } from '../areas/content/import/scan';
import { hasFfmpeg } from '../areas/content/media/ffmpeg';
import { OperatorError } from '../platform/errors';
import type { Services } from '../platform/services';
import { explain } from './explain';
import { withServices } from './with-services';
import { readInventory } from '../areas/content/import/inventory';
import { planImport, describeEntry } from './content-plan';

interface ImportOptions {
  dryRun?: boolean;
  programme?: string;
}

/** By its id or its name. With neither it is the oldest, whatever the order in which they are shown. */
function chooseProgramme({ programmes }: Catalog, wanted: string | undefined) {
  const byAge = programmes.toSorted((a, b) => a.id - b.id);
  const withId = byAge.find(({ id }) => wanted === undefined || String(id) === wanted);
  const named = byAge.filter(({ name }) => fold(name) === fold(wanted?.trim() ?? ''));
  const chosen = withId ?? (named.length === 1 ? named[0] : undefined);
  if (chosen) return chosen;
  const all = byAge.map(({ id, name }) => `${id} (${name})`).join(', ');
  throw new OperatorError(`"${wanted ?? ''}" does not name exactly one programme. Give --programme one of: ${all}.`);
}

async function importWithProgress(services: Services, scan: Scan, { dryRun, programme }: ImportOptions): Promise<void> {
  const catalog = await readCatalog(services.db);
  const { id, name } = chooseProgramme(catalog, programme);
  if (catalog.programmes.length > 1) console.log(`Programme: ${name}`);
  const own = new Set(modulesToFill(catalog, id).map((module) => module.id));
  const { modules, workbook } = await readInventory(services);
  const inventory = { workbook, modules: modules.filter((module) => own.has(module.id)) };
  const plan = planImport(scan, inventory);
  for (const entry of plan.entries)
    if (dryRun || entry.outcome === 'left-out') console.log(describeEntry(entry, inventory));
  if (dryRun) return;

  const total = plan.entries.filter(({ outcome }) => outcome !== 'left-out').length;
  const skipped = plan.entries.length - total;
  const counts = { added: 0, known: 0, failed: 0 };
  let number = 0;
  for await (const step of importContent(services, id, plan)) {
    counts[step.outcome] += 1;
    number += 1;
    const line = `[${number}/${total}] ${step.name}`;
    if (step.outcome === 'failed') console.error(`${line}: failed, ${explain(step.error)}`);
    else console.log(`${line}: ${step.outcome === 'added' ? 'added' : 'already there'}`);
  }
  console.log(`${counts.added} added, ${counts.known} already there, ${counts.failed} failed.`);
  if (skipped > 0) console.log(`${skipped} skipped, as listed at the top.`);
  if (counts.added > 0 && (await hasFfmpeg()))
    console.log('While the server runs, it converts and prepares the new videos.');
  if (counts.failed > 0)
    throw new OperatorError('Mend the failed files and run the import again; it adds only what is new.');
}

export function addContentCommand(program: Command): void {
  program
    .command('content')
    .description('manage modules and videos')
    .command('import')
    .description(
      'add videos from a folder per module and a file per video or audio; a second run adds only what is new',
    )
    .argument('<dir>', "the folder that holds the module folders; a folder's leading number is the module's position")
    .option('--programme <name>', 'the name or id of the programme to fill (default: the oldest)')
    .option('--dry-run', 'show where each file would go, and change nothing')
    .action(async (dir: string, options: ImportOptions) => {
      const scan = await scanContent(dir);
      await withServices((services) => importWithProgress(services, scan, options));
    });
}
