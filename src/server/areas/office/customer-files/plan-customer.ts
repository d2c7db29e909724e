import type { PackageDetails } from '../../../../contracts/content/content';
import { importFields, type ImportField } from '../../../../contracts/office/customer-files';
import { fullName } from '../../../../common/german';
import type { User } from '../../../platform/db/schema';
import { splitName } from '../../accounts/person-name';
import { isPlayable, packageById, type Catalog } from '../../content/catalog/catalog';
import { deriveAccess, deriveMembership, type Access, type Membership } from '../../membership/access';
import type { Member } from '../../membership/members';
import { inTurn, packageOf, type Command, type Rules } from '../../membership/model';
import { checkOverrides } from './overrides';
import type { Cells, CustomerRow } from './read-row';
import { accessesOf } from '../../membership/audience';
import { paragraphsOf, type Care } from './care';
import { commandFor } from './plan-enrolment';

const CONTACT_FIELDS = ['firstname', 'lastname', 'phone', 'street', 'postcode', 'city', 'country'] as const;

/** An "ü" can be one character or two, as in text that comes from a Mac. */
const composed = (text: string) => text.normalize('NFC');

/** The stored text, unless the file has one that reads differently. */
const updated = (stored = '', given = stored) => (composed(given) === composed(stored) ? stored : given);

/** The columns of `users` that a row can set. */
export type Imported = Pick<User, (typeof CONTACT_FIELDS)[number] | 'username' | 'welcome_package_sent_on'>;

/** A customer as she is stored, or as the rows above have left her. A new one has the id 0. */
export type Known = Pick<User, 'id'> & Imported & Membership;

/** One row: one enrolment of one customer. */
export interface PlannedCustomer {
  row: number;
  email: string;
  /** Her account as it is stored. Absent for a new customer. */
  before?: Member;
  /** The last row above that is about her too. */
  earlier?: PlannedCustomer;
  after: Imported;
  /** What the row does to her membership, what that gives, and what it gives in the row's programme. */
  command: Command;
  membership: Membership;
  access: Access;
  beginsTerm: boolean;
  changes: ImportField[];
  /** The module up to which she is done before and afterwards, and whether the import brings her there. */
  wasDoneUpTo: number;
  doneUpTo: number;
  gainsProgress: boolean;
  addedCalls: number;
  addedNotes: string[];
}

export interface ImportContext {
  rules: Rules & { catalog: Catalog };
  defaultPackage: PackageDetails | undefined;
  welcomePackageSent: boolean;
  keepTerms: boolean;
  doneUpToOf: (user: Pick<Member, 'id' | 'packageId'>) => number;
  care: Care;
}

function namesOf(
  row: CustomerRow,
  before: Imported | undefined,
  { report }: Cells,
): Pick<CustomerRow, 'firstname' | 'lastname'> {
  const whole = row.name?.replace(/\s+/g, ' ');
  if (!whole || (before && fullName(before) === whole)) return row;
  const { firstname, lastname, certain } = splitName(whole);
  if (!certain) report('name', 'name-split', lastname);
  return { firstname: row.firstname ?? (firstname || undefined), lastname: row.lastname ?? (lastname || undefined) };
}

function progressFor(
  row: CustomerRow,
  details: PackageDetails,
  before: Known | undefined,
  context: ImportContext,
  { report }: Cells,
) {
  const { modules } = packageById(context.rules.catalog, details.id);
  const had = before?.id ? context.doneUpToOf({ id: before.id, packageId: details.id }) : 0;
  const wanted = row.doneUpTo ?? had;
  const hasVideos = modules.slice(0, wanted).map(({ videos }) => videos.some(isPlayable));
  if (wanted > modules.length) report('doneUpTo', 'module-beyond-package', String(modules.length));
  else if (wanted < had) report('doneUpTo', 'progress-kept', String(had));
  else if (wanted > had && hasVideos.includes(false, had))
    report('doneUpTo', 'no-videos-yet', String(hasVideos.indexOf(false, had) + 1));
  const reached = hasVideos.lastIndexOf(true) + 1;
  return { wasDoneUpTo: had, doneUpTo: Math.max(had, reached), gainsProgress: reached > had };
}

function changesOf(before: Known, after: Imported, had: Access | undefined, has: Access): ImportField[] {
  const differs: Partial<Record<ImportField, boolean>> = {
    username: before.username !== after.username,
    welcomePackage: before.welcome_package_sent_on !== after.welcome_package_sent_on,
    package: had?.packageId !== has.packageId,
    ...(had && {
      status: had.status !== has.status,
      start: had.term.start !== has.term.start,
      end: had.term.end !== has.term.end,
      group: had.groupId !== has.groupId,
    }),
  };
  return [
    ...CONTACT_FIELDS.filter((field) => before[field] !== after[field]),
    ...importFields.filter((field) => differs[field]),
  ];
}

