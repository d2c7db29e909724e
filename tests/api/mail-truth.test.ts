import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { DAY } from '../../src/server/platform/clock';
import { createMailQueue } from '../../src/server/platform/db/migrations/0018-mail-queue';
import { letter, startWithProvider } from '../support/mail-queue';
import { connectProviders, sendDigistore } from '../support/payments';
import { addressed } from '../support/shop';

const sender = { firstname: 'Anna', lastname: 'Beispiel' };
const question = { ...sender, theme: 'Frage', message: 'Hilfe' };
const wish = { ...sender, package: 'WildHeart Elite' };
const WELCOME = 'WildHeart Academy: Herzlich willkommen!';
const toCustomers = (mails) => mails.filter(({ to }) => to[0] !== 'coach@example.org');

async function withAnna() {
  const academy = await startWithProvider();
  return { ...academy, anna: await academy.addCustomer('anna') };
}

test('waiting mail goes to the corrected address, and stays on her page', async () => {
  const { admin, anna, enter, deliver } = await withAnna();
  await enter();
  await anna.post('user/support', question);
  await admin.post('mailings', letter);
  await admin.put('user/2', { email: 'richtig@example.org' });
  await admin.patch('settings', { supportEmail: 'hilfe@example.org' });
  expect((await admin.get('customers/2')).mails).toMatchObject([
    { to: 'anna@example.org', subject: 'Deine E-Mail-Adresse wurde geändert' },
    { to: 'richtig@example.org', status: 'queued' },
  ]);
  expect((await deliver()).filter(({ to }) => to[0] !== 'anna@example.org')).toMatchObject([
    { to: ['hilfe@example.org'], replyTo: 'richtig@example.org' },
    { to: ['richtig@example.org'], replyTo: 'hilfe@example.org' },
  ]);
  await admin.put('user/2', { email: 'neu@example.org' });
  expect((await admin.get('customers/2')).mails.at(-1)).toMatchObject({ to: 'richtig@example.org', status: 'sent' });
});

test('copies for two administrators become one when a support address is entered', async () => {
  const { admin, anna, addCustomer, enter, deliver } = await withAnna();
  await enter();
  await addCustomer('team', { type: 'administrator' });
  await anna.post('user/support', question);
  await admin.patch('settings', { supportEmail: 'hilfe@example.org' });
  expect(addressed(await deliver())).toEqual(['hilfe: Support-Anfrage: Frage']);
});

test('the warning about a changed address goes to the former one, and a reset asked for there goes nowhere', async () => {
  const { anna, enter, forget, deliver } = await withAnna();
  await enter();
  await forget('anna');
  const form = new FormData();
  form.append('email', 'neu@example.org');
  await anna.post('user/updateme', form);
  expect(addressed(await deliver())).toEqual(['anna: Deine E-Mail-Adresse wurde geändert']);
});

test('once a server is entered, a refunded buyer is not welcomed, nobody twice, and a cancellation goes', async () => {
  const { admin, url, invite, runJobs, enter, deliver, pass } = await withAnna();
  await connectProviders(admin);
  await admin.post('mailings', { ...letter, subject: 'Längst vorbei' });
  await admin.post('group-calls/2027-03-15/cancel');
  await admin.post('mailings', { ...letter, subject: 'Kein Call', announces: '2027-03-15' });
  await runJobs();
  pass(4 * DAY);
  await admin.post('mailings', letter);
  await sendDigistore(url, 'on_payment');
  const { id } = await invite('berta');
  await runJobs();
  await sendDigistore(url, 'on_refund');
  await admin.post(`user/${id}/invitation`);
  await runJobs();

  await enter();
  expect(addressed(toCustomers(await deliver()))).toEqual([
    `berta: ${WELCOME}`,
    'anna: Kein Call',
    'anna: Neuigkeiten',
  ]);
  await admin.post('user/3/invitation');
  expect(addressed(await deliver())).toEqual([`zoe: ${WELCOME}`]);
});

const queueing = {
  reset: ({ forget }) => forget('anna'),
  mailing: ({ admin }) => admin.post('mailings', { ...letter, to: 'WildHeart Basic' }),
  async cancellation({ admin }) {
    await admin.post('group-calls/2027-03-08/cancel');
    await admin.post('mailings', { ...letter, announces: '2027-03-08' });
  },
  'new weekly time': ({ admin }) => admin.post('mailings', { ...letter, announces: 'rule' }),
  'support request': ({ anna }) => anna.post('user/support', question),
  'upgrade request': ({ anna }) => anna.post('user/changepackage', wish),
  topic: ({ anna }) => anna.post('group-calls/2027-03-08/topics', { text: 'Mut' }),
  async 'accepted upgrade'({ anna, admin }) {
    await anna.post('user/changepackage', wish);
    await admin.post('requests/1/accept', {});
  },
  async 'declined upgrade'({ anna, admin }) {
    await anna.post('user/changepackage', wish);
    await admin.post('requests/1/decline', {});
  },
};

