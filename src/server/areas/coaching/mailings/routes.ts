import { IDEMPOTENCY_HEADER } from '../../../../contracts/contract';
import { commonPlaceholders } from '../../../../common/mail-texts';
import { previewMailing, sendMailing, type ChosenPeople, type Mailing } from '../../../../contracts/messaging/outbox';
import { batchesOf } from '../../../platform/db/batches';
import type { User } from '../../../platform/db/schema';
import { invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import { randomToken, sha256 } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { userById } from '../../accounts/accounts';
import { readAllMembers } from '../../membership/activity';
import { requireKnownPlaceholders } from '../../site/branding/wording';
import { checkedAudience } from '../../content/catalog/audiences';
import { packageLabelled, readCatalog, type Catalog } from '../../content/catalog/catalog';
import { dashboardButton, mailWriter } from '../../messaging/compose';
import { countAhead, forecaster } from '../../messaging/forecast';
import { MAILS_PER_BATCH, PRIORITY, queueInBatches, type OutgoingMail } from '../../messaging/outbox';
import { receiptFor } from '../../messaging/mail-server';
import { readPlanOf } from '../group-calls/plan';
import type { CallPlan } from '../group-calls/schedule';
import { announced } from './announcements';
import { isConcerned, isRecipient, onlyPackage, type Recipients } from './recipients';
import { readUnsubscribing } from './unsubscribing';

function priorityOf({ to, announces }: Mailing): keyof typeof PRIORITY {
  if (announces) return 'timely';
  return typeof to === 'number' ? 'personal' : 'bulk';
}

function recipientsNamed(catalog: Catalog, to: Exclude<Mailing['to'], number | ChosenPeople>): Recipients {
  if (typeof to !== 'string') return { among: checkedAudience(catalog, to, 'to') };
  return to === 'active' ? {} : { among: onlyPackage(packageLabelled(catalog, to, 'to').id) };
}

export function mailingRoutes(services: Services): Route[] {
  const { db, clock, config } = services;

  async function recipientsOf(
    to: Mailing['to'],
    plan?: CallPlan,
  ): Promise<{ recipients: User[]; audience?: Recipients }> {
    if (typeof to === 'number') return { recipients: [await userById(db, to)] };
    if (typeof to === 'object' && 'people' in to) {
      const ids = new Set(to.people);
      return {
        recipients: (await readAllMembers(db, clock())).filter(({ id, type }) => type === 'regular' && ids.has(id)),
      };
    }
    const catalog = await readCatalog(db);
    const audience = recipientsNamed(catalog, to);
    const named = (await readAllMembers(db, clock())).filter((member) => isRecipient(member, audience));
    return { recipients: plan ? named.filter((member) => isConcerned(catalog, plan, member)) : named, audience };
  }

  /** The recipients, and a function that writes the mail of one, so that ten thousand are never held at once. */
  async function prepare(mailing: Mailing) {
    const { to, subject, message, announces } = mailing;
    requireKnownPlaceholders({ subject, message }, commonPlaceholders);
    const plan = announces === undefined ? undefined : await readPlanOf(db, announces);
    const { recipients: addressed, audience } = await recipientsOf(to, plan);
    const { wantsIt, withLink } = await readUnsubscribing(services, priorityOf(mailing));
    const recipients = addressed.filter(wantsIt);
    const [first] = recipients;
    if (!first) throw invalid({ to: 'nobody' });
    const writer = await mailWriter(db);
    const told = plan && announces ? announced(plan, announces, clock()) : undefined;
    const extras = {
      button: dashboardButton(config.baseUrl),
      claim: { kind: 'mailing', audience, announced: told },
    } as const;
    const mailTo = (user: User): OutgoingMail => ({
      ...withLink(writer.toCustomer(user, { subject, text: message }, extras)),
      bulk: 'mailing',
      priority: priorityOf(mailing),
    });
    return { first, recipients, mailTo };
  }

  const throughAt = async (mailing: Mailing, yetToQueue: number) =>
    (await forecaster(services))((await countAhead(db, PRIORITY[priorityOf(mailing)])) + yetToQueue);

  return [
    route(previewMailing, async ({ input }) => {
      const { first, recipients, mailTo } = await prepare(input);
      return {
        recipients: recipients.length,
        sample: mailTo(first),
        throughAt: await throughAt(input, recipients.length),
      };
    }),

    route(sendMailing, async ({ input, caller, request }) => {
      // A mailing is queued in several transactions. Under the same occasion, a repetition finishes one that broke off.
      const repeatKey = String(request.headers[IDEMPOTENCY_HEADER] ?? randomToken());
      const occasion = `mailing:${input.key ?? sha256(`mailing ${caller.user.id} ${repeatKey}`)}`;
      const { recipients, mailTo } = await prepare(input);
      let queued = 0;
      for (const batch of batchesOf(recipients, MAILS_PER_BATCH))
        queued += await queueInBatches(
          services,
          batch.map((user) => ({ ...mailTo(user), occasion })),
        );
      const mail = await receiptFor(services, queued);
      return { recipients: recipients.length, mail, throughAt: await throughAt(input, 0) };
    }),
  ];
}
