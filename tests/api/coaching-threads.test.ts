import { expect, test } from 'vitest';
import { threadMailLane } from '../../src/server/areas/coaching/threads/mails';
import { DAY, HOUR, MINUTE } from '../../src/server/platform/clock';
import { runDueJobs } from '../../src/server/platform/jobs/worker';
import { BASE_URL, startMailingAcademy } from '../support/academy';
import { objection, refusal } from '../support/client';
import { linkIn } from '../support/smtp';
import { dumpDatabase } from '../support/tables';
import { addTextExercise, shareAnswer } from '../support/threads';

const ANSWER = 'Am Freitag, als ich schon erschöpft war.';
const REPLY = 'Du hast die Müdigkeit bemerkt.';
const MESSAGE = 'Dass ich Schlaf brauche.';
const CONFIDENTIAL = /erschöpft|Müdigkeit|Schlaf|Frage \d|drei Grenzen/;
const NOT_FOUND = refusal(404, 'not-found');

async function withSharedAnswer(questions = 1) {
  const academy = await startMailingAcademy();
  const { admin } = academy;
  await admin.patch('settings', { coachName: 'Maria' });
  const texts = Array.from({ length: questions }, (_, index) => `Frage ${index + 1}`);
  const { id: lessonId, questionIds } = await addTextExercise(admin, texts);
  const customer = await academy.addCustomer();
  const id = await shareAnswer(customer, questionIds[0], ANSWER);
  return {
    ...academy,
    customer,
    lessonId,
    questionIds,
    id,
    save: (input) => customer.put(`questions/${questionIds[0]}/answer`, input),
    reply: (text = REPLY, threadId = id) => admin.post(`threads/${threadId}/messages`, { text }),
    write: (text = MESSAGE) => customer.post(`user/threads/${id}/messages`, { text }),
    waiting: async () => (await admin.get('threads')).waiting.map(({ state }) => state),
    needs: async () => (await admin.get('admin/today')).needs.filter(({ kind }) => kind === 'thread'),
    async mailsAfter(milliseconds: number) {
      academy.pass(milliseconds);
      return academy.deliver();
    },
  };
}

test('a shared answer reaches the coach, and they talk about it by turns, with mails that quote nothing', async () => {
  const { admin, customer, id, db, reply, write, waiting, needs, mailsAfter } = await withSharedAnswer();
  const row = { id, from: { firstname: 'Anna' }, title: 'Frage 1', excerpt: ANSWER, state: 'shared' };
  expect(await admin.get('threads')).toMatchObject({ waiting: [row], total: 1, settled: [] });
  expect(await admin.get(`customers/${customer.user.id}/threads`)).toMatchObject({ threads: [row] });
  expect(await admin.get('admin/status')).toMatchObject({ waitingThreads: 1, openRequests: 0 });
  expect(await needs()).toMatchObject([{ threadId: id, reason: expect.stringMatching(/^Hat eine Antwort geteilt/) }]);
  const mails = await mailsAfter(10 * MINUTE);
  expect(mails).toMatchObject([{ to: ['coach@example.org'], subject: 'Anna Beispiel hat etwas mit dir geteilt' }]);

  expect(await reply()).toMatchObject({ waiting: false, mail: { queued: 1 } });
  mails.push(...(await mailsAfter(0)));
  expect(mails[1]).toMatchObject({ to: ['kundin@example.org'], subject: 'Maria hat dir geantwortet' });
  expect(linkIn(mails[1])).toBe(`${BASE_URL}/dashboard?gespraech=${id}`);
  expect([await waiting(), await needs()]).toEqual([[], []]);
  expect((await customer.get('home')).replies).toEqual([{ threadId: id, title: 'Frage 1', excerpt: REPLY }]);

  const { messages, subject } = await customer.get(`user/threads/${id}`);
  expect(subject.answer.value).toBe(ANSWER);
  await customer.put(`user/threads/${id}/read`, { upTo: messages[0].id });
  expect((await customer.get('home')).replies).toBeUndefined();

  await write();
  expect((await admin.get('threads')).waiting).toMatchObject([{ state: 'message', excerpt: MESSAGE }]);
  expect((await admin.get(`threads/${id}`)).messages).toMatchObject([
    { fromCoach: true, text: REPLY },
    { fromCoach: false, text: MESSAGE },
  ]);
  mails.push(...(await mailsAfter(10 * MINUTE)));
  expect(mails.map(({ to }) => to[0])).toEqual(['coach@example.org', 'kundin@example.org', 'coach@example.org']);

  const tables = await dumpDatabase(db);
  expect(JSON.stringify([mails, tables.mails, tables.jobs])).not.toMatch(CONFIDENTIAL);
  const entries = tables.audit_entries.filter(({ action }) => action.includes('Gespräch'));
  expect(entries).toMatchObject([{ action: 'Im Gespräch geantwortet', user_id: customer.user.id }]);
  expect(JSON.stringify(entries)).not.toMatch(CONFIDENTIAL);
});

