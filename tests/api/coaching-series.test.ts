import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { startAcademy, startMailingAcademy } from '../support/academy';
import { objection, refusal } from '../support/client';
import { clip } from '../support/clips';
import { addCaptions, addRecording } from '../support/course';

const among = (some) => ({ programmes: [], packages: [], groups: [], ...some });
const THURSDAY_LINK = 'https://meet.example.org/donnerstag';
const round = { title: 'Runde', link: 'meet.example.org/runde', date: '2027-03-16', time: '19:00', minutes: 60 };
const fortnightly = { ...round, everyWeeks: 2, lastDay: '2027-04-13' };
const letter = { subject: 'Neuigkeit', message: 'Text' };
const recipients = (mails) => mails.map(({ to }) => to[0].split('@')[0]).sort();
const starts = (calls) => calls.map(({ startsAt }) => startsAt.slice(5, 16));

/**
 * Anna has Basic, Frei a new package in a second programme, and Jana that one in a group. Beide has Basic, which is
 * paused, and the group.
 */
async function withTwoProgrammes<Academy extends Awaited<ReturnType<typeof startAcademy>>>(academy: Academy) {
  const { admin, addCustomer, guest } = academy;
  await admin.patch('settings', { meetingUrl: THURSDAY_LINK, groupCallText: 'Kenncode 4711', remindOfCall: true });
  const programme = await admin.post('programmes', { name: 'Challenge' });
  const free = await admin.post('paks', { programme: programme.id, name: 'Gratis', months: 6 });
  const group = await admin.post('groups', { programme: programme.id, name: 'Januar' });
  const anna = await addCustomer('anna');
  const frei = await addCustomer('frei', { package: free.label });
  const jana = await addCustomer('jana', { package: free.label });
  const beide = await addCustomer('beide');
  await admin.post(`customers/${beide.user.id}/pause`);
  await admin.post(`customers/${beide.user.id}/enrolments`, { package: free.label, group: group.id });
  await admin.post(`groups/${group.id}/members`, { customers: [jana.user.id] });

  async function feedOf(member) {
    const text = await (await guest.raw('GET', new URL((await member.get('calendar-link')).url).pathname)).text();
    const events = new ICAL.Component(ICAL.parse(text))
      .getAllSubcomponents('vevent')
      .map((each) => new ICAL.Event(each));
    return Object.fromEntries(events.map((each) => [each.uid.split('@')[0], each]));
  }
  const ofGroup = among({ groups: [group.id] });
  return { ...academy, anna, frei, jana, beide, programme, free, group, ofGroup, feedOf };
}

