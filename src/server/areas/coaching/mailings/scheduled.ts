import type { ExpressionBuilder } from 'kysely';
import { wallClockAt } from '../../../../common/days';
import { fullName } from '../../../../common/german';
import type { Mailing } from '../../../../contracts/messaging/outbox';
import type { MailingPlan, ScheduledMailing } from '../../../../contracts/messaging/scheduled';
import { HOUR, isoTime } from '../../../platform/clock';
import { batchesOf } from '../../../platform/db/batches';
import type { Db, Row, Tables } from '../../../platform/db/schema';
import { invalid } from '../../../platform/errors';
import { randomToken } from '../../../platform/secrets';
import { timeAt } from '../../../platform/wall-clock';
import { userById } from '../../accounts/accounts';
import { describeAudience } from '../../content/catalog/audiences';
import { readCatalog } from '../../content/catalog/catalog';
import { isChosenPeople, nameOfChosen } from '../../messaging/chosen-people';
import { readStored } from '../../site/settings/store';

// How a scheduled mailing is stored. `dispatch.ts` sends it.

export type ScheduledRow = Row<'scheduled_mailings'>;

/** Later than this, "heute Abend" may no longer be true, so the coach decides. */
const LATEST_AFTER = 3 * HOUR;

/** Of an hour that the change to winter time repeats, the first counts. */
export function sendingTime(shown: Pick<MailingPlan, 'date' | 'time'>, now: number): number {
  const given = timeAt(shown);
  const time = wallClockAt(given - HOUR).time === shown.time ? given - HOUR : given;
  if (time <= now) throw invalid({ [shown.date < wallClockAt(now).date ? 'date' : 'time']: 'in-the-past' });
  return time;
}

/** A mailing whose time is not after `missedUntil` waits for the coach. It is derived, so a wrong clock leaves no mark. */
export async function readCutoffs(db: Db, now: number) {
  const { restoredAt } = await readStored(db, { restoredAt: 0 });
  return { restoredAt, missedUntil: Math.max(now - LATEST_AFTER, Math.min(restoredAt, now - 1)) };
}
type Cutoffs = Awaited<ReturnType<typeof readCutoffs>>;

function heldBecause({ state, send_at }: ScheduledRow, { restoredAt, missedUntil }: Cutoffs): ScheduledMailing['held'] {
  if (state === 'nobody') return 'nobody';
  if (send_at > missedUntil) return undefined;
  return send_at <= restoredAt ? 'restored' : 'late';
}

/** One whose sending broke off long ago is the coach's again. Its occasion spares those who have had it. */
export const isChangeable =
  ({ missedUntil }: Cutoffs) =>
  (eb: ExpressionBuilder<Tables, 'scheduled_mailings'>) =>
    eb.or([eb('state', '!=', 'sending'), eb('send_at', '<=', missedUntil)]);

export async function readTo(db: Db, { id, user_id, audience, list_name }: ScheduledRow): Promise<Mailing['to']> {
  if (user_id !== null) return user_id;
  if (audience !== null) return JSON.parse(audience) as Mailing['to'];
  const rows = await db.selectFrom('scheduled_recipients').select('user_id').where('mailing_id', '=', id).execute();
  return { people: rows.map((row) => row.user_id).sort((a, b) => a - b), name: list_name ?? undefined };
}

export async function writeTo(trx: Db, id: number, to: Mailing['to']): Promise<void> {
  const list = isChosenPeople(to) ? to : undefined;
  const user_id = typeof to === 'number' ? to : null;
  const columns = { user_id, audience: list || user_id ? null : JSON.stringify(to), list_name: list?.name ?? null };
  await trx.updateTable('scheduled_mailings').set(columns).where('id', '=', id).execute();
  await trx.deleteFrom('scheduled_recipients').where('mailing_id', '=', id).execute();
  for (const ids of batchesOf([...new Set(list?.people)])) {
    const customers = trx.selectFrom('users').where('type', '=', 'regular').where('id', 'in', ids);
    await trx
      .insertInto('scheduled_recipients')
      .columns(['mailing_id', 'user_id'])
      .expression(customers.select((eb) => [eb.lit(id).as('mailing_id'), 'id']))
      .execute();
  }
}

export async function addScheduled(trx: Db, { to, subject, message }: Mailing, sendAt: number): Promise<number> {
  const { id } = await trx
    .insertInto('scheduled_mailings')
    .values({ subject, message, send_at: sendAt, state: 'planned', occasion: randomToken() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await writeTo(trx, id, to);
  return id;
}

async function nameOf(db: Db, to: Mailing['to']): Promise<string> {
  if (typeof to === 'number') return fullName(await userById(db, to));
  if (to === 'active') return 'Alle aktiven Kunden';
  if (isChosenPeople(to)) return nameOfChosen(to);
  const catalog = await readCatalog(db);
  if (typeof to === 'object') return describeAudience(catalog, to) || 'Eine gelöschte Auswahl';
  return `Paket „${catalog.packages.find(({ details }) => details.label === to)?.details.name ?? to}“`;
}

/** All, or the one with this id. */
export async function readScheduled(db: Db, now: number, id?: number): Promise<ScheduledMailing[]> {
  const all = db.selectFrom('scheduled_mailings').selectAll().orderBy('send_at').orderBy('id');
  const rows = await (id === undefined ? all : all.where('id', '=', id)).execute();
  const cutoffs = await readCutoffs(db, now);
  const mailings: ScheduledMailing[] = [];
  for (const row of rows) {
    const [to, held] = [await readTo(db, row), heldBecause(row, cutoffs)];
    mailings.push({
      id: row.id,
      subject: row.subject,
      message: row.message,
      to,
      toName: await nameOf(db, to),
      sendAt: isoTime(row.send_at),
      sending: row.state === 'sending' && !held,
      held,
    });
  }
  return mailings;
}

export async function readHeldIds(db: Db, now: number): Promise<number[]> {
  const rows = await db.selectFrom('scheduled_mailings').selectAll().where('send_at', '<=', now).execute();
  const cutoffs = await readCutoffs(db, now);
  return rows.filter((row) => heldBecause(row, cutoffs)).map(({ id }) => id);
}
