import { readFile, stat } from 'node:fs/promises';
import type { Command } from 'commander';
import { importFields, type Finding, type ImportReport } from '../../contracts/office/customer-files';
import { limits } from '../../common/limits';
import { readCatalog } from '../areas/content/catalog/catalog';
import { packageNamed } from '../areas/content/catalog/package-names';
import { errorCode, OperatorError, Refusal, refuse } from '../platform/errors';
import type { Services } from '../platform/services';
import { explain } from './explain';
import { withServices } from './with-services';
import { CUSTOMERS_EXPORTED } from '../areas/office/audit-actions';
import { recordEntries } from '../areas/site/audit/entries';

const findings: Record<Finding['code'], (value: string) => string> = {
  'no-email-column': () => 'no column holds e-mail addresses; name it "E-Mail"',
  'column-twice': (first) => `means the same as the column "${first}"; rename one, or use --columns`,
  'no-rows': () => 'the file holds no customers',
  'open-quote': () => 'a quotation mark is opened and never closed',
  'extra-cells': (cell) => `"${cell}" lies under no header; perhaps a separator inside a cell has shifted the row`,
  'missing-email': () => 'the e-mail address is missing; --skip-rows leaves out a row that is no customer',
  'invalid-email': (cell) => `"${cell}" is not an e-mail address`,
  'email-twice': (row) =>
    `the same address is in row ${row}, with other details; a further row needs the same name and contact details, and another programme or a start after that row's end`,
  taken: (cell) => `"${cell}" belongs to another account`,
  'too-long': () => `longer than ${limits.nameLength} characters`,
  'control-characters': () => 'holds control characters',
  'unknown-package': (cell) => `"${cell}" is no package; create it, or see --map-package`,
  'no-package': () => 'no package is named, and none is active',
  'unknown-status': (cell) => `"${cell}" is no status; use active or completed`,
  'invalid-date': (cell) => `"${cell}" is not a date`,
  'ambiguous-date': (cell) => `"${cell}" is ambiguous: day or month may come first; write DD.MM.YYYY or YYYY-MM-DD`,
  'end-before-start': () => 'the end lies before the start',
  'invalid-module': (cell) => `"${cell}" is not the number of a module`,
  'module-beyond-package': (count) => `the package has only ${count} modules`,
  'not-yes-or-no': (cell) => `"${cell}" is neither yes nor no`,
  'other-sheets': (names) => `these sheets also hold addresses and were not read: ${names}; see --sheet`,
  'rare-encoding': (name) => `the file was read as ${name}; check the umlauts`,
  garbled: (cell) => `"${cell}" looks garbled, and is taken as it is`,
  'default-package': (name) => `new customers whose row names no package get ${name}; see --package`,
  'former-address': (address) =>
    `this is a former address of the customer who now has ${address}; the row is taken as hers`,
  'smaller-package': (name) =>
    `the customer currently has the larger package ${name}; the change also shortens her term, unless the row has an end`,
  reactivated: () => 'a completed customer becomes active again; see --keep-terms',
  'term-cut': (end) => `the term, which ends on ${end}, is cut short; see --keep-terms`,
  'access-prolonged': (end) => `the access, which was set to end on ${end}, is prolonged; see --keep-terms`,
  'status-kept': () => 'the customer stays completed',
  'package-kept': (name) => `the customer keeps the larger package ${name}`,
  'end-kept': (end) => `this end is not taken, since the academy has ${end}`,
  'short-postcode': (cell) => `${cell} has four digits; a German postcode may have lost its leading 0`,
  'several-values': (others) => `the cell holds several values; only the first is taken, not ${others}`,
  'formula-error': (cell) => `${cell} is the error of a formula, and is left out`,
  'above-header': (cell) => `${cell} stands above the header, and is not read`,
  'repeated-row': (row) => `repeats row ${row}, and is skipped`,
  administrator: (cell) => `${cell} is an administrator, and is skipped`,
  'phone-rounded': (cell) => `the phone number "${cell}" was rounded by a spreadsheet, and is left out`,
  'stored-as-number': (cell) => `${cell} was stored as a number, and may have lost a leading 0 or +`,
  'name-split': (lastname) => `the name could be split in several ways; "${lastname}" is taken as the last name`,
  'no-videos-yet': (module) =>
    `module ${module} has no videos yet, so nothing is marked done there; import again once it has`,
  'progress-kept': (module) => `the customer is already done up to module ${module}, which stays`,
  'other-term': (start) => `the row is about her term from ${start}, which is not her current one, and is skipped`,
  'new-group': (name) => `the group "${name}" is created, with no start of its own`,
  'group-unreadable': (cell) => `"${cell}" cannot be the name of a group, and is left out`,
  'calls-unreadable': (cell) => `"${cell}" is not a number of calls, and is left out`,
  'notes-unreadable': () =>
    `the note is left out: it is an error, or has a paragraph of over ${limits.messageLength} characters`,
};

/** Replaces control characters, so that a cell's text cannot send commands to the terminal. */
const printable = (text: string) => text.replace(/\p{Cc}/gu, '?');

function printFindings(level: string, shown: Finding[], count: number): void {
  for (const { code, row, column, value } of shown) {
    const place = [row && `row ${row}`, column && `column "${column}"`].filter(Boolean).join(', ');
    console.error(printable(`${level}${place && ` in ${place}`}: ${findings[code](value)}.`));
  }
  if (count > shown.length) console.error(`… and ${count - shown.length} more.`);
}

