import { changePassword } from '../../../contracts/accounts/auth';
import { addPasskey, deletePasskey } from '../../../contracts/accounts/passkeys';
import {
  disableCodes,
  enableCodes,
  renewRecoveryCodes,
  resetSecondFactors,
} from '../../../contracts/accounts/security';
import type { Call } from '../../../contracts/contract';
import type { User } from '../../platform/db/schema';
import type { Caller } from '../../platform/http/route';
import { isAdministrator, isAssistant } from '../../platform/roles';
import { logCall, type AuditAction, type SubjectReader } from '../site/audit/actions';
import { changesBetween, type AuditFields, type NewEntry } from '../site/audit/entries';

export const personFields = (user: User): AuditFields => ({
  Vorname: user.firstname,
  Nachname: user.lastname,
  Benutzername: user.username,
  'E-Mail': user.email,
  Telefon: user.phone,
  Postadresse: [user.street, `${user.postcode} ${user.city}`.trim(), user.country].filter(Boolean).join(', '),
  Passwort: { secret: user.password_hash ?? '' },
  Profilbild: { secret: user.avatar_name ?? '' },
  Rolle: isAssistant(user) ? 'Assistenz' : isAdministrator(user) ? 'Administrator' : 'Kunde',
});

const personSubject: SubjectReader = async (db, id) => {
  const user = await db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
  return user && { userId: id, fields: personFields(user) };
};

/** The subject is the administrator who calls. */
export const logOwnAccount = (contract: Call, title: string): AuditAction => ({
  contract,
  title,
  readSubject: (db, { caller }: { caller: Caller }, now) => personSubject(db, caller.user.id, now),
});

export const loginEntry = (user: User, device: string, passkeyId?: number): NewEntry => ({
  source: 'administrator',
  actorId: user.id,
  userId: user.id,
  action: 'Angemeldet',
  changes: changesBetween(undefined, {
    Gerät: device,
    Mit: passkeyId ? 'Passkey' : user.code_secret ? 'Passwort und Einmalcode' : 'Passwort',
  }),
});

export const auditActions: AuditAction[] = [
  logCall(resetSecondFactors, 'Einmalcodes und Passkeys entfernt', personSubject),
  logOwnAccount(changePassword, 'Eigenes Passwort geändert'),
  logOwnAccount(enableCodes, 'Einmalcodes eingerichtet'),
  logOwnAccount(disableCodes, 'Einmalcodes ausgeschaltet'),
  logOwnAccount(renewRecoveryCodes, 'Notfallcodes erneuert'),
  logOwnAccount(addPasskey, 'Passkey hinzugefügt'),
  logOwnAccount(deletePasskey, 'Passkey entfernt'),
];
