import { createHmac } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { webhookEvents } from '../../src/contracts/connections/webhooks';
import { accessWatch } from '../../src/server/areas/connections/webhooks/access-reports';
import { sendDueMessages } from '../../src/server/areas/connections/webhooks/delivery';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/server/platform/clock';
import { startAcademy, startEmptyAcademy } from '../support/academy';
import { objection } from '../support/client';
import { startReceiver } from '../support/connections';
import { addVideo, complete } from '../support/course';
import { dumpDatabase, whileRefusingInserts } from '../support/tables';

const send = ({ services }) => sendDueMessages(services, new AbortController().signal);

async function withReceiver(settings: object = { ALLOW_PRIVATE_ADDRESSES: 'true' }) {
  const [academy, receiver] = [await startAcademy(settings), await startReceiver()];
  onTestFinished(receiver.stop);
  const { admin } = academy;
  const watch = accessWatch(academy.services);
  return {
    ...academy,
    receiver,
    addWebhook: (fields = {}) =>
      admin.post('outgoing-webhooks', { name: 'Newsletter', url: receiver.url, events: webhookEvents, ...fields }),
    log: async () => (await admin.get('outgoing-webhooks')).messages,
    /** What has arrived since it was last asked. */
    async heard() {
      await watch();
      await send(academy);
      return receiver.requests.splice(0).map(({ body }) => {
        const { type, data } = JSON.parse(body);
        return [type, data.customer.email.split('@')[0], data.reason ?? data.module?.name].filter(Boolean).join(' ');
      });
    },
  };
}

test('each event is reported once, in the transaction of its change, and so is an end by the calendar', async () => {
  const { admin, db, addCustomer, addWebhook, heard, pass, loggedErrors } = await withReceiver();
  const programme = await admin.post('programmes', { name: 'Kurs' });
  const pack = await admin.post('paks', { programme: programme.id, name: 'Kurs', days: 10 });
  const addModule = async (name: string) => (await admin.post('modules', { name, packages: [pack.id] })).id;
  const [first, second] = [await addModule('Eins'), await addModule('Zwei')];
  const [A, B] = [await addVideo(admin, first, 'A'), await addVideo(admin, first, 'B')];

  await addCustomer('vorbei', { package: 'Kurs', start: '2027-01-01' });
  await complete(await addCustomer('laufend', { package: 'Kurs' }), A, B);
  expect(await heard()).toEqual([]);
  expect(await dumpDatabase(db)).toMatchObject({ webhook_marks: [], webhook_messages: [] });

  await addWebhook();
  const anna = await addCustomer('anna', { package: 'Kurs' });
  const her = `customers/${anna.user.id}`;
  await complete(anna, A);
  const broken = () => anna.send('POST', 'user/updateprogress', { completed: B.key });
  expect((await whileRefusingInserts(db, 'webhook_messages', broken)).status).toBe(500);
  loggedErrors.length = 0;
  expect((await anna.post('user/refresh')).user.progress[B.key]).toBe('unlocked');
  await complete(anna, B);
  await anna.delete(`videos/${B.id}/completion`);
  await complete(anna, B);
  expect(await heard()).toEqual(['customer.enrolled anna new', 'module.finished anna Eins']);
  await complete(anna, await addVideo(admin, await addModule('Drei'), 'D'));
  expect(await heard(), 'module 2 is still empty').toEqual(['module.finished anna Drei']);
  await complete(anna, await addVideo(admin, second, 'C'));
  expect(await heard()).toEqual(['module.finished anna Zwei', 'programme.finished anna']);

  await admin.post(`${her}/pause`);
  pass(5 * DAY);
  await admin.delete(`${her}/pause`);
  expect(await heard()).toEqual([]);
  pass(6 * DAY);
  expect(await heard()).toEqual(['access.ended laufend term-ended']);
  await admin.put(`${her}/access-end`, { lastDay: '2027-03-19' });
  pass(HOUR);
  expect(await heard()).toEqual(['access.ended anna term-ended']);
  await admin.delete(`${her}/access-end`);
  const added = await admin.post(`${her}/enrolments`, { package: 'WildHeart Basic' });
  await admin.put(`user/${anna.user.id}`, { package: 'WildHeart Elite' });
  expect(await heard()).toEqual(['reopened', 'new', 'package-changed'].map((why) => `customer.enrolled anna ${why}`));
  pass(9 * DAY);
  expect([await heard(), await heard()]).toEqual([['access.ended anna term-ended'], []]);
  await admin.delete(`${her}/enrolments`, { enrolmentId: added.id });
  expect(await heard()).toEqual(['access.ended anna withdrawn']);
});