test('each customer has her own calls: on her pages, in her feed, for topics, and in her mails', async () => {
  const academy = await withTwoProgrammes(await startMailingAcademy());
  const { admin, anna, frei, jana, beide, ofGroup, feedOf, deliver, setTime, remind } = academy;
  const idsBefore = Object.keys(await feedOf(anna));
  const series = await admin.post('call-series', { ...fortnightly, audience: ofGroup });
  const evening = { ...round, title: 'Abend', link: '', date: '2027-03-18', time: '20:00' };
  const single = await admin.post('call-series', {
    ...evening,
    audience: among({ packages: [1], groups: ofGroup.groups }),
  });
  const first = `2027-03-15_${series.id}`;

  expect(await frei.get('home')).toMatchObject({ meetingUrl: '', groupCallText: '', hasRecordings: false });
  expect(await frei.get('home')).not.toHaveProperty('ownCalls');
  expect(await frei.get('group-calls')).toMatchObject({ upcoming: [], past: [], series: [] });
  expect([await feedOf(frei), await frei.get('reminders')]).toEqual([{}, []]);
  for (const member of [jana, beide]) {
    const [home, schedule] = [await member.get('home'), await member.get('group-calls')];
    expect(home.ownCalls.next).toMatchObject({ week: first, series: { link: 'https://meet.example.org/runde' } });
    // Summer time begins between the first two.
    expect(starts(schedule.series[0].upcoming)).toEqual(['03-16T18:00', '03-30T17:00', '04-13T17:00']);
    expect(JSON.stringify([home, schedule])).not.toMatch(/donnerstag|4711|audience/);
    expect(Object.keys(await feedOf(member))).toHaveLength(4);
  }
  expect((await feedOf(jana))[`group-call-${first}`]).toMatchObject({
    summary: 'Runde · WildHeart Academy',
    location: series.link,
  });
  expect(await anna.get('home')).toMatchObject({
    meetingUrl: THURSDAY_LINK,
    ownCalls: { next: { week: '2027-03-08' } },
  });
  expect(JSON.stringify(await anna.get('group-calls'))).not.toContain('runde');
  expect(Object.keys(await feedOf(anna))).toEqual([...idsBefore, `group-call-2027-03-15_${single.id}`]);

  const topic = (member, week: string) => member.send('POST', `group-calls/${week}/topics`, { text: 'Mut' });
  for (const [member, week] of [
    [jana, '2027-03-15'],
    [beide, '2027-03-15'],
    [anna, first],
    [frei, first],
    [jana, `2027-03-22_${series.id}`],
  ])
    expect(await topic(member, week)).toEqual(refusal(404, 'not-found'));
  await deliver();
  await topic(beide, first);
  expect(await deliver()).toMatchObject([{ subject: 'Themenwunsch für Dienstag, 16. März („Runde“)' }]);
  const download: any = await (await beide.raw('GET', 'user/data/json')).json();
  expect(download.topics).toMatchObject([{ text: 'Mut' }]);

  async function announce(announces: string, meanwhile?) {
    await admin.post('mailings', { ...letter, to: 'active', announces });
    await meanwhile?.();
    return recipients(await deliver());
  }
  expect(await announce('rule')).toEqual(['anna']);
  expect(await announce(first)).toEqual(['beide', 'jana']);
  expect(await announce(`rule_${series.id}`, () => admin.patch(`call-series/${series.id}`, { time: '18:00' }))).toEqual(
    [],
  );

  async function remindAt(time: string) {
    setTime(time);
    await remind();
    return (await deliver())
      .map((mail) => `${recipients([mail])}: ${mail.subject} ${/meet\S+\/(\w+)/.exec(mail.text)?.[1]}`)
      .sort();
  }
  expect(await remindAt('2027-03-16T14:30Z')).toEqual([
    'beide: „Runde“ beginnt um 18:00 Uhr runde',
    'jana: „Runde“ beginnt um 18:00 Uhr runde',
  ]);
  expect((await admin.get('admin/today')).soonerCall).toMatchObject({
    week: first,
    topics: 1,
    meetingUrl: series.link,
  });
  expect(await remindAt('2027-03-16T14:35Z')).toEqual([]);
  expect(await remindAt('2027-03-18T16:30Z')).toEqual([
    'anna: Unser Gruppencall beginnt um 20:00 Uhr donnerstag',
    'anna: „Abend“ beginnt um 20:00 Uhr undefined',
    'beide: „Abend“ beginnt um 20:00 Uhr undefined',
    'jana: „Abend“ beginnt um 20:00 Uhr undefined',
  ]);
  setTime('2027-04-14T08:00Z');
  expect(await (await academy.logIn('jana')).get('home')).not.toHaveProperty('ownCalls');
  await admin.get(`user/delete/${beide.user.id}`);
  expect(await academy.db.selectFrom('group_call_topics').selectAll().execute()).toEqual([]);
});

