import { expect, test } from 'vitest';
import { DAY } from '../../src/server/platform/clock';
import { startAcademy, startMailingAcademy } from '../support/academy';
import { addAssistant } from '../support/assistant';
import { refusal } from '../support/client';
import { addProgramme } from '../support/programmes';
import { importFile } from '../support/tables';

const address = { street: 'Musterweg 1', postcode: '12345', city: 'Musterstadt' };
const support = { firstname: 'A', lastname: 'B', theme: 'Frage', message: '?' };
const search = (admin, filter = {}) => admin.post('admin/today/search', filter);
const rowsOf = ({ needs }) => needs.map(({ customer, kind }) => `${customer.username} ${kind}`);
const logOf = async (admin, userId: number) => (await admin.post('audit-log/search', { userId })).entries;

test('the list is filtered by kind, programme and group, and counts each kind', async () => {
  const { admin, addCustomer } = await startAcademy();
  const [anna] = [await addCustomer('anna'), await addCustomer('berta')];
  expect((await admin.get('admin/today')).scopes).toEqual({ programme: [], group: [] });
  const atem = await addProgramme(admin, 'Atem', { Lang: { days: 40 } });
  const clara = await addCustomer('clara', { package: atem.labels.Lang });
  await admin.post(`customers/${anna.user.id}/enrolments`, { package: atem.labels.Lang, start: '2027-02-05' });
  const group = await admin.post('groups', { programme: 1, name: 'Januar' });
  await admin.post(`groups/${group.id}/members`, { customers: [anna.user.id] });
  for (const her of [anna, clara]) await her.post('user/support', support);

  const kinds = [
    { kind: 'support', count: 2 },
    { kind: 'term-ending', count: 1 },
    { kind: 'welcome-package', count: 2 },
  ];
  expect(await admin.get('admin/today')).toMatchObject({
    kinds,
    scopes: { programme: [{ id: 1 }, { name: 'Atem' }], group: [{ name: 'Januar' }] },
  });
  const parcels = await search(admin, { kind: 'welcome-package' });
  expect([rowsOf(parcels), parcels.total, parcels.kinds]).toEqual([
    ['anna welcome-package', 'berta welcome-package'],
    2,
    kinds,
  ]);
  expect(rowsOf(await search(admin, { programme: atem.id }))).toEqual([
    'anna support',
    'clara support',
    'anna term-ending',
    'anna welcome-package',
  ]);
  // Her term ends in the other programme.
  expect(rowsOf(await search(admin, { group: group.id }))).toEqual(['anna support', 'anna welcome-package']);
  expect(await search(admin, { group: 99 })).toMatchObject({ needs: [], total: 0, kinds: [], page: 1 });
});

test('pages hold every row once, and rows are put off and brought back by name', async () => {
  const { admin, db, pass } = await startAcademy();
  const emails = Array.from({ length: 230 }, (_, index) => `kundin${index}@example.org`);
  await importFile(admin, ['E-Mail', ...emails].join('\n'));
  await db.updateTable('users').set({ welcome_package_sent_on: null }).execute();
  const pages = [];
  for (const page of [1, 2, 9]) pages.push(await search(admin, { page }));
  expect(pages.map(({ page }) => page)).toEqual([1, 2, 3]);
  expect(pages.flatMap(({ needs }) => needs.map(({ customer }) => customer.email))).toEqual(emails);
  expect((await admin.get('admin/today')).needs).toEqual(pages[0].needs);

  const [{ rows }] = pages;
  await admin.delete(`user/${rows[0].id}`);
  for (let turn = 0; turn < 2; turn += 1) {
    const { done, skipped } = await admin.post('admin/today/put-off', { rows: rows.slice(0, 220), days: 1 });
    expect([done.length, skipped]).toEqual([219, [{ id: rows[0].id, reason: 'gone' }]]);
  }
  await admin.post('admin/today/bring-back', { rows: rows.slice(0, 6) });
  expect(await admin.get('admin/today')).toMatchObject({ total: 15, putOff: 214 });
  pass(DAY);
  expect((await search(admin, { kind: 'welcome-package' })).total).toBe(229);
});

test('inviting again mails each once a day, says whom it skipped, and puts her row off', async () => {
  const { admin, addCustomer, db, deliver, pass } = await startMailingAcademy();
  const ids = [];
  for (const name of ['anna', 'berta', 'falsch'])
    ids.push((await admin.post('user', { email: `${name}@example.org` })).id);
  const refused = { user_id: ids[2], address: 'falsch@example.org', detail: '550', created_at: 0 };
  await deliver();
  await db.insertInto('refused_addresses').values(refused).execute();
  pass(4 * DAY);
  const customers = [...ids, (await addCustomer('drin')).user.id, admin.user.id];
  await admin.post(`user/${ids[1]}/invitation`);
  await deliver();

  const answers = await Promise.all([1, 2].map(() => admin.post('admin/today/invitations', { customers })));
  expect(answers.map(({ mail }) => mail.queued).sort()).toEqual([0, 1]);
  expect(answers.find(({ done }) => done.length > 0).skipped).toMatchObject([
    { name: 'berta', reason: 'just-invited' },
    { name: 'falsch', reason: 'address-refused' },
    { reason: 'has-password' },
    { reason: 'gone' },
  ]);
  expect(await deliver()).toMatchObject([{ to: ['anna@example.org'], text: expect.stringContaining('einladung') }]);
  expect(rowsOf(await search(admin, { kind: 'never-logged-in' }))).toEqual([
    'berta never-logged-in',
    'falsch never-logged-in',
  ]);
  expect((await logOf(admin, ids[0]))[0]).toMatchObject({
    action: 'Einladung in den Versand gegeben',
    actor: 'Maria Muster',
  });
});

