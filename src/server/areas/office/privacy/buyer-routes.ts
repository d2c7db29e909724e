import { dayOf } from '../../../../common/days';
import { fold, searchWords } from '../../../../common/search-text';
import { buyerData, eraseBuyer, findBuyers } from '../../../../contracts/office/buyers';
import { isoTime } from '../../../platform/clock';
import type { Row } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import { enqueue } from '../../../platform/jobs/queue';
import type { Services } from '../../../platform/services';
import { editAccounts } from '../../accounts/accounts';
import { readCatalog } from '../../content/catalog/catalog';
import { readMailsAboutBuyer } from '../../messaging/personal-data';
import { buyerOfOrder, readBuyers } from '../../sales/buyers';
import { buyerKeyOf, buyerName, buyerOf, eraseOrders, presentOrder } from '../../sales/orders';
import { purchasesSection, readPurchaseRecords } from '../../sales/personal-data';
import { readSettings } from '../../site/settings/settings';
import { sendData } from './send';
import { forgetSignups } from '../../connections/signup/signups';

const MOST_FOUND = 20;

/** Access requests and erasure for people who have bought something and have no account. */
export function buyerRoutes({ db, clock }: Services): Route[] {
  return [
    route(findBuyers, async ({ input }) => {
      const catalog = await readCatalog(db);
      const words = searchWords(input.query);
      const matches = (order: Row<'orders'>) => {
        const text = fold(`${buyerName(order)} ${order.email_key} ${order.order_number}`);
        return words.length > 0 && words.every((word) => text.includes(word));
      };
      const buyers = [...(await readBuyers(db)).values()].filter((orders) => orders.some(matches));
      return buyers.slice(0, MOST_FOUND).map((orders) => {
        const latest = found(orders.at(-1));
        const { email } = buyerOf(latest);
        return {
          orderId: latest.id,
          name: buyerName(latest),
          email,
          orders: orders.map((row) => presentOrder(catalog, row)),
        };
      });
    }),

    route(buyerData, async ({ params, reply }) => {
      const { named, orders } = await buyerOfOrder(db, params.id);
      return sendData(reply, params.format, `auskunft-kauf-${named.id}-${dayOf(clock())}`, {
        academy: (await readSettings(db)).academyName,
        createdAt: isoTime(clock()),
        personName: buyerName(named),
        avatar: null,
        sections: [
          { ...purchasesSection, records: await readPurchaseRecords(db, orders) },
          { key: 'mails', title: 'E-Mails', records: await readMailsAboutBuyer(db, buyerKeyOf(named)) },
        ],
      });
    }),

    route(eraseBuyer, ({ params }) =>
      editAccounts(db, async (trx) => {
        const { named, orders } = await buyerOfOrder(trx, params.id);
        await eraseOrders(trx, orders, clock());
        await forgetSignups(trx, named.email_key, clock());
        await enqueue(trx, 'scrub-database', {}, clock());
      }),
    ),
  ];
}
