import { expect, test } from 'vitest';
import { startAcademy, withCourse } from '../support/academy';
import { addCourse, addRecording, addVideo, complete } from '../support/course';
import { addChallenge } from '../support/programmes';

// The clock starts on Tuesday, 9 March 2027.

const NOBODY = { programmes: [], packages: [], groups: [] };
const newsOf = async (customer) => ((await customer.get('home')).news ?? []).map(({ kind, id }) => `${kind} ${id}`);
const see = (customer, kind: string, ...ids: number[]) => customer.put('user/news/seen', { kind, ids });
const ask = (customer) =>
  customer.post('user/support', { firstname: 'Anna', lastname: 'B', theme: 'Frage', message: 'Wie?' });

async function addBonus(admin, id: number, audience = NOBODY) {
  await addVideo(admin, id, `Bonus ${id}`);
  await admin.put(`modules/${id}/bonus`, { audience });
}

test('what was there when she came is no news, nor what the order opens, but a personal gift is', async () => {
  const { admin, customer, A, B, C } = await withCourse();
  await addRecording(admin);
  await addBonus(admin, 24, { ...NOBODY, programmes: [1] });
  await addBonus(admin, 25);
  await admin.put(`customers/${customer.user.id}/bonus-modules`, { module: 25, given: true });
  expect(await Promise.all([newsOf(customer), newsOf(customer)])).toEqual([['module 25'], ['module 25']]);
  await see(customer, 'module', 25);
  await complete(customer, A, B, C);
  expect(await newsOf(customer)).toEqual([]);

  const challenge = await addChallenge(admin);
  await admin.post(`customers/${customer.user.id}/enrolments`, { package: challenge.pack.label });
  expect([await newsOf(customer), await newsOf(admin)]).toEqual([[], []]);
});

test('a module is news from its day or its first lesson on, until she has seen or begun it', async () => {
  const { admin, customer, addCustomer, logIn, setTime, A, B, C, D, E } = await withCourse();
  const other = await addCustomer('andere');
  for (const each of [customer, other]) await newsOf(each);
  await admin.patch('modules/2', { release: { afterDays: 2 } });
  for (const each of [customer, other]) {
    await complete(each, A, B, C);
    await see(each, 'module', 2, 3);
    expect(await newsOf(each)).toEqual([]);
  }

  setTime('2027-03-10T23:00:00Z');
  expect(await newsOf(customer)).toEqual(['module 2']);
  await see(customer, 'module', 2);
  await see(customer, 'module', 2);
  expect([await newsOf(await logIn('kundin')), await newsOf(other)]).toEqual([[], ['module 2']]);
  await other.put(`videos/${D.id}/position`, { seconds: 5 });
  expect(await newsOf(other)).toEqual([]);

  await complete(customer, D, E);
  await addVideo(admin, 3, 'F');
  expect([await newsOf(customer), await newsOf(other)]).toEqual([['module 3'], []]);
  await admin.post(`customers/${customer.user.id}/pause`, {});
  expect(await newsOf(customer)).toEqual([]);
  await admin.delete(`customers/${customer.user.id}/pause`);
  expect(await newsOf(customer)).toEqual(['module 3']);
});

test('a recording is news once she can play it, unless its call is long past', async () => {
  const { admin, customer, prepareVideos } = await withCourse();
  await newsOf(customer);
  const hidden = await addRecording(admin, 'Mut.mp4', undefined, { hidden: true, date: '2027-03-04' });
  const others = await addRecording(admin, 'Andere.mp4', undefined, { audience: { ...NOBODY, packages: [3] } });
  await addRecording(admin, '2026-11-05 Archiv.mp4');
  await prepareVideos();
  await see(customer, 'recording', hidden.id, others.id);
  expect(await newsOf(customer)).toEqual([]);

  await admin.patch(`recordings/${hidden.id}`, { hidden: false, title: 'Über Mut' });
  expect((await customer.get('home')).news).toEqual([{ kind: 'recording', id: hidden.id, text: 'Über Mut' }]);
  await admin.patch(`recordings/${others.id}`, { audience: null });
  await see(customer, 'recording', hidden.id);
  expect(await newsOf(customer)).toEqual([`recording ${others.id}`]);
  await customer.put(`recordings/${others.id}/position`, { seconds: 1 });
  expect(await newsOf(customer)).toEqual([]);
});

test('each reply from support is news to her alone, also without access', async () => {
  const { admin, customer, addCustomer } = await withCourse();
  const other = await addCustomer('andere');
  await ask(customer);
  await admin.post(`customers/${customer.user.id}/pause`, {});
  await admin.post('requests/1/replies', { text: 'So\ngeht es.' });
  expect((await customer.get('home')).news).toEqual([{ kind: 'reply', id: 1, text: 'So geht es.' }]);
  await see(other, 'reply', 1);
  expect([await newsOf(customer), await newsOf(other)]).toEqual([['reply 1'], []]);

  await see(customer, 'reply', 1, 2);
  await admin.post('requests/1/replies', { text: 'Noch etwas.' });
  expect(await newsOf(customer)).toEqual(['reply 2']);
  const download: any = await (await customer.raw('GET', 'user/data/json')).json();
  expect(download.knownNews).toEqual([{ kind: 'reply', subject: 'Frage' }]);
});

test('her week has her own calls up to this weekday of the next, cancelled ones too', async () => {
  const { admin, addCustomer, setTime } = await startAcademy();
  await addCourse(admin);
  const customer = await addCustomer();
  const event = { time: '23:30', minutes: 60, link: '', audience: { ...NOBODY, programmes: [1] } };
  await admin.post('call-series', { ...event, title: 'Noch', date: '2027-03-16' });
  await admin.post('call-series', { ...event, title: 'Später', date: '2027-03-17', time: '00:00' });
  await admin.post('call-series', {
    ...event,
    title: 'Fremd',
    date: '2027-03-12',
    audience: { ...NOBODY, packages: [3] },
  });
  await admin.post('group-calls/2027-03-08/cancel');
  const week = async () => (await customer.get('home')).weekOfCalls?.map(({ series, state }) => series?.title ?? state);
  expect(await week()).toEqual(['cancelled', 'Noch']);
  setTime('2027-03-11T21:00:00Z');
  expect(await week()).toEqual(['Noch', 'Später', 'regular']);
  await admin.post(`customers/${customer.user.id}/pause`, {});
  expect(await week()).toBeUndefined();
});
