import { formatDay } from '../../../common/german';
import type { Term } from '../../../contracts/membership/term';
import type { Db, User } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import { invite } from '../accounts/mails';
import { dashboardButton, mailWriter, type MailWriter } from '../messaging/compose';
import { queueMail, type OutgoingMail } from '../messaging/outbox';
import type { Access } from './access';
import type { Rules } from './model';
import { packageWithProgramme } from './names';

function endOf({ end, endless, whilePaid }: Term): string {
  if (!endless) return `Deine Laufzeit geht bis zum ${formatDay(end)}.`;
  return whilePaid ? 'Dein Zugang gilt, solange dein Abo läuft.' : 'Dein Zugang hat kein Enddatum.';
}

export const describeTerm = (term: Term, today: string): string =>
  term.start > today ? `Es geht am ${formatDay(term.start)} los. ${endOf(term)}` : endOf(term);

/** Tells somebody who has an account of a further access. */
export function accessMail(
  writer: MailWriter,
  user: User,
  { programmeId, enrolmentId, packageId, term }: Access,
  rules: Rules,
  baseUrl: string,
): OutgoingMail {
  const described = describeTerm(term, rules.today);
  return writer.toCustomer(user, 'accessAdded', {
    values: { paket: packageWithProgramme(rules.catalog, packageId), laufzeit: described },
    claim: { kind: 'new-access', enrolmentId, packageId, described },
    button: dashboardButton(baseUrl, rules.catalog.programmes.length > 1 ? programmeId : undefined),
  });
}

/** Without a password she needs an invitation instead. Returns how many mails it has queued. */
export async function tellOfAccess(
  trx: Db,
  { clock, config }: Services,
  user: User,
  access: Access,
  rules: Rules,
): Promise<number> {
  if (user.password_hash)
    return queueMail(trx, accessMail(await mailWriter(trx), user, access, rules, config.baseUrl), clock());
  const waiting = trx
    .selectFrom('mails')
    .select('id')
    .where((eb) => eb.and({ user_id: user.id, password_link: 'invitation', status: 'queued' }));
  if (await waiting.executeTakeFirst()) return 0;
  await invite(trx, user, clock());
  return 1;
}
