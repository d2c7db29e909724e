import { expect, test } from 'vitest';
import { startAcademy } from '../support/academy';
import { objection, PASSWORD, refusal } from '../support/client';
import { addCourse, complete } from '../support/course';

const usernames = ({ users }) => users.map(({ username }) => username);

test('a new customer needs only an address, and is a regular, active one with Basic', async () => {
  const { admin } = await startAcademy();
  expect(await admin.send('POST', 'user', { firstname: 'Anna' })).toEqual(objection({ email: 'required' }));
  expect(await admin.send('POST', 'user', { email: 'anna@' })).toEqual(objection({ email: 'invalid-email' }));

  const customer = await admin.post('user', { email: ' Anna@example.org ', username: '' });
  const namesake = await admin.post('user', { email: 'anna@example.com' });

  expect(customer).toEqual({
    programmeId: 1,
    term: { start: '2027-03-09', end: '2027-09-09', daysLeft: 184 },
    id: 2,
    firstname: '',
    lastname: '',
    email: 'Anna@example.org',
    phone: '',
    username: 'anna',
    package: 'WildHeart Basic',
    type: 'regular',
    status: 'active',
    avatar: { url: '' },
    invited: true,
    invitation: 'waiting',
    mail: { queued: 1, serverState: 'none' },
  });
  expect(await admin.get('user/getuser/2')).toEqual({ ...customer, mail: undefined });
  expect(namesake.username).toBe('anna2');
});

