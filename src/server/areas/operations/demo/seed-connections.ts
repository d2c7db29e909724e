import { webhookEvents } from '../../../../contracts/connections/webhooks';
import { DAY, HOUR, MINUTE } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import { addKey } from '../../connections/keys/keys';
import { shareAccess, sharePerson } from '../../connections/present';
import { savePage } from '../../connections/signup/page-routes';
import { readOffer } from '../../connections/signup/pages';
import { consentFor } from '../../connections/signup/signups';
import { newSecret, queueReports } from '../../connections/webhooks/webhooks';
import { readAllMembers } from '../../membership/activity';
import { allGrants } from '../../membership/follow-order';
import { memberIn, readRules } from '../../membership/members';
import { readSettings } from '../../site/settings/settings';

const INVITATION =
  'Jeden Tag ein kurzes Video und eine kleine Übung, die in deinen Alltag passt. Du brauchst nur zehn Minuten und ein wenig Neugier.';

/** The challenge's sign-up page, a key that nobody knows, and a webhook that is off and leads nowhere. */
export async function seedConnections(trx: Db, challengeId: number, now: number): Promise<void> {
  await savePage(trx, challengeId, { on: true, title: 'Die 5-Tage-Challenge', text: INVITATION });
  const offer = found(await readOffer(trx, challengeId));
  const signup = { package_id: challengeId, consent: consentFor(offer, (await readSettings(trx)).academyName) };
  const waiting = { email: 'wanda.wartend@example.org', email_key: 'wanda.wartend@example.org' };
  await trx
    .insertInto('signups')
    .values({ ...signup, ...waiting, requested_at: now - HOUR })
    .execute();

  await addKey(trx, 'Beispiel-Shop', now - 9 * DAY);
  const { id } = await trx
    .insertInto('webhooks')
    .values({
      name: 'Beispiel-Newsletter',
      url: 'https://newsletter.invalid/beispiel',
      secret: newSecret(),
      events: JSON.stringify(webhookEvents),
      is_on: 0,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  const [rules, joinedAt] = [await readRules(trx, now), now - 3 * DAY];
  for (const member of await readAllMembers(trx, now)) {
    if (!allGrants(member.enrolments).some(({ source }) => source === 'signup')) continue;
    const { email, email_key } = member;
    await trx
      .insertInto('signups')
      .values({
        ...signup,
        email,
        email_key,
        user_id: member.id,
        requested_at: joinedAt - MINUTE,
        confirmed_at: joinedAt,
      })
      .execute();
    const access = shareAccess(rules, memberIn(member, offer.details.programmeId));
    const data = { customer: sharePerson(member), ...access, reason: 'new', source: 'signup' };
    await queueReports(trx, [{ id, wanted: [...webhookEvents] }], [{ event: 'customer.enrolled', data }], joinedAt);
  }
  await trx
    .updateTable('webhook_messages')
    .set({ status: 'delivered', attempts: 1, http_status: 200 })
    .where('webhook_id', '=', id)
    .execute();
}
