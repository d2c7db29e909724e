import { dayOf } from '../../../common/days';
import { nameOfPackage } from '../../../common/package-name';
import { createEnrolment, listPackageChoices } from '../../../contracts/membership/enrolments';
import { cancelAccessEnd, pauseTerm, resumeTerm, saveAccessEnd, saveTerm } from '../../../contracts/membership/term';
import { found } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { customerById, editAccounts, userById } from '../accounts/accounts';
import { packageLabelled, readCatalog } from '../content/catalog/catalog';
import { changePackage } from './change-package';
import { endAccess, enrol, pause, resume, setDates } from './commands';
import { joinGroup } from './group-commands';
import { changeMembership, readMember, readRules, termEndAfter, type Member } from './members';
import { inTurn, type Command } from './model';
import { presentEnrolments } from './present';
import { termOf } from './term';

export function membershipRoutes({ db, clock }: Services): Route[] {
  const change = (id: number, command: Command): Promise<Member> =>
    editAccounts(db, async (trx) => {
      const user = await customerById(trx, id);
      return (await changeMembership(trx, user, command, await readRules(trx, clock()))).after;
    });

  return [
    route(createEnrolment, async ({ params, input }) => {
      const { id } = packageLabelled(await readCatalog(db), input.package);
      const enrolling = inTurn(enrol(id, 'coach', input.start), input.group !== undefined && joinGroup(input.group));
      return found(presentEnrolments(await change(params.id, enrolling), await readRules(db, clock()))[0]);
    }),
    route(saveTerm, async ({ params, input }) => {
      const { term, enrolments } = await change(params.id, setDates(input));
      const named = enrolments.find(({ id }) => id === input.enrolmentId);
      return named ? termOf(named, dayOf(clock())) : term;
    }),
    route(pauseTerm, async ({ params }) => (await change(params.id, pause)).term),
    route(resumeTerm, async ({ params }) => (await change(params.id, resume)).term),
    route(saveAccessEnd, async ({ params, input }) => (await change(params.id, endAccess(input.lastDay))).term),
    route(cancelAccessEnd, async ({ params }) => (await change(params.id, endAccess(null))).term),

    route(listPackageChoices, async ({ params }) => {
      const member = await readMember(db, await userById(db, params.id), clock());
      const rules = await readRules(db, clock());
      return rules.catalog.packages
        .filter(({ details }) => details.active || details.id === member.packageId)
        .map(({ details }) => ({
          label: details.label,
          name: nameOfPackage(details),
          termEnd: termEndAfter(changePackage(details.id), member, rules),
        }));
    }),
  ];
}