test('addresses and usernames are unique whatever their case, also when sent at once', async () => {
  const { admin, addCustomer } = await startAcademy();
  await addCustomer('jürgen', { email: 'kundin@example.org' });
  expect(await admin.send('POST', 'user', { email: 'KUNDIN@example.org' })).toEqual(objection({ email: 'taken' }));
  expect(await admin.send('POST', 'user', { email: 'neu@example.org', username: 'JÜRGEN' })).toEqual(
    objection({ username: 'taken' }),
  );
  expect(await admin.send('PUT', 'user/2', { email: 'Coach@example.org' })).toEqual(objection({ email: 'taken' }));

  const answers = await Promise.all([1, 2, 3].map(() => admin.send('POST', 'user', { email: 'neu@example.org' })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
});

test('a PUT takes the record that the GET gave, where blank means unchanged', async () => {
  const { admin, addCustomer, logIn } = await startAcademy();
  const customer = await addCustomer();
  const record = await admin.get('user/getuser/2');
  const changes = { lastname: 'Voß, geb. Lüders', package: 'WildHeart Elite' };

  const saved = await admin.put('user/2', { ...record, ...changes, id: 99, username: '', email: '', password: '' });

  const term = { start: '2027-03-09', end: '2027-11-09', daysLeft: 245 };
  expect(saved).toEqual({ ...record, ...changes, term, mail: { queued: 0, serverState: 'none' } });
  expect((await customer.post('user/refresh')).user.pack.modules).toHaveLength(19);
  expect((await logIn('kundin', PASSWORD)).user.id).toBe(2);
});

test('a customer moves between the two lists with her progress, and keeps her access', async () => {
  const { admin, addCustomer } = await startAcademy();
  const { A, B } = await addCourse(admin);
  const customer = await addCustomer();
  await addCustomer('andere');
  await complete(customer, A);

  await admin.post('user/putusercomplete/2');
  await complete(customer, B);
  const completed = await admin.get('user/getcompletedusers');
  expect(completed).toMatchObject({
    users: [{ id: 2, status: 'completed' }],
    progressPercents: { 2: { display: 40 } },
  });
  expect(usernames(await admin.get('user/getactiveusers'))).toEqual(['andere']);
  expect(await admin.get('admin/overview')).toEqual({ usersActive: 1, usersComplete: 1, modules: 25 });
  expect(await admin.put('user/2', { firstname: 'Anni' })).toMatchObject({ status: 'completed' });

  await admin.post('user/putuseractive/2');
  const active = await admin.get('user/getactiveusers');
  expect(usernames(active)).toEqual(['kundin', 'andere']);
  expect(active.progressPercents).toEqual({ 2: { percent: 40, display: 40 }, 3: { percent: 0, display: 0 } });
});

test.for([
  ['DELETE', 'user/2'],
  ['GET', 'user/delete/2'],
])('%s %s deletes for good, ends her login, and her id is never used again', async ([method, path]) => {
  const { admin, addCustomer } = await startAcademy();
  const customer = await addCustomer();
  await complete(customer, (await addCourse(admin)).A);

  expect(await admin.send(method, path)).toEqual({ status: 200, body: [null, true] });

  expect(await admin.send('GET', 'user/getuser/2')).toEqual(refusal(404, 'not-found'));
  expect(await customer.send('POST', 'user/refresh')).toEqual(refusal(401, 'not-authorized'));
  const successor = await addCustomer();
  expect(successor.user.id).toBe(3);
  expect(await successor.get('users/progress')).toEqual({ percent: 0, display: 0 });
});

test('neither HEAD nor the cookie deletes anybody', async () => {
  const { admin, addCustomer } = await startAcademy();
  await addCustomer();
  expect((await admin.raw('HEAD', 'user/delete/2')).status).toBe(404);
  expect((await admin.withCookie.raw('GET', 'user/delete/2')).status).toBe(401);
  expect(usernames(await admin.get('user/getactiveusers'))).toEqual(['kundin']);
});

test('administrators stand apart, are not counted and cannot be completed', async () => {
  const { admin, addCustomer } = await startAcademy();
  await addCustomer('zweite', { type: 'administrator' });
  expect(await admin.get('user/getactiveusers')).toMatchObject({ users: [], administrators: [{ id: 1 }, { id: 2 }] });
  expect(await admin.get('admin/overview')).toMatchObject({ usersActive: 0 });
  expect(await admin.send('POST', 'user/putusercomplete/2')).toEqual(refusal(409, 'not-a-customer'));
  expect(await admin.put('user/2', { status: 'completed' })).toMatchObject({ status: 'active' });
});

test('the last administrator stays, even when two delete each other at once', async () => {
  const { admin, addCustomer, db } = await startAcademy();
  expect(await admin.send('DELETE', 'user/1')).toEqual(refusal(409, 'last-administrator'));
  expect(await admin.send('PUT', 'user/1', { type: 'regular' })).toEqual(refusal(409, 'last-administrator'));

  const second = await addCustomer('zweite', { type: 'administrator' });
  await Promise.all([admin.send('DELETE', 'user/2'), second.send('DELETE', 'user/1')]);
  expect(await db.selectFrom('users').select('type').execute()).toEqual([{ type: 'administrator' }]);
});

test('a role change ends her logins', async () => {
  const { admin, addCustomer } = await startAcademy();
  const second = await addCustomer('zweite', { type: 'administrator' });
  await admin.put('user/2', { type: 'regular' });
  expect(await second.send('GET', 'admin/overview')).toEqual(refusal(401, 'not-authorized'));
});

test('an inactive package is not offered, and its customers keep it', async () => {
  const { admin, addCustomer } = await startAcademy();
  const basic = await addCustomer();
  const elite = await addCustomer('elite', { package: 'WildHeart Elite' });
  await admin.put('paks/2', { pak: { active: false } });
  const unavailable = objection({ package: 'package-unavailable' });

  expect(await admin.send('POST', 'user', { email: 'neu@example.org', package: 'WildHeart Elite' })).toEqual(
    unavailable,
  );
  expect(await admin.send('PUT', 'user/2', { package: 'WildHeart Elite' })).toEqual(unavailable);
  expect(await basic.get('user/upgrades')).toMatchObject([{ label: 'WildHeart Ultimate' }]);
  expect(await admin.put('user/3', await admin.get('user/getuser/3'))).toMatchObject({ package: 'WildHeart Elite' });
  expect(await elite.get('modules')).toHaveLength(19);
});
