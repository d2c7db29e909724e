import { expect, test } from 'vitest';
import { DAY } from '../../src/server/platform/clock';
import { revise } from '../../src/server/platform/db/revisions';
import { objection, refusal } from '../support/client';
import { addCourse, complete } from '../support/course';
import { addProgramme } from '../support/programmes';
import { addressed, startShop, toCoach, twice } from '../support/shop';

async function withTwoProgrammes() {
  const shop = await startShop();
  const course = await addCourse(shop.admin);
  const breath = await addProgramme(shop.admin, 'Atemkurs', { Basis: { months: 2 }, Plus: { months: 3 } });
  const zoe = await shop.addCustomer('zoe');
  return { ...shop, course, breath, zoe, her: `customers/${zoe.user.id}` };
}

/** All that her page says of one programme. */
function partOf(page, programmeId: number) {
  const part = [page, ...page.elsewhere].find((each) => each.programmeId === programmeId);
  const names = ['package', 'status', 'term', 'barrier', 'everythingOpen', 'progress', 'oneToOneCalls', 'earlierCalls'];
  return Object.fromEntries(names.map((name) => [name, part[name]]));
}

test('an enrolment is given once and announced once, and one made by mistake is taken back', async () => {
  const { admin, db, breath, zoe, her, deliver } = await withTwoProgrammes();
  const { Basis, Plus } = breath.labels;
  const enrol = (input) => admin.send('POST', `${her}/enrolments`, input);
  const takeBack = (enrolmentId: number) => admin.send('DELETE', `${her}/enrolments`, { enrolmentId });
  const before = await admin.get(her);

  const [first, again] = await twice(() => admin.post(`${her}/enrolments`, { package: Basis }));
  expect(first).toMatchObject({ programmeName: 'Atemkurs', alreadyEnrolled: false, term: { end: '2027-05-09' } });
  expect(again).toMatchObject({ id: first.id, alreadyEnrolled: true, mail: { queued: 0 } });
  expect(await enrol({ package: Plus })).toEqual(refusal(409, 'already-enrolled'));
  expect(await enrol({ package: Basis, start: '2027-05-09' })).toEqual(refusal(409, 'already-enrolled'));
  await admin.patch(`${her}/term`, { programme: breath.id, end: '2027-05-20' });
  const mails = await deliver();
  expect(addressed(mails)).toEqual(['zoe: Neu für dich: Basis (Atemkurs)']);
  expect(mails[0].text).toMatch(/bis\szum\s20\.\sMai\s2027/);

  // A term that follows her present one has a group of its own, and its mail goes with it.
  const group = await admin.post('groups', { programme: breath.id, name: 'Juni', startsOn: '2027-06-01' });
  const [next, same] = await twice(() => admin.post(`${her}/enrolments`, { package: Plus, group: group.id }));
  expect([same.id, next.groupId, next.term.start]).toEqual([next.id, group.id, '2027-06-01']);
  expect(partOf(await admin.get(her), breath.id)).toMatchObject({ package: Basis, barrier: undefined });
  await takeBack(next.id);
  expect(await deliver()).toEqual([]);

  const call = await admin.post(`${her}/one-to-one-calls`, {
    programme: breath.id,
    date: '2027-04-01',
    time: '10:00',
    held: false,
  });
  expect(await takeBack(first.id)).toEqual(refusal(409, 'enrolment-must-stay'));
  await admin.delete(`one-to-one-calls/${call.id}`);
  expect([(await takeBack(first.id)).status, (await takeBack(first.id)).status]).toEqual([200, 404]);
  expect(await takeBack(before.enrolmentId)).toEqual(refusal(409, 'enrolment-must-stay'));
  expect({ ...(await admin.get(her)), mails: [] }).toEqual({ ...before, mails: [] });
  expect((await zoe.send('POST', 'user/updateprogress', { completed: breath.videos[0].key })).status).toBe(403);
  const [entry] = (await admin.post('audit-log/search', {})).entries;
  expect(entry).toMatchObject({
    action: 'Zugang zurückgenommen',
    changes: [{ field: 'Atemkurs: Paket', from: 'Basis', to: '' }],
  });

  await revise(db, 'catalog', (trx) =>
    trx.updateTable('packages').set({ archived: 1 }).where('label', '=', Plus).execute(),
  );
  expect(await enrol({ package: Plus })).toEqual(objection({ package: 'package-unavailable' }));
  await admin.patch(`groups/${group.id}`, { startsOn: '2028-01-01' });
  expect(await enrol({ package: 'WildHeart Basic', group: group.id })).toEqual(objection({ group: 'invalid' }));
  expect((await admin.get(`${her}/package-choices`)).map(({ label }) => label)).not.toContain(Plus);
  expect(await admin.send('POST', `${her}/pause`, { programme: breath.id })).toEqual(refusal(409, 'not-enrolled'));
});

