import { dayOf } from '../../../common/days';
import { nameOfPackage } from '../../../common/package-name';
import { listPackageChoices } from '../../../contracts/membership/enrolments';
import { cancelAccessEnd, pauseTerm, resumeTerm, saveAccessEnd, saveTerm } from '../../../contracts/membership/term';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { customerById, editAccounts, userById } from '../accounts/accounts';
import { deriveAccess } from './access';
import { changePackage } from './change-package';
import { endAccess, pause, resume, setDates } from './commands';
import { isOnOffer } from './enrolling';
import { changeMembership, enrolledIn, memberIn, readMember, readRules, type Member } from './members';
import type { Command } from './model';
import { termOf } from './term';

export function membershipRoutes({ db, clock }: Services): Route[] {
  /** Gives her as she is afterwards in that programme. */
  const change = (id: number, programme: number | undefined, command: Command): Promise<Member> =>
    editAccounts(db, async (trx) => {
      const user = await customerById(trx, id);
      const { programmeId } = enrolledIn(await readMember(trx, user, clock()), programme);
      return memberIn((await changeMembership(trx, user, command, await readRules(trx, clock()))).after, programmeId);
    });

  return [
    route(saveTerm, async ({ params, input }) => {
      const { term, enrolments } = await change(params.id, input.programme, setDates(input));
      const named = enrolments.find(({ id }) => id === input.enrolmentId);
      return named ? termOf(named, dayOf(clock())) : term;
    }),
    route(
      pauseTerm,
      async ({ params, input: { programme } }) => (await change(params.id, programme, pause(programme))).term,
    ),
    route(
      resumeTerm,
      async ({ params, input: { programme } }) => (await change(params.id, programme, resume(programme))).term,
    ),
    route(
      saveAccessEnd,
      async ({ params, input: { programme, lastDay } }) =>
        (await change(params.id, programme, endAccess(lastDay, programme))).term,
    ),
    route(
      cancelAccessEnd,
      async ({ params, input: { programme } }) => (await change(params.id, programme, endAccess(null, programme))).term,
    ),

    route(listPackageChoices, async ({ params }) => {
      const member = await readMember(db, await userById(db, params.id), clock());
      const rules = await readRules(db, clock());
      return rules.catalog.packages
        .filter(
          ({ details }) =>
            isOnOffer(rules.catalog, details) || details.id === memberIn(member, details.programmeId).packageId,
        )
        .map(({ details }) => ({
          label: details.label,
          name: nameOfPackage(details),
          programmeId: details.programmeId,
          termEnd: deriveAccess(changePackage(details.id)(member.enrolments, rules), rules, details.programmeId).term
            .end,
        }));
    }),
  ];
}
