import { isDeepStrictEqual } from 'node:util';
import { batchesOf } from '../../platform/db/batches';
import { revise, revisionOf } from '../../platform/db/revisions';
import type { Db } from '../../platform/db/schema';
import { found } from '../../platform/errors';
import type { Enrolment, Grant } from './model';

// The only code that reads or writes `enrolments` and `grants`.

/** One query for both tables, so that no write can come between them. */
const joined = (db: Db) =>
  db
    .selectFrom('enrolments')
    .innerJoin('grants', 'grants.enrolment_id', 'enrolments.id')
    .selectAll('grants')
    .select(['user_id', 'programme_id', 'starts_on', 'status', 'paused_since', 'resumed_on'])
    .select(['paused_days', 'extra_days', 'access_ends_on', 'group_id', 'own_start', 'everything_open'])
    .orderBy('enrolments.id')
    .orderBy('grants.id');

type Joined = Awaited<ReturnType<ReturnType<typeof joined>['execute']>>[number];

// The fields are named one by one, because rest and spread are slow enough to show in a list of thousands.
const grantOf = (row: Joined): Grant => ({
  id: row.id,
  source: row.source,
  order_id: row.order_id,
  package_id: row.package_id,
  length_unit: row.length_unit,
  length_count: row.length_count,
  catch_up_days: row.catch_up_days,
  paid_until: row.paid_until,
  state: row.state,
  in_default: row.in_default,
  is_change: row.is_change,
  saw_first_payment: row.saw_first_payment,
  tie_decided: row.tie_decided,
  granted_on: row.granted_on,
});

const enrolmentOf = (row: Joined): Enrolment => ({
  id: row.enrolment_id,
  programme_id: row.programme_id,
  starts_on: row.starts_on,
  status: row.status,
  paused_since: row.paused_since,
  resumed_on: row.resumed_on,
  paused_days: row.paused_days,
  extra_days: row.extra_days,
  access_ends_on: row.access_ends_on,
  group_id: row.group_id,
  own_start: row.own_start,
  everything_open: row.everything_open,
  grants: [grantOf(row)],
});

function byUser(rows: Joined[]): Map<number, Enrolment[]> {
  const enrolments = new Map<number, Enrolment[]>();
  for (const row of rows) {
    const own = enrolments.get(row.user_id);
    const latest = own?.at(-1);
    if (latest?.id === row.enrolment_id) latest.grants.push(grantOf(row));
    else if (own) own.push(enrolmentOf(row));
    else enrolments.set(row.user_id, [enrolmentOf(row)]);
  }
  return enrolments;
}

export const readEnrolments = async (db: Db, userId: number): Promise<Enrolment[]> =>
  byUser(await joined(db).where('user_id', '=', userId).execute()).get(userId) ?? [];

/** By user id. At most a batch of them. */
export const readEnrolmentsOfMany = async (db: Db, userIds: number[]): Promise<Map<number, Enrolment[]>> =>
  byUser(await joined(db).where('user_id', 'in', userIds).execute());

function withoutId<Stored extends { id: number }>({ id: _id, ...columns }: Stored) {
  return columns;
}

const columnsOf = ({ grants: _grants, ...enrolment }: Enrolment) => withoutId(enrolment);

const grantRowsOf = (enrolments: Enrolment[]) =>
  enrolments.flatMap(({ id, grants }) => grants.map((grant) => ({ ...grant, enrolment_id: id })));

/** Tells every process that some memberships in its cache are out of date: those whose rows get the new revision. */
const markChanged = (trx: Db) => revise(trx, 'membership', () => Promise.resolve());

export async function usersChangedSince(db: Db, revision: number): Promise<number[]> {
  const rows = await db.selectFrom('enrolments').select('user_id').where('revision', '>', revision).execute();
  return rows.map(({ user_id }) => user_id);
}

/** Writes the difference. One enrolment must stay, since its revision tells the caches. */
export async function saveEnrolments(trx: Db, userId: number, before: Enrolment[], after: Enrolment[]): Promise<void> {
  if (isDeepStrictEqual(before, after)) return;
  await markChanged(trx);
  const saved: Enrolment[] = [];
  for (const enrolment of after) {
    const stored = before.find(({ id }) => id === enrolment.id);
    const columns = columnsOf(enrolment);
    if (stored && !isDeepStrictEqual(columnsOf(stored), columns))
      await trx.updateTable('enrolments').set(columns).where('id', '=', stored.id).execute();
    const insert = () =>
      trx
        .insertInto('enrolments')
        .values({ ...columns, user_id: userId })
        .returning('id');
    saved.push({ ...enrolment, id: (stored ?? (await insert().executeTakeFirstOrThrow())).id });
  }

  const [had, has] = [grantRowsOf(before), grantRowsOf(saved)];
  for (const { id } of had)
    if (!has.some((grant) => grant.id === id)) await trx.deleteFrom('grants').where('id', '=', id).execute();
  for (const grant of has.sort((a, b) => a.id - b.id)) {
    const stored = had.find(({ id }) => id === grant.id);
    if (!stored) await trx.insertInto('grants').values(withoutId(grant)).execute();
    else if (!isDeepStrictEqual(stored, grant))
      await trx.updateTable('grants').set(withoutId(grant)).where('id', '=', grant.id).execute();
  }
  for (const { id } of before)
    if (!after.some((each) => each.id === id)) await trx.deleteFrom('enrolments').where('id', '=', id).execute();
  const revision = revisionOf(trx, 'membership');
  await trx.updateTable('enrolments').set({ revision }).where('user_id', '=', userId).execute();
}

/** For an import: one enrolment each for many new customers, in few statements. No cache knows them yet. */
export async function saveFirstEnrolments(trx: Db, byUserId: Map<number, Enrolment>): Promise<void> {
  for (const batch of batchesOf([...byUserId])) {
    const created = await trx
      .insertInto('enrolments')
      .values(batch.map(([user_id, enrolment]) => ({ ...columnsOf(enrolment), user_id })))
      .returning(['id', 'user_id'])
      .execute();
    const grants = grantRowsOf(created.map(({ id, user_id }) => ({ ...found(byUserId.get(user_id)), id })));
    await trx.insertInto('grants').values(grants.map(withoutId)).execute();
  }
}

export const paysForAnybody = async (db: Db, orderId: number): Promise<boolean> =>
  Boolean(await db.selectFrom('grants').select('id').where('order_id', '=', orderId).executeTakeFirst());

export const usersInGroup = (db: Db, groupId: number) =>
  db.selectFrom('enrolments').select('user_id').where('group_id', '=', groupId);

/** By group id. */
export async function countGroupMembers(db: Db): Promise<Map<number | null, number>> {
  const rows = await db
    .selectFrom('enrolments')
    .select((eb) => ['group_id', eb.fn.count('user_id').distinct().as('members')])
    .where('group_id', 'is not', null)
    .groupBy('group_id')
    .execute();
  return new Map(rows.map(({ group_id, members }) => [group_id, Number(members)]));
}
