import type { Db, User } from '../../platform/db/schema';
import { forgetAttempts } from '../../platform/http/throttle';
import { mailWriter } from '../messaging/compose';
import { queueMail } from '../messaging/outbox';
import { revokeLinks } from './one-time-links';

/**
 * The throttle key for wrong one-time codes. A new password does not reset it, or anyone who can read the user's mail
 * could keep guessing.
 */
export const failedCodesPrefix = (userId: number) => `code:${userId}:`;

const notices = {
  passkeyAdded: 'Ein Passkey wurde hinzugefügt.',
  passkeyRemoved: 'Ein Passkey wurde entfernt.',
  codesEnabled: 'Die Anmeldung mit Einmalcodes wurde eingerichtet.',
  codesDisabled: 'Die Anmeldung mit Einmalcodes wurde ausgeschaltet.',
  recoveryCodesRenewed: 'Es wurden neue Notfallcodes erstellt.',
  passkeysReset: 'Mit dem neuen Passwort wurden deine Passkeys entfernt. Du kannst sie im Profil neu einrichten.',
  reset: 'Deine Einmalcodes und Passkeys wurden entfernt. Du meldest dich wieder nur mit deinem Passwort an.',
};

/** Mails the account's owner that her passkeys or one-time codes have changed. */
export async function notifyOwner(trx: Db, user: User, what: keyof typeof notices, now: number): Promise<void> {
  const writer = await mailWriter(trx);
  // Somebody else has done a reset, and may change her address next.
  const claim = what === 'reset' ? ({ kind: 'address-changed' } as const) : undefined;
  await queueMail(trx, writer.toCustomer(user, 'loginChanged', { values: { änderung: notices[what] }, claim }), now);
}

export async function removeCodes(trx: Db, userId: number): Promise<void> {
  await trx.updateTable('users').set({ code_secret: null, last_code_step: null }).where('id', '=', userId).execute();
  await trx.deleteFrom('recovery_codes').where('user_id', '=', userId).execute();
  await forgetAttempts(trx, failedCodesPrefix(userId));
}

export async function hasSecondFactors(db: Db, user: User): Promise<boolean> {
  const passkey = await db.selectFrom('passkeys').select('id').where('user_id', '=', user.id).executeTakeFirst();
  return user.code_secret !== null || passkey !== undefined;
}

/**
 * Removes one-time codes and passkeys, and revokes all logins, links and the calendar feed. For a user who has lost her
 * phone, or whose account was broken into.
 */
export async function removeSecondFactors(trx: Db, user: User, now: number): Promise<void> {
  if (await hasSecondFactors(trx, user)) await notifyOwner(trx, user, 'reset', now);
  await removeCodes(trx, user.id);
  await trx.deleteFrom('passkeys').where('user_id', '=', user.id).execute();
  await trx.deleteFrom('logins').where('user_id', '=', user.id).execute();
  await trx.deleteFrom('calendar_feeds').where('user_id', '=', user.id).execute();
  await revokeLinks(trx, user.id);
}

/**
 * Removes the passkeys after a password reset, because an intruder who knew the old password may have added one. With
 * one-time codes the password alone was not enough for that, so they stay.
 */
export async function dropPasskeysOnReset(trx: Db, user: User, now: number): Promise<void> {
  if (user.code_secret) return;
  const dropped = await trx.deleteFrom('passkeys').where('user_id', '=', user.id).returning('id').execute();
  if (dropped.length > 0) await notifyOwner(trx, user, 'passkeysReset', now);
}