test('an invitation that cannot leave puts nobody off', async () => {
  const { admin, pass } = await startAcademy();
  const { id } = await admin.post('user', { email: 'anna@example.org' });
  pass(4 * DAY);
  expect((await admin.post('admin/today/invitations', { customers: [id] })).mail.serverState).toBe('none');
  expect((await admin.get('admin/today')).putOff).toBe(0);
});

test('the packing list parts parcels by their address, and ticking them off can be repeated and undone', async () => {
  const { admin, addCustomer, db, pass } = await startAcademy();
  const ids = [];
  for (const name of ['anna', 'berta', 'ohne', 'spaeter'])
    ids.push((await addCustomer(name, { firstname: name })).user.id);
  const [anna, berta, without, later] = ids;
  for (const id of [anna, berta, later]) await admin.patch(`customers/${id}`, address);
  await admin.post(`customers/${later}/put-off`, { key: 'welcome-package', days: 3 });
  const packingList = () => admin.post('admin/today/packing-list', {});
  expect(await packingList()).toMatchObject({
    ready: [{ customer: { id: anna, address }, packageName: 'WildHeart Basic' }, { customer: { id: berta } }],
    withoutAddress: [{ customer: { id: without } }],
    putOff: 1,
  });

  await admin.patch(`customers/${berta}`, { welcomePackageSent: true });
  pass(DAY);
  const tick = (customers: number[], sent = true) => admin.put('admin/today/parcels', { customers, sent });
  expect(await tick([anna, berta, without])).toEqual({
    done: [anna],
    skipped: [
      { id: berta, name: 'berta Beispiel', reason: 'already-sent' },
      { id: without, name: 'ohne Beispiel', reason: 'no-address' },
    ],
  });
  expect((await tick([anna])).done).toEqual([]);
  const ticked = db.selectFrom('users').select(['welcome_package_sent_on as on', 'welcome_package_sent_by as by']);
  expect(await ticked.where('id', 'in', [anna, berta]).orderBy('id').execute()).toEqual([
    { on: '2027-03-10', by: admin.user.id },
    { on: '2027-03-09', by: admin.user.id },
  ]);
  expect((await packingList()).readyTotal).toBe(0);

  expect((await tick([anna], false)).done).toEqual([anna]);
  expect((await packingList()).ready).toMatchObject([{ customer: { id: anna } }]);
  expect((await logOf(admin, anna)).slice(0, 2).map(({ changes }) => changes)).toEqual([
    [{ field: 'Willkommenspaket verschickt', from: 'ja', to: 'nein' }],
    [{ field: 'Willkommenspaket verschickt', from: 'nein', to: 'ja' }],
  ]);
});

test("an assistant gets, counts and puts off only her own kinds of row, and leaves the coach's as they are", async () => {
  const { admin, addCustomer } = await startAcademy();
  const assistant = await addAssistant(admin);
  const [anna, berta] = [await addCustomer('anna'), await addCustomer('berta')];
  await anna.post('user/support', support);
  for (const her of [anna, berta]) await her.post('user/changepackage', { ...support, package: 'WildHeart Elite' });
  const [hidden, upgrade] = (await search(admin, { kind: 'upgrade' })).rows;
  await admin.post('admin/today/put-off', { rows: [hidden], days: 7 });

  const hers = await assistant.get('admin/today');
  expect(rowsOf(hers)).toEqual(['anna support', 'anna welcome-package', 'berta welcome-package']);
  expect([hers.total, hers.putOff, hers.kinds.length]).toEqual([3, 0, 2]);
  expect(await search(assistant, { kind: 'upgrade' })).toMatchObject({ needs: [], rows: [], total: 0 });
  const forbidden = refusal(403, 'forbidden');
  expect(await assistant.send('POST', `customers/${upgrade.id}/put-off`, { key: upgrade.key, days: 7 })).toEqual(
    forbidden,
  );
  expect(await assistant.send('POST', 'admin/today/put-off', { rows: [upgrade], days: 7 })).toEqual(forbidden);
  expect(await assistant.send('POST', 'admin/today/bring-back', { rows: [hidden] })).toEqual(forbidden);

  await assistant.post('admin/today/put-off', { rows: (await search(assistant)).rows, days: 7 });
  expect((await admin.get('admin/today')).putOff).toBe(4);
  await assistant.delete('admin/today/put-off');
  expect((await admin.get('admin/today')).putOff).toBe(1);
});
