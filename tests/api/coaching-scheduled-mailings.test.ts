import { expect, test } from 'vitest';
import { sendDueMailings } from '../../src/server/areas/coaching/mailings/dispatch';
import { noteRestore } from '../../src/server/areas/operations/backups/history';
import { HOUR, MINUTE } from '../../src/server/platform/clock';
import { startEmptyAcademy, startMailingAcademy } from '../support/academy';
import { objection, refusal } from '../support/client';
import { audienceOf } from '../support/programmes';
import { importFile } from '../support/tables';

const letter = { subject: 'Für {vorname}', message: 'Bis bald.' };
const NINE = Date.parse('2027-03-10T08:00:00Z');

/** It is 9 March 2027, and `plan` schedules for nine o'clock on the next morning. */
async function withCustomers(...names: string[]) {
  const academy = await startMailingAcademy();
  const ids = {} as Record<string, number>;
  for (const name of names) ids[name] = (await academy.addCustomer(name, { firstname: name })).user.id;
  const planned = (more = {}) => ({ ...letter, to: 'active', date: '2027-03-10', time: '09:00', ...more });
  const reached = async () => (await academy.deliver()).map(({ to }) => to[0].split('@')[0]);
  return {
    ...academy,
    ids,
    planned,
    reached,
    plan: (more?) => academy.admin.post('scheduled-mailings', planned(more)),
    unsubscribe: (name: string) =>
      academy.db.insertInto('unwanted_reminders').values({ user_id: ids[name], kind: 'mailing' }).execute(),
    async reachedAt(time: number | string) {
      academy.setTime(time);
      await sendDueMailings(academy.services);
      return reached();
    },
  };
}

test('a list reaches exactly its people, also those who have completed or pause, and names whom it leaves out', async () => {
  const { admin, ids, reached, unsubscribe } = await withCustomers('anna', 'fertig', 'pause', 'genug', 'fremd');
  await admin.post(`user/putusercomplete/${ids.fertig}`);
  await admin.post(`customers/${ids.pause}/pause`);
  await unsubscribe('genug');
  const people = [ids.anna, ids.anna, ids.fertig, ids.pause, ids.genug, admin.user.id, 99];
  const mailing = { ...letter, to: { people, name: 'Stehen bei Modul 5' } };

  expect(await admin.post('mailings/preview', mailing)).toMatchObject({
    recipients: 3,
    withoutAccess: 2,
    leftOut: [
      { id: ids.genug, name: 'genug Beispiel', reason: 'unsubscribed' },
      { id: admin.user.id, reason: 'gone' },
      { id: 99, reason: 'gone' },
    ],
  });
  await admin.post('mailings', mailing);
  expect(await reached()).toEqual(['anna', 'fertig', 'pause']);
  expect((await admin.post('audit-log/search', {})).entries[0].subject).toBe('Stehen bei Modul 5');

  const toNobody = { ...letter, to: { people: [ids.genug] } };
  expect(await admin.post('mailings/preview', toNobody)).toMatchObject({ recipients: 0, leftOut: [{ id: ids.genug }] });
  expect(await admin.send('POST', 'mailings', toNobody)).toEqual(objection({ to: 'nobody' }));
});

test('an audience is decided when the mailing goes, and a list keeps its people less those who are gone', async () => {
  const { admin, addCustomer, ids, plan, reachedAt, unsubscribe } = await withCustomers(
    'anna',
    'berta',
    'clara',
    'dora',
  );
  await plan();
  await plan({ to: { people: Object.values(ids), name: 'Vier' }, time: '10:00' });
  await plan({ to: ids.clara, time: '10:00' });
  await addCustomer('neu');
  await admin.post(`user/putusercomplete/${ids.berta}`);
  await admin.delete(`user/${ids.clara}`);
  await unsubscribe('dora');

  expect(await admin.get('scheduled-mailings')).toMatchObject([
    { toName: 'Alle aktiven Kunden', sendAt: '2027-03-10T08:00:00.000Z', sending: false },
    { toName: 'Vier', to: { people: [ids.anna, ids.berta, ids.dora] } },
  ]);
  expect(await reachedAt(NINE - 1)).toEqual([]);
  expect(await reachedAt(NINE)).toEqual(['anna', 'neu']);
  expect(await reachedAt(NINE + HOUR)).toEqual(['anna', 'berta']);
  expect(await reachedAt(NINE + 2 * HOUR)).toEqual([]);
  expect(await admin.get('scheduled-mailings')).toEqual([]);
});

