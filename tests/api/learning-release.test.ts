import { expect, test } from 'vitest';
import { BASE_URL, startAcademy, startEmptyAcademy, startMailingAcademy } from '../support/academy';
import { objection, refusal } from '../support/client';
import { addAttachment, addCaptions, addCourse, addUploadedVideo, addVideo, complete } from '../support/course';

// The clock starts on Tuesday, 9 March 2027. Summer time begins on the 28th.

const subjects = (mails) => mails.map(({ subject }) => subject);
const opened = (number: number) => `Modul ${number} ist jetzt für dich offen`;

/** Modules 1 to 4, with the videos A B C, D E, F and G. */
async function withModules<A extends { admin; logIn; setTime }>(academy: A) {
  const { admin, logIn, setTime } = academy;
  const videos = { ...(await addCourse(admin)), F: await addVideo(admin, 3, 'F'), G: await addVideo(admin, 4, 'G') };
  /** The names of her open videos, and the day on which the first module that waits will open. */
  async function look(username = 'kundin') {
    const { progress, opensOn = {} } = (await logIn(username)).user;
    const open = Object.values(videos).filter(({ key }) => progress[key] === 'unlocked');
    return [open.map(({ name }) => name).join(''), Object.values(opensOn)[0]];
  }
  const lookAt = (time: string, username?: string) => (setTime(time), look(username));
  return { ...academy, ...videos, look, lookAt, weekly: () => admin.put('programmes/1/release', { everyDays: 7 }) };
}

const setOrder = (admin, order: string) => admin.patch('programmes/1', { order });

async function withMail() {
  const academy = await withModules(await startMailingAcademy());
  async function mailsAt(time: string) {
    academy.setTime(time);
    await academy.remind();
    return academy.deliver();
  }
  return { ...academy, mailsAt };
}

test('nothing of a module is served before midnight in Berlin, and her login then gets all of it', async () => {
  const { admin, addCustomer, setTime, encodeVideos } = await startAcademy();
  const first = await addVideo(admin, 1, 'A');
  const video = await addUploadedVideo(admin, 2, 'Geheimnis');
  const path = `videos/${video.id}`;
  await addCaptions(admin, path);
  await addAttachment(admin, path);
  const material = await addAttachment(admin, 'modules/2', 'Geheimnis.pdf');
  await encodeVideos();
  const { url, hls, sound, poster, captions, attachments } = await admin.get(path);
  const addresses = [path, url, hls, sound, poster, captions, `${path}/transcript`, attachments[0].url, material.url];
  expect((await admin.patch('modules/2', { release: { afterDays: 21 } })).release).toEqual({ afterDays: 21 });
  const customer = await addCustomer();
  expect(await complete(customer, first)).toMatchObject({ opensOn: { 2: '2027-03-30' } });

  async function attempts() {
    const statuses = [
      ...(await Promise.all(addresses.map((address) => customer.raw('GET', address)))),
      await customer.raw('POST', `${path}/notes`, { seconds: 1, text: 'Notiz' }),
      await customer.raw('PUT', `${path}/position`, { seconds: 1 }),
    ].map(({ status }) => status);
    const found = async (query) => (await customer.post('search', { query })).hits.length;
    return {
      statuses: [...new Set(statuses)],
      hits: [await found('Geheimnis'), await found('ganzer Satz')],
      material: (await customer.get('modules/2/attachments')).length,
      hasAddress: JSON.stringify(await customer.post('user/refresh')).includes('/api/media'),
      completion: (await customer.raw('POST', 'user/updateprogress', { completed: video.key })).status,
    };
  }
  setTime('2027-03-29T21:59:59Z');
  expect(await attempts()).toEqual({ statuses: [403], hits: [0, 0], material: 0, hasAddress: false, completion: 403 });
  setTime('2027-03-29T22:00:00Z');
  expect(await attempts()).toEqual({ statuses: [200], hits: [2, 1], material: 1, hasAddress: true, completion: 200 });

  for (const release of [
    {},
    { afterDays: -1 },
    { afterDays: 1.5 },
    { on: '2027-02-30' },
    { afterDays: 1, on: '2027-04-01' },
  ])
    expect((await admin.send('PATCH', 'modules/2', { release })).status).toBe(400);
  expect((await admin.patch('modules/2', { name: 'Neu' })).release).toEqual({ afterDays: 21 });
  expect((await admin.patch('modules/2', { release: null })).release).toBeUndefined();
  expect(await admin.send('DELETE', 'programmes/9/release')).toEqual(refusal(404, 'not-found'));
});

