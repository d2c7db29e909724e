import { formatDay } from '../../../common/german';
import type { MailBody } from '../../../contracts/messaging/outbox';
import type { Row, User } from '../../platform/db/schema';
import { found } from '../../platform/errors';
import type { Services } from '../../platform/services';
import type { MailChecks } from '../messaging/claims';
import { deriveAccess, isClosedForPayment, type Access } from './access';
import { describeTerm } from './access-mail';
import { memberIn, readMember, readRules } from './members';

declare module '../messaging/claims' {
  interface MailClaims {
    /** She has this package, until that day. */
    package: { programmeId: number; packageId: number; isClosedForPayment: boolean; termEnd: string };
    /** This enrolment gives her that package. `described` is what the mail says of its term. */
    'new-access': { enrolmentId: number; packageId: number; described: string };
    /** An instalment for this package is missing. */
    'held-package': { programmeId: number; heldPackageId: number };
  }
}

/** For a mail that names her package, and perhaps the end of her term. */
export const packageClaim = ({ programmeId, packageId, barrier, term }: Access) =>
  ({
    kind: 'package',
    programmeId,
    packageId,
    isClosedForPayment: isClosedForPayment(barrier),
    termEnd: term.end,
  }) as const;

function withWords(mail: Row<'mails'>, before: string, after: string) {
  const body = JSON.parse(mail.body) as MailBody;
  const corrected = (text: string) => text.replaceAll(before, after);
  return { subject: corrected(mail.subject), body: { ...body, paragraphs: body.paragraphs.map(corrected) } };
}

/** The other barriers lift by a payment or by the calendar, and nobody would invite her then. */
const hasLeft = ({ barrier }: Access) => barrier === 'refunded' || barrier === 'completed';

export function membershipMailChecks({ db, clock }: Services): MailChecks {
  const memberOf = (user: User | undefined) => readMember(db, found(user), clock());

  return {
    async invitation({ despiteBarrier }, { user }) {
      const member = await memberOf(user);
      return despiteBarrier === true || ![member, ...member.elsewhere].every(hasLeft);
    },

    async package(claim, { mail, user }) {
      const { packageId, barrier, term } = memberIn(await memberOf(user), claim.programmeId);
      if (packageId !== claim.packageId || isClosedForPayment(barrier) !== claim.isClosedForPayment) return false;
      // Its sentence has no room for a term without an end.
      if (term.endless && claim.termEnd !== term.end) return false;
      return withWords(mail, formatDay(claim.termEnd), formatDay(term.end));
    },

    async 'new-access'(claim, { mail, user }) {
      const enrolment = (await memberOf(user)).enrolments.find(({ id }) => id === claim.enrolmentId);
      if (!enrolment) return false;
      const rules = await readRules(db, clock());
      const { packageId, barrier, term } = deriveAccess([enrolment], rules);
      if (packageId !== claim.packageId || isClosedForPayment(barrier) || term.daysLeft < 0) return false;
      return withWords(mail, claim.described, describeTerm(term, rules.today));
    },

    'held-package': async ({ programmeId, heldPackageId }, { user }) =>
      memberIn(await memberOf(user), programmeId).heldPackageId === heldPackageId,
  };
}
