import type { Db, Row } from '../../platform/db/schema';
import { forgetAttempts } from '../../platform/http/throttle';
import { mailWriter } from '../mail/compose';
import { queueMail } from '../mail/outbox';

/** A new password does not lift this throttle, or whoever reads her mail could go on guessing. */
export const failedCodesPrefix = (userId: number) => `code:${userId}:`;

const notices = {
  passkeyAdded: 'Ein Passkey wurde hinzugefügt.',
  passkeyRemoved: 'Ein Passkey wurde entfernt.',
  codesEnabled: 'Die Anmeldung mit Einmalcodes wurde eingerichtet.',
  codesDisabled: 'Die Anmeldung mit Einmalcodes wurde ausgeschaltet.',
  recoveryCodesRenewed: 'Es wurden neue Notfallcodes erstellt.',
  reset: 'Deine Einmalcodes und Passkeys wurden zurückgesetzt. Du meldest dich wieder nur mit deinem Passwort an.',
};

/** She hears of every change to the ways into her account. */
export async function tellOwner(trx: Db, user: Row<'users'>, what: keyof typeof notices, now: number): Promise<void> {
  const writer = await mailWriter(trx);
  await queueMail(trx, writer.toCustomer(user, 'loginChanged', { values: { änderung: notices[what] } }), now);
}

export async function removeCodes(trx: Db, userId: number): Promise<void> {
  await trx.updateTable('users').set({ code_secret: null, last_code_step: null }).where('id', '=', userId).execute();
  await trx.deleteFrom('recovery_codes').where('user_id', '=', userId).execute();
  await forgetAttempts(trx, failedCodesPrefix(userId));
}

async function hasSecondFactors(db: Db, user: Row<'users'>): Promise<boolean> {
  const passkey = await db.selectFrom('passkeys').select('id').where('user_id', '=', user.id).executeTakeFirst();
  return user.code_secret !== null || passkey !== undefined;
}

/** For somebody who has lost her phone, or whose account a stranger has got into. */
export async function removeSecondFactors(trx: Db, user: Row<'users'>, now: number): Promise<void> {
  if (await hasSecondFactors(trx, user)) await tellOwner(trx, user, 'reset', now);
  await removeCodes(trx, user.id);
  await trx.deleteFrom('passkeys').where('user_id', '=', user.id).execute();
  await trx.deleteFrom('logins').where('user_id', '=', user.id).execute();
}
