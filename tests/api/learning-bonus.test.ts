import { expect, test } from 'vitest';
import { withCourse } from '../support/academy';
import { objection, refusal } from '../support/client';
import { addAttachment, addCaptions, addUploadedVideo, addVideo, complete } from '../support/course';
import { addChallenge, audienceOf } from '../support/programmes';

const sessionOf = async (customer) => (await customer.post('user/refresh')).user;

test('a bonus module stands outside the order and the percentage, and goes back as it was', async () => {
  const { admin, customer, A, B, C, D, E } = await withCourse();
  const F = await addVideo(admin, 3, 'F');
  const before = await complete(customer, A);

  await admin.put('modules/2/bonus', { audience: audienceOf({ packages: [1] }) });
  const { pack, bonus } = await sessionOf(customer);
  expect(pack.modules.slice(0, 2).map(({ id, number }) => [id, number])).toEqual([
    [1, 1],
    [3, 2],
  ]);
  expect(pack.moduleCount).toBe(before.pack.moduleCount - 1);
  expect(bonus.modules).toMatchObject([{ id: 2, bonus: true, videos: [{ url: D.url }, { url: E.url }] }]);
  expect((await admin.get('paks/1')).bonusModules).toMatchObject([{ id: 2 }]);

  const user = await complete(customer, E, D);
  expect(user.bonus.progress).toEqual({ 2: 'completed', [D.key]: 'completed', [E.key]: 'completed' });
  expect(user).toMatchObject({ latestCompletion: A.id, nextVideo: { videoId: B.id } });
  expect(await sessionOf(customer)).toEqual(user);
  expect((await customer.get('users/progress')).display).toBe(25);
  expect((await admin.get('user/getactiveusers')).progressPercents[2].display).toBe(25);
  for (const { id } of [E, D]) await customer.delete(`videos/${id}/completion`);

  await admin.delete('modules/2/bonus');
  expect(await sessionOf(customer)).toEqual(before);

  await admin.put('modules/2/bonus', { audience: audienceOf() });
  expect((await complete(customer, B, C)).nextVideo.videoId).toBe(F.id);
  await admin.put('paks/1', { pak: { modules: [{ id: 2, name: 'Extra', videos: [{ id: E.id }, { id: D.id }] }] } });
  expect(await admin.get('modules/2')).toMatchObject({ name: 'Extra', videos: [{ id: E.id }, { id: D.id }] });
});

test('every file of a bonus module is open to just those who were given it, while they have access', async () => {
  const { admin, customer, addCustomer, prepareVideos } = await withCourse();
  const challenge = await addChallenge(admin);
  const stranger = await addCustomer('gast', { package: challenge.pack.label });
  const group = await admin.post('groups', { programme: 1, name: 'Januar' });
  await admin.post(`groups/${group.id}/members`, { customers: [2] });
  const { id } = await admin.post('modules', { name: 'Rauhnächte', packages: [1] });
  const video = await addUploadedVideo(admin, id, 'Stille');
  await addCaptions(admin, `videos/${video.id}`);
  await prepareVideos();
  await addAttachment(admin, `videos/${video.id}`);
  await addAttachment(admin, `modules/${id}`, 'Räuchern.pdf');

  async function readPaths() {
    const { url, poster, captions, attachments } = await admin.get(`videos/${video.id}`);
    const [sheet] = await admin.get(`modules/${id}/attachments`);
    return [url, poster, captions, attachments[0].url, sheet.url, `modules/${id}`, `videos/${video.id}/transcript`];
  }

  async function expectOpen(...wanted: boolean[]) {
    for (const [index, person] of [customer, stranger].entries()) {
      const paths = await readPaths();
      const statuses = await Promise.all(paths.map(async (path) => (await person.raw('GET', path)).status));
      expect(statuses).toEqual(paths.map(() => (wanted[index] ? 200 : 403)));
      const seen = [
        (await sessionOf(person)).bonus?.modules ?? [],
        await person.get(`modules/${id}/attachments`),
        ...(await Promise.all(
          ['stille', 'ganzer satz', 'räuchern'].map(async (query) => (await person.post('search', { query })).hits),
        )),
      ];
      expect(seen.map(({ length }) => length)).toEqual(seen.map(() => Number(wanted[index])));
    }
  }
  const giveTo = (named) => admin.put(`modules/${id}/bonus`, { audience: audienceOf(named) });
  const giveToStranger = (given: boolean) => admin.put('customers/3/bonus-modules', { module: id, given });

  expect(await admin.send('PUT', 'customers/3/bonus-modules', { module: id, given: true })).toEqual(
    objection({ module: 'invalid' }),
  );
  await giveTo({ packages: [2] });
  await expectOpen(false, false);
  expect(await customer.send('POST', 'user/updateprogress', { completed: video.key })).toEqual(
    refusal(403, 'video-locked'),
  );
  await giveTo({ packages: [challenge.pack.id] });
  await expectOpen(false, true);
  await giveTo({ groups: [group.id] });
  await expectOpen(true, false);

  await giveToStranger(true);
  await giveToStranger(true);
  await stranger.post(`videos/${video.id}/notes`, { seconds: 1, text: 'Bleibt' });
  await complete(stranger, video);
  expect((await admin.get(`modules/${id}/bonus`)).people).toMatchObject([{ username: 'gast' }]);
  expect(await admin.get('customers/3/bonus-modules')).toEqual([
    { id, name: 'Rauhnächte', programmeName: 'WildHeart', given: true, inAudience: false, done: 1, playable: 1 },
  ]);

  await admin.delete(`modules/${id}`);
  expect((await sessionOf(stranger)).bonus).toBeUndefined();
  for (const entry of await admin.get('bin')) await admin.post(`bin/${entry.id}/restore`);
  await expectOpen(true, true);
  expect(await stranger.get('notes')).toMatchObject([{ moduleId: id, text: 'Bleibt' }]);

  for (const customerId of [2, 3]) await admin.post(`customers/${customerId}/pause`);
  await expectOpen(false, false);
  await admin.delete('customers/3/pause');
  await giveToStranger(false);
  await expectOpen(false, false);
  const log = JSON.stringify(await admin.post('audit-log/search', {}));
  expect(log).toMatch(/Bonusmodule eines Kunden geändert.*Rauhnächte.*Bonusmodul eingerichtet.*Januar/);
});

test("a copied programme's bonus goes to nobody of the original, and a bonus outlasts the package it was made in", async () => {
  const { admin, customer } = await withCourse();
  const { programme, pack, module } = await addChallenge(admin);
  await admin.put(`modules/${module.id}/bonus`, { audience: audienceOf({ packages: [1, pack.id] }) });
  const copy = await admin.post(`programmes/${programme.id}/copy`, { name: 'Kopie' });
  const [{ id }] = (await admin.get(`paks/${copy.packages[0].id}`)).bonusModules;
  expect((await admin.get(`modules/${id}/bonus`)).audience).toEqual(audienceOf({ packages: [copy.packages[0].id] }));

  const other = await admin.post('paks', { programme: programme.id, name: 'Nachfolger' });
  await admin.delete(`paks/${pack.id}`);
  expect((await sessionOf(customer)).bonus.modules).toMatchObject([{ id: module.id }]);
  expect((await admin.get(`modules/${module.id}`)).packages).toEqual([other.id]);
  expect(await admin.send('DELETE', `programmes/${programme.id}`)).toEqual(refusal(409, 'bonus-still-given'));
  await admin.put(`modules/${module.id}/bonus`, { audience: audienceOf() });
  await admin.delete(`programmes/${programme.id}`);
  expect(await admin.get('bin')).toHaveLength(2);
});
