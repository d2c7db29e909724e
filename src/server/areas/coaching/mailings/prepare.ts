import { fullName } from '../../../../common/german';
import type { ChosenPeople, LeftOut, Mailing, SentMailing } from '../../../../contracts/messaging/outbox';
import { batchesOf } from '../../../platform/db/batches';
import type { Db, User } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { userById } from '../../accounts/accounts';
import { checkedAudience } from '../../content/catalog/audiences';
import { packageLabelled, readCatalog, type Catalog } from '../../content/catalog/catalog';
import { readAllMembers } from '../../membership/activity';
import { readMembers, readRules, type Member } from '../../membership/members';
import { isChosenPeople } from '../../messaging/chosen-people';
import { dashboardButton, mailWriter } from '../../messaging/compose';
import { countAhead, forecaster } from '../../messaging/forecast';
import { receiptFor } from '../../messaging/mail-server';
import { MAILS_PER_BATCH, PRIORITY, queueInBatches, type OutgoingMail } from '../../messaging/outbox';
import { readPlanOf } from '../group-calls/plan';
import type { CallPlan } from '../group-calls/schedule';
import { announced } from './announcements';
import { isConcerned, isRecipient, onlyPackage, type Recipients } from './recipients';
import { readUnsubscribing } from './unsubscribing';

interface Addressed {
  users: User[];
  /** Checked again for each mail that has waited. Those whom the coach has picked have none. */
  audience?: Recipients;
  /** Of a list: the ids that name no customer, and the customers whom no audience would reach. */
  goneIds?: number[];
  outsideIds?: Set<number>;
}

function priorityOf({ to, announces }: Mailing): keyof typeof PRIORITY {
  if (announces) return 'timely';
  return typeof to === 'number' ? 'personal' : 'bulk';
}

function recipientsNamed(catalog: Catalog, to: Exclude<Mailing['to'], number | ChosenPeople>): Recipients {
  if (typeof to !== 'string') return { among: checkedAudience(catalog, to, 'to') };
  return to === 'active' ? {} : { among: onlyPackage(packageLabelled(catalog, to, 'to').id) };
}

async function readChosen(db: Db, { people }: ChosenPeople, now: number): Promise<Member[]> {
  const rules = await readRules(db, now);
  const members: Member[] = [];
  // In one order everywhere, so that two instances which queue the same mailing cannot lock each other out.
  for (const ids of batchesOf([...new Set(people)].sort((a, b) => a - b))) {
    const customers = db.selectFrom('users').selectAll().where('type', '=', 'regular').where('id', 'in', ids);
    members.push(...(await readMembers(db, await customers.orderBy('id').execute(), rules)));
  }
  return members;
}

async function readAddressed({ db, clock }: Services, to: Mailing['to'], plan?: CallPlan): Promise<Addressed> {
  if (typeof to === 'number') return { users: [await userById(db, to)] };
  const catalog = await readCatalog(db);
  const concerned = (members: Member[]) => members.filter((member) => !plan || isConcerned(catalog, plan, member));
  if (isChosenPeople(to)) {
    const members = await readChosen(db, to, clock());
    const foundIds = new Set(members.map(({ id }) => id));
    return {
      users: concerned(members),
      goneIds: [...new Set(to.people)].filter((id) => !foundIds.has(id)),
      outsideIds: new Set(members.filter((member) => !isRecipient(member, {})).map(({ id }) => id)),
    };
  }
  const audience = recipientsNamed(catalog, to);
  const named = (await readAllMembers(db, clock())).filter((member) => isRecipient(member, audience));
  return { users: concerned(named), audience };
}

/** Who would get a mailing now, with a function that writes the mail of one, so that ten thousand are never held at once. */
export async function prepareMailing(services: Services, mailing: Mailing) {
  const { db, clock, config } = services;
  const { to, subject, message, announces } = mailing;
  const priority = priorityOf(mailing);
  const plan = announces === undefined ? undefined : await readPlanOf(db, announces);
  const { users, audience, goneIds = [], outsideIds } = await readAddressed(services, to, plan);
  const { wantsIt, withLink } = await readUnsubscribing(services, priority);
  const recipients = users.filter(wantsIt);
  const writer = await mailWriter(db);
  const told = plan && announces ? announced(plan, announces, clock()) : undefined;
  const extras = {
    button: dashboardButton(config.baseUrl),
    claim: { kind: 'mailing', audience, announced: told },
  } as const;

  const mailTo = (user: User): OutgoingMail => ({
    ...withLink(writer.toCustomer(user, { subject, text: message }, extras)),
    bulk: 'mailing',
    priority,
  });
  const throughAt = async (yetToQueue: number) =>
    (await forecaster(services))((await countAhead(db, PRIORITY[priority])) + yetToQueue);
  const leftOut: LeftOut[] = [
    ...users
      .filter((user) => !wantsIt(user))
      .map((user) => ({ id: user.id, name: fullName(user), reason: 'unsubscribed' as const })),
    ...goneIds.map((id) => ({ id, reason: 'gone' as const })),
  ];

  /** Takes several transactions. Under the same occasion, a repetition finishes a run that broke off. */
  async function queue(occasion: string): Promise<SentMailing> {
    let queued = 0;
    for (const batch of batchesOf(recipients, MAILS_PER_BATCH))
      queued += await queueInBatches(
        services,
        batch.map((user) => ({ ...mailTo(user), occasion: `mailing:${occasion}` })),
      );
    return { recipients: recipients.length, mail: await receiptFor(services, queued), throughAt: await throughAt(0) };
  }

  const withoutAccess = recipients.filter(({ id }) => outsideIds?.has(id)).length;
  return { recipients, leftOut, withoutAccess, mailTo, throughAt, queue };
}