test('a series is moved, cancelled, given other times and deleted, and no topic or past call gets lost on the way', async () => {
  const { admin, anna, jana, ofGroup, feedOf, setTime, db } = await withTwoProgrammes(await startAcademy());
  const create = (changes) => admin.send('POST', 'call-series', { ...fortnightly, audience: ofGroup, ...changes });
  for (const [changes, fault] of [
    [{ audience: among({ groups: [99] }) }, { audience: 'no-audience' }],
    [{ link: 'javascript:alert(1)' }, { link: 'invalid-link' }],
    [{ lastDay: '2027-03-15' }, { lastDay: 'before-start' }],
    [{ date: '2027-03-02', lastDay: '2027-03-15' }, { lastDay: 'in-the-past' }],
    [{ date: '2027-03-09', time: '18:00', everyWeeks: 0 }, { date: 'in-the-past' }],
  ])
    expect(await create(changes)).toEqual(objection(fault));

  const { id } = await admin.post('call-series', { ...fortnightly, audience: ofGroup });
  const call = (monday: string) => `group-calls/2027-${monday}_${id}`;
  const change = (changes) => admin.patch(`call-series/${id}`, changes);
  async function listed() {
    const [{ past, upcoming }] = (await jana.get('group-calls')).series;
    return [...past, ...upcoming].map(
      (each) => `${starts([each])} ${each.state}${each.topics.map(({ text }) => ` ${text}`).join('')}`,
    );
  }
  const sequence = async () => (await feedOf(jana))[`group-call-2027-03-29_${id}`].sequence;
  await anna.post('group-calls/2027-03-15/topics', { text: 'Donnerstag' });
  const weekly = await anna.get('group-calls');
  await jana.post(`${call('03-15')}/topics`, { text: 'A' });
  await jana.post(`${call('03-29')}/topics`, { text: 'B' });
  await admin.post(`${call('03-29')}/cancel`);
  await admin.post(`${call('03-15')}/move`, { date: '2027-03-17', time: '10:00' });
  expect(await listed()).toEqual(['03-17T09:00 moved A', '03-30T17:00 cancelled', '04-13T17:00 regular B']);
  await admin.post(`${call('04-12')}/cancel`);
  expect(await listed()).toEqual(['03-17T09:00 moved A', '03-30T17:00 cancelled B', '04-13T17:00 cancelled']);
  for (const monday of ['03-29', '04-12']) await admin.post(`${call(monday)}/restore`);
  expect(await anna.get('group-calls')).toEqual(weekly);

  const before = await sequence();
  await change({ link: 'https://meet.example.org/neu' });
  const raised = await sequence();
  await change({ link: 'https://meet.example.org/neu' });
  expect([raised > before, await sequence()]).toEqual([true, raised]);

  setTime('2027-03-24T12:00Z');
  await change({ everyWeeks: 1, lastDay: '2027-04-06' });
  expect(await listed()).toEqual(['03-17T09:00 moved A', '03-30T17:00 regular B', '04-06T17:00 regular']);
  expect(await feedOf(jana)).not.toHaveProperty([`group-call-2027-03-22_${id}`]);
  await change({ date: '2027-03-15', everyWeeks: 3 });
  expect(await listed()).toEqual(['03-17T09:00 moved A', '04-05T17:00 regular B']);
  await change({ lastDay: '2027-03-31' });
  expect(await listed()).toEqual(['03-17T09:00 moved A', '04-05T17:00 cancelled B']);
  expect(await admin.send('PATCH', `call-series/${id}`, { everyWeeks: 0 })).toEqual(
    objection({ everyWeeks: 'invalid' }),
  );

  await admin.delete(`call-series/${id}`);
  expect(await admin.send('POST', `${call('04-05')}/restore`)).toEqual(refusal(404, 'not-found'));
  expect(await db.selectFrom('group_call_topics').select('text').execute()).toEqual([{ text: 'Donnerstag' }]);
  const entries = await db
    .selectFrom('audit_entries')
    .selectAll()
    .where('subject', 'like', 'Runde%')
    .orderBy('id')
    .execute();
  expect([...new Set(entries.map(({ action }) => action))]).toEqual([
    'Termin angelegt',
    'Gruppencall abgesagt',
    'Gruppencall verschoben',
    'Gruppencall wieder angesetzt',
    'Termin geändert',
    'Termin gelöscht',
  ]);
  expect(entries[0].changes).toContain('Gruppe „Januar“');

  // A single event keeps its id and its topics, however far it goes.
  const single = await admin.post('call-series', { ...round, date: '2027-03-31', audience: ofGroup });
  const week = `2027-03-29_${single.id}`;
  await jana.post(`group-calls/${week}/topics`, { text: 'C' });
  await admin.post(`group-calls/${week}/move`, { date: '2027-05-12', time: '18:00' });
  expect(await admin.patch(`call-series/${single.id}`, { time: '17:00' })).toMatchObject({ date: '2027-05-12' });
  setTime('2027-04-20T12:00Z');
  expect(await listed()).toEqual(['05-12T15:00 moved C']);
  expect(Object.keys(await feedOf(jana))).toEqual([`group-call-${week}`]);
});