test('a pause moves the days that are to come but no fixed date, and each module has one mail', async () => {
  const { admin, addCustomer, weekly, lookAt, mailsAt, setTime, env, A, B, C, D, E, F, ...academy } = await withMail();
  await weekly();
  await admin.patch('modules/4', { release: { on: '2027-04-20' } });
  const customer = await addCustomer();
  await addCustomer('saeumig');
  await complete(customer, A, B, C);
  expect(await mailsAt('2027-03-10T12:00Z')).toEqual([]);
  expect(await lookAt('2027-03-15T22:59Z')).toEqual(['', '2027-03-16']);
  expect(await lookAt('2027-03-15T23:00Z')).toEqual(['D', '2027-03-23']);
  expect(await lookAt('2027-03-15T23:00Z', 'saeumig')).toEqual(['A', '2027-03-23']);
  expect(await mailsAt('2027-03-16T07:59Z')).toEqual([]);

  const second = await startEmptyAcademy(env);
  for (const instance of [second, { setTime }]) instance.setTime('2027-03-16T08:00Z');
  await Promise.all([second.remind(), academy.remind(), second.remind()]);
  const mails = await academy.deliver();
  expect(subjects(mails)).toEqual([opened(2)]);
  expect(mails[0].text).toContain(`${BASE_URL}/videomaterialen/2`);

  // She catches up a day late, and sees the module open.
  setTime('2027-03-17T10:00Z');
  await complete(await academy.logIn('saeumig'), A, B, C);
  await admin.post('customers/2/pause');
  expect(await mailsAt('2027-03-17T12:00Z')).toEqual([]);
  expect(await mailsAt('2027-03-23T12:00Z')).toEqual([]);
  setTime('2027-03-27T12:00Z');
  await admin.delete('customers/2/pause');
  // After a long pause, the note that the mail has gone is swept away.
  await academy.db.deleteFrom('mail_occasions').execute();
  expect(await mailsAt('2027-03-27T12:00Z')).toEqual([]);
  expect(await lookAt('2027-03-27T12:00Z')).toEqual(['D', '2027-04-02']);

  await complete(customer, D, E);
  await admin.patch('modules/3', { name: 'Mut' });
  expect(subjects(await mailsAt('2027-04-04T12:00Z'))).toEqual(['Modul 3 „Mut“ ist jetzt für dich offen']);
  expect((await complete(customer, F)).opensOn[4]).toBe('2027-04-20');

  // The mail waits in the queue, and is no longer true when its turn comes.
  setTime('2027-04-20T12:00Z');
  await academy.remind();
  expect(await academy.db.selectFrom('mails').select('subject').where('status', '=', 'queued').execute()).toEqual([
    { subject: opened(4) },
  ]);
  await admin.post('customers/2/pause');
  expect(await academy.deliver()).toEqual([]);
});

test('an outage or an import brings no flood of mails', async () => {
  const { admin, addCustomer, mailsAt, db } = await withMail();
  await setOrder(admin, 'free');
  await admin.put('programmes/1/release', { everyDays: 1 });
  await addCustomer();
  await addCustomer('alles');
  await admin.patch('customers/3', { everythingOpen: true });
  expect(subjects(await mailsAt('2027-03-11T12:00Z'))).toEqual([opened(3)]);
  expect(await mailsAt('2027-03-11T12:05Z')).toEqual([]);

  const form = new FormData();
  form.append('file', new Blob(['E-Mail;Start\neins@example.org;9.3.2027\nzwei@example.org;8.3.2027\n']), 'kunden.csv');
  await admin.post('customers/import', form);
  expect(await db.selectFrom('users').select('id').execute()).toHaveLength(5);
  expect(subjects(await mailsAt('2027-03-11T12:10Z'))).not.toContainEqual(expect.stringContaining('Modul'));
  expect(await mailsAt('2027-03-15T12:00Z')).toEqual([]);
});

