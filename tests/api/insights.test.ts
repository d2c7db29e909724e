import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/server/platform/clock';
import { startAcademy } from '../support/academy';
import { refusal } from '../support/client';
import { clip } from '../support/clips';
import { addUploadedVideo, addVideo, complete } from '../support/course';
import { addTextExercise, shareAnswer } from '../support/threads';

const ALL = 'insights/default/all/all';

/** A programme of 60 days. Module 1 has A and B. Module 2 has C, opens on her day 7, and is not in the small package. */
async function withProgramme() {
  const academy = await startAcademy();
  const { admin } = academy;
  const { id } = await admin.post('programmes', { name: 'Atem' });
  const small = await admin.post('paks', { programme: id, name: 'Klein', days: 60 });
  const large = await admin.post('paks', { programme: id, name: 'Gross', days: 60 });
  const first = await admin.post('modules', { name: 'Eins', packages: [small.id, large.id] });
  const second = await admin.post('modules', { name: 'Zwei', packages: [large.id] });
  const [A, B, C] = [
    await addVideo(admin, first.id, 'A'),
    await addVideo(admin, first.id, 'B'),
    await addVideo(admin, second.id, 'C'),
  ];
  await admin.put(`programmes/${id}/release`, { everyDays: 7 });
  const join = async (name: string, pack = large) => {
    const customer = await academy.addCustomer(name, { package: pack.label });
    return { ...customer, id: customer.user.id };
  };
  const read = (group: number | string = 'all', period = 'all') => admin.get(`insights/${id}/${group}/${period}`);
  return { ...academy, programme: id, small, A, B, C, join, read };
}

test('a new academy has nobody and one choice of each kind, and unknown choices give the default', async () => {
  const { admin } = await startAcademy();
  const insights = await admin.get('insights/77/x/24');
  expect(insights).toMatchObject({
    choices: { programmes: [{ id: 1 }], groups: [], periods: ['all'] },
    members: 0,
    modules: [],
    videoIds: [],
  });
  expect(insights.chosen).toEqual({ programme: 1, period: 'all' });
  expect(insights).not.toHaveProperty('onward');
});

test('follows seven customers through a programme and beyond', async () => {
  const { admin, programme, small, A, B, C, join, read, pass, logIn } = await withProgramme();
  const [quick, slow, stuck, absent] = [
    await join('quick'),
    await join('slow'),
    await join('stuck'),
    await join('away'),
  ];
  const [lesser, paused, waiting] = [await join('lesser', small), await join('paused'), await join('waiting')];
  const group = await admin.post('groups', { programme, name: 'März' });
  await admin.post(`groups/${group.id}/members`, { customers: [quick.id, stuck.id] });
  const later = await admin.post('groups', { programme, name: 'Winter', startsOn: '2028-01-10' });
  await admin.post(`groups/${later.id}/members`, { customers: [waiting.id] });
  await admin.post(`customers/${paused.id}/pause`);
  for (const customer of [quick, slow, lesser]) await complete(customer, A, B);
  await complete(stuck, A);
  const stuckLessons = async () => (await read()).stuck.lessons.map(({ name, people }) => [name, people]);
  const shares = ({ modules }) => modules.map(({ done, base, stopped }) => [done, base, stopped]);

  // Day 20: no module is four weeks old. C has been open for only 13 days, so two can be stuck, and both are.
  pass(20 * DAY);
  await complete(await logIn('quick'), C);
  let insights = await read();
  expect(insights).toMatchObject({
    members: 7,
    leftOut: { notStarted: [waiting.id], paused: [paused.id], unpaid: [] },
    activity: { active: [quick.id], away: [slow.id, stuck.id, absent.id, lesser.id] },
    finishing: { finished: [], unfinished: [], early: [quick.id, lesser.id] },
    modules: [],
    stuck: { base: 2 },
  });
  expect(await stuckLessons()).toEqual([
    ['A', [absent.id]],
    ['B', [stuck.id]],
  ]);

  // Day 35: both modules count. Module 1 is done by three of five, and module 2 by one of the four who have it.
  pass(15 * DAY);
  expect(shares(await read())).toEqual([
    [3, 5, [stuck.id, absent.id]],
    [1, 4, [slow.id]],
  ]);
  expect(shares(await read(group.id))).toEqual([
    [1, 2, [stuck.id]],
    [1, 2, []],
  ]);

  // The figures follow a completion and its undoing at once.
  const back = await logIn('stuck');
  await complete(back, B);
  expect(await stuckLessons()).toEqual([
    ['A', [absent.id]],
    ['C', [slow.id]],
  ]);
  await back.delete(`videos/${B.id}/completion`);
  expect(await stuckLessons()).toContainEqual(['B', [stuck.id]]);

  // Day 70: the terms ended on day 60. One buys the first programme, and counts from day 120 on.
  pass(35 * DAY);
  await admin.post(`customers/${quick.id}/enrolments`, { package: 'WildHeart Basic' });
  expect(await read()).toMatchObject({
    activity: { active: [], away: [] },
    finishing: { finished: [quick.id, lesser.id], unfinished: [slow.id, stuck.id, absent.id], early: [] },
    onward: { wentOn: [], didNot: [], early: [quick.id] },
    stuck: { base: 0 },
  });

  // Day 160: a purchase comes too late, and the last three months hold nobody.
  pass(90 * DAY);
  await admin.post(`customers/${slow.id}/enrolments`, { package: 'WildHeart Basic' });
  insights = await read('all', '12');
  expect([insights.choices.periods, insights.chosen.period]).toEqual([['3', 'all'], 'all']);
  expect(insights.onward).toMatchObject({
    wentOn: [quick.id],
    didNot: [slow.id, stuck.id, absent.id, lesser.id],
    programmes: [{ id: 1, people: [quick.id] }],
  });
  expect(await read('all', '3')).toMatchObject({ finishing: { finished: [], unfinished: [] }, modules: [] });

  await admin.delete(`user/${quick.id}`);
  expect(await read()).toMatchObject({ members: 6, finishing: { finished: [lesser.id] } });
});