function rowForExisting(written: CustomerRow, before: Known, access: Access, context: ImportContext, cells: Cells) {
  const { rules, keepTerms } = context;
  function endWithout(row: CustomerRow): string {
    const details = row.details ?? packageOf(rules, access.packageId);
    const command = commandFor(row, { enrolments: before.enrolments, access }, details, rules, {
      report: () => undefined,
    });
    return deriveAccess(command(before.enrolments, rules), rules, access.programmeId).term.end;
  }
  const row = checkOverrides(written, { before: access, rules, keepTerms, endWithout }, cells);
  return { ...row, details: row.details ?? packageOf(rules, access.packageId) };
}

function detailsOf(row: CustomerRow, before: Known | undefined, context: ImportContext, cells: Cells): Imported {
  // A postcode that a spreadsheet has robbed of its zero must not replace the whole one.
  const postcode = before?.postcode === `0${row.postcode ?? ''}` ? undefined : row.postcode;
  const given = { ...row, ...namesOf(row, before, cells), postcode };
  const contact = Object.fromEntries(
    CONTACT_FIELDS.map((field) => [field, updated(before?.[field], given[field])]),
  ) as Pick<User, (typeof CONTACT_FIELDS)[number]>;
  const isWelcomed =
    row.welcomePackage ?? (before ? before.welcome_package_sent_on !== null : context.welcomePackageSent);
  return {
    ...contact,
    username: row.username ?? before?.username ?? '',
    welcome_package_sent_on: isWelcomed ? (before?.welcome_package_sent_on ?? context.rules.today) : null,
  };
}

/** Calls are only raised, and a paragraph that her notes have is not added again. */
function careFor(row: CustomerRow, { before, earlier }: Place, had: Access | undefined, { care }: ImportContext) {
  const noted = new Set(row.notes && paragraphsOf(care.notes.get(before?.id ?? 0) ?? '').map(composed));
  for (let above = earlier; above; above = above.earlier)
    for (const paragraph of above.addedNotes) noted.add(composed(paragraph));
  return {
    addedCalls: Math.max(0, (row.callsHeld ?? 0) - (care.callsHeld.get(had?.enrolmentId ?? 0) ?? 0)),
    addedNotes: row.notes?.filter((paragraph) => !noted.has(composed(paragraph))) ?? [],
  };
}

export interface Place extends Pick<PlannedCustomer, 'before' | 'earlier'> {
  details: PackageDetails;
  /** The row is about a term after the one that an earlier row has in this programme. */
  isRenewal: boolean;
}

/** Two rows that name her differently are more likely two people with one address. */
export const contradicts = ({ after, earlier, before }: Omit<PlannedCustomer, 'row'>): boolean =>
  earlier !== undefined &&
  [...CONTACT_FIELDS, 'username' as const].some((field) => {
    const above = earlier.after[field];
    return above !== '' && above !== after[field] && (above !== before?.[field] || field.endsWith('name'));
  });

/** What one row makes of its customer. The username of a new one stays blank when the row has none. */
export function planCustomer(written: CustomerRow, place: Place, context: ImportContext, cells: Cells) {
  const { rules } = context;
  const { before, earlier, isRenewal } = place;
  const { programmeId } = place.details;
  const known: Known | undefined = earlier ? { id: before?.id ?? 0, ...earlier.after, ...earlier.membership } : before;
  const had = known && !isRenewal ? accessesOf(known).find((each) => each.programmeId === programmeId) : undefined;
  const row =
    known && had ? rowForExisting(written, known, had, context, cells) : { ...written, details: place.details };
  const enrolments = known?.enrolments ?? [];
  const command = commandFor(row, { enrolments, access: had }, row.details, rules, cells);
  const membership = deriveMembership(command(enrolments, rules), rules);
  const isOnly = membership.enrolments.length === 1;
  const access = isOnly
    ? membership
    : deriveAccess(had ? membership.enrolments : membership.enrolments.slice(-1), rules, programmeId);

  const after = detailsOf(row, known, context, cells);
  const gains = { ...progressFor(row, row.details, known, context, cells), ...careFor(row, place, had, context) };
  const changes = before && known ? changesOf(known, after, had, access) : [];
  if (gains.gainsProgress) changes.push('doneUpTo');
  if (gains.addedCalls > 0) changes.push('callsHeld');
  if (gains.addedNotes.length > 0) changes.push('notes');
  const planned = { email: row.email, before, earlier, beginsTerm: !had, ...gains, changes };
  // A list that is imported again changes few of its customers. The others need no second copy in memory.
  return before && had && !earlier && changes.length === 0
    ? Object.assign(planned, { after: before, command: inTurn(), membership: before, access: had })
    : Object.assign(planned, { after, command, membership, access });
}
