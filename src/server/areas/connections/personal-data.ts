import { eventTitles } from '../../../contracts/connections/webhooks';
import { isoTime, isoTimeOrNull } from '../../platform/clock';
import type { Db, User } from '../../platform/db/schema';
import { knownAddressesOf } from '../accounts/known-addresses';
import type { DataSection, PersonalData } from '../personal-data';
import { forgetSignups } from './signup/signups';

const knownKeysOf = (db: Db, { id }: User) => knownAddressesOf(db, id).select('email_key');

const signups: DataSection = {
  key: 'signups',
  title: 'Anmeldungen und Einwilligungen',
  labels: { consent: 'Einwilligung', requestedAt: 'Angefordert am', confirmedAt: 'Bestätigt am' },
  async read(db, user) {
    const rows = await db
      .selectFrom('signups')
      .selectAll()
      // An address that she has merely typed shows her nothing that its owner has done.
      .where((eb) =>
        eb('user_id', '=', user.id).or(eb('user_id', 'is', null).and('email_key', 'in', knownKeysOf(db, user))),
      )
      .orderBy('id')
      .execute();
    return rows.map(({ email, consent, requested_at, confirmed_at }) => ({
      email,
      consent,
      requestedAt: isoTime(requested_at),
      confirmedAt: isoTimeOrNull(confirmed_at),
    }));
  },
};

const webhookMessages: DataSection = {
  key: 'webhookMessages',
  title: 'Meldungen an verbundene Dienste',
  labels: { recipient: 'Empfänger' },
  codes: { kind: eventTitles, status: { waiting: 'wartet', delivered: 'zugestellt', failed: 'nicht zugestellt' } },
  async read(db, { id }) {
    const rows = await db
      .selectFrom('webhook_messages')
      .innerJoin('webhooks', 'webhooks.id', 'webhook_id')
      .select(['url', 'event', 'status', 'body', 'created_at'])
      .where('user_id', '=', id)
      .orderBy('webhook_messages.id')
      .execute();
    return rows.map(({ url, event, status, body, created_at }) => ({
      createdAt: isoTime(created_at),
      // The rest of the address is a secret.
      recipient: new URL(url).host,
      kind: event,
      status,
      text: body,
    }));
  },
};

export const personalData: PersonalData = {
  sections: [signups, webhookMessages],
  async erase(trx, user, now) {
    const known = await knownKeysOf(trx, user).execute();
    for (const key of new Set([user, ...known].map(({ email_key }) => email_key))) await forgetSignups(trx, key, now);
  },
};
