import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { HOUR } from '../../../platform/clock';
import type { Db, Row } from '../../../platform/db/schema';
import { packageRoot } from '../../../platform/package-root';
import { randomName } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { findByLoginName } from '../../accounts/login-names';
import { screenshotKey } from '../../coaching/requests/screenshots';
import { readStored, writeStored } from '../../site/settings/store';

const SCREENSHOT = { file: path.join(packageRoot, 'assets/demo/screenshot.jpg'), size: { width: 390, height: 844 } };

const SAVED_REPLIES = [
  {
    title: 'Bitte um einen Screenshot',
    text: 'Das schaue ich mir gern an, {vorname}. Magst du mir hier einen Screenshot anhängen? Dann sehe ich genau, was du siehst.',
    coach_only: 0,
  },
  {
    title: 'Laufzeit pausieren',
    text: 'Sehr gern, {vorname}, deine Laufzeit ruht ab heute. Melde dich einfach, wenn du zurück bist.',
    coach_only: 0,
  },
  {
    title: 'Danke fürs Teilen',
    text: 'Danke für dein Vertrauen, {vorname}. Was hat sich in dir bewegt, als du das aufgeschrieben hast?',
    coach_only: 1,
  },
] as const;

/** After the first reply she asks again, with a screenshot, and is answered again. */
async function continueRequest(trx: Db, { id, user_id, created_at }: Row<'requests'>, name: string): Promise<void> {
  const askedAt = created_at + 26 * HOUR;
  const asked = await trx
    .insertInto('request_replies')
    .values({
      request_id: id,
      from_customer: 1,
      text: 'Danke! Im Tunnel bricht es aber ab. Geht es auch ganz ohne Netz? So sieht es bei mir aus:',
      created_at: askedAt,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await trx
    .insertInto('screenshots')
    .values({ name, user_id, request_id: id, message_id: asked.id, ...SCREENSHOT.size, created_at: askedAt })
    .execute();
  await trx
    .insertInto('request_replies')
    .values({
      request_id: id,
      text: 'Ja: Tippe zu Hause oben im Modul auf „Offline“. Dann hast du es auch im Tunnel dabei.',
      created_at: askedAt + 3 * HOUR,
      waited_since: askedAt,
    })
    .execute();
  await trx
    .updateTable('requests')
    .set({ waiting_from: asked.id, followed_up_at: askedAt })
    .where('id', '=', id)
    .execute();
}

export async function seedSupport({ db, storage }: Services): Promise<void> {
  const anna = await findByLoginName(db, 'anna');
  if (!anna || (await readStored(db, { demoSupport: false })).demoSupport) return;
  const hers = db.selectFrom('requests').selectAll().where('user_id', '=', anna.id);
  const request = await hers.where('status', '=', 'answered').orderBy('id').executeTakeFirst();
  const name = `${randomName()}.jpg`;
  if (request) await storage.write(screenshotKey(name), await readFile(SCREENSHOT.file));
  await db.transaction().execute(async (trx) => {
    if (request) await continueRequest(trx, request, name);
    await trx.insertInto('saved_replies').values(SAVED_REPLIES).execute();
    await writeStored(trx, { demoSupport: true });
  });
}