test("its time is on Berlin's clock, across both changes and within their odd hours", async () => {
  const { admin, plan, planned, reachedAt } = await withCustomers('anna');
  const cases = [
    ['2027-03-27', '09:00', '2027-03-27T08:00'],
    ['2027-03-28', '02:30', '2027-03-28T01:30'],
    ['2027-03-28', '09:00', '2027-03-28T07:00'],
    ['2027-10-31', '02:30', '2027-10-31T00:30'],
    ['2027-10-31', '09:00', '2027-10-31T08:00'],
  ];
  expect(await admin.send('POST', 'scheduled-mailings', planned({ date: '2027-03-09', time: '18:42' }))).toEqual(
    objection({ time: 'in-the-past' }),
  );
  expect(await admin.send('POST', 'mailings/preview', planned({ date: '2027-03-08' }))).toEqual(
    objection({ date: 'in-the-past' }),
  );
  for (const [date, time, utc] of cases) expect((await plan({ to: 2, date, time })).sendAt).toBe(`${utc}:00.000Z`);
  for (const [, , utc] of cases) {
    const due = Date.parse(`${utc}Z`);
    expect([await reachedAt(due - 1), await reachedAt(due), await reachedAt(due + HOUR)], utc).toEqual([
      [],
      ['anna'],
      [],
    ]);
  }
});

test('it can be changed, sent now or discarded until it goes, and the log tells of each', async () => {
  const { admin, ids, plan, deliver, reachedAt } = await withCustomers('anna', 'berta');
  const [moved, early, discarded] = [await plan(), await plan({ subject: 'Früher' }), await plan()];
  const path = `scheduled-mailings/${moved.id}`;
  await admin.patch(path, { time: '12:00' });
  expect(await admin.patch(path, { to: { people: [ids.berta] } })).toMatchObject({
    sendAt: '2027-03-10T11:00:00.000Z',
  });
  expect(await admin.send('PATCH', path, { message: '{vornme}' })).toEqual(
    objection({ message: 'unknown-placeholder' }),
  );
  await admin.delete(`scheduled-mailings/${discarded.id}`);
  expect(await admin.post(`scheduled-mailings/${early.id}/send`)).toMatchObject({ mail: { queued: 2 } });
  expect(await deliver()).toMatchObject([{ subject: 'Früher' }, { subject: 'Früher' }]);

  expect([await reachedAt(NINE), await reachedAt(NINE + 3 * HOUR)]).toEqual([[], ['berta']]);
  for (const [method, end] of [
    ['PATCH', ''],
    ['DELETE', ''],
    ['POST', '/send'],
  ])
    expect(await admin.send(method, path + end, {})).toEqual(refusal(409, 'mailing-gone'));
  expect((await admin.post('audit-log/search', {})).entries.slice(0, 5)).toMatchObject([
    { action: 'Geplante E-Mail sofort gesendet', subject: 'Alle aktiven Kunden' },
    { action: 'Geplante E-Mail verworfen' },
    { action: 'Geplante E-Mail geändert', changes: [{ field: 'An', to: 'Ausgewählte Kunden (1)' }] },
    { action: 'Geplante E-Mail geändert', changes: [{ field: 'Versand', to: 'Mittwoch, 10. März, 12:00 Uhr' }] },
    { action: 'E-Mail geplant' },
  ]);
});

