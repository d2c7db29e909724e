import type { FastifyRequest } from 'fastify';
import type { Insertable } from 'kysely';
import type { PackageTerms } from '../../../contracts/catalog';
import { listUpgrades, requestUpgrade, sendSupportMessage } from '../../../contracts/requests';
import type { Row, Tables } from '../../platform/db/schema';
import { invalid } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { listAdministrators } from '../accounts/accounts';
import { packageById, readCatalog, type Catalog } from '../catalog/catalog';
import { spendMailAllowance } from '../mail/allowances';
import { queueMail } from '../mail/outbox';
import { readSettings } from '../settings/settings';
import { supportMail, upgradeMail, type RequestMail } from './mails';

type NewRequest = Omit<Insertable<Tables['requests']>, 'user_id' | 'created_at'>;

function upgradesFor(catalog: Catalog, user: Row<'users'>): PackageTerms[] {
  const { rank } = packageById(catalog, user.package_id).terms;
  return catalog.packages.map(({ terms }) => terms).filter((terms) => terms.active && terms.rank > rank);
}

export function requestRoutes(services: Services): Route[] {
  const { db, clock, config } = services;

  async function recipients(): Promise<string[]> {
    const { supportEmail } = await readSettings(db);
    return supportEmail ? [supportEmail] : (await listAdministrators(db)).map(({ email }) => email);
  }

  async function storeAndMail(user: Row<'users'>, http: FastifyRequest, request: NewRequest, mail: RequestMail) {
    await spendMailAllowance(services, user.id, http);
    const addresses = await recipients();
    const now = clock();
    await db.transaction().execute(async (trx) => {
      await trx
        .insertInto('requests')
        .values({ ...request, user_id: user.id, created_at: now })
        .execute();
      for (const to of addresses) await queueMail(trx, { ...mail, userId: user.id, to, replyTo: user.email }, now);
    });
  }

  return [
    route(sendSupportMessage, ({ caller: { user }, input, request }) =>
      storeAndMail(user, request, { kind: 'support', ...input }, supportMail(user, input)),
    ),

    route(listUpgrades, async ({ caller }) => upgradesFor(await readCatalog(db), caller.user)),

    route(requestUpgrade, async ({ caller: { user }, input, request }) => {
      const catalog = await readCatalog(db);
      const wanted = upgradesFor(catalog, user).find(({ label }) => label === input.package);
      if (!wanted) throw invalid({ package: 'package-unavailable' });
      const { firstname, lastname, message = '' } = input;
      const current = packageById(catalog, user.package_id).terms.label;
      await storeAndMail(
        user,
        request,
        { kind: 'upgrade', firstname, lastname, theme: '', message, package_id: wanted.id },
        upgradeMail(user, input, { current, baseUrl: config.baseUrl }),
      );
    }),
  ];
}
