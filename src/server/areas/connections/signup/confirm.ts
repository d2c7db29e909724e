import type { SignupLinkState } from '../../../../contracts/connections/signup';
import type { Db, Row, User } from '../../../platform/db/schema';
import { invite } from '../../accounts/mails';
import { inProgramme } from '../../membership/access';
import { accessesOf } from '../../membership/audience';
import { enrol } from '../../membership/commands';
import { changeMembership, readRules } from '../../membership/members';
import { inTurn, packageOf, type Command } from '../../membership/model';
import { customerAt } from '../address-holder';
import { isOpen, readOffer, type Offer, type OpenOffer } from './pages';
import { findSignup } from './signups';

export interface UsableLink {
  state: 'new' | 'known';
  signup: Row<'signups'>;
  offer: OpenOffer;
  user?: User;
}

interface DeadLink {
  state: Exclude<SignupLinkState, UsableLink['state']>;
  signup?: Row<'signups'>;
  offer?: Offer;
}

export async function readLink(db: Db, token: string, now: number): Promise<UsableLink | DeadLink> {
  const signup = await findSignup(db, token, now);
  if (!signup) return { state: 'invalid' };
  const offer = await readOffer(db, signup.package_id);
  if (signup.user_id) return { state: 'used', offer };
  if (!isOpen(offer)) return { state: 'closed' };
  const user = await customerAt(db, signup.email);
  return user === 'taken' ? { state: 'taken', signup, offer } : { state: user ? 'known' : 'new', signup, offer, user };
}

export const isUsable = (link: UsableLink | DeadLink): link is UsableLink =>
  link.state === 'new' || link.state === 'known';

/** Whoever is or was in the programme keeps what she has, so no sign-up lengthens a term or lifts a barrier. */
const signUp =
  (packageId: number): Command =>
  (enrolments, rules) =>
    inProgramme(enrolments, packageOf(rules, packageId).programmeId).length > 0
      ? enrolments
      : enrol(packageId, 'signup')(enrolments, rules);

/** Records her consent and enrols her. Call it within `editAccounts`. */
export async function confirm(trx: Db, { signup, offer }: Omit<UsableLink, 'state'>, user: User, now: number) {
  const { details } = offer;
  // The coach may have taken back what an earlier sign-up gave her.
  const earlier = await trx
    .selectFrom('signups')
    .select('id')
    .where((eb) => eb.and({ user_id: user.id, package_id: details.id }))
    .executeTakeFirst();
  await trx.updateTable('signups').set({ user_id: user.id, confirmed_at: now }).where('id', '=', signup.id).execute();
  await trx
    .updateTable('mails')
    .set({ user_id: user.id, buyer_key: null })
    .where((eb) => eb.and({ buyer_key: signup.email_key, claim: JSON.stringify({ kind: 'signup', id: signup.id }) }))
    .execute();
  // She has just agreed to mailings anew.
  await trx.deleteFrom('unwanted_reminders').where('user_id', '=', user.id).where('kind', '=', 'mailing').execute();

  const command = inTurn(!earlier && signUp(details.id));
  const { before, after } = await changeMembership(trx, user, command, await readRules(trx, now));
  const hasAccess = accessesOf(after).some(
    ({ programmeId, barrier }) => programmeId === details.programmeId && !barrier,
  );
  const invited = hasAccess && user.password_hash === null;
  if (invited) await invite(trx, user, now);
  return { isEnrolled: after.enrolments.length > (before?.enrolments.length ?? 0), hasAccess, invited };
}