test('times the answers in support and on shared answers, and nothing private', async () => {
  const { admin, addCustomer, pass } = await startAcademy();
  const { questionIds } = await addTextExercise(admin, ['Eins?', 'Zwei?', 'Drei?', 'Vier?']);
  const [anna, berta] = [await addCustomer('anna'), await addCustomer('berta')];
  async function ask(customer, theme: string) {
    await customer.post('user/support', { firstname: 'A', lastname: 'B', theme, message: 'Wie?' });
    return (await admin.get('requests')).pending.find((each) => each.theme === theme).id;
  }
  const times = async () => (await admin.get(ALL)).answerTimes;

  const [request, byPhone] = [await ask(anna, 'Ton'), await ask(anna, 'Telefon')];
  const [thread, read] = [await shareAnswer(anna, questionIds[0]), await shareAnswer(anna, questionIds[1])];
  await anna.put(`questions/${questionIds[2]}/answer`, { value: 'Nur für mich' });
  await ask(berta, 'Liegt');
  await shareAnswer(berta, questionIds[3]);
  pass(HOUR);
  await admin.post(`requests/${request}/replies`, { text: 'So.' }); // 1 hour
  await admin.post(`requests/${byPhone}/close`);
  await admin.post(`threads/${read}/settle`, {});
  pass(HOUR);
  await admin.post(`threads/${thread}/messages`, { text: 'Schön.' }); // 2 hours
  await admin.post(`threads/${thread}/messages`, { text: 'Und noch etwas.' }); // Nobody waited for this one.
  pass(10 * HOUR);
  await anna.post(`user/threads/${thread}/messages`, { text: 'Und dann?' });
  await anna.post(`user/requests/${request}/messages`, { text: 'Geht nicht.' });
  pass(3 * HOUR);
  await admin.post(`threads/${thread}/messages`, { text: 'Dann so.' }); // 3 hours
  pass(34 * HOUR);

  // Answered after 1, 2 and 3 hours. Open for 37, and twice for 49. The middle lies between 3 and 37.
  expect(await times()).toEqual({
    base: 6,
    medianMinutes: 20 * 60,
    isAtLeast: true,
    late: 2,
    open: 3,
    closedSilently: 2,
    answered: [anna.user.id],
    keptWaiting: [berta.user.id],
    waiting: [anna.user.id, berta.user.id],
  });

  // What she takes back leaves no trace: Berta's open wait, and Anna's two answered ones.
  await berta.put(`questions/${questionIds[3]}/answer`, { shared: false });
  await anna.put(`questions/${questionIds[0]}/answer`, { shared: false });
  expect(await times()).toMatchObject({ base: 3, late: 1, open: 2 });
});

test('a viewing curve is a sum of first viewings of the present file', async () => {
  const { admin, addCustomer, pass, db } = await startAcademy();
  const video = await addUploadedVideo(admin, 1, 'Grenzen', clip('mp4', 5));
  const linked = await addVideo(admin, 1, 'Verlinkt');
  const path = `videos/${video.id}/viewing-curve`;
  const watch = (viewer, seconds: number) => viewer.put(`videos/${video.id}/position`, { seconds });
  const viewers = [];
  for (let index = 0; index < 13; index += 1) viewers.push(await addCustomer(`kundin${index}`));
  const [repeating, promoted, late, ...counted] = viewers;

  // Of the ten who count, three stop at 2.1 of 5 seconds, in the ninth section. One of them completes it anyway.
  for (const [index, viewer] of counted.entries())
    for (const seconds of index < 3 ? [1, 2.1] : [1, 2.1, 5]) await watch(viewer, seconds);
  for (const viewer of [counted[0], counted[9], repeating]) await complete(viewer, video);
  for (const viewer of [admin, promoted]) await watch(viewer, 1);
  await db.updateTable('users').set({ type: 'administrator' }).where('id', '=', promoted.user.id).execute();
  pass(2 * MINUTE);
  await watch(repeating, 1);
  expect(await admin.get(path)).toMatchObject({ viewers: 0 });
  pass(3 * DAY);
  await watch(late, 1);

  const curve = {
    id: video.id,
    name: 'Grenzen',
    moduleNumber: 1,
    seconds: expect.closeTo(5, 0),
    viewers: 10,
    reached: [...Array(9).fill(10), ...Array(11).fill(7)],
  };
  expect(await admin.get(path)).toEqual(curve);
  expect(await admin.get('programmes/1/viewing-curves')).toEqual([curve]);
  expect((await admin.get(ALL)).videoIds).toEqual([video.id]);
  expect(await admin.send('GET', `videos/${linked.id}/viewing-curve`)).toEqual(refusal(404, 'not-found'));

  await admin.delete(`videos/${video.id}`);
  for (const { id } of await admin.get('bin')) await admin.post(`bin/${id}/restore`);
  expect(await admin.get(path)).toEqual(curve);

  await admin.delete(`user/${counted[5].user.id}`);
  expect(await admin.get(path)).toEqual({ ...curve, viewers: 9, reached: undefined });

  await admin.patch(`videos/${video.id}`, { upload: await admin.upload(clip('mp4', 3)) });
  expect(await admin.get(path)).toMatchObject({ viewers: 0, seconds: expect.closeTo(3, 0) });
  pass(MINUTE);
  await watch(counted[1], 2);
  pass(3 * DAY);
  expect(await admin.get(path)).toMatchObject({ viewers: 1 });
});
