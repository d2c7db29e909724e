import { expect, test } from 'vitest';
import { MINUTE } from '../../src/server/platform/clock';
import { startAcademy, withCourse } from '../support/academy';
import { createClient, objection, refusal } from '../support/client';
import { addUploadedVideo, addVideo, complete, progressOf } from '../support/course';

test('each video opens the next, and a finished module the next module', async () => {
  const { customer, A, B, C, D } = await withCourse();
  expect(await progressOf(customer)).toEqual({ 1: 'unlocked', [A.key]: 'unlocked' });
  expect((await complete(customer, A)).progress).toEqual({ 1: 'unlocked', [A.key]: 'completed', [B.key]: 'unlocked' });
  expect((await complete(customer, B, C)).progress).toEqual({
    1: 'completed',
    [A.key]: 'completed',
    [B.key]: 'completed',
    [C.key]: 'completed',
    2: 'unlocked',
    [D.key]: 'unlocked',
  });
  expect(await customer.get('users/progress')).toEqual({ percent: 60, display: 60 });
});

test('a video appended after all five are done is open at 83 %, and then makes exactly 100 %', async () => {
  const { admin, customer, A, B, C, D, E } = await withCourse();
  await complete(customer, A, B, C, D, E);
  const F = await addVideo(admin, 2, 'F');

  expect(await customer.get('users/progress')).toEqual({ percent: 500 / 6, display: 83 });
  expect(await progressOf(customer)).toMatchObject({ 2: 'unlocked', [E.key]: 'completed', [F.key]: 'unlocked' });
  expect((await complete(customer, F)).nextVideo).toBeUndefined();
  expect(await customer.get('users/progress')).toEqual({ percent: 100, display: 100 });
});

test('the same completion five times at once succeeds five times and counts once', async () => {
  const { customer, db, url, A, B } = await withCourse();
  const sessions = await Promise.all(
    [1, 2, 3, 4, 5].map(() => customer.post('user/updateprogress', { completed: A.key })),
  );

  expect(await db.selectFrom('completions').select('video_id').execute()).toEqual([{ video_id: A.id }]);
  for (const { jwt, user } of sessions) {
    expect(user.progress).toEqual({ 1: 'unlocked', [A.key]: 'completed', [B.key]: 'unlocked' });
    expect(await createClient(url, { authorization: `Bearer ${jwt}` }).get('users/progress')).toMatchObject({
      display: 20,
    });
  }
});

test('what is locked, unknown, malformed or of a larger package cannot be completed or started', async () => {
  const { admin, customer, A, C, D } = await withCourse();
  const larger = await addVideo(admin, 15, 'Elite');
  const before = await progressOf(customer);
  const attempt = (completed) => customer.send('POST', 'user/updateprogress', { completed });

  for (const { key, id } of [C, D, larger]) {
    expect(await attempt(key)).toEqual(refusal(403, 'video-locked'));
    expect(await customer.send('PUT', `videos/${id}/position`, { seconds: 1 })).toEqual(refusal(403, 'video-locked'));
  }
  for (const key of ['1/999', `2/${A.id}`, '1/9999999999'])
    expect(await attempt(key)).toEqual(refusal(404, 'not-found'));
  for (const key of ['1/11/x', '1', 1]) expect(await attempt(key)).toEqual(objection({ completed: 'invalid' }));
  expect(await progressOf(customer)).toEqual(before);
});