test('ten shares make one mail and one row on the dashboard, and ten replies one mail', async () => {
  const { admin, customer, questionIds, id, reply, needs, mailsAfter } = await withSharedAnswer(11);
  const ids = [id];
  const mails = [];
  for (const questionId of questionIds.slice(1, 10)) {
    mails.push(...(await mailsAfter(4 * MINUTE)));
    ids.push(await shareAnswer(customer, questionId));
  }
  expect([...mails, ...(await mailsAfter(HOUR))]).toHaveLength(1);
  expect(await needs()).toMatchObject([
    { threadId: id, reason: 'Hat 10\u00a0Antworten geteilt, wartet seit einer Stunde' },
  ]);

  for (const [index, each] of ids.entries()) expect((await reply(REPLY, each)).nextId).toBe(ids[index + 1]);
  expect(await mailsAfter(0)).toHaveLength(1);
  expect((await customer.get('home')).replies).toHaveLength(10);
  expect((await admin.get('threads')).settled).toHaveLength(10);

  await shareAnswer(customer, questionIds[10]);
  expect(await mailsAfter(DAY)).toMatchObject([{ to: ['coach@example.org'] }]);
  await reply('Noch ein Gedanke');
  expect(await mailsAfter(0)).toMatchObject([{ to: ['kundin@example.org'] }]);
});

test('taking a share back hides answer and thread from every call of the coach, while she keeps both', async () => {
  const { admin, customer, id, save, reply, write, waiting, needs, mailsAfter } = await withSharedAnswer();
  await reply();
  await write();
  await mailsAfter(0);
  const replyId = (await admin.get(`threads/${id}`)).messages[0].id;
  const download = async (client, path) => JSON.parse(await (await client.raw('GET', path)).text()).conversations;
  const forCoach = `customers/${customer.user.id}/data/json`;
  expect(await download(admin, forCoach)).toMatchObject([{ messages: [{ text: REPLY }, { text: MESSAGE }] }]);

  await save({ shared: false });
  expect(await admin.get('threads')).toEqual({ waiting: [], total: 0, settled: [] });
  expect(await admin.get(`customers/${customer.user.id}/threads`)).toEqual({ threads: [], curves: [] });
  expect([(await admin.get('admin/status')).waitingThreads, await needs()]).toEqual([0, []]);
  expect([await download(admin, forCoach), await mailsAfter(HOUR)]).toEqual([[], []]);
  expect(await admin.send('GET', `threads/${id}`)).toEqual(NOT_FOUND);
  expect(await admin.send('DELETE', `thread-messages/${replyId}`)).toEqual(NOT_FOUND);
  for (const action of ['messages', 'settle', 'reopen'])
    expect(await admin.send('POST', `threads/${id}/${action}`, { text: 'Zu spät' })).toEqual(NOT_FOUND);

  expect(await customer.get('user/threads')).toMatchObject([{ closed: 'private', messages: [{}, {}] }]);
  expect(await download(customer, 'user/data/json')).toMatchObject([{ subject: 'Frage 1', messages: [{}, {}] }]);
  expect(await customer.send('POST', `user/threads/${id}/messages`, { text: 'Hallo' })).toEqual(
    refusal(409, 'thread-closed'),
  );

  await save({ shared: true });
  expect(await waiting()).toEqual(['message']);
  expect((await admin.get(`threads/${id}`)).messages).toHaveLength(2);
});

