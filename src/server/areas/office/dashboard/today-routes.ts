import {
  bringBackNeeds,
  getPackingList,
  inviteAgain,
  markParcels,
  putOffNeeds,
  type Outcome,
} from '../../../../contracts/office/need-actions';
import {
  getToday,
  needKinds,
  putOffNeed,
  searchNeeds,
  showPutOffNeeds,
  type NeedKind,
} from '../../../../contracts/office/needs';
import type { Db, User } from '../../../platform/db/schema';
import { refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import { isAssistant } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { editAccounts } from '../../accounts/accounts';
import { inviteMany, setParcelsSent, splitByObstacle } from './bulk';
import { readPackingList } from './packing-list';
import { bringBack, bringBackKinds, isOfKinds, putOff } from './put-off';
import { readFilteredNeeds, readToday } from './today';

const KINDS_OF_ASSISTANTS: NeedKind[] = [
  'support',
  'call-unconfirmed',
  'call-due',
  'never-logged-in',
  'welcome-package',
];

const kindsFor = (user: User): readonly NeedKind[] => (isAssistant(user) ? KINDS_OF_ASSISTANTS : needKinds);

function requireOwnKinds(user: User, rows: { key: string }[]): void {
  if (isAssistant(user) && !rows.every(({ key }) => isOfKinds(key, KINDS_OF_ASSISTANTS))) throw refuse('forbidden');
}

export function todayRoutes(services: Services): Route[] {
  const { db, clock } = services;

  /** Skips the rows of customers who have been erased since the list was read. */
  function changeRows<Row extends { id: number; key: string }>(
    user: User,
    rows: Row[],
    change: (trx: Db, rows: Row[]) => Promise<void>,
  ): Promise<Outcome> {
    requireOwnKinds(user, rows);
    return editAccounts(db, async (trx) => {
      const { done, skipped } = await splitByObstacle(
        trx,
        rows.map(({ id }) => id),
      );
      const left = rows.filter(({ id }) => done.includes(id));
      await change(trx, left);
      return { done: left.map(({ id }) => id), skipped };
    });
  }

  return [
    route(getToday, ({ caller }) => readToday(db, clock(), kindsFor(caller.user))),
    route(searchNeeds, ({ caller, input }) => readFilteredNeeds(db, clock(), kindsFor(caller.user), input)),
    route(getPackingList, ({ input }) => readPackingList(db, input, clock())),

    route(putOffNeed, ({ caller, params: { id }, input: { key, days } }) => {
      requireOwnKinds(caller.user, [{ key }]);
      return putOff(db, [{ id, key }], days, clock());
    }),
    route(putOffNeeds, ({ caller, input }) =>
      changeRows(caller.user, input.rows, (trx, rows) => putOff(trx, rows, input.days, clock())),
    ),
    route(bringBackNeeds, ({ caller, input }) => changeRows(caller.user, input.rows, bringBack)),
    route(showPutOffNeeds, ({ caller }) => bringBackKinds(db, kindsFor(caller.user))),

    route(inviteAgain, ({ caller, input }) =>
      editAccounts(db, (trx) => inviteMany({ ...services, db: trx }, input.customers, caller.user.id)),
    ),
    route(markParcels, ({ caller, input }) =>
      editAccounts(db, (trx) => setParcelsSent(trx, input.customers, input.sent, caller.user.id, clock())),
    ),
  ];
}
