import type { PackageDetails } from '../../../../contracts/content/content';
import type { Finding, ImportField } from '../../../../contracts/office/customer-files';
import { email } from '../../../../contracts/email-field';
import { line, message, type CustomerStatus } from '../../../../contracts/fields';
import { cleanAddress } from '../../../../common/email-address';
import { limits } from '../../../../common/limits';
import { fold } from '../../../../common/search-text';
import { readDay } from './dates';
import { isBlank, valuesIn } from './table';
import { paragraphsOf } from './care';
import type { PackageFinder } from './find-package';

const TEXT_FIELDS = [
  'firstname',
  'lastname',
  'name',
  'phone',
  'username',
  'street',
  'houseNumber',
  'postcode',
  'city',
  'country',
] as const;

/** What one row says. What is absent stays as it is. */
export interface CustomerRow extends Partial<Record<(typeof TEXT_FIELDS)[number], string>> {
  email: string;
  details?: PackageDetails;
  status?: CustomerStatus;
  start?: string;
  end?: string;
  doneUpTo?: number;
  welcomePackage?: boolean;
  group?: string;
  callsHeld?: number;
  /** The paragraphs of the coach's notes. */
  notes?: string[];
}

export interface Cells {
  text: (field: ImportField) => string;
  /** The row's first cell that is not empty, by which the coach can tell the row. */
  firstFilled: () => string;
  epoch?: string;
  wasNumber: (field: ImportField) => boolean;
  /** Notes a finding at that cell. */
  report: (field: ImportField, code: Finding['code'], value?: string) => void;
}

const STATUS_WORDS: [CustomerStatus, RegExp][] = [
  ['active', /^(aktiv|active|laufend|laeuft)$/],
  ['completed', /^(abgeschlossen|beendet|fertig|completed?|finished|done)$/],
];

const GERMANY = /^(|de?|deu|deutschland|germany)$/i;

const FORMULA_ERROR = /^#(NV|N\/A|NAME\?|[A-Z/0]+!)$/;

const ROUNDED_NUMBER = /^\+?\d(?:[.,]\d+)?e\+?\d+$/i;

/** UTF-8 that some program on the way has read as Windows' old encoding, or a letter that it lost. */
const GARBLED = /Ã[¤¶¼Ÿ„–œ©«]|\uFFFD/;

function firstValue({ text, report }: Cells, field: ImportField): string {
  const [first = '', ...others] = valuesIn(text(field));
  if (others.length > 0) report(field, 'several-values', others.join(', '));
  return first;
}

function readText(cells: Cells, field: ImportField): string | undefined {
  const { report } = cells;
  const value = firstValue(cells, field).replace(/\s*\n\s*/g, field === 'street' ? ', ' : ' ');
  if (value === '') return undefined;
  if (FORMULA_ERROR.test(value)) {
    report(field, 'formula-error');
    return undefined;
  }
  if (value.length > limits.nameLength) report(field, 'too-long');
  else if (!line.safeParse(value).success) report(field, 'control-characters');
  else if (GARBLED.test(value)) report(field, 'garbled');
  return value;
}

function readEmail(cells: Cells): string {
  const address = cleanAddress(firstValue(cells, 'email'));
  if (address === '') cells.report('email', 'missing-email', cells.firstFilled());
  else if (!email.safeParse(address).success) cells.report('email', 'invalid-email');
  return address;
}

/** What cannot be read here is left out with a warning, and stops no import. */
function readExtras({ text, report }: Cells): Pick<CustomerRow, 'group' | 'callsHeld' | 'notes'> {
  function extra<T>(field: ImportField, code: Finding['code'], read: (cell: string) => T | undefined): T | undefined {
    if (text(field).length < limits.nameLength && isBlank(text(field))) return undefined;
    const value = FORMULA_ERROR.test(text(field).slice(0, 20)) ? undefined : read(text(field));
    if (value === undefined) report(field, code);
    return value;
  }
  return {
    group: extra('group', 'group-unreadable', (cell) => line.safeParse(cell.replace(/\s+/g, ' ')).data),
    callsHeld: extra('callsHeld', 'calls-unreadable', (cell) => {
      const digits = /^(\d{1,2})(?:[.,]0+| von \d+)?$/.exec(cell)?.[1];
      return digits === undefined ? undefined : Number(digits);
    }),
    notes: extra('notes', 'notes-unreadable', (cell) => {
      const paragraphs = paragraphsOf(cell);
      return paragraphs.every((paragraph) => message.safeParse(paragraph).success) ? paragraphs : undefined;
    }),
  };
}

export function readRow(cells: Cells, packageOf: PackageFinder): CustomerRow {
  const { text, report } = cells;
  const row: CustomerRow = { email: readEmail(cells), ...readExtras(cells) };
  for (const field of TEXT_FIELDS) row[field] = readText(cells, field);

  /** A blank cell says nothing; one that `read` cannot make sense of is an error. */
  function known<T>(field: ImportField, code: Finding['code'], read: (cell: string) => T | undefined): T | undefined {
    if (isBlank(text(field))) return undefined;
    const value = read(text(field));
    if (value === undefined) report(field, code);
    return value;
  }

  row.details = isBlank(text('package'))
    ? packageOf('', text('programme'))
    : known('package', 'unknown-package', (name) => packageOf(name, text('programme')));
  row.status = known(
    'status',
    'unknown-status',
    (cell) => STATUS_WORDS.find(([, words]) => words.test(fold(cell)))?.[0],
  );
  row.doneUpTo = known('doneUpTo', 'invalid-module', (cell) => {
    const digits = /^(?:module? ?)?(\d{1,3})(?:[.,]0+)?$/i.exec(cell)?.[1];
    return digits === undefined ? undefined : Number(digits);
  });
  row.welcomePackage = known('welcomePackage', 'not-yes-or-no', (cell) => {
    if (/^(nein|no|falsch|false|0)$/i.test(cell)) return false;
    return /^(ja|yes|wahr|true|1|x|✓|verschickt)$/i.test(cell) || 'day' in readDay(cell) || undefined;
  });
  for (const field of ['start', 'end'] as const) {
    if (isBlank(text(field))) continue;
    const result = readDay(text(field), cells.epoch);
    if ('day' in result) row[field] = result.day;
    else report(field, result.problem);
  }

  if (row.phone && ROUNDED_NUMBER.test(row.phone)) {
    report('phone', 'phone-rounded');
    row.phone = undefined;
  } else if (cells.wasNumber('phone')) report('phone', 'stored-as-number');
  if (/^\d{4}$/.test(row.postcode ?? '') && GERMANY.test(row.country ?? ''))
    report('postcode', cells.wasNumber('postcode') ? 'stored-as-number' : 'short-postcode');
  if (row.street && row.houseNumber) row.street = `${row.street} ${row.houseNumber}`.slice(0, limits.nameLength);
  return row;
}
