import {
  isImportError,
  isOverride,
  type Finding,
  type ImportOptions,
} from '../../../../contracts/office/customer-files';
import { fullName } from '../../../../common/german';
import { nameOfPackage } from '../../../../common/package-name';
import type { Db, User } from '../../../platform/db/schema';
import { isAdministrator } from '../../../platform/roles';
import { pacer } from '../../../platform/pace';
import { sha256 } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { readKnownAddresses } from '../../accounts/known-addresses';
import { loginKey, usernameFor } from '../../accounts/login-names';
import { defaultPackage, packageLabelled } from '../../content/catalog/catalog';
import { readDoneUpTo } from '../../learning/progress/summaries';
import { readAllMembers } from '../../membership/activity';
import { readRules, type Member } from '../../membership/members';
import { rowsOf, type CustomerFile } from './file-rows';
import { contradicts, planCustomer, type ImportContext, type PlannedCustomer } from './plan-customer';
import { readRow, type Cells } from './read-row';
import { valuesIn } from './table';
import { readCare } from './care';
import { packageFinder } from './find-package';
import { placeRow, firstRowOf } from './place-row';

export interface ImportPlan {
  /** Its catalog also has the groups that the import would add, with ids below 0. */
  rules: ImportContext['rules'];
  customers: PlannedCustomer[];
  findings: Finding[];
  /** The number of rows for each name that fits no package. */
  unknownPackages: Map<string, number>;
}

async function readImportContext(
  db: Db,
  users: Member[],
  { columns }: CustomerFile,
  options: ImportOptions,
  now: number,
): Promise<ImportContext> {
  const rules = await readRules(db, now);
  const { catalog } = rules;
  const needsCare = columns.some(({ field }) => field === 'notes' || field === 'callsHeld');
  return {
    rules: { ...rules, catalog: { ...catalog, groups: [...catalog.groups] } },
    care: await readCare(db, needsCare ? users.map(({ id }) => id) : []),
    defaultPackage: options.package ? packageLabelled(catalog, options.package) : defaultPackage(catalog),
    welcomePackageSent: options.welcomePackageSent === 'yes',
    keepTerms: options.keepTerms === 'yes',
    doneUpToOf: await readDoneUpTo(db, catalog, users),
  };
}

/** By address key: whoever has the address now, else the customer who is known to have had it. */
async function indexByAddress(db: Db, users: Member[]): Promise<Map<string, Member>> {
  const byId = new Map(users.map((user) => [user.id, user]));
  const index = new Map<string, Member>();
  for (const [key, userId] of await readKnownAddresses(db)) {
    const user = byId.get(userId);
    if (user && !isAdministrator(user)) index.set(key, user);
  }
  for (const user of users) index.set(user.email_key, user);
  return index;
}

/** Usernames and addresses share one namespace. Each name maps to the address key of whoever holds it. */
function loginNames(users: User[]) {
  const holders = new Map(
    users.flatMap(
      ({ email_key, username_key }) =>
        [
          [email_key, email_key],
          [username_key, email_key],
        ] as const,
    ),
  );
  const lastNumber = new Map<string, number>();
  return {
    claim(name: string, emailKey: string): boolean {
      if (!holders.has(loginKey(name))) holders.set(loginKey(name), emailKey);
      return holders.get(loginKey(name)) === emailKey;
    },
    derive(address: string): string {
      const base = usernameFor(address, 1);
      let number = lastNumber.get(base) ?? 1;
      while (holders.has(usernameFor(address, number))) number += 1;
      lastNumber.set(base, number);
      holders.set(usernameFor(address, number), loginKey(address));
      return usernameFor(address, number);
    },
  };
}

/** The rows so far that have one address: their numbers by a hash of what they say, and the last one's plan. */
interface Seen {
  contents: Map<string, number>;
  last?: PlannedCustomer;
}

/** Works out all that the import would do, and writes nothing. */
export async function planImport(
  { db, clock }: Services,
  file: CustomerFile,
  options: ImportOptions,
): Promise<ImportPlan> {
  const users = await readAllMembers(db, clock());
  const context = await readImportContext(db, users, file, options, clock());
  const packages = packageFinder(context.rules.catalog, options.packages);
  const plan: ImportPlan = {
    rules: context.rules,
    customers: [],
    findings: [...file.findings],
    unknownPackages: packages.unknown,
  };
  if (plan.findings.some(({ code, row }) => !row && isImportError({ code }))) return plan;

  const byEmail = await indexByAddress(db, users);
  const names = loginNames(users);
  const titles = new Map(file.columns.map(({ field, title }) => [field, title]));
  const seen = new Map<string, Seen>();
  const pace = pacer();
  let withoutPackage = 0;

  for (const { number, cells: texts, firstFilled, extra, numbers } of rowsOf(file)) {
    await pace();
    const cells: Cells = {
      text: (field) => texts[field] ?? '',
      epoch: file.epoch,
      firstFilled: () => firstFilled,
      wasNumber: (field) => numbers?.includes(field) ?? false,
      report(field, code, value = cells.text(field)) {
        plan.findings.push({
          code,
          row: number,
          customer: before && isOverride({ code }) ? fullName(before) : undefined,
          column: titles.get(field),
          value: value.slice(0, 100),
        });
      },
    };
    if (extra) {
      plan.findings.push({ code: 'extra-cells', row: number, value: extra.slice(0, 100) });
      continue;
    }
    const givenKey = loginKey(valuesIn(cells.text('email'))[0] ?? '');
    const before = byEmail.get(givenKey);
    const key = before?.email_key ?? givenKey;
    if (before && isAdministrator(before)) {
      cells.report('email', 'administrator');
      continue;
    }

    const row = readRow(cells, packages.find);
    if (key === '') continue;
    const above = seen.get(key) ?? { contents: new Map<string, number>() };
    const content = sha256(JSON.stringify({ ...row, email: key, details: row.details?.id }));
    const repeated = above.contents.get(content);
    if (repeated) {
      cells.report('email', 'repeated-row', String(repeated));
      continue;
    }
    if (!seen.has(key)) {
      if (before && key !== givenKey) cells.report('email', 'former-address', before.email);
      if (!names.claim(key, key)) cells.report('email', 'taken');
      if (!before && !row.details && !cells.text('package')) withoutPackage += 1;
    }
    seen.set(key, above);
    above.contents.set(content, number);
    if (row.username && !names.claim(row.username, key)) cells.report('username', 'taken');

    const place = placeRow(row, { before, earlier: above.last }, context, cells);
    if (!place) continue;
    const customer = Object.assign(planCustomer(row, place, context, cells), { row: number });
    if (contradicts(customer)) cells.report('email', 'email-twice', String(above.last?.row));
    above.last = customer;
    plan.customers.push(customer);
  }

  if (withoutPackage > 0 && context.defaultPackage && !options.package)
    plan.findings.unshift({ code: 'default-package', value: nameOfPackage(context.defaultPackage) });

  // Last, so that no derived name takes one that a later row asks for.
  for (const { last } of seen.values()) {
    await pace();
    if (last) last.after.username ||= names.derive(firstRowOf(last).email);
  }
  return plan;
}

/** The last row of each customer, which has all that the file says about her. */
export function lastRows({ customers }: Pick<ImportPlan, 'customers'>): PlannedCustomer[] {
  const followed = new Set(customers.map(({ earlier }) => earlier));
  return customers.filter((customer) => !followed.has(customer));
}

export function isChanged(last: PlannedCustomer): boolean {
  let planned: PlannedCustomer | undefined = last;
  while (planned?.changes.length === 0) planned = planned.earlier;
  return planned !== undefined;
}