const setPackage = (name: string) => (academy) => academy.admin.put('user/2', { package: `WildHeart ${name}` });
const overtaken = [
  ['reset', 'she has a new password', ({ admin }) => admin.put('user/2', { password: 'ein anderes Geheimnis' })],
  ['reset', 'two days have passed', ({ pass }) => pass(2 * DAY)],
  ['mailing', 'she has left the package', setPackage('Elite')],
  ['mailing', 'she pauses', ({ admin }) => admin.post('customers/2/pause')],
  ['cancellation', 'the call is restored', ({ admin }) => admin.post('group-calls/2027-03-08/restore')],
  ['cancellation', 'its day has passed', ({ pass }) => pass(3 * DAY)],
  ['new weekly time', 'it changes again', ({ admin }) => admin.put('group-calls/rule', { weekday: 2 })],
  ['support request', 'it is closed', ({ admin }) => admin.post('requests/1/close')],
  ['upgrade request', 'she withdraws it', ({ anna }) => anna.delete('user/changepackage')],
  ['topic', 'she withdraws it', ({ anna }) => anna.delete('topics/1')],
  ['topic', 'the call is over', ({ pass }) => pass(3 * DAY)],
  ['accepted upgrade', 'it is taken back', setPackage('Basic')],
  ['declined upgrade', 'she gets it after all', setPackage('Elite')],
] as const;

test.for(overtaken)('a waiting mail (%s) is dropped when %s', async ([kind, , overtake]) => {
  const academy = await withAnna();
  await queueing[kind](academy);
  await academy.runJobs();
  const latest = async () => (await academy.admin.get('mails')).others[0];
  const { id, status } = await latest();
  expect(status).toBe('written');

  await overtake(academy);
  await academy.admin.post(`mails/${id}/resend`);
  await academy.runJobs();
  // Only the warning about a password that the coach has set may have come since.
  const { others } = await academy.admin.get('mails');
  const unwarned = others.filter(({ subject }) => subject !== 'Dein Passwort wurde geändert');
  expect(unwarned[0]).toMatchObject({ id, status: 'dropped' });
});

test('the thanks for a purchase name the end that holds, and go only while the purchase does', async () => {
  const { admin, url, addCustomer, enter, deliver } = await startWithProvider();
  await enter();
  await connectProviders(admin);
  for (const name of ['zoe', 'ida']) {
    await addCustomer(name);
    await sendDigistore(url, 'on_payment', { product_id: '2', order_id: name, email: `${name}@example.org` });
  }
  await admin.patch('customers/2/term', { end: '2029-05-01' });
  await sendDigistore(url, 'on_refund', { product_id: '2', order_id: 'ida', email: 'ida@example.org' });
  expect(toCustomers(await deliver())).toMatchObject([
    { to: ['zoe@example.org'], text: expect.stringContaining('bis zum 1. Mai 2029') },
  ]);
});

test('mail that waited in jobs before the update still goes, in the new order', async () => {
  const { admin, db, anna, enter, invite, forget, deliver } = await withAnna();
  await enter();
  await admin.post('mailings', letter);
  await invite('berta');
  await forget('coach');
  const form = new FormData();
  form.append('email', 'neu@example.org');
  await anna.post('user/updateme', form);

  for (const table of ['mail_servers', 'mail_sendings', 'refused_addresses'])
    await db.schema.dropTable(table).execute();
  for (const index of ['in_turn', 'finished_at', 'buyer_key']) await db.schema.dropIndex(`mails_${index}`).execute();
  for (const column of ['priority', 'due_at', 'attempts', 'claim'])
    await db.schema.alterTable('mails').dropColumn(column).execute();
  await sql`create index mails_status on mails (status)`.execute(db);
  await db.insertInto('jobs').values({ kind: 'send-mail', payload: '{"mailId":2}', run_at: 0 }).execute();
  await createMailQueue(db);

  expect(addressed(await deliver())).toEqual([
    'coach: WildHeart Academy: Wähle dein neues Passwort',
    `berta: ${WELCOME}`,
    'anna: Deine E-Mail-Adresse wurde geändert',
    'neu: Neuigkeiten',
  ]);
  expect(await db.selectFrom('jobs').selectAll().execute()).toEqual([]);
});
