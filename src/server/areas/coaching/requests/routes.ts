import type { FastifyRequest } from 'fastify';
import { nameOfPackage } from '../../../../common/package-name';
import {
  listOwnRequests,
  listUpgrades,
  listUpgradesIn,
  requestUpgrade,
  sendSupportMessage,
  withdrawUpgrade,
  withdrawUpgradeIn,
  writeInRequest,
} from '../../../../contracts/coaching/requests';
import type { Db, Row } from '../../../platform/db/schema';
import { invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { editAccounts } from '../../accounts/accounts';
import { packageById, packageLabelled, readCatalog } from '../../content/catalog/catalog';
import { grantUpgrade } from '../../membership/change-package';
import { callingMember, memberIn, readRules, termEndAfter, type Member } from '../../membership/members';
import { spendMailAllowance } from '../../messaging/allowances';
import { followUp } from './follow-up';
import { mailCoach, type RequestMail } from './mails';
import { FIRST_MESSAGE_ID } from './messages';
import { isPending, packageIdsIn, readRequestsOf, upgradesFor } from './requests';
import { attachScreenshots } from './screenshots';

type NewRequest = Pick<Row<'requests'>, 'kind' | 'firstname' | 'lastname' | 'theme' | 'message'> & {
  package_id?: number;
  screenshots?: string[];
};

async function withdrawUpgrades(trx: Db, userId: number, programmeId: number): Promise<void> {
  await trx
    .updateTable('requests')
    .set({ status: 'withdrawn' })
    .where('user_id', '=', userId)
    .where('package_id', 'in', packageIdsIn(trx, programmeId))
    .where(isPending)
    .execute();
}

/** An account that has no name takes the one that she signs with. */
async function adoptName(trx: Db, id: number, { firstname, lastname }: NewRequest): Promise<void> {
  await trx
    .updateTable('users')
    .set({ firstname, lastname })
    .where((eb) => eb.and({ id, firstname: '', lastname: '' }))
    .execute();
}

/** The customer's side. */
export function requestRoutes(services: Services): Route[] {
  const { db, clock, config } = services;

  async function storeAndMail(
    user: Member,
    http: FastifyRequest,
    { screenshots, ...request }: NewRequest,
    mail: RequestMail,
  ) {
    await spendMailAllowance(services, user.id, http);
    const now = clock();
    await editAccounts(db, async (trx) => {
      await adoptName(trx, user.id, request);
      if (request.kind === 'upgrade') await withdrawUpgrades(trx, user.id, user.programmeId);
      const { id } = await trx
        .insertInto('requests')
        .values({ ...request, user_id: user.id, from_package_id: user.packageId, status: 'open', created_at: now })
        .returning('id')
        .executeTakeFirstOrThrow();
      const screenshotCount = await attachScreenshots(
        trx,
        user.id,
        { request_id: id, message_id: FIRST_MESSAGE_ID },
        screenshots,
      );
      const sender = { ...user, firstname: request.firstname, lastname: request.lastname };
      const written = { requestId: id, text: request.message, screenshotCount };
      await mailCoach(trx, sender, written, { ...mail, baseUrl: config.baseUrl }, now);
    });
  }

  async function upgradesWithEnd(user: Member) {
    const rules = await readRules(db, clock());
    return upgradesFor(rules.catalog, user).map((details) => ({
      ...details,
      termEnd: termEndAfter(grantUpgrade(details.id), user, rules, details.programmeId),
    }));
  }

  return [
    route(sendSupportMessage, async ({ caller, input, request }) =>
      storeAndMail(
        await callingMember(services, caller),
        request,
        { kind: 'support', ...input },
        { name: 'supportRequest', heading: input.theme, values: { thema: input.theme } },
      ),
    ),

    route(writeInRequest, ({ caller, params, input }) => followUp(services, caller.user, params.id, input)),

    route(listUpgrades, async ({ caller }) => upgradesWithEnd(await callingMember(services, caller))),

    route(listUpgradesIn, async ({ caller, params }) => {
      const user = memberIn(await callingMember(services, caller), params.id);
      return user.programmeId === params.id ? upgradesWithEnd(user) : [];
    }),

    route(requestUpgrade, async ({ caller, input, request }) => {
      const catalog = await readCatalog(db);
      const wanted = packageLabelled(catalog, input.package);
      const user = memberIn(await callingMember(services, caller), wanted.programmeId);
      if (!upgradesFor(catalog, user).includes(wanted)) throw invalid({ package: 'package-unavailable' });
      const { firstname, lastname, message = '' } = input;
      const values = {
        bisher: nameOfPackage(packageById(catalog, user.packageId).details),
        paket: nameOfPackage(wanted),
      };
      await storeAndMail(
        user,
        request,
        { kind: 'upgrade', firstname, lastname, theme: '', message, package_id: wanted.id },
        { name: 'upgradeRequest', heading: 'Anfrage zum Paketwechsel', values },
      );
    }),

    route(withdrawUpgrade, async ({ caller }) => {
      const { id, programmeId } = await callingMember(services, caller);
      await editAccounts(db, (trx) => withdrawUpgrades(trx, id, programmeId));
    }),

    route(withdrawUpgradeIn, ({ caller, params }) =>
      editAccounts(db, (trx) => withdrawUpgrades(trx, caller.user.id, params.id)),
    ),

    route(listOwnRequests, ({ caller }) => readRequestsOf(db, caller.user.id, clock())),
  ];
}
