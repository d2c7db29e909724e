import { screenshotFile, type Screenshot } from '../../../../contracts/coaching/screenshots';
import { urlOf } from '../../../../contracts/contract';
import { DAY } from '../../../platform/clock';
import type { Db, Row, User } from '../../../platform/db/schema';
import { refuse } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { SCREENSHOT_FOLDER } from '../../../platform/storage/folders';
import { removeLater } from '../../../platform/storage/removal';

/** A day longer than a device keeps the draft that names it. */
const UNSENT_KEPT_FOR = 8 * DAY;
const SWEPT_AT_ONCE = 500;

export const screenshotKey = (name: string) => `${SCREENSHOT_FOLDER}/${name}`;

export const uploadAttemptsKey = (userId: number) => `screenshots:${userId}`;

export const presentScreenshot = ({
  name,
  width,
  height,
}: Pick<Row<'screenshots'>, 'name' | 'width' | 'height'>): Screenshot => ({
  name,
  url: urlOf(screenshotFile, { name }),
  width,
  height,
});

/** Ties what she has uploaded to one of her messages. Returns how many there are. */
export async function attachScreenshots(
  trx: Db,
  userId: number,
  message: Pick<Row<'screenshots'>, 'request_id' | 'message_id'>,
  names: string[] = [],
): Promise<number> {
  if (names.length === 0) return 0;
  const attached = await trx
    .updateTable('screenshots')
    .set(message)
    .where('user_id', '=', userId)
    .where('request_id', 'is', null)
    .where('name', 'in', names)
    .returning('id')
    .execute();
  if (attached.length < new Set(names).size) throw refuse('screenshot-gone');
  return attached.length;
}

export const deleteScreenshots = (trx: Db) => trx.deleteFrom('screenshots').returning('name');

/** Deletes the chosen rows, and their files once that is committed. Returns how many there were. */
export async function removeScreenshots(trx: Db, chosen: ReturnType<typeof deleteScreenshots>, now: number) {
  const removed = await chosen.execute();
  for (const { name } of removed) await removeLater(trx, screenshotKey(name), now);
  return removed.length;
}

export async function eraseScreenshots(trx: Db, { id }: User, now: number): Promise<void> {
  await removeScreenshots(trx, deleteScreenshots(trx).where('user_id', '=', id), now);
  await trx.deleteFrom('attempts').where('key', '=', uploadAttemptsKey(id)).execute();
}

export async function sweepUnsentScreenshots({ db, clock }: Services): Promise<void> {
  const now = clock();
  const old = await db
    .selectFrom('screenshots')
    .select('name')
    .where('request_id', 'is', null)
    .where('created_at', '<', now - UNSENT_KEPT_FOR)
    .limit(SWEPT_AT_ONCE)
    .execute();
  if (old.length === 0) return;
  const names = old.map(({ name }) => name);
  await db
    .transaction()
    .execute((trx) =>
      removeScreenshots(trx, deleteScreenshots(trx).where('name', 'in', names).where('request_id', 'is', null), now),
    );
}