test('a recording and all that belongs to it reach only its audience, or else the packages with calls', async () => {
  const academy = await withTwoProgrammes(await startAcademy());
  const { admin, anna, frei, jana, beide, ofGroup, programme } = academy;
  mkdirSync(join(academy.dataDir, 'calls'), { recursive: true });
  copyFileSync(clip('mp4', 1), join(academy.dataDir, 'calls', 'Kopiert.mp4'));
  await addRecording(admin, 'Januar.mp4', clip(), { audience: ofGroup });
  await academy.encodeVideos();
  const all = await admin.get('recordings');
  for (const { id } of all) await addCaptions(admin, `recordings/${id}`);
  const [copied, january] = ['Kopiert', 'Januar'].map((title) => all.find((each) => each.title === title));

  async function reaches(member, { id, name, url, hls, sound, poster }) {
    const files = [url, hls, sound, poster, `recordings/${id}/captions`].map((path) => member.raw('GET', path));
    const calls = [
      member.send('GET', `recordings/${id}`),
      member.send('GET', `recordings/${id}/transcript`),
      member.send('PUT', `recordings/${id}/position`, { seconds: 1 }),
      member.send('POST', `recordings/${id}/notes`, { seconds: 1, text: 'Notiz' }),
    ];
    const answers = new Set([
      ...(await Promise.all([...files, ...calls])).map(({ status }) => status === 200),
      (await member.get('callfolder')).includes(name),
      (await member.get('recordings')).some((each) => each.id === id),
      (await member.post('search', { query: 'ganzer Satz' })).hits.some(({ recordingId }) => recordingId === id),
    ]);
    expect(answers.size, `${member.user.username} and ${name}`).toBe(1);
    return answers.has(true);
  }
  async function viewersOf(recording) {
    const viewers = [];
    for (const member of [anna, frei, jana, beide])
      if (await reaches(member, recording)) viewers.push(member.user.username);
    return viewers;
  }
  expect([await viewersOf(copied), await viewersOf(january)]).toEqual([['anna'], ['jana', 'beide']]);
  expect([(await frei.get('home')).hasRecordings, (await jana.get('home')).hasRecordings]).toEqual([false, true]);
  expect((await jana.get('recordings'))[0]).not.toHaveProperty('audience');

  await admin.patch(`recordings/${copied.id}`, { audience: among({ programmes: [programme.id] }) });
  await admin.patch(`recordings/${january.id}`, { audience: null });
  await admin.patch(`recordings/${copied.id}`, { title: 'Umbenannt' });
  expect([await viewersOf(copied), await viewersOf(january)]).toEqual([['frei', 'jana', 'beide'], ['anna']]);
  expect(await admin.send('PATCH', `recordings/${copied.id}`, { audience: among({}) })).toEqual(
    objection({ audience: 'no-audience' }),
  );
});

test('a mailing goes to programmes, packages or groups, once to each person, and to a group before its start', async () => {
  const { admin, addCustomer, deliver, jana, programme, free, group, ofGroup } = await withTwoProgrammes(
    await startMailingAcademy(),
  );
  const later = await admin.post('groups', { programme: programme.id, name: 'Mai', startsOn: '2027-05-03' });
  const mai = await addCustomer('mai', { package: free.label });
  await admin.post(`groups/${later.id}/members`, { customers: [mai.user.id] });
  await deliver();
  const challenge = among({ programmes: [programme.id], groups: [group.id] });
  for (const [to, expected] of [
    ['active', ['anna', 'beide', 'frei', 'jana']],
    ['WildHeart Basic', ['anna']],
    [challenge, ['beide', 'frei', 'jana']],
    [among({ packages: [1], groups: [later.id] }), ['anna', 'mai']],
  ] as const) {
    expect((await admin.post('mailings/preview', { ...letter, to })).recipients).toBe(expected.length);
    await admin.post('mailings', { ...letter, to });
    expect(recipients(await deliver())).toEqual(expected);
  }
  expect(await admin.post('audiences/count', challenge)).toEqual({ people: 3, waiting: 1 });
  expect(await admin.send('POST', 'mailings', { ...letter, to: among({}) })).toEqual(objection({ to: 'no-audience' }));

  await admin.post('mailings', { ...letter, to: ofGroup });
  await admin.post(`groups/${group.id}/removals`, { customers: [jana.user.id] });
  expect(recipients(await deliver())).toEqual(['beide']);
});