test('she is not inactive while she waits, and the 14 days count from the opening', async () => {
  const { admin, addCustomer, mailsAt, setTime, A, B, C } = await withMail();
  await admin.patch('settings', { remindOfInactivity: true });
  await admin.patch('modules/2', { release: { afterDays: 30 } });
  for (const name of ['wartet', 'vorzeitig']) await complete(await addCustomer(name), A, B, C);
  async function inactiveAt(time: string) {
    const reminded = (await mailsAt(time)).filter(({ subject }) => subject === 'Dein Weg wartet auf dich');
    const rows = (await admin.get('admin/today')).needs.filter(({ kind }) => kind === 'inactive');
    return [reminded.length, ...rows.map(({ customer, reason }) => `${customer.username}: ${reason.split(',')[0]}`)];
  }

  expect(await inactiveAt('2027-03-30T12:00Z')).toEqual([0]);
  await admin.patch('customers/3/openings', { module: 2, early: true });
  expect(await inactiveAt('2027-04-12T12:00Z')).toEqual([0]);
  expect(await inactiveAt('2027-04-13T12:00Z')).toEqual([1, 'vorzeitig: Seit 14 Tagen nicht da']);
  await admin.post('customers/3/pause');
  expect(await inactiveAt('2027-04-21T12:00Z')).toEqual([0]);
  expect(await inactiveAt('2027-04-22T12:00Z')).toEqual([1, 'wartet: Seit 14 Tagen nicht da']);

  // A wait that the coach ends by removing the rule counts the same.
  await admin.patch('modules/2', { release: { on: '2027-12-01' } });
  await admin.post('customers/2/pause');
  await complete(await addCustomer('neu'), A, B, C);
  setTime('2027-05-20T12:00Z');
  await admin.delete('programmes/1/release');
  expect(await inactiveAt('2027-06-02T12:00Z')).toEqual([0]);
  expect(await inactiveAt('2027-06-03T12:00Z')).toEqual([1, 'neu: Seit 14 Tagen nicht da']);
});

test('no new rule, edit or start shuts what she has reached, and none opens what still waits', async () => {
  const { admin, addCustomer, weekly, look, mailsAt, A, B, C, D, E, F } = await withMail();
  const [ahead, behind] = [await addCustomer(), await addCustomer('spaeter')];
  await complete(ahead, A, B, C);
  await complete(behind, A, B);
  await weekly();
  expect(await look()).toEqual(['D', '2027-03-23']);
  await complete(ahead, D);
  await admin.patch('modules/2', { release: { afterDays: 8 } });
  expect(await look()).toEqual(['E', '2027-03-23']);

  // Her last open video goes, and its successor is not yet due.
  await admin.delete(`videos/${C.id}`);
  expect(await look('spaeter')).toEqual(['', '2027-03-17']);
  const added = await addVideo(admin, 2, 'Vorab', { url: 'https://videos.example.org/a.mp4', before: D.id });
  expect((await behind.post('user/refresh')).user.progress[added.key]).toBeUndefined();
  await admin.delete(`videos/${added.id}`);
  expect(await look('spaeter')).toEqual(['', '2027-03-17']);

  expect((await mailsAt('2027-03-17T12:00Z')).flatMap(({ to }) => to)).toEqual(['spaeter@example.org']);
  await admin.patch('customers/3/term', { start: '2027-03-17' });
  expect(await look('spaeter')).toEqual(['D', '2027-03-31']);

  await admin.patch(`videos/${E.id}`, { moduleId: 3 });
  const { progress } = (await ahead.post('user/refresh')).user;
  expect([progress[`3/${E.id}`], progress[F.key]]).toEqual(['unlocked', undefined]);
});

test('a renewal goes on where her term ended, and a group keeps its own pace', async () => {
  const { admin, addCustomer, weekly, look, lookAt } = await withModules(await startAcademy());
  await weekly();
  await admin.patch('settings', { accessOnlyInTerm: true });
  for (const name of ['kundin', 'gruppe']) {
    const { user } = await addCustomer(name);
    await admin.patch(`customers/${user.id}/term`, { end: '2027-03-18' });
    await admin.post(`customers/${user.id}/progress`, { upToModule: 1 });
  }
  expect(await lookAt('2027-03-18T12:00Z')).toEqual(['D', '2027-03-23']);

  await lookAt('2027-06-01T12:00Z');
  const group = await admin.post('groups', { programme: 1, name: 'Juni', startsOn: '2027-06-01' });
  await admin.post('customers/2/enrolments', { package: 'WildHeart Basic' });
  await admin.post('customers/3/enrolments', { package: 'WildHeart Basic', group: group.id });
  expect(await look()).toEqual(['D', '2027-06-05']);
  expect(await look('gruppe')).toEqual(['D', '2027-06-15']);
});