function printUpdates({ preview }: ImportReport): void {
  for (const { row, email, differences = [] } of preview)
    for (const { field, from = '', to = '' } of differences)
      console.log(printable(`Row ${row}, ${email}: ${field} changes from "${from}" to "${to}".`));
}

const invitationNotes: Record<ImportReport['mail']['serverState'], string> = {
  working: 'The invitations go out while the server runs.',
  untested: 'The invitations go out while the server runs.',
  failing: 'The invitations wait, because the mail server is refusing mail.',
  none: 'The invitations are not sent, because no mail server is set.',
};

async function readImportFile(file: string): Promise<Buffer> {
  try {
    if ((await stat(file)).size > limits.importBytes) throw refuse('table-too-large');
    return await readFile(file);
  } catch (error) {
    throw new OperatorError(`${file} cannot be read: ${explain(error)}.`);
  }
}

interface Flags {
  dryRun?: boolean;
  invite?: boolean;
  welcomePackageSent?: boolean;
  keepTerms?: boolean;
  skipRows?: string;
  package?: string;
  mapPackage?: string[];
  sheet?: string;
  columns?: string;
}

async function runImport(services: Services, file: string, flags: Flags): Promise<void> {
  const { importTable } = await import('../areas/office/customer-files/import');
  const { dryRun = false, sheet, columns, skipRows } = flags;
  const catalog = await readCatalog(services.db);
  function labelOf(name: string, flag: string): string {
    const details = packageNamed(catalog, name);
    if (!details) throw new OperatorError(`${flag} must be basic, elite, ultimate or another package's name.`);
    return details.label;
  }
  const mapped = flags.mapPackage?.map((pair) => {
    const at = pair.lastIndexOf('=');
    if (at < 1) throw new OperatorError('--map-package must look like "Alumni=basic".');
    return [pair.slice(0, at).trim(), labelOf(pair.slice(at + 1), 'The package in --map-package')];
  });
  const options = {
    sheet,
    columns,
    skipRows,
    keepTerms: flags.keepTerms ? 'yes' : 'no',
    package: flags.package && labelOf(flags.package, '--package'),
    packages: mapped && JSON.stringify(Object.fromEntries(mapped)),
    invite: flags.invite ? 'yes' : 'no',
    welcomePackageSent: flags.welcomePackageSent ? 'yes' : 'no',
  } as const;

  const report = await importTable(services, await readImportFile(file), options, { dryRun }).catch(
    (error: unknown) => {
      throw error instanceof Refusal
        ? new OperatorError(`Nothing was imported from ${file}: ${explain(error)}`)
        : error;
    },
  );
  const { created, updated, unchanged, invited, errors, warnings } = report.counts;
  const ignored = report.columns
    .filter(({ field, samples }) => !field && samples.length > 0)
    .map(({ title }) => `"${title}"`);
  if (ignored.length > 0) console.error(printable(`Columns that are not read: ${ignored.join(', ')}.`));
  printFindings('Warning', report.warnings, warnings);
  printFindings('Error', report.errors, errors);
  if (errors > 0) throw new OperatorError('Nothing was imported. Mend the file and run the import again.');

  printUpdates(report);
  console.log(`${created} created, ${updated} updated, ${unchanged} unchanged, ${invited} invited.`);
  if (dryRun) console.log('This was a dry run: nothing was written.');
  else if (report.mail.queued > 0) console.log(invitationNotes[report.mail.serverState]);
}

async function runExport(services: Services): Promise<void> {
  const { exportCsv } = await import('../areas/office/customer-files/export');
  // A pipe such as `| head` may close early, which is no error.
  process.stdout.on('error', (error) => {
    if (errorCode(error) !== 'EPIPE') throw error;
  });
  await recordEntries(services.db, [{ source: 'command', action: CUSTOMERS_EXPORTED }], services.clock());
  process.stdout.write(await exportCsv(services));
}

export function addCustomersCommand(program: Command): void {
  const customers = program.command('customers').description('import and export customers');
  customers
    .command('import')
    .description('add and update customers from a table, matched by e-mail address: all rows or none')
    .argument('<file>', 'a CSV file or a workbook: xlsx, xls or ods')
    .option('--dry-run', 'check and report, but write nothing')
    .option('--invite', 'mail an invitation to active customers who have no password')
    .option('--package <name>', 'the package of new customers whose row names none')
    .option(
      '--map-package <name=package>',
      'the package that a name in the file means; may be repeated',
      (pair, pairs: string[] | undefined) => [...(pairs ?? []), pair],
    )
    .option('--welcome-package-sent', 'new customers have had their welcome package, unless their row says otherwise')
    .option('--keep-terms', 'reactivate nobody, and keep a larger package, a later end and an ended access')
    .option('--skip-rows <numbers>', 'rows to leave out, with commas between')
    .option('--sheet <name>', 'the sheet of a workbook')
    .option(
      '--columns <fields>',
      `what each column holds, with commas between and nothing for one to skip: ${importFields.join(', ')}`,
    )
    .action((file: string, flags: Flags) => withServices((services) => runImport(services, file, flags)));
  customers
    .command('export')
    .description('write all customers as CSV to standard output')
    .action(() => withServices(runExport));
}
