import { expect, test } from 'vitest';
import { DAY } from '../../src/server/platform/clock';
import { startMailingAcademy } from '../support/academy';
import { createClient, objection, PASSWORD, refusal } from '../support/client';
import { dumpDatabase } from '../support/tables';

test('a key finds, creates and enrols customers, learns nothing else, and ends when it is revoked', async () => {
  const { admin, guest, url, db, deliver, pass } = await startMailingAcademy();
  const { id: keyId, key } = await admin.post('api-keys', { name: 'Mein Shop' });
  const shop = createClient(url, { authorization: `Bearer ${key}` });
  expect(JSON.stringify([await dumpDatabase(db), await admin.get('api-keys')])).not.toContain(key);
  expect((await admin.get('api-keys'))[0].lastUsedAt).toBeUndefined();

  const find = (email: string) => shop.post('connect/customers/search', { email });
  const enrol = (fields) => shop.post('connect/enrolments', { email: 'ida@example.org', ...fields });
  const forbidden = { type: 'administrator', password: PASSWORD, username: 'chefin', notes: 'x', everythingOpen: true };
  const created = await enrol({ firstname: 'Ida', package: 'basic', start: '', group: '', ...forbidden });
  const { id } = created.customer;
  const basic = {
    programme: { id: 1, name: expect.any(String) },
    package: { label: 'WildHeart Basic', name: expect.any(String) },
    group: null,
    start: '2027-03-09',
    end: '2027-09-09',
    barrier: null,
  };
  const customer = { id, email: 'ida@example.org', firstname: 'Ida', lastname: '', programmes: [basic] };
  expect([created, await find('IDA@example.org')]).toEqual([
    { outcome: 'created', customer },
    { found: true, customer },
  ]);
  expect(await admin.get(`user/getuser/${id}`)).toMatchObject({ type: 'regular', username: 'ida', invited: true });
  expect((await guest.send('POST', 'login', { username: 'ida', password: PASSWORD })).status).toBe(401);
  expect((await deliver()).map(({ to }) => to)).toEqual([['ida@example.org']]);

  expect([await find('coach@example.org'), await find('niemand@example.org')]).toEqual(Array(2).fill({ found: false }));
  const refused = (fields) =>
    shop.send('POST', 'connect/enrolments', { email: 'neu@example.org', package: 'Elite', ...fields });
  expect(await refused({ email: 'coach@example.org' })).toEqual(objection({ email: 'taken' }));
  expect(await refused({ package: 'Gold' })).toEqual(objection({ package: 'invalid' }));
  expect(await refused({ group: 'Mai' })).toEqual(objection({ group: 'invalid' }));

  pass(DAY);
  await admin.post(`customers/${id}/pause`);
  const outcomes = [];
  for (const label of ['Basic', 'Elite', 'Elite', 'Basic'])
    outcomes.push((await enrol({ package: label, firstname: 'Anders' })).outcome);
  expect(outcomes).toEqual(['unchanged', 'upgraded', 'unchanged', 'unchanged']);
  expect((await find('ida@example.org')).customer).toMatchObject({
    firstname: 'Ida',
    programmes: [{ package: { label: 'WildHeart Elite' }, barrier: 'paused' }],
  });

  const programme = await admin.post('programmes', { name: 'Kurs' });
  await admin.post('paks', { programme: programme.id, name: 'Kurs', days: 10 });
  await admin.post('groups', { programme: programme.id, name: 'April', startsOn: '2027-04-01' });
  const inGroup = { package: 'Kurs', group: 'april' };
  expect((await enrol(inGroup)).customer.programmes[1]).toMatchObject({ start: '2027-04-01', barrier: 'not-started' });
  pass(40 * DAY);
  expect((await enrol(inGroup)).outcome).toBe('unchanged');
  expect([(await enrol({ package: 'Kurs' })).outcome, (await enrol({ package: 'Kurs' })).outcome]).toEqual([
    'enrolled',
    'unchanged',
  ]);

  expect(await admin.get('api-keys')).toMatchObject([{ name: 'Mein Shop', lastUsedAt: '2027-04-19T17:42:00.000Z' }]);
  await admin.delete(`api-keys/${keyId}`);
  expect([await refused({}), await admin.get('api-keys')]).toEqual([refusal(401, 'not-authorized'), []]);
  const { entries } = await admin.post('audit-log/search', { source: 'api' });
  expect(entries.map(({ actor, action, subject }) => `${actor}: ${action}, ${subject}`).reverse()).toEqual(
    ['Kunde angelegt', 'Paket erhöht', 'Zugang hinzugefügt', 'Zugang hinzugefügt'].map(
      (action) => `API-Schlüssel „Mein Shop“: ${action}, Ida`,
    ),
  );
});