test('the coach opens one module early for one person, and takes it back', async () => {
  const { admin, addCustomer, weekly, look, A, B, C, D, E } = await withModules(await startAcademy());
  await weekly();
  const customer = await addCustomer();
  for (const each of [customer, await addCustomer('andere')]) await complete(each, A, B, C);
  const setEarly = (module: number, early: boolean) => admin.patch('customers/2/openings', { module, early });

  for (const module of [3, 3]) await setEarly(module, true);
  expect(await look()).toEqual(['', '2027-03-16']);
  await setEarly(2, true);
  expect([await look(), await look('andere')]).toEqual([
    ['D', '2027-03-30'],
    ['', '2027-03-16'],
  ]);
  expect((await admin.get('customers/2/openings')).slice(0, 3)).toMatchObject([
    { number: 2, opensOn: '2027-03-16', early: true },
    { number: 3, early: true },
    { number: 4, early: false },
  ]);
  expect((await (await customer.raw('GET', 'user/data/json')).json()).reached).toContainEqual(
    expect.objectContaining({ kind: 'early', title: 'Modul 2', openedOn: '2027-03-09' }),
  );

  await customer.put(`videos/${D.id}/position`, { seconds: 5 });
  await setEarly(2, false);
  expect(await look()).toEqual(['D', '2027-03-16']);
  expect((await complete(customer, D)).progress[E.key]).toBeUndefined();
  expect(await admin.send('PATCH', 'customers/2/openings', { module: 25, early: true })).toEqual(
    objection({ module: 'invalid' }),
  );

  const { entries } = await admin.post('audit-log/search', {});
  expect(entries[0]).toMatchObject({
    action: 'Termin eines Moduls geändert',
    subject: 'Anna Beispiel',
    changes: [{ field: 'Modul 2', from: 'vorzeitig offen', to: 'nach Termin' }],
  });
  expect(entries.find(({ action }) => action === 'Termine der Module festgelegt').changes).toContainEqual({
    field: 'Modul 2',
    from: '',
    to: '7\u00a0Tage nach dem Start',
  });

  await admin.patch('customers/2', { everythingOpen: true });
  expect(await look()).toEqual(['EFG', undefined]);
});

test('an order opens video by video, module by module or all, and a stricter one shuts nothing', async () => {
  const { admin, addCustomer, look, A, B, C } = await withModules(await startAcademy());
  const customer = await addCustomer();
  await addCustomer('neu');
  await admin.patch('modules/4', { release: { afterDays: 7 } });
  await setOrder(admin, 'modules');
  expect((await customer.get('home')).videosText).toBe('Willkommen in deinen Videomaterialien.');
  await complete(customer, C, A);
  expect((await look())[0]).toBe('B');
  await complete(customer, B);
  expect((await look())[0]).toBe('DE');
  await setOrder(admin, 'strict');
  expect([(await look())[0], (await look('neu'))[0]]).toEqual(['DE', 'A']);
  await setOrder(admin, 'free');
  expect(await look('neu')).toEqual(['ABCDEF', '2027-03-16']);
  await setOrder(admin, 'modules');
  expect([(await look())[0], (await look('neu'))[0]]).toEqual(['DEF', 'ABC']);
});

test('what she has watched in one programme keeps nothing open in another', async () => {
  const { admin, addCustomer, mailsAt, A } = await withMail();
  const programme = await admin.post('programmes', { name: 'Atem', order: 'free' });
  const pack = await admin.post('paks', { programme: programme.id, name: 'Atemkurs' });
  const module = await admin.post('modules', { packages: [pack.id] });
  const video = await addVideo(admin, module.id, 'Einatmen');
  const customer = await addCustomer();
  await complete(customer, A);
  await admin.post('customers/2/enrolments', { package: pack.label, notify: false });

  await admin.patch(`modules/${module.id}`, { release: { afterDays: 3 } });
  expect(await customer.send('GET', `videos/${video.id}`)).toEqual(refusal(403, 'video-locked'));
  expect((await customer.post('user/refresh')).user.otherProgrammes[0].opensOn).toEqual({ [module.id]: '2027-03-12' });
  expect(subjects(await mailsAt('2027-03-12T12:00Z'))).toEqual(['Modul 1 (Atem) ist jetzt für dich offen']);
  expect(await customer.get(`videos/${video.id}`)).toMatchObject({ name: 'Einatmen' });
});