test('a mail that has waited is dropped once it is no longer true', async () => {
  const { customer, id, save, reply, pass, db, services, deliver } = await withSharedAnswer();
  await reply();
  await customer.put(`user/threads/${id}/read`, { upTo: 1000 });
  expect(await deliver()).toEqual([]);

  // Having "read" ahead, she is still told of the next reply.
  await reply('Und noch etwas');
  expect(await deliver()).toHaveLength(1);

  await customer.post(`user/threads/${id}/messages`, { text: MESSAGE });
  pass(10 * MINUTE);
  await runDueJobs(services, threadMailLane(services), new AbortController().signal);
  expect(await db.selectFrom('mails').select('to_coach').where('status', '=', 'queued').execute()).toHaveLength(1);
  await save({ shared: false });
  expect(await deliver()).toEqual([]);
});

test('nobody else reads, writes in or deletes from her thread, and each side deletes only its own words', async () => {
  const { admin, customer, addCustomer, id, reply, write } = await withSharedAnswer();
  await reply();
  const hers = await write();
  const [coachs] = (await admin.get(`threads/${id}`)).messages;
  for (const other of [await addCustomer('andere'), admin]) {
    expect([await other.get('user/threads'), (await other.get('home')).replies]).toEqual([[], undefined]);
    expect(await other.send('GET', `user/threads/${id}`)).toEqual(NOT_FOUND);
    expect(await other.send('POST', `user/threads/${id}/messages`, { text: 'Hallo' })).toEqual(NOT_FOUND);
    expect(await other.send('PUT', `user/threads/${id}/read`, { upTo: coachs.id })).toEqual(NOT_FOUND);
    expect(await other.send('DELETE', `user/thread-messages/${hers.id}`)).toEqual(NOT_FOUND);
  }
  expect(await customer.send('DELETE', `user/thread-messages/${coachs.id}`)).toEqual(NOT_FOUND);
  expect(await admin.send('DELETE', `thread-messages/${hers.id}`)).toEqual(NOT_FOUND);
  expect(await customer.get('user/threads')).toMatchObject([{ readUpTo: 0, messages: [coachs, hers] }]);
});

test('marking as read needs no reply, shows to her, sends no mail and can be undone', async () => {
  const { admin, customer, id, waiting, mailsAfter } = await withSharedAnswer();
  for (let time = 0; time < 2; time++) expect(await admin.post(`threads/${id}/settle`, {})).toEqual({ waiting: false });
  expect((await admin.get('threads')).settled).toMatchObject([{ state: 'read' }]);
  expect(await customer.get('user/threads')).toMatchObject([{ settled: true, messages: [] }]);
  expect(await mailsAfter(HOUR)).toEqual([]);
  await admin.post(`threads/${id}/reopen`);
  expect([await waiting(), await mailsAfter(HOUR)]).toEqual([['shared'], []]);
});

test('an edit after the reply brings the answer back without a mail, and both see that it came later', async () => {
  const { admin, customer, id, save, reply, waiting, needs, mailsAfter } = await withSharedAnswer();
  await save({ value: 'Noch vor der Antwort' });
  expect(await waiting()).toEqual(['shared']);
  await reply();
  await mailsAfter(HOUR);
  expect((await admin.get(`threads/${id}`)).changedAt).toBeUndefined();

  const { updatedAt } = await save({ value: 'Eigentlich war es der Samstag.' });
  expect([await waiting(), await mailsAfter(HOUR)]).toEqual([['changed'], []]);
  expect((await needs())[0].reason).toMatch(/^Hat eine Antwort geändert/);
  expect(await admin.get(`threads/${id}`)).toMatchObject({
    changedAt: updatedAt,
    subject: { answer: { value: 'Eigentlich war es der Samstag.' } },
  });
  expect(await customer.get('user/threads')).toMatchObject([{ changedAt: updatedAt, settled: false }]);
});

test('what she adds while the coach is reading goes on waiting', async () => {
  const { admin, id, save, write, waiting } = await withSharedAnswer();
  const revision = async () => (await admin.get(`threads/${id}`)).revision;
  let seen = await revision();
  await save({ value: 'Und noch etwas Wichtiges' });
  expect(await admin.post(`threads/${id}/settle`, { seen })).toEqual({ waiting: true });

  seen = await revision();
  await write();
  expect(await admin.post(`threads/${id}/messages`, { text: REPLY, seen })).toMatchObject({ waiting: true });
  expect(await waiting()).toEqual(['message']);
  expect(await admin.post(`threads/${id}/settle`, { seen: await revision() })).toEqual({ waiting: false });
});

