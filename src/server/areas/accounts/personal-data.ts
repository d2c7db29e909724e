import { isoTime, isoTimeOrNull } from '../../platform/clock';
import { forgetAttempts } from '../../platform/http/throttle';
import type { DataSection, PersonalData } from '../personal-data';
import { failedLoginsPrefix } from './accounts';
import { knownAddressesOf } from './known-addresses';
import { loginMailAttemptsKey, resetAttemptsKey } from './login-names';
import { failedCodesPrefix } from './second-factors';

const deviceLabels = { device: 'Gerät', lastActiveAt: 'Zuletzt aktiv' };

const logins: DataSection = {
  key: 'logins',
  title: 'Angemeldete Geräte',
  labels: deviceLabels,
  async read(db, { id }) {
    const rows = await db.selectFrom('logins').selectAll().where('user_id', '=', id).orderBy('id').execute();
    return rows.map((row) => ({
      device: row.device,
      createdAt: isoTime(row.created_at),
      lastActiveAt: isoTime(row.last_seen_at),
    }));
  },
};

const passkeys: DataSection = {
  key: 'passkeys',
  title: 'Passkeys',
  labels: deviceLabels,
  async read(db, { id }) {
    const rows = await db.selectFrom('passkeys').selectAll().where('user_id', '=', id).orderBy('id').execute();
    return rows.map((row) => ({
      device: row.device,
      createdAt: isoTime(row.created_at),
      lastActiveAt: isoTimeOrNull(row.last_used_at),
    }));
  },
};

const knownAddresses: DataSection = {
  key: 'knownAddresses',
  title: 'Bekannte E-Mail-Adressen',
  labels: { source: 'Bekannt durch' },
  codes: {
    source: { order: 'eine Bestellung', import: 'einen Import', coach: 'die Academy', signup: 'eine Anmeldung' },
  },
  read: (db, { id }) =>
    knownAddressesOf(db, id).select(['email_key as email', 'source']).orderBy('email_key').execute(),
};

export const personalData: PersonalData = {
  account: {
    labels: { id: 'Kundennummer', username: 'Benutzername', usesCodes: 'Einmalcodes', lastActiveAt: 'Zuletzt aktiv' },
    read: (_db, user) => ({
      id: user.id,
      username: user.username,
      firstname: user.firstname,
      lastname: user.lastname,
      email: user.email,
      phone: user.phone,
      street: user.street,
      postcode: user.postcode,
      city: user.city,
      country: user.country,
      usesCodes: user.code_secret !== null,
      createdAt: isoTime(user.created_at),
      lastActiveAt: isoTimeOrNull(user.last_active_at),
    }),
  },
  sections: [logins, passkeys, knownAddresses],
  async erase(trx, { id, email }) {
    await forgetAttempts(trx, failedLoginsPrefix(id));
    await forgetAttempts(trx, failedCodesPrefix(id));
    await forgetAttempts(trx, loginMailAttemptsKey(email));
    await trx.deleteFrom('attempts').where('key', '=', resetAttemptsKey(email)).execute();
  },
};