test('a message is signed, keeps its id through every retry, and a dead address alerts the coach', async () => {
  const academy = await withReceiver();
  const { admin, receiver, addCustomer, addWebhook, log, pass, sweep, services } = academy;
  const { id } = await addWebhook({ events: ['customer.enrolled'] });
  const [{ secret }] = (await admin.get('outgoing-webhooks')).webhooks;
  const alerts = async () => (await admin.get('admin/alerts')).alerts.filter(({ kind }) => kind === 'webhook-dead');
  await addCustomer();

  receiver.state.status = 302;
  const instances = [academy, await startEmptyAcademy(academy.env)];
  await Promise.all(instances.map(send));
  expect(receiver.requests.map(({ path }) => path)).toEqual(['/geheim']);
  receiver.state.status = 500;
  const pauses = [5 * SECOND, 5 * MINUTE, 30 * MINUTE, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR)];
  for (const [index, pause] of pauses.entries()) {
    expect(await alerts()).toHaveLength(index < 3 ? 0 : 1);
    pass(pause - 1);
    await send(academy);
    expect(receiver.requests).toHaveLength(index + 1);
    pass(1);
    await send(academy);
  }
  expect(await log()).toMatchObject([{ status: 'failed', attempts: 10, problem: 'refused', httpStatus: 500 }]);

  receiver.state.status = 204;
  await admin.post(`outgoing-webhooks/${id}/resend`);
  await send(academy);
  await admin.post(`webhook-messages/${(await log())[0].id}/resend`);
  await send(academy);
  expect([await log(), await alerts()]).toMatchObject([[{ status: 'delivered' }], []]);
  expect(receiver.requests).toHaveLength(12);
  expect(new Set(receiver.requests.map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1);
  const { headers, body } = receiver.requests.at(-1);
  const signed = `${JSON.parse(body).id}.${Math.floor(services.clock() / 1000)}.${body}`;
  const key = Buffer.from(secret.replace('whsec_', ''), 'base64');
  expect(headers['webhook-signature']).toBe(`v1,${createHmac('sha256', key).update(signed).digest('base64')}`);

  await admin.post(`outgoing-webhooks/${id}/test`);
  await send(academy);
  const [real, sample] = [body, receiver.requests.at(-1).body].map((json) => JSON.parse(json));
  expect([sample.test, Object.keys(sample.data)]).toEqual([true, Object.keys(real.data)]);
  expect(JSON.stringify(await admin.post('audit-log/search', {}))).not.toMatch(/geheim|whsec_/);

  await admin.patch(`outgoing-webhooks/${id}`, { on: false });
  await addCustomer('unbemerkt');
  pass(28 * DAY);
  await sweep();
  expect((await log()).map(({ customer }) => customer)).toEqual([undefined]);
});

test("an address in the server's own network is never reached without the operator's leave", async () => {
  const academy = await withReceiver({});
  const { admin, receiver, addWebhook, log } = academy;
  const plain = { name: 'Offen', url: receiver.url, events: webhookEvents };
  expect(await admin.send('POST', 'outgoing-webhooks', plain)).toEqual(objection({ url: 'needs-https' }));
  const { id } = await addWebhook({ url: receiver.url.replace('http:', 'https:'), events: ['access.ended'] });
  await admin.post(`outgoing-webhooks/${id}/test`);
  await send(academy);
  expect([await log(), receiver.state.connections]).toMatchObject([
    [{ status: 'failed', problem: 'private-address' }],
    0,
  ]);
});