test('each command changes the programme that it names, and leaves the other as it was', async () => {
  const { admin, course, breath, zoe, her } = await withTwoProgrammes();
  await admin.post(`${her}/enrolments`, { package: breath.labels.Basis });
  await complete(zoe, course.A, breath.videos[0]);
  const { id } = zoe.user;

  for (const [programme, other, larger] of [
    [breath.id, 1, breath.labels.Plus],
    [undefined, breath.id, 'WildHeart Elite'],
  ]) {
    const commands: [string, string, object?][] = [
      ['POST', `${her}/pause`],
      ['DELETE', `${her}/pause`],
      ['PATCH', `${her}/term`, { start: '2027-03-01' }],
      ['PUT', `${her}/access-end`, { lastDay: '2027-03-02' }],
      ['DELETE', `${her}/access-end`],
      ['POST', `user/putusercomplete/${id}`],
      ['POST', `user/putuseractive/${id}`],
      ['PUT', `user/${id}`, { package: larger }],
      ['POST', `${her}/one-to-one-calls`, { date: '2027-04-01', time: `1${other}:00`, held: false }],
      ['POST', `${her}/progress`, { upToModule: 1 }],
      ['DELETE', `${her}/progress`],
      ['PATCH', her, { everythingOpen: true }],
    ];
    let before = await admin.get(her);
    for (const [method, path, input] of commands) {
      expect((await admin.send(method, path, { ...input, programme })).status, path).toBe(200);
      const after = await admin.get(her);
      expect(partOf(after, programme ?? 1), `${method} ${path}`).not.toEqual(partOf(before, programme ?? 1));
      expect(partOf(after, other), `${method} ${path}`).toEqual(partOf(before, other));
      before = after;
    }
  }
  const { entries } = await admin.post('audit-log/search', {});
  const paused = entries.filter(({ action }) => action === 'Laufzeit pausiert').map(({ changes }) => changes[0].field);
  expect(paused).toEqual([expect.stringMatching(/^WildHeart.*: Pausiert seit/), 'Atemkurs: Pausiert seit']);
});

test('lists, tiles and the download know each of her programmes', async () => {
  const { admin, addCustomer, course, breath, zoe, her } = await withTwoProgrammes();
  const group = await admin.post('groups', { programme: breath.id, name: 'Frühling' });
  await admin.post(`${her}/enrolments`, { package: breath.labels.Basis, group: group.id });
  const ida = await addCustomer('ida', { package: breath.labels.Plus, group: group.id });
  await complete(zoe, course.A, breath.videos[0]);
  await complete(ida, ...breath.videos);
  await admin.post(`user/putusercomplete/${zoe.user.id}`);

  const active = await admin.get('user/getactiveusers');
  expect(active.users).toMatchObject([
    {
      username: 'zoe',
      status: 'completed',
      elsewhere: [{ programmeId: breath.id, status: 'active', groupId: group.id, percent: 50 }],
    },
    { username: 'ida', programmeId: breath.id, groupId: group.id },
  ]);
  expect([zoe, ida].map(({ user }) => active.progressPercents[user.id].display)).toEqual([20, 100]);
  expect(await admin.get('user/getcompletedusers')).toMatchObject({ users: [], partlyActive: [{ username: 'zoe' }] });
  expect(await admin.get('admin/overview')).toMatchObject({
    usersActive: 2,
    usersComplete: 0,
    programmes: [{ usersActive: 0 }, { name: 'Atemkurs', usersActive: 2 }],
  });
  expect((await admin.get('admin/today')).standings).toMatchObject([
    { programmeName: 'Atemkurs', modules: [{ number: 1, customers: 1 }], finished: 1 },
  ]);

  const { enrolments } = (await (await zoe.raw('GET', 'user/data/json')).json()) as any;
  expect(enrolments).toMatchObject([
    { programme: 'Atemkurs', package: 'Basis', group: 'Frühling', progressPercent: 50 },
    { package: 'WildHeart Basic', group: null, progressPercent: 20, status: 'completed' },
  ]);
  await admin.post(`user/putusercomplete/${zoe.user.id}`, { programme: breath.id });
  expect(await admin.get('user/getcompletedusers')).toMatchObject({ users: [{ username: 'zoe' }], partlyActive: [] });
});

