import * as z from 'zod/mini';
import { defineCall, defineRaw } from '../contract';
import { customerStatus, line, message, packageLabel } from '../fields';
import { mailReceipt } from '../messaging/mail';
import { auditChange } from './audit';
import { limits } from '../../common/limits';

/** What a column of a table can hold. `name` is first and last name in one. */
export const importFields = [
  'firstname',
  'lastname',
  'name',
  'email',
  'phone',
  'username',
  'package',
  'status',
  'start',
  'end',
  'doneUpTo',
  'street',
  'houseNumber',
  'postcode',
  'city',
  'country',
  'welcomePackage',
  'programme',
  'group',
  'callsHeld',
  'notes',
] as const;
export type ImportField = (typeof importFields)[number];

/** The headers of an export. */
export const fieldTitles: Record<ImportField, string> = {
  firstname: 'Vorname',
  lastname: 'Nachname',
  name: 'Ganzer Name',
  email: 'E-Mail',
  phone: 'Telefon',
  username: 'Benutzername',
  package: 'Paket',
  status: 'Status',
  start: 'Start',
  end: 'Ende',
  doneUpTo: 'Erledigt bis Modul',
  street: 'Straße',
  houseNumber: 'Hausnummer',
  postcode: 'PLZ',
  city: 'Ort',
  country: 'Land',
  welcomePackage: 'Willkommenspaket verschickt',
  programme: 'Programm',
  group: 'Gruppe',
  callsHeld: '1:1-Calls gehalten',
  notes: 'Notizen',
};

/** Any one of these stops the whole import. */
const errorCodes = [
  'no-email-column',
  'column-twice',
  'no-rows',
  'open-quote',
  'extra-cells',
  'missing-email',
  'invalid-email',
  'email-twice',
  'taken',
  'too-long',
  'control-characters',
  'unknown-package',
  'no-package',
  'unknown-status',
  'invalid-date',
  'ambiguous-date',
  'end-before-start',
  'invalid-module',
  'module-beyond-package',
  'not-yes-or-no',
] as const;

/** A cell would undo what has happened in the academy. It is applied, or with `keepTerms` it is left out. */
const overrideCodes = [
  'reactivated',
  'smaller-package',
  'term-cut',
  'access-prolonged',
  'status-kept',
  'package-kept',
  'end-kept',
] as const;

const warningCodes = [
  ...overrideCodes,
  'other-sheets',
  'rare-encoding',
  'former-address',
  'garbled',
  'default-package',
  'above-header',
  'repeated-row',
  'administrator',
  'phone-rounded',
  'stored-as-number',
  'short-postcode',
  'several-values',
  'formula-error',
  'name-split',
  'no-videos-yet',
  'progress-kept',
  'other-term',
  'new-group',
  'group-unreadable',
  'calls-unreadable',
  'notes-unreadable',
] as const;

export const isImportError = ({ code }: Pick<Finding, 'code'>): boolean => errorCodes.some((each) => each === code);
export const isOverride = ({ code }: Pick<Finding, 'code'>): boolean => overrideCodes.some((each) => each === code);

const finding = z.object({
  code: z.enum([...errorCodes, ...warningCodes]),
  /** As a spreadsheet numbers them. Both are absent when it is about the whole file. */
  row: z.optional(z.number()),
  column: z.optional(z.string()),
  /** The existing customer whose status, package or end it is about. */
  customer: z.optional(z.string()),
  /** The cell's text, or what the finding is about. */
  value: z.string(),
});
export type Finding = z.output<typeof finding>;

const importReport = z.object({
  sheets: z.array(z.string()),
  sheet: z.string(),
  columns: z.array(
    z.object({ title: z.string(), samples: z.array(z.string()), field: z.optional(z.enum(importFields)) }),
  ),
  counts: z.object({
    created: z.number(),
    updated: z.number(),
    unchanged: z.number(),
    invited: z.number(),
    errors: z.number(),
    warnings: z.number(),
    /** The warnings that `keepTerms` decides on. */
    overrides: z.number(),
  }),
  /** The first 200 of each, and before those warnings all that `keepTerms` decides on. */
  errors: z.array(finding),
  warnings: z.array(finding),
  /** The first 50 names that fit no package, each with its number of rows. `packages` can map them. */
  unknownPackages: z.array(z.object({ name: z.string(), rows: z.number() })),
  /** All rows that change an existing customer and then the first 50 of new ones, as they will be. */
  preview: z.array(
    z.object({
      row: z.number(),
      name: z.string(),
      email: z.string(),
      packageName: z.string(),
      status: customerStatus,
      start: z.string(),
      end: z.string(),
      groupName: z.optional(z.string()),
      doneUpTo: z.number(),
      /** Both are absent for a new customer. `differences` has the old and new values, as the audit log words them. */
      changes: z.optional(z.array(z.enum(importFields))),
      differences: z.optional(z.array(auditChange)),
    }),
  ),
  /** Whether it was written. */
  imported: z.boolean(),
  /** The invitations. None is queued unless it was written. */
  mail: mailReceipt,
});
export type ImportReport = z.output<typeof importReport>;

const yesOrNo = z.enum(['yes', 'no']);

const importOptions = z.partial(
  z.object({
    sheet: line,
    /** A field or nothing for each column, separated by commas. Without it, the headers decide. */
    columns: message,
    /** For new customers whose row names none. */
    package: packageLabel,
    /** A JSON object that gives, for a name in the file, the label of the package that it means. */
    packages: message,
    welcomePackageSent: yesOrNo,
    invite: yesOrNo,
    /** Reactivates nobody, and keeps a larger package, a later end and an ended access. */
    keepTerms: yesOrNo,
    /** The numbers of rows to leave out, separated by commas. */
    skipRows: message,
  }),
);
export type ImportOptions = z.output<typeof importOptions>;

export const previewImport = defineCall({
  method: 'POST',
  takesKey: false,
  path: 'customers/import/preview',
  access: 'admin',
  summary: 'What importing a CSV file or a workbook would do. The file is not kept',
  input: importOptions,
  file: { field: 'file', maxBytes: limits.importBytes, tooLarge: 'table-too-large' },
  output: importReport,
});

export const importCustomers = defineCall({
  ...previewImport,
  takesKey: true,
  path: 'customers/import',
  summary: 'Import all rows of such a file or, when one has an error, none',
});

export const exportCustomers = defineRaw({
  method: 'GET',
  path: 'customers/export',
  access: 'admin',
  summary: 'All customers as CSV for German Excel',
  answer: 'protocol',
});
