import { commonPlaceholders } from '../../../contracts/mail-texts';
import { previewMailing, sendMailing, type Mailing } from '../../../contracts/outbox';
import { routes } from '../../../contracts/paths';
import type { Db, Row } from '../../platform/db/schema';
import { invalid } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { editAccounts, userById } from '../accounts/accounts';
import { readActiveCustomers } from '../accounts/activity';
import { requireKnownPlaceholders } from '../branding/wording';
import { readCatalog } from '../catalog/catalog';
import { mailWriter } from '../mail/compose';
import { queueMails, type OutgoingMail } from '../mail/outbox';

export function mailingRoutes({ db, clock, config }: Services): Route[] {
  async function recipientsOf(trx: Db, to: Mailing['to']): Promise<Row<'users'>[]> {
    if (typeof to === 'number') return [await userById(trx, to)];
    const members = await readActiveCustomers(trx, clock());
    const { packages } = await readCatalog(trx);
    const packageId = packages.find(({ terms }) => terms.label === to)?.terms.id;
    return members.filter(({ barrier, package_id }) => !barrier && (to === 'active' || package_id === packageId));
  }

  async function mailsOf(trx: Db, { to, subject, message }: Mailing): Promise<[OutgoingMail, ...OutgoingMail[]]> {
    requireKnownPlaceholders({ subject, message }, commonPlaceholders);
    const writer = await mailWriter(trx);
    const button = { label: 'Zur Academy', url: config.baseUrl + routes.dashboard };
    const [first, ...others] = (await recipientsOf(trx, to)).map((user) =>
      writer.toCustomer(user, { subject, text: message }, { button }),
    );
    if (!first) throw invalid({ to: 'nobody' });
    return [first, ...others];
  }

  return [
    route(previewMailing, async ({ input }) => {
      const mails = await mailsOf(db, input);
      return { recipients: mails.length, sample: mails[0] };
    }),

    route(sendMailing, ({ input }) =>
      editAccounts(db, async (trx) => {
        const mails = await mailsOf(trx, input);
        const occasion = input.key && `mailing:${input.key}`;
        await queueMails(
          trx,
          mails.map((mail) => ({ ...mail, occasion, bulk: 'mailing' })),
          clock(),
        );
        return { recipients: mails.length };
      }),
    ),
  ];
}
