import { expect, test } from 'vitest';
import { DAY } from '../../src/server/platform/clock';
import { startAcademy } from '../support/academy';
import { objection, refusal } from '../support/client';
import { addCourse } from '../support/course';
import { connectProviders, sendDigistore } from '../support/payments';

// The clock stands at 9 March 2027.
const standingOf = async (admin, { id }) => {
  const { term, barrier } = await admin.get(`customers/${id}`);
  return [term.start, term.end, barrier];
};

test('a group waits for its start, moves with it, and leaving it gives back the former dates', async () => {
  const { admin, addCustomer, setTime, logIn } = await startAcademy();
  const { A } = await addCourse(admin);
  const [anna, berta] = [await addCustomer('anna'), await addCustomer('berta')];
  const other = await admin.post('programmes', { name: 'Kurs' });
  const elsewhere = await admin.post('groups', { programme: other.id, name: 'April' });
  const april = await admin.post('groups', { programme: 1, name: 'April', startsOn: '2027-04-01' });
  expect(await admin.send('POST', 'groups', { programme: 1, name: 'april' })).toEqual(objection({ name: 'taken' }));
  expect(await admin.send('PATCH', `groups/${april.id}`, { communityUrl: 'javascript:alert(1)' })).toEqual(
    objection({ communityUrl: 'invalid-link' }),
  );

  const customers = [anna.user.id, berta.user.id];
  expect(await admin.post(`groups/${elsewhere.id}/members`, { customers })).toMatchObject({
    memberCount: 0,
    outside: customers,
  });
  for (let turn = 0; turn < 2; turn++)
    expect(await admin.post(`groups/${april.id}/members`, { customers })).toMatchObject({
      memberCount: 2,
      outside: [],
    });
  expect(await standingOf(admin, anna.user)).toEqual(['2027-04-01', '2027-10-01', 'not-started']);
  expect(await anna.send('POST', 'user/updateprogress', { completed: A.key })).toEqual(refusal(403, 'no-access'));
  const { entries } = await admin.post('audit-log/search', {});
  expect(entries.filter(({ action }) => action === 'In eine Gruppe aufgenommen')).toHaveLength(2);

  await admin.patch(`groups/${april.id}`, { startsOn: '2027-04-05' });
  await admin.post(`groups/${april.id}/removals`, { customers: [berta.user.id] });
  expect(await standingOf(admin, berta.user)).toEqual(['2027-03-09', '2027-09-09', undefined]);

  setTime('2027-04-04T21:59:00Z');
  expect(await standingOf(admin, anna.user)).toEqual(['2027-04-05', '2027-10-05', 'not-started']);
  setTime('2027-04-04T22:00:00Z');
  await (await logIn('anna')).post('user/updateprogress', { completed: A.key });

  await admin.delete(`groups/${april.id}`);
  expect(await standingOf(admin, anna.user)).toEqual(['2027-04-05', '2027-10-05', undefined]);
});

test("a product's group takes new buyers until two weeks after its start, and makes no upgrade wait", async () => {
  const { admin, url, addCustomer, pass } = await startAcademy();
  await connectProviders(admin);
  const group = await admin.post('groups', { programme: 1, name: 'März', startsOn: '2027-03-15' });
  const product = { provider: 'digistore24', productId: '2', package: 'WildHeart Elite' };
  await admin.put('settings/sales/products', { ...product, group: group.id });
  // A program that knows nothing of groups saves the product again.
  await admin.put('settings/sales/products', product);
  await addCustomer('running');

  async function buy(name: string) {
    for (let turn = 0; turn < 2; turn++)
      await sendDigistore(url, 'on_payment', { order_id: name, product_id: '2', email: `${name}@example.org` });
    const { users } = await admin.get('user/getactiveusers');
    return standingOf(
      admin,
      users.find(({ email }) => email === `${name}@example.org`),
    );
  }
  expect(await buy('early')).toEqual(['2027-03-15', '2027-11-15', 'not-started']);
  expect(await buy('running')).toEqual(['2027-03-09', '2027-11-09', undefined]);
  pass(20 * DAY);
  expect(await buy('late')).toEqual(['2027-03-15', '2027-11-15', undefined]);
  pass(DAY);
  expect(await buy('toolate')).toEqual(['2027-03-30', '2027-11-30', undefined]);
  expect(await admin.get('groups')).toMatchObject([{ memberCount: 2 }]);
});

test('somebody whose earlier term still runs is told of the group that she has booked, until it begins', async () => {
  const { admin, addCustomer, setTime, logIn } = await startAcademy();
  const anna = await addCustomer('anna');
  const [name, start, communityUrl] = ['Oktober', '2027-10-01', 'https://example.org/oktober'];
  const group = await admin.post('groups', { programme: 1, name, startsOn: start, communityUrl });
  await admin.post(`customers/${anna.user.id}/enrolments`, { package: 'WildHeart Elite', start, group: group.id });
  const { user } = await anna.post('user/refresh');
  expect([user.barrier, user.group, user.comingGroup]).toEqual([undefined, undefined, { name, start, communityUrl }]);

  setTime('2027-10-01T08:00:00Z');
  const { user: later } = await logIn('anna');
  expect([later.group, later.comingGroup]).toEqual([{ name, communityUrl }, undefined]);
});
