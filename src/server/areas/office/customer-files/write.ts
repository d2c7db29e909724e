import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../../../common/group-by';
import { batchesOf } from '../../../platform/db/batches';
import type { Db, User } from '../../../platform/db/schema';
import { isDuplicate, isMissingReference } from '../../../platform/db/violations';
import { found, refuse } from '../../../platform/errors';
import { pacer } from '../../../platform/pace';
import type { Services } from '../../../platform/services';
import { editAccounts, userById } from '../../accounts/accounts';
import { rememberAddresses } from '../../accounts/known-addresses';
import { loginKey } from '../../accounts/login-names';
import { invitationMail } from '../../accounts/mails';
import { settleUpgradeRequests } from '../../coaching/requests/requests';
import { changeMembership } from '../../membership/members';
import type { Rules } from '../../membership/model';
import { readEnrolments, saveFirstEnrolments } from '../../membership/store';
import { recordEntries } from '../../site/audit/entries';
import { packageById, readCatalog } from '../../content/catalog/catalog';
import { mailWriter } from '../../messaging/compose';
import { queueMails } from '../../messaging/outbox';
import { recordCompletionsForAll } from '../../learning/progress/completions';
import { playableIds } from '../../learning/progress/outline';
import { importEntries } from './audit';
import { isChanged, lastRows, type ImportPlan } from './plan';
import type { Imported, PlannedCustomer } from './plan-customer';
import { groupNamed, addGroup } from '../../membership/groups';
import { addHeldCalls, noteRows } from './care';
import { firstRowOf } from './place-row';

/** Few, because each customer may add one row for every video. */
const CUSTOMERS_PER_STATEMENT = 50;

/** Takes the last row of each customer, and stores her with the enrolment of her first. Returns their ids by address key. */
async function insertNew(trx: Db, customers: PlannedCustomer[], rules: Rules, now: number) {
  const rows = customers.map((customer) => ({
    ...customer.after,
    type: 'regular' as const,
    email: firstRowOf(customer).email,
    email_key: loginKey(customer.email),
    username_key: loginKey(customer.after.username),
    created_at: now,
  }));
  const created = await trx.insertInto('users').values(rows).returning(['id', 'email', 'email_key']).execute();
  // A new group has its id only now.
  const planned = new Map(
    customers
      .map(firstRowOf)
      .map(({ email: address, membership: { enrolments, groupId }, command }) => [
        address,
        (groupId ? command([], rules) : enrolments)[0],
      ]),
  );
  await saveFirstEnrolments(trx, new Map(created.map((user) => [user.id, found(planned.get(user.email))])));
  await rememberAddresses(trx, created, 'import');
  return created.map((user) => [user.email_key, user.id] as const);
}

/** Writes only the columns that the row changes, so that an edit made since the plan survives. */
async function updateAccount(trx: Db, id: number, before: Imported, after: Imported): Promise<User> {
  const differing = Object.fromEntries(
    Object.entries(after).filter(([name, value]) => before[name as keyof Imported] !== value),
  );
  const written = await trx
    .updateTable('users')
    .set({
      type: 'regular',
      ...differing,
      ...('welcome_package_sent_on' in differing && { welcome_package_sent_by: null }),
      ...(after.username !== before.username && { username_key: loginKey(after.username) }),
    })
    .where((eb) => eb.and({ id, type: 'regular' }))
    .returningAll()
    .executeTakeFirst();
  if (!written) throw refuse('import-overtaken');
  return written;
}

/** Applies a row, apart from its progress and notes. A new customer's account and first enrolment are stored already. */
async function writeRow(trx: Db, id: number, customer: PlannedCustomer, rules: Rules): Promise<void> {
  const { before, earlier, after, command, access, beginsTerm, changes, addedCalls } = customer;
  if (before ? changes.length > 0 : earlier) {
    const user = before ? await updateAccount(trx, id, earlier?.after ?? before, after) : await userById(trx, id);
    const change = await changeMembership(trx, user, command, rules);
    const isFirstChange = before && !(earlier && isChanged(earlier));
    if (isFirstChange && !isDeepStrictEqual(change.before?.enrolments, before.enrolments))
      throw refuse('import-overtaken');
    await settleUpgradeRequests(trx, change, rules);
  }
  if (addedCalls === 0) return;
  const enrolmentId = beginsTerm ? found((await readEnrolments(trx, id)).at(-1)).id : access.enrolmentId;
  await addHeldCalls(trx, id, { ...access, enrolmentId }, addedCalls);
}

/** Returns the rules with the groups as they are then stored. */
async function addNewGroups(trx: Db, { rules }: ImportPlan): Promise<ImportPlan['rules']> {
  for (const { id, programmeId, name } of rules.catalog.groups)
    if (id < 0 && !groupNamed(await readCatalog(trx), programmeId, name))
      await addGroup(trx, { programme: programmeId, name });
  return { ...rules, catalog: { ...rules.catalog, groups: (await readCatalog(trx)).groups } };
}

interface Extras {
  invitees: PlannedCustomer[];
  /** Absent when a command imports. */
  actorId?: number;
}

async function writeAll(trx: Db, plan: ImportPlan, { invitees, actorId }: Extras, now: number): Promise<void> {
  const { customers } = plan;
  const rules = await addNewGroups(trx, plan);
  const pace = pacer();
  const newIds = new Map<string, number>();
  const idOf = ({ before, email: address }: PlannedCustomer) => before?.id ?? found(newIds.get(loginKey(address)));

  for (const batch of batchesOf(
    lastRows(plan).filter(({ before }) => !before),
    200,
  )) {
    for (const [key, id] of await insertNew(trx, batch, rules, now)) newIds.set(key, id);
    await pace();
  }
  for (const customer of customers) {
    await writeRow(trx, idOf(customer), customer, rules);
    await pace();
  }
  const notes = customers.flatMap((customer) => noteRows(idOf(customer), customer.addedNotes, now));
  for (const batch of batchesOf(notes)) await trx.insertInto('coach_notes').values(batch).execute();

  const advancing = customers.filter(({ gainsProgress }) => gainsProgress);
  for (const alike of groupBy(advancing, ({ access, doneUpTo }) => `${access.packageId}/${doneUpTo}`).values()) {
    const { access, doneUpTo } = found(alike[0]);
    const videoIds = playableIds(packageById(rules.catalog, access.packageId).modules.slice(0, doneUpTo));
    for (const batch of batchesOf([...new Set(alike.map(idOf))], CUSTOMERS_PER_STATEMENT)) {
      await recordCompletionsForAll(trx, batch, videoIds, now);
      await pace();
    }
  }

  for (const batch of batchesOf(importEntries(plan, [...newIds.values()], actorId))) {
    await recordEntries(trx, batch, now);
    await pace();
  }

  const writer = await mailWriter(trx);
  for (const batch of batchesOf(invitees, 200)) {
    const mails = batch.map((customer) =>
      invitationMail(writer, {
        ...customer.after,
        id: idOf(customer),
        email: customer.before?.email ?? customer.email,
      }),
    );
    await queueMails(
      trx,
      mails.map((mail) => ({ ...mail, bulk: 'invitation' })),
      now,
    );
    await pace();
  }
}

/** One transaction, so that all of it is there or nothing. */
export async function writeImport({ db, clock }: Services, plan: ImportPlan, extras: Extras): Promise<void> {
  try {
    await editAccounts(db, (trx) => writeAll(trx, plan, extras, clock()));
  } catch (error) {
    throw isDuplicate(error) || isMissingReference(error) ? refuse('import-overtaken') : error;
  }
}
