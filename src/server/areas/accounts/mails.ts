import { LOGIN_LINK_MINUTES } from '../../../contracts/accounts/login-links';
import { DAY, MINUTE } from '../../platform/clock';
import type { Db, User } from '../../platform/db/schema';
import { sha256 } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import { mailWriter, type MailWriter } from '../messaging/compose';
import { receiptFor } from '../messaging/mail-server';
import { queueMail, type OutgoingMail } from '../messaging/outbox';
import { INVITATION_LIFETIME, RESET_LIFETIME } from './one-time-links';

/** Settings that were never tried get the benefit of the doubt. */
export const mailCanLeave = async (services: Pick<Services, 'db' | 'config'>): Promise<boolean> =>
  ['working', 'untested'].includes((await receiptFor(services, 0)).serverState);

export const invitationMail = (
  writer: MailWriter,
  user: Pick<User, 'id' | 'email' | 'username' | 'firstname' | 'lastname'>,
): OutgoingMail => ({
  ...writer.toCustomer(user, 'invitation', {
    values: { benutzername: user.username },
    button: { label: 'Passwort wählen', url: '' },
    footnote: `Der Link gilt ${INVITATION_LIFETIME / DAY} Tage. Danach bekommst du über „Passwort vergessen?“ jederzeit einen neuen.`,
  }),
  passwordLink: 'invitation',
});

export async function invite(trx: Db, user: User, now: number, { despiteBarrier = false } = {}): Promise<void> {
  const mail = invitationMail(await mailWriter(trx), user);
  await queueMail(trx, { ...mail, claim: { kind: 'invitation', despiteBarrier } }, now);
}

/** Differs for each password that she sets. It is made from the salted hash, and so tells nothing about her password. */
export const passwordMark = (user: User): string => sha256(user.password_hash ?? '').slice(0, 8);

export const resetMail = (writer: MailWriter, user: User): OutgoingMail => ({
  ...writer.toCustomer(user, 'reset', {
    button: { label: 'Neues Passwort wählen', url: '' },
    footnote: `Der Link gilt ${RESET_LIFETIME / MINUTE} Minuten und nur einmal. Wenn du ihn nicht angefordert hast, musst du nichts tun: Dein Passwort bleibt, wie es ist.`,
  }),
  passwordLink: 'reset',
  claim: { kind: 'reset', password: passwordMark(user) },
});

/** An administrator's account opens every customer's data, so her mailbox alone must not log her in. */
const noLinkForAdministrators = {
  subject: '{academy}: Bitte melde dich mit Passwort oder Passkey an',
  text: 'für dein Konto wurde ein Link zum Anmelden angefordert. Den bekommen nur deine Kundinnen und Kunden: Wer die Academy verwaltet, meldet sich zum Schutz ihrer Daten mit Passwort oder Passkey an.\n\nKennst du dein Passwort nicht mehr, hilft dir „Passwort vergessen?“.',
};

export function loginMail(writer: MailWriter, user: User): OutgoingMail {
  const claim = { kind: 'login' } as const;
  if (user.type === 'administrator') return writer.toCustomer(user, noLinkForAdministrators, { claim });
  const mail = writer.toCustomer(user, 'loginLink', {
    button: { label: 'Jetzt anmelden', url: '' },
    footnote: `Link und Code gelten ${LOGIN_LINK_MINUTES} Minuten und nur einmal. Gib beides an niemanden weiter. Wenn du sie nicht angefordert hast, musst du nichts tun.`,
  });
  return { ...mail, passwordLink: 'login', claim };
}

export const addressChangedMail = (writer: MailWriter, before: User, newEmail: string): OutgoingMail =>
  writer.toCustomer(before, 'addressChanged', { values: { adresse: newEmail }, claim: { kind: 'address-changed' } });

/**
 * Whoever sets her password or address can open her private answers. So the coach cannot reword this mail, and it goes
 * to the address that she had before, also if that is changed while the mail waits.
 */
export function changedByOtherMail(writer: MailWriter, before: User, after: User): OutgoingMail {
  const changes = [
    after.password_hash !== before.password_hash && 'Dein Passwort wurde neu gesetzt.',
    after.email_key !== before.email_key && 'Deine E-Mail-Adresse lautet jetzt {adresse}.',
  ].filter(Boolean);
  const what = after.email_key === before.email_key ? 'Dein Passwort wurde' : 'Deine E-Mail-Adresse wurde';
  const wording = {
    subject: changes.length > 1 ? 'Dein Passwort und deine E-Mail-Adresse wurden geändert' : `${what} geändert`,
    text: [
      `jemand, der die Academy verwaltet, hat dein Konto ({academy}) geändert. ${changes.join(' ')}`,
      'Wer dein Passwort kennt oder deine E-Mails bekommt, kann sich als du anmelden und auch lesen, was du privat geschrieben hast.',
      'Hast du nicht darum gebeten, melde dich bitte gleich bei uns. Ein Passwort, das nur du kennst, wählst du über „Passwort vergessen?“.',
    ].join('\n\n'),
  };
  return writer.toCustomer(before, wording, { values: { adresse: after.email }, claim: { kind: 'address-changed' } });
}
