import { restoreAccess, tieOrder, untieOrder } from '../../../contracts/sales/purchases';
import type { Row } from '../../platform/db/schema';
import { invalid, refuse } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import { isAdministrator } from '../../platform/roles';
import type { Services } from '../../platform/services';
import { customerById, editAccounts } from '../accounts/accounts';
import { settleUpgradeRequests } from '../coaching/requests/requests';
import { packageLabelled } from '../content/catalog/catalog';
import { inProgramme, isClosedForPayment } from '../membership/access';
import { reopen } from '../membership/commands';
import { allGrants, followOrder, tieToOrder, untieFromOrder, type PayingOrder } from '../membership/follow-order';
import { changeMembership, enrolledIn, readMember, readRules, type Member } from '../membership/members';
import { inTurn, type Command, type Rules } from '../membership/model';
import { asPayingOrder, deriveOrder, latestInstalment } from './order-state';
import { eventsOfOrder, orderById } from './orders';
import { findOwner, handOver } from './owner';
import { settleOrder } from './settle';
import { isTiedTo, tieableProgrammes } from './ties';

/** The coach's ways to overrule what orders have done to an access. */
export function accessRoutes({ db, clock }: Services): Route[] {
  /** Runs the command that `choose` picks for the order's customer, and then lets her enrolments follow the order. */
  const changeTie = (
    orderId: number,
    choose: (member: Member, row: Row<'orders'>, order: PayingOrder, rules: Rules) => Command,
  ) =>
    editAccounts(db, async (trx) => {
      const row = await orderById(trx, orderId);
      const { user } = await findOwner(trx, row);
      if (!user || isAdministrator(user)) throw refuse('nothing-to-tie');
      if (!row.user_id) await handOver(trx, row, user);
      const order = asPayingOrder(row, deriveOrder(await eventsOfOrder(trx, orderId), row.waived_up_to));
      const rules = await readRules(trx, clock());
      const command = choose(await readMember(trx, user, clock()), row, order, rules);
      await changeMembership(trx, user, inTurn(command, followOrder(order)), rules);
    });

  return [
    route(tieOrder, ({ params, input }) =>
      changeTie(params.id, (member, row, order, { catalog }) => {
        if (isTiedTo(member, row.id)) return inTurn();
        const programmeId = tieableProgrammes(member, row, catalog).find((id) => id === (input.programme ?? id));
        if (!programmeId) throw refuse('nothing-to-tie');
        return tieToOrder(order, programmeId);
      }),
    ),

    route(untieOrder, ({ params }) => changeTie(params.id, () => untieFromOrder(params.id))),

    route(restoreAccess, ({ params, input }) =>
      editAccounts(db, async (trx) => {
        const rules = await readRules(trx, clock());
        const chosen = input.package === undefined ? undefined : packageLabelled(rules.catalog, input.package);
        const user = await customerById(trx, params.id);
        const member = enrolledIn(await readMember(trx, user, clock()), input.programme ?? chosen?.programmeId);
        const { barrier, heldPackageId, enrolments, programmeId } = member;
        if (chosen && chosen.programmeId !== programmeId) throw invalid({ package: 'invalid' });
        if (!isClosedForPayment(barrier) && !heldPackageId) return;

        for (const { state, order_id } of allGrants(inProgramme(enrolments, programmeId))) {
          if (state !== 'held' || !order_id) continue;
          const waived_up_to = latestInstalment(await eventsOfOrder(trx, order_id), 'missed');
          await trx.updateTable('orders').set({ waived_up_to }).where('id', '=', order_id).execute();
          await settleOrder(trx, order_id, clock());
        }
        await settleUpgradeRequests(
          trx,
          await changeMembership(trx, user, reopen(chosen?.id, programmeId), rules),
          rules,
        );
      }),
    ),
  ];
}
