import { formatDay } from '../../../common/german';
import type { Term } from '../../../contracts/membership/term';
import type { User } from '../../platform/db/schema';
import { dashboardButton, type MailWriter } from '../messaging/compose';
import type { OutgoingMail } from '../messaging/outbox';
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
  { enrolmentId, packageId, term }: Access,
  rules: Rules,
  baseUrl: string,
): OutgoingMail {
  const described = describeTerm(term, rules.today);
  return writer.toCustomer(user, 'accessAdded', {
    values: { paket: packageWithProgramme(rules.catalog, packageId), laufzeit: described },
    claim: { kind: 'new-access', enrolmentId, packageId, described },
    button: dashboardButton(baseUrl),
  });
}
