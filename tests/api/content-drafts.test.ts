import { expect, test } from 'vitest';
import { withCourse } from '../support/academy';
import { refusal } from '../support/client';
import { addSignupPage } from '../support/connections';
import { addAttachment, addCaptions, addUploadedVideo, addVideo, complete } from '../support/course';
import { audienceOf } from '../support/programmes';

const sessionOf = async (customer) => (await customer.post('user/refresh')).user;
const namesOf = ({ videos }) => videos.map(({ name }) => name);

test.each(['a module', 'a bonus module'])('a draft in %s reaches a customer by no call', async (place) => {
  const { admin, customer, prepareVideos } = await withCourse();
  await admin.patch(`customers/${customer.user.id}`, { everythingOpen: true });
  if (place === 'a bonus module') await admin.put('modules/1/bonus', { audience: audienceOf({ packages: [1] }) });
  const { id, key } = await addUploadedVideo(admin, 1, 'Geheimtitel');
  await admin.patch(`videos/${id}`, {
    draft: true,
    description: 'Geheimbeschreibung',
    text: 'Geheimtext',
    questions: [{ kind: 'text', text: 'Geheimfrage?' }],
  });
  await addCaptions(admin, `videos/${id}`, '1\n00:00:00,000 --> 00:00:01,000\nGeheimwort\n');
  await addAttachment(admin, `videos/${id}`, 'Geheimblatt.pdf');
  await prepareVideos();
  const { url, poster, captions, attachments, draft, questions } = await admin.get(`videos/${id}`);
  expect(draft).toBe(true);
  const paths = [`videos/${id}`, `videos/${id}/transcript`, url, poster, captions, attachments[0].url];
  const areOpen = (who) => Promise.all(paths.map(async (path) => (await who.raw('GET', path)).ok));
  const lists = () =>
    Promise.all([
      sessionOf(customer),
      ...['modules', 'modules/1', 'paks', 'paks/1'].map((path) => customer.get(path)),
      customer.post('search', { query: 'Geheim' }),
    ]);

  expect(await areOpen(admin)).not.toContain(false);
  expect(await areOpen(customer)).not.toContain(true);
  expect(JSON.stringify(await lists())).not.toContain('Geheim');
  expect(await customer.send('POST', 'user/updateprogress', { completed: key })).toEqual(refusal(404, 'not-found'));
  expect((await customer.send('PUT', `questions/${questions[0].id}/answer`, { value: 'Ja' })).body[1]).toBe(false);

  await admin.patch(`videos/${id}`, { draft: false });
  expect(await areOpen(customer)).not.toContain(false);
  expect((await customer.post('search', { query: 'Geheim' })).hits).toHaveLength(6);
});

test('a draft is skipped and not counted, and keeps the place that the coach gives it', async () => {
  const { admin, customer, A, B, C } = await withCourse();
  const before = await sessionOf(customer);
  const draft = await addVideo(admin, 1, 'Entwurf', { text: 'Bald', draft: true, before: B.id });
  expect(await sessionOf(customer)).toEqual(before);
  expect(namesOf(await admin.get('modules/1'))).toEqual(['A', 'Entwurf', 'B', 'C']);
  expect((await complete(customer, A)).nextVideo.videoId).toBe(B.id);

  const videos = [{ id: A.id }, { id: B.id }, { id: draft.id, name: 'Text' }, { id: C.id }];
  await admin.put('paks/1', { pak: { modules: [{ id: 1, videos }] } });
  await admin.patch(`videos/${draft.id}`, { draft: false });
  expect(namesOf(await customer.get('modules/1'))).toEqual(['A', 'B', 'Text', 'C']);
  expect((await complete(customer, B)).nextVideo.videoId).toBe(draft.id);
});

test('making a done or an open lesson a draft sets nobody back, and publishing it brings all back', async () => {
  const { admin, customer, A, B, C, D } = await withCourse();
  await complete(customer, A, B);
  await customer.post(`videos/${B.id}/notes`, { seconds: 3, text: 'Mein Gedanke' });
  const before = await sessionOf(customer);
  const setDraft = (video, draft: boolean) => admin.patch(`videos/${video.id}`, { draft });
  const percents = async () => [
    (await customer.get('users/progress')).display,
    (await admin.get('user/getactiveusers')).progressPercents[customer.user.id].display,
  ];

  await setDraft(B, true);
  expect((await sessionOf(customer)).nextVideo.videoId).toBe(C.id);
  expect(await percents()).toEqual([25, 25]);
  expect(await customer.get('notes')).toEqual([{ id: 1, title: 'B', seconds: 3, text: 'Mein Gedanke' }]);
  await setDraft(C, true);
  expect((await sessionOf(customer)).nextVideo.videoId).toBe(D.id);

  for (const video of [B, C]) await setDraft(video, false);
  expect(await sessionOf(customer)).toMatchObject({ progress: before.progress, nextVideo: before.nextVideo });
  expect(await percents()).toEqual([40, 40]);
  expect(await customer.get('notes')).toMatchObject([{ videoId: B.id }]);
});

test('a sign-up page counts no draft, and says when not all lessons are videos', async () => {
  const { admin, guest } = await withCourse();
  const { pack, slug } = await addSignupPage(admin);
  const { id } = await admin.post('modules', { packages: [pack.id] });
  const read = () => guest.get(`signup/${slug}`);
  const before = await read();
  const text = await addVideo(admin, id, 'Text', { text: 'Hallo', draft: true });
  expect(await read()).toEqual(before);
  await admin.patch(`videos/${text.id}`, { draft: false });
  expect(await read()).toMatchObject({ videoCount: before.videoCount + 1, hasOtherLessons: true });
});