test('it goes once when two instances and the coach send it at the same time, and when a crash broke it off', async () => {
  const { admin, db, env, services, plan, setTime } = await withCustomers();
  await importFile(admin, ['E-Mail', ...Array.from({ length: 250 }, (_, index) => `k${index}@example.org`)].join('\n'));
  const other = await startEmptyAcademy(env);
  const countsOf = async (subject: string) => {
    const mails = await db.selectFrom('mails').select('user_id').where('subject', '=', subject).execute();
    return [mails.length, new Set(mails.map(({ user_id }) => user_id)).size];
  };
  const [raced, broken] = [await plan({ subject: 'Zugleich' }), await plan({ subject: 'Abgebrochen', time: '10:00' })];

  for (const each of [setTime, other.setTime]) each(NINE);
  await Promise.all([
    sendDueMailings(services),
    sendDueMailings(other.services),
    admin.send('POST', `scheduled-mailings/${raced.id}/send`),
  ]);
  expect(await countsOf('Zugleich')).toEqual([250, 250]);

  // As a crash leaves it: the first two have their mail.
  setTime(NINE + HOUR);
  const { occasion } = await db
    .updateTable('scheduled_mailings')
    .set({ state: 'sending' })
    .returning('occasion')
    .executeTakeFirst();
  await admin.post('mailings', { ...letter, subject: 'Abgebrochen', to: { people: [2, 3] }, key: occasion });
  expect(await admin.send('DELETE', `scheduled-mailings/${broken.id}`)).toEqual(refusal(409, 'mailing-gone'));
  other.setTime(NINE + HOUR + MINUTE);
  await sendDueMailings(other.services);
  expect(await countsOf('Abgebrochen')).toEqual([250, 250]);
});

test('one that is long overdue, was due before a restore or would reach nobody waits for the coach', async () => {
  const { admin, db, plan, planned, reached, reachedAt } = await withCustomers('anna');
  const group = await admin.post('groups', { programme: 1, name: 'Leer' });
  const toGroup = { to: audienceOf({ groups: [group.id] }), time: '12:00' };
  expect(await admin.post('mailings/preview', planned(toGroup))).toMatchObject({ recipients: 0 });
  const [late, , empty, restored] = [
    await plan(),
    await plan({ time: '09:01' }),
    await plan(toGroup),
    await plan({ time: '13:00' }),
    await plan({ time: '14:00' }),
  ];
  const held = async () => (await admin.get('scheduled-mailings')).map((each) => each.held);
  const alert = async () => (await admin.get('admin/alerts')).alerts.find(({ kind }) => kind === 'mailing-held');
  expect(await alert()).toBeUndefined();

  await admin.delete(`groups/${group.id}`);
  expect(await reachedAt(NINE + 3 * HOUR)).toEqual(['anna']);
  const restoredAt = NINE + 4 * HOUR + MINUTE;
  expect(await held()).toEqual(['late', 'nobody', undefined, undefined]);
  await noteRestore(db, { createdAt: '2027-03-10T02:00:00Z', hasFiles: false }, restoredAt);
  expect([await reachedAt(restoredAt), await reachedAt(NINE + 5 * HOUR)]).toEqual([[], ['anna']]);
  expect(await held()).toEqual(['restored', 'nobody', 'restored']);
  expect((await alert()).title).toMatch(/^3\sgeplante E-Mails warten/);

  expect(await admin.send('POST', `scheduled-mailings/${empty.id}/send`)).toEqual(objection({ to: 'nobody' }));
  expect(await admin.send('PATCH', `scheduled-mailings/${empty.id}`, { to: 'active' })).toEqual(
    objection({ time: 'in-the-past' }),
  );
  await admin.patch(`scheduled-mailings/${empty.id}`, { to: 'active', time: '15:00' });
  await admin.delete(`scheduled-mailings/${restored.id}`);
  await admin.post(`scheduled-mailings/${late.id}/send`);
  expect([await reached(), await alert(), await reachedAt(NINE + 6 * HOUR)]).toEqual([['anna'], undefined, ['anna']]);
});
