import {
  createCustomer,
  createInvitationLink,
  getCustomer,
  listActiveCustomers,
  listCompletedCustomers,
  markActive,
  markCompleted,
  resendInvitation,
  sendInvitation,
  updateCustomer,
} from '../../../../contracts/office/customers';
import type { CustomerStatus } from '../../../../contracts/fields';
import { refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { User } from '../../../platform/db/schema';
import { isAdministrator, isAssistant } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { createAccount, editAccounts, updateAccount, userById } from '../../accounts/accounts';
import { invite } from '../../accounts/mails';
import { issueLink } from '../../accounts/one-time-links';
import { hashNewPassword } from '../../accounts/passwords';
import { settleUpgradeRequests } from '../../coaching/requests/requests';
import { readCatalog } from '../../content/catalog/catalog';
import { presentCustomer } from '../../learning/course/person';
import { accessesOf } from '../../membership/audience';
import { changePackage } from '../../membership/change-package';
import { enrol, setStatus } from '../../membership/commands';
import { offeredPackage } from '../../membership/enrolling';
import { joinGroup } from '../../membership/group-commands';
import { changeMembership, enrolledIn, readMember, readRules, type Member } from '../../membership/members';
import { inTurn } from '../../membership/model';
import { receiptFor } from '../../messaging/mail-server';
import { contactDetailsIn, requireInHerCare, requireMereInvitation } from './assistant-limits';
import { readInvitations } from './invitations';
import { listCustomers } from './list';

const hashIfGiven = async (password?: string) => (password ? hashNewPassword(password, 'password') : undefined);

export function customerRoutes(services: Services): Route[] {
  const { db, clock } = services;
  const answer = async (user: Member) => ({
    ...presentCustomer(await readCatalog(db), user, user),
    invitation: (await readInvitations(services, [user]))(user),
  });
  const answerWithMail = async (user: Member, isInvited: boolean) => ({
    ...(await answer(user)),
    mail: await receiptFor(services, Number(isInvited)),
  });
  const memberById = async (id: number) => readMember(db, await userById(db, id), clock());

  async function mark(id: number, status: CustomerStatus, programme?: number) {
    const { after } = await editAccounts(db, async (trx) => {
      const user = await userById(trx, id);
      if (status === 'completed' && isAdministrator(user)) throw refuse('not-a-customer');
      const { programmeId } = enrolledIn(await readMember(trx, user, clock()), programme);
      return changeMembership(trx, user, setStatus(status, programmeId), await readRules(trx, clock()));
    });
    return answer(after);
  }

  const mailInvitation = (id: number, by: User) =>
    editAccounts(db, async (trx) => {
      const user = await userById(trx, id);
      requireInHerCare(by, user);
      if (user.password_hash) throw refuse('has-password');
      const { barrier } = await readMember(trx, user, clock());
      await invite(trx, user, clock(), { despiteBarrier: barrier !== undefined });
    });

  return [
    route(listActiveCustomers, () => listCustomers(services, 'active')),
    route(listCompletedCustomers, () => listCustomers(services, 'completed')),
    route(getCustomer, async ({ caller, params }) => {
      const member = await memberById(params.id);
      requireInHerCare(caller.user, member);
      return answer(member);
    }),
    route(markCompleted, ({ params, input }) => mark(params.id, 'completed', input.programme)),
    route(markActive, ({ params, input }) => mark(params.id, 'active', input.programme)),

    route(createCustomer, async ({ caller, input }) => {
      const packageId = offeredPackage(await readCatalog(db), input.package).id;
      const passwordHash = await hashIfGiven(input.password);
      const user = await editAccounts(db, async (trx) => {
        if (isAssistant(caller.user)) await requireMereInvitation(trx, input);
        const created = await createAccount(trx, { ...input, passwordHash }, 'coach', clock());
        if (!passwordHash) await invite(trx, created, clock());
        const rules = await readRules(trx, clock());
        const enrolling = inTurn(
          enrol(packageId, 'coach', input.start),
          input.group !== undefined && joinGroup(input.group),
        );
        return (await changeMembership(trx, created, enrolling, rules)).after;
      });
      return answerWithMail(user, !passwordHash);
    }),

    route(updateCustomer, async ({ caller, params: { id }, input: sent }) => {
      const before = await memberById(id);
      requireInHerCare(caller.user, before);
      const input: typeof sent = isAssistant(caller.user) ? contactDetailsIn(sent, await answer(before)) : sent;
      const heldIds = accessesOf(before).map((access) => access.packageId);
      const packageId = input.package ? offeredPackage(await readCatalog(db), input.package, heldIds).id : undefined;
      const passwordHash = await hashIfGiven(input.password);
      const wasInvited = (await readInvitations(services, [before]))(before) !== 'none';
      const { user, isInvited } = await editAccounts(db, async (trx) => {
        const rules = await readRules(trx, clock());
        const command = inTurn(
          packageId !== undefined && changePackage(packageId),
          input.type === 'administrator' && setStatus('active'),
        );
        // Before her role changes, so that an administrator who becomes a customer has an enrolment by then.
        const change = await changeMembership(trx, await userById(trx, id), command, rules);
        await settleUpgradeRequests(trx, change, rules);
        const after = await updateAccount(trx, id, { ...input, passwordHash }, { now: clock(), by: caller });
        // Her first invitation went to the wrong address, and its link has just been revoked.
        const needsInvitation = wasInvited && !after.password_hash && after.email_key !== before.email_key;
        if (needsInvitation) await invite(trx, after, clock());
        return { user: await readMember(trx, after, clock()), isInvited: needsInvitation };
      });
      return answerWithMail(user, isInvited);
    }),

    route(resendInvitation, ({ caller, params }) => mailInvitation(params.id, caller.user)),
    route(sendInvitation, async ({ caller, params }) => {
      await mailInvitation(params.id, caller.user);
      return { mail: await receiptFor(services, 1) };
    }),

    route(createInvitationLink, async ({ params }) => {
      if ((await userById(db, params.id)).password_hash) throw refuse('has-password');
      return { link: await issueLink(services, 'invitation', params.id) };
    }),
  ];
}
