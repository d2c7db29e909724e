import { createEnrolment, deleteEnrolment } from '../../../contracts/membership/enrolments';
import { found, refuse } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { customerById, editAccounts } from '../accounts/accounts';
import { packageLabelled } from '../content/catalog/catalog';
import { receiptFor } from '../messaging/mail-server';
import { deriveAccess } from './access';
import { tellOfAccess } from './access-mail';
import { enrol } from './commands';
import { offeredPackage, sameEnrolment, takeBack } from './enrolling';
import { joinGroup } from './group-commands';
import { changeMembership, readMember, readRules } from './members';
import { groupOf, inTurn, onNewest } from './model';
import { presentEnrolments } from './present';

export function enrolmentRoutes(services: Services): Route[] {
  const { db, clock } = services;

  return [
    route(createEnrolment, async ({ params, input }) => {
      const { queued, ...answer } = await editAccounts(db, async (trx) => {
        const rules = await readRules(trx, clock());
        const member = await readMember(trx, await customerById(trx, params.id), clock());
        const packageId = packageLabelled(rules.catalog, input.package).id;
        const start = groupOf(rules, input.group)?.startsOn ?? input.start;
        const sameId = sameEnrolment(member.enrolments, rules, packageId, start);
        if (!sameId) offeredPackage(rules.catalog, input.package);
        const command = inTurn(
          !sameId && enrol(packageId, 'coach', input.start),
          input.group !== undefined && (sameId ? joinGroup(input.group, sameId) : onNewest(joinGroup(input.group))),
        );
        const { after } = await changeMembership(trx, member, command, rules);

        const stored = found(after.enrolments.findLast(({ id }) => id === (sameId ?? id)));
        const access = deriveAccess([stored], rules);
        const isNews = !sameId && input.notify !== false && access.term.daysLeft >= 0;
        return {
          ...found(presentEnrolments(after, rules).find(({ id }) => id === stored.id)),
          alreadyEnrolled: sameId !== undefined,
          queued: isNews ? await tellOfAccess(trx, services, after, access, rules) : 0,
        };
      });
      return { ...answer, mail: await receiptFor(services, queued) };
    }),

    route(deleteEnrolment, ({ params, input: { enrolmentId } }) =>
      editAccounts(db, async (trx) => {
        const user = await customerById(trx, params.id);
        const call = await trx
          .selectFrom('one_to_one_calls')
          .select('id')
          .where('enrolment_id', '=', enrolmentId)
          .where('user_id', '=', user.id)
          .executeTakeFirst();
        if (call) throw refuse('enrolment-must-stay');
        await changeMembership(trx, user, takeBack(enrolmentId), await readRules(trx, clock()));
      }),
    ),
  ];
}