test('each side deletes its own message, and the thread waits or rests accordingly', async () => {
  const { admin, customer, id, reply, write, waiting, mailsAfter } = await withSharedAnswer();
  await reply();
  await customer.delete(`user/thread-messages/${(await write()).id}`);
  expect(await waiting()).toEqual([]);

  await admin.delete(`thread-messages/${(await admin.get(`threads/${id}`)).messages[0].id}`);
  expect(await waiting()).toEqual(['shared']);
  expect([(await customer.get('home')).replies, await mailsAfter(0)]).toEqual([undefined, []]);
  await customer.delete(`user/thread-messages/${(await write()).id}`);
  expect(await waiting()).toEqual(['shared']);
});

test('without access, or with sharing switched off, she reads on but does not write', async () => {
  const { admin, customer, id, reply } = await withSharedAnswer();
  const writing = () => customer.send('POST', `user/threads/${id}/messages`, { text: MESSAGE });
  await admin.post(`customers/${customer.user.id}/pause`, {});
  await reply();
  expect((await admin.get(`threads/${id}`)).closed).toBe('no-access');
  expect((await customer.get('home')).replies).toHaveLength(1);
  expect(await customer.get(`user/threads/${id}`)).toMatchObject({ closed: 'no-access', messages: [{ text: REPLY }] });
  expect(await writing()).toEqual(refusal(409, 'thread-closed'));

  await admin.delete(`customers/${customer.user.id}/pause`);
  expect((await writing()).status).toBe(200);
  await admin.patch('programmes/1', { sharing: false });
  expect(await writing()).toEqual(refusal(409, 'thread-closed'));
  expect(await customer.get('user/threads')).toMatchObject([{ closed: 'switched-off', messages: [{}, {}] }]);
});

test('a thread outlives its lesson, and goes with its answer', async () => {
  const { admin, customer, lessonId, id, db, reply, write } = await withSharedAnswer();
  await admin.delete(`videos/${lessonId}`);
  await reply();
  await write();
  const { subject } = await admin.get(`threads/${id}`);
  expect(subject).toMatchObject({ title: 'Frage 1', place: expect.stringContaining('Deine drei Grenzen') });

  await customer.delete(`answers/${subject.answer.id}`);
  expect(await dumpDatabase(db)).toMatchObject({ threads: [], thread_messages: [] });
});

test("the curve on the customer's page holds only the values that she shares", async () => {
  const { admin, customer, pass } = await withSharedAnswer();
  await admin.patch('programmes/1', { order: 'free' });
  const scale = { kind: 'scale', text: 'Wie leicht?', scale: { steps: 5, low: '', high: '' } };
  let repeats: number;
  for (const [value, shared] of [
    [1, true],
    [5, false],
    [3, true],
  ]) {
    const lesson = await admin.post('modules/1/videos', { name: 'Skala', questions: [{ ...scale, repeats }] });
    const [{ id }] = (await admin.get(`videos/${lesson.id}`)).questions;
    repeats ??= id;
    pass(DAY);
    await customer.put(`questions/${id}/answer`, { value, shared });
  }
  const { curves } = await admin.get(`customers/${customer.user.id}/threads`);
  expect(curves).toMatchObject([{ points: [{ value: 1 }, { value: 3 }] }]);
});

test('a row that was put off comes back when she shares more', async () => {
  const { admin, customer, questionIds, needs, pass } = await withSharedAnswer(2);
  await admin.post(`customers/${customer.user.id}/put-off`, { key: (await needs())[0].key, days: 7 });
  expect(await needs()).toEqual([]);
  pass(MINUTE);
  await shareAnswer(customer, questionIds[1]);
  expect(await needs()).toHaveLength(1);
});

test('blank, overlong and too many messages are refused, and an excerpt breaks no emoji', async () => {
  const { admin, customer, id, write, pass } = await withSharedAnswer();
  const send = (text: string) => customer.send('POST', `user/threads/${id}/messages`, { text });
  expect(await send('  ')).toEqual(objection({ text: 'required' }));
  expect(await send('x'.repeat(10_001))).toEqual(objection({ text: 'too-long' }));
  for (let count = 0; count < 60; count++) await write();
  expect(await send('Noch eine')).toEqual(refusal(429, 'too-many-attempts'));
  pass(HOUR);
  await write(`a${'🌱'.repeat(500)}`);
  expect((await admin.get('threads')).waiting[0].excerpt).toBe(`a${'🌱'.repeat(159)} …`);
});