test('no answer open to a new customer holds the address of a locked video, and its file is refused', async () => {
  const { admin, addCustomer, contracts } = await startAcademy();
  await addVideo(admin, 1, 'A');
  const B = await addUploadedVideo(admin, 1, 'B');
  await addVideo(admin, 1, 'C', { url: 'https://vimeo.com/123456789/ab12cd34ef' });
  await addVideo(admin, 2, 'D', { url: 'https://videos.example.org/secret-D.m3u8' });
  const customer = await addCustomer();

  const readable = contracts.filter((each) => each.method === 'GET' && each.access !== 'admin' && 'output' in each);
  const paths = readable.flatMap(({ path }) => [1, 2, 3, 4].map((id) => path.replace(':id', id)));
  const answers = await Promise.all(paths.map((path) => customer.send('GET', path)));
  const everything = JSON.stringify([answers, customer.user, await customer.post('user/refresh')]);

  expect(everything).toContain('secret-A');
  for (const secret of [B.url, '123456789', 'secret-D', '"hls"']) expect(everything).not.toContain(secret);
  expect((await customer.get('modules/1')).videos[1]).toMatchObject({ name: 'B', url: '' });
  expect(await customer.send('GET', B.url)).toEqual(refusal(403, 'video-locked'));
  expect(await customer.withCookie.send('GET', B.url)).toEqual(refusal(403, 'video-locked'));
});

test('an empty package is at 0 %, and empty modules and videos with no source are skipped', async () => {
  const { admin, addCustomer } = await startAcademy();
  const customer = await addCustomer();
  expect(await customer.get('users/progress')).toEqual({ percent: 0, display: 0 });

  const C = await addVideo(admin, 1, 'C');
  await addVideo(admin, 1, 'Bald', {});
  await addVideo(admin, 3, 'Auch bald', {});
  const D = await addVideo(admin, 4, 'D');

  expect((await complete(customer, C)).progress).toEqual({
    1: 'completed',
    [C.key]: 'completed',
    4: 'unlocked',
    [D.key]: 'unlocked',
  });
  expect(await customer.get('users/progress')).toEqual({ percent: 50, display: 50 });
});

test('a started video stays open when another is put before it, and is where she goes on', async () => {
  const { admin, customer, pass, A, B, C } = await withCourse();
  await complete(customer, A);
  await customer.put(`videos/${B.id}/position`, { seconds: 75 });
  await admin.put('paks/1', { pak: { modules: [{ id: 1, videos: [A, C, B] }] } });

  const { user } = await customer.post('user/refresh');
  expect(user.progress).toMatchObject({ [B.key]: 'unlocked', [C.key]: 'unlocked' });
  expect(user.nextVideo).toEqual({ moduleId: 1, videoId: B.id, seconds: 75 });
  pass(MINUTE);
  await customer.put(`videos/${C.id}/position`, { seconds: 3 });
  expect((await customer.post('user/refresh')).user.nextVideo).toMatchObject({ videoId: C.id });
});

test('an administrator opens everything, and nothing is recorded for her', async () => {
  const { admin, db, E } = await withCourse();
  await admin.put(`videos/${E.id}/position`, { seconds: 5 });
  expect((await complete(admin, E)).progress[E.key]).toBe('unlocked');
  expect(await db.selectFrom('completions').selectAll().execute()).toEqual([]);
  expect(await db.selectFrom('video_viewings').selectAll().execute()).toEqual([]);
});

test('she takes back her latest completion, and no other', async () => {
  const { customer, A, B, C } = await withCourse();
  await customer.put(`videos/${A.id}/position`, { seconds: 5 });
  expect((await complete(customer, A, B, A)).latestCompletion).toBe(B.id);
  expect(await customer.send('DELETE', `videos/${A.id}/completion`)).toEqual(refusal(409, 'not-latest-completion'));

  const { user } = await customer.delete(`videos/${B.id}/completion`);

  expect(user.progress).toEqual({ 1: 'unlocked', [A.key]: 'completed', [B.key]: 'unlocked' });
  expect(user.nextVideo.videoId).toBe(B.id);
  expect(await customer.send('DELETE', `videos/${B.id}/completion`)).toEqual(refusal(409, 'not-latest-completion'));
  expect(await customer.send('GET', `videos/${C.id}`)).toEqual(refusal(403, 'video-locked'));
  expect(await customer.get(`videos/${A.id}`)).toMatchObject({ seconds: 5 });
});