test('the dashboard and the reminders follow each programme, and let a challenge pass', async () => {
  const { admin, addCustomer, breath, zoe, her, pass, remind, deliver } = await withTwoProgrammes();
  const challenge = await addProgramme(admin, 'Challenge', { Challenge: { days: 5 } });
  await admin.patch('settings', { remindOfInactivity: true, remindOfTermEnd: true });
  await admin.post(`${her}/enrolments`, { package: breath.labels.Basis, notify: false });
  await admin.patch(`${her}/term`, { end: '2027-05-09' });
  await addCustomer('ida', { package: challenge.labels.Challenge });
  await admin.post('user', {
    email: 'nie@example.org',
    password: 'sieben wilde Herzen',
    package: challenge.labels.Challenge,
  });
  const needs = async () => (await admin.get('admin/today')).needs;
  async function after(days: number) {
    pass(days * DAY);
    await remind();
    const rows = (await needs()).map(({ customer, kind }) => `${customer.username} ${kind} ${customer.programmeId}`);
    return [
      rows,
      addressed(await deliver())
        .map((line) => line.replace(/\s/g, ' '))
        .sort(),
    ];
  }

  const welcome = 'zoe welcome-package 1';
  expect(await after(0)).toEqual([[welcome], []]);
  expect(await after(4)).toEqual([
    [welcome],
    ['ida', 'nie'].map((name) => `${name}: Deine Laufzeit endet am 14. März 2027`),
  ]);
  expect(await after(11)).toEqual([['zoe inactive 1', welcome], ['zoe: Dein Weg wartet auf dich']]);
  const [rows, mails] = await after(33);
  expect(rows).toEqual([
    'zoe call-due 1',
    'zoe term-ending 1',
    `zoe term-ending ${breath.id}`,
    'zoe inactive 1',
    welcome,
  ]);
  expect(mails).toEqual(Array(2).fill('zoe: Deine Laufzeit endet am 9. Mai 2027'));

  await admin.post(`${her}/put-off`, { key: (await needs())[1].key, days: 3 });
  await admin.post(`${her}/pause`);
  expect(await after(1)).toEqual([[`zoe term-ending ${breath.id}`, `zoe inactive ${breath.id}`], []]);
  expect((await needs())[0]).toMatchObject({
    programmeName: 'Atemkurs',
    customer: { id: zoe.user.id, term: { end: '2027-05-09' } },
  });
});

test('a purchase in a second programme adds an enrolment, and its trouble and its ties stay there', async () => {
  const { admin, breath, her, digistore, deliver, db, pass } = await withTwoProgrammes();
  await admin.put('settings/sales/products', { provider: 'digistore24', productId: '9', package: breath.labels.Basis });
  const order = { order_id: 'ATEM', product_id: '9' };
  await twice(() => digistore('on_payment', order));
  const mails = await deliver();
  expect(addressed(mails).sort()).toEqual([
    'coach: Verkauf: Zahlung eingegangen',
    'zoe: Neu für dich: Basis (Atemkurs)',
  ]);
  expect(toCoach(mails)).toMatch(/weiteren\sProgramm[^]*Basis\s\(Atemkurs\)/);

  await digistore('on_payment_missed', { ...order, pay_sequence_no: '2' });
  const held = await admin.get(her);
  expect([held.barrier, held.elsewhere[0].barrier]).toEqual([undefined, 'payment-missed']);
  expect(held.elsewhere[0].accessReason).toContain('ATEM');
  expect((await admin.get('admin/today')).needs[0]).toMatchObject({ kind: 'payment', programmeName: 'Atemkurs' });
  expect(await admin.send('POST', `orders/${held.orders[0].id}/tie`)).toEqual(refusal(409, 'nothing-to-tie'));
  expect(await admin.send('DELETE', `${her}/enrolments`, { enrolmentId: held.elsewhere[0].enrolmentId })).toEqual(
    refusal(409, 'enrolment-must-stay'),
  );

  pass(DAY);
  await admin.post(`${her}/restore-access`);
  expect((await admin.get(her)).elsewhere[0].barrier).toBe('payment-missed');
  await admin.post(`${her}/restore-access`, { programme: breath.id });
  expect((await admin.get(her)).elsewhere[0].barrier).toBeUndefined();
  const resumed = await db.selectFrom('enrolments').select('resumed_on').orderBy('id').execute();
  expect(resumed.map(({ resumed_on }) => resumed_on)).toEqual([null, '2027-03-10']);
});
