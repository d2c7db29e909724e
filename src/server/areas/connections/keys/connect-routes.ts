import { fold } from '../../../../common/search-text';
import { enrolByKey, findCustomerByKey, type SharedCustomer } from '../../../../contracts/connections/connect';
import type { Input, Output } from '../../../../contracts/contract';
import { HOUR } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';
import { invalid } from '../../../platform/errors';
import { route, type ApiKey, type Route } from '../../../platform/http/route';
import { spendAllowances } from '../../../platform/http/throttle';
import type { Services } from '../../../platform/services';
import { createAccount, editAccounts } from '../../accounts/accounts';
import { settleUpgradeRequests } from '../../coaching/requests/requests';
import type { Catalog } from '../../content/catalog/catalog';
import { packageNamed } from '../../content/catalog/package-names';
import { deriveAccess } from '../../membership/access';
import { tellOfAccess } from '../../membership/access-mail';
import { accountChanges } from '../../membership/account-fields';
import { accessesOf } from '../../membership/audience';
import { offeredPackage } from '../../membership/enrolling';
import { changeMembership, memberIn, readMember, readRules, type Member } from '../../membership/members';
import type { Rules } from '../../membership/model';
import { recordEntries } from '../../site/audit/entries';
import { customerAt } from '../address-holder';
import { shareAccess, sharePerson } from '../present';
import { enrolFromOutside } from './enrol-from-outside';

/** Bounds the mails and lookups that a leaked key or a looping automation can cause. */
const CALLS_IN_AN_HOUR = 1000;

const actions = { created: 'Kunde angelegt', enrolled: 'Zugang hinzugefügt', upgraded: 'Paket erhöht' };

const shareCustomer = (rules: Rules, member: Member): SharedCustomer => ({
  ...sharePerson(member),
  programmes: accessesOf(member).map((access) => shareAccess(rules, access)),
});

function labelOf(catalog: Catalog, name: string): string {
  const isLabel = catalog.packages.some(({ details }) => details.label === name);
  return isLabel ? name : (packageNamed(catalog, name)?.label ?? name);
}

function groupIdOf({ groups }: Catalog, programmeId: number, wanted: string | number): number {
  const own = groups.filter((group) => group.programmeId === programmeId);
  const group =
    own.find(({ name }) => typeof wanted === 'string' && fold(name) === fold(wanted)) ??
    own.find(({ id }) => id === Number(wanted));
  if (!group) throw invalid({ group: 'invalid' });
  return group.id;
}

type Enrolled = Output<typeof enrolByKey>;

async function enrolWithKey(
  trx: Db,
  services: Services,
  key: ApiKey,
  input: Input<typeof enrolByKey>,
): Promise<Enrolled> {
  const now = services.clock();
  const { email, firstname, lastname, phone, start, group } = input;
  const rules = await readRules(trx, now);
  const { id: packageId, programmeId } = offeredPackage(rules.catalog, labelOf(rules.catalog, input.package));
  const groupId = group ? groupIdOf(rules.catalog, programmeId, group) : undefined;
  const known = await customerAt(trx, email);
  if (known === 'taken') throw invalid({ email: 'taken' });
  const user = known ?? (await createAccount(trx, { email, firstname, lastname, phone }, 'coach', now));

  const command = enrolFromOutside({ packageId, start: start || undefined, groupId });
  const change = await changeMembership(trx, user, command, rules);
  const { before, after } = change;
  const [had, has] = [before && memberIn(before, programmeId), memberIn(after, programmeId)];
  const customer = shareCustomer(rules, after);
  const isNewTerm = after.enrolments.length !== before?.enrolments.length;
  if (!isNewTerm && had?.packageId === has.packageId) return { outcome: 'unchanged', customer };

  const outcome = !known ? 'created' : isNewTerm ? 'enrolled' : 'upgraded';
  await settleUpgradeRequests(trx, change, rules);
  const given = isNewTerm ? deriveAccess(after.enrolments.slice(-1), rules) : has;
  if (given.term.daysLeft >= 0) await tellOfAccess(trx, services, after, given, rules);
  const changes = accountChanges(rules, before, after);
  await recordEntries(
    trx,
    [{ source: 'api', actorId: key.id, action: actions[outcome], userId: user.id, changes }],
    now,
  );
  return { outcome, customer };
}

export function connectRoutes(services: Services): Route[] {
  const { db, clock } = services;
  const spend = ({ id }: ApiKey) =>
    spendAllowances(services, [{ key: `api-key:${id}`, most: CALLS_IN_AN_HOUR, window: HOUR }]);

  return [
    route(findCustomerByKey, async ({ apiKey, input }) => {
      await spend(apiKey);
      const user = await customerAt(db, input.email);
      if (!user || user === 'taken') return { found: false };
      return {
        found: true,
        customer: shareCustomer(await readRules(db, clock()), await readMember(db, user, clock())),
      };
    }),

    route(enrolByKey, async ({ apiKey, input }) => {
      await spend(apiKey);
      return editAccounts(db, (trx) => enrolWithKey(trx, services, apiKey, input));
    }),
  ];
}
