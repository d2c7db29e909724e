import {
  createWebhook,
  deleteWebhook,
  listWebhooks,
  resendMessage,
  resendUndelivered,
  testWebhook,
  updateWebhook,
} from '../../../../contracts/connections/webhooks';
import { flag } from '../../../platform/db/columns';
import type { Db } from '../../../platform/db/schema';
import { unwitnessed } from '../../../platform/db/witness';
import { found, invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { parseWebAddress } from '../../../platform/web-address';
import { editAccounts } from '../../accounts/accounts';
import { readRules } from '../../membership/members';
import { editSettings } from '../../site/settings/store';
import { noteWhoHasAccess } from './access-reports';
import { countUndelivered, isUndelivered, readLog } from './log';
import { sampleReport } from './samples';
import { eventsOf, newSecret, queueReports, readListeners } from './webhooks';

const AFRESH = { status: 'waiting', attempts: 0, due_at: 0, problem: null, http_status: null } as const;

const webhookById = async (db: Db, id: number) =>
  found(await db.selectFrom('webhooks').selectAll().where('id', '=', id).executeTakeFirst());

const requeueUndelivered = (db: Db, id: number) =>
  db.updateTable('webhook_messages').set(AFRESH).where('webhook_id', '=', id).where(isUndelivered);

export function outgoingWebhookRoutes(services: Services): Route[] {
  const { db, clock, config } = services;

  function addressFrom(typed: string): string {
    const url = parseWebAddress(typed);
    if (!url) throw invalid({ url: 'invalid-link' });
    if (url.protocol === 'http:' && !config.allowsPrivateAddresses) throw invalid({ url: 'needs-https' });
    return url.href;
  }

  async function beginListening(): Promise<void> {
    if ((await readListeners(db)).length === 0) await unwitnessed(() => noteWhoHasAccess(services));
  }

  return [
    route(listWebhooks, async () => {
      const rows = await db.selectFrom('webhooks').selectAll().orderBy('id').execute();
      const undelivered = await countUndelivered(db).execute();
      const webhooks = rows.map((row) => ({
        ...row,
        events: eventsOf(row),
        on: row.is_on === 1,
        undelivered: undelivered.find(({ webhook_id }) => webhook_id === row.id)?.count ?? 0,
      }));
      return { webhooks, messages: await readLog(db) };
    }),

    route(createWebhook, async ({ input: { name, url, events } }) => {
      const row = { name, url: addressFrom(url), events: JSON.stringify([...new Set(events)]), secret: newSecret() };
      await beginListening();
      return editSettings(db, (trx) =>
        trx
          .insertInto('webhooks')
          .values({ ...row, is_on: 1 })
          .returning('id')
          .executeTakeFirstOrThrow(),
      );
    }),

    route(updateWebhook, async ({ params: { id }, input: { name, url: typed, events, on } }) => {
      const url = typed === undefined ? undefined : addressFrom(typed);
      if (on) await beginListening();
      await editSettings(db, async (trx) => {
        const before = await webhookById(trx, id);
        const is_on = on === undefined ? before.is_on : flag(on);
        const changes = { name, url, is_on, events: events && JSON.stringify([...new Set(events)]) };
        await trx.updateTable('webhooks').set(changes).where('id', '=', id).execute();
        if (url && url !== before.url) await requeueUndelivered(trx, id).where('status', '=', 'waiting').execute();
      });
    }),

    route(deleteWebhook, ({ params: { id } }) =>
      // A change of membership that has read the webhook must finish before it goes.
      editAccounts(db, (outer) =>
        editSettings(outer, async (trx) => {
          found(await trx.deleteFrom('webhooks').where('id', '=', id).returning('id').executeTakeFirst());
        }),
      ),
    ),

    route(testWebhook, async ({ params: { id } }) => {
      const rules = await readRules(db, clock());
      await db.transaction().execute(async (trx) => {
        const wanted = eventsOf(await webhookById(trx, id));
        const samples = wanted.map((event) => sampleReport(rules, event));
        await queueReports(trx, [{ id, wanted }], samples, clock());
      });
    }),

    route(resendUndelivered, async ({ params }) => {
      await requeueUndelivered(db, (await webhookById(db, params.id)).id).execute();
    }),

    route(resendMessage, async ({ params: { id } }) => {
      found(
        await db.updateTable('webhook_messages').set(AFRESH).where('id', '=', id).returning('id').executeTakeFirst(),
      );
    }),
  ];
}
