import { expect, test } from 'vitest';
import { LARGEST_MATERIAL } from '../../src/contracts/learning/offline';
import { startAcademy } from '../support/academy';
import { refusal } from '../support/client';
import { clip } from '../support/clips';
import { addAttachment, addCaptions, addRecording, addUploadedVideo, addVideo, complete } from '../support/course';
import { addPicture } from '../support/pictures';
import { addProgramme, audienceOf } from '../support/programmes';
import { sound } from '../support/sounds';

const DAY = 86_400_000;

/** Two modules of two texts each, in a programme that allows saving. */
async function withSaving() {
  const academy = await startAcademy();
  const { admin } = academy;
  await admin.patch('programmes/1', { offline: true });
  const text = (moduleId: number, name: string) => addVideo(admin, moduleId, name, { text: `Inhalt von ${name}` });
  const lessons = { A: await text(1, 'A'), B: await text(1, 'B'), C: await text(2, 'C'), D: await text(2, 'D') };
  return { ...academy, ...lessons, customer: await academy.addCustomer() };
}

const savable = async (customer) => (await customer.get('offline/modules')).ids;
const fileOf = (customer, moduleId: number, { name }, headers?) =>
  customer.raw('GET', `offline/modules/${moduleId}/files/${name}`, undefined, headers);
const bytesOf = async (response: Response) => Buffer.from(await response.arrayBuffer());
const filesIn = ({ files, lessons }) =>
  [...files, ...lessons.flatMap((each) => [each.sound, each.video, ...each.files])].filter(Boolean);

test('saving is off until the coach allows it for a programme, which the audit log records', async () => {
  const { admin, addCustomer } = await startAcademy();
  await addUploadedVideo(admin, 1, 'A');
  const customer = await addCustomer();
  const offered = async () => (await customer.get('modules/1')).savable;
  expect([await offered(), await savable(customer)]).toEqual([undefined, []]);
  expect(await customer.send('GET', 'offline/modules/1')).toEqual(refusal(409, 'saving-off'));

  await admin.patch('programmes/1', { offline: true });
  expect(JSON.stringify((await admin.post('audit-log/search', {})).entries[0])).toContain('Offline speichern');
  expect((await admin.patch('programmes/1', { name: 'Neu' })).offline).toBe(true);
  expect((await admin.post('programmes/1/copy', { name: 'Kopie' })).offline).toBe(true);
  expect((await admin.post('programmes', { name: 'Anderes' })).offline).toBeUndefined();
  expect([await offered(), await savable(customer), await savable(admin)]).toEqual([true, [1], []]);
  const { video } = (await customer.get('offline/modules/1')).lessons[0];

  await admin.patch('programmes/1', { offline: false });
  expect([await offered(), await savable(customer)]).toEqual([undefined, []]);
  expect((await fileOf(customer, 1, video)).status).toBe(409);
});

test('a bundle holds the locked lessons of her module with every file, and the usual calls stay locked', async () => {
  const { admin, customer, A, B, encodeVideos } = await withSaving();
  const [video, audio] = [await addUploadedVideo(admin, 1, 'Video'), await addUploadedVideo(admin, 1, 'Ton', sound())];
  const linked = await addVideo(admin, 1, 'Verlinkt');
  const draft = await addVideo(admin, 1, 'Entwurf', { text: 'Noch geheim', draft: true });
  const [picture, opening] = [await addPicture(admin), await addPicture(admin)];
  await admin.patch(`videos/${B.id}`, { text: picture.markdown, questions: [{ kind: 'text', text: 'Wie geht es?' }] });
  await admin.patch('modules/1', { introduction: opening.markdown });
  await addCaptions(admin, `videos/${video.id}`);
  await addAttachment(admin, `videos/${video.id}`);
  await addAttachment(admin, 'modules/1', 'Seite.html', '<script></script>');
  await addAttachment(admin, 'modules/1', 'Riesig.zip', 'x'.repeat(LARGEST_MATERIAL + 1));
  await encodeVideos();

  const bundle = await customer.get('offline/modules/1');
  expect(bundle.lessons.map(({ details }) => details.id)).toEqual([A.id, B.id, video.id, audio.id]);
  expect(bundle.leftOut).toEqual([{ id: linked.id, name: 'Verlinkt', reason: 'linked' }]);
  expect(JSON.stringify(bundle)).not.toMatch(new RegExp(`secret-|geheim|${draft.name}|Inhalt von C|"key"|WEBVTT`));
  expect(bundle.files.map((each) => each.fileName ?? each.address)).toEqual([`/api/${opening.path}`, 'Seite.html']);
  expect(bundle.lessons.map((each) => [each.sound?.type, each.video?.type])).toEqual([
    [undefined, undefined],
    [undefined, undefined],
    ['audio/mp4', 'video/mp4'],
    ['audio/mpeg', undefined],
  ]);
  const sideTypes = bundle.lessons[2].files.map(({ type }) => type.split(';')[0]);
  expect(sideTypes).toEqual(['image/jpeg', 'application/pdf', 'text/vtt']);
  for (const file of filesIn(bundle)) {
    const response = await fileOf(customer, 1, file);
    expect([response.headers.get('content-disposition'), (await bytesOf(response)).length]).toEqual([
      'attachment',
      file.bytes,
    ]);
  }
  for (const path of [`videos/${video.id}`, `videos/${video.id}/file`, `videos/${B.id}/answers`, picture.path])
    expect(await customer.send('GET', path), path).toEqual(refusal(403, 'video-locked'));

  await complete(customer, A, B);
  const [, exercise, watched] = bundle.lessons;
  expect(watched.details).toEqual(await customer.get(`videos/${video.id}`));
  expect(watched.transcript).toEqual(await customer.get(`videos/${video.id}/transcript`));
  expect(exercise.sheet).toEqual(await customer.get(`videos/${B.id}/answers`));
  expect(bundle.introduction).toEqual(await customer.get('modules/1/introduction'));
  for (const file of [...exercise.files, ...watched.files])
    expect(await bytesOf(await fileOf(customer, 1, file))).toEqual(
      await bytesOf(await customer.raw('GET', file.address)),
    );
});

test('a file resumes by range, and gets another name when the coach replaces it', async () => {
  const { admin, customer, encodeVideos } = await withSaving();
  const lesson = await addUploadedVideo(admin, 1, 'Video');
  const read = async () => (await customer.get('offline/modules/1')).lessons.at(-1);
  const early = await read();
  await encodeVideos();
  const [before, { revision }] = [await read(), await customer.get('offline/modules')];
  expect([before.upload === early.upload, before.sound.name === early.sound.name]).toEqual([true, false]);
  const whole = await bytesOf(await fileOf(customer, 1, before.sound));
  const rest = await fileOf(customer, 1, before.sound, { range: 'bytes=1000-' });
  expect([rest.status, await bytesOf(rest)]).toEqual([206, whole.subarray(1000)]);

  await admin.patch(`videos/${lesson.id}`, { upload: await admin.upload(clip('mp4', 3)) });
  await encodeVideos();
  expect((await read()).upload).not.toBe(before.upload);
  expect((await fileOf(customer, 1, before.sound, { range: 'bytes=1000-' })).status).toBe(404);
  const replaced = await customer.get('offline/modules');
  await addCaptions(admin, `videos/${lesson.id}`);
  expect(new Set([revision, replaced.revision, (await customer.get('offline/modules')).revision]).size).toBe(3);
});

test('nothing is sent of a later or unreleased module, a draft or a recording, even by a known name', async () => {
  const { admin, customer, addCustomer, A, B, pass, logIn } = await withSaving();
  const [later, hidden] = [await addUploadedVideo(admin, 2, 'Später'), await addUploadedVideo(admin, 1, 'Bald weg')];
  await addRecording(admin);
  const ahead = await addCustomer('voraus');
  await complete(ahead, A, B, hidden);
  const [laterFile, hiddenFile] = [
    (await ahead.get('offline/modules/2')).lessons.at(-1).video,
    (await ahead.get('offline/modules/1')).lessons.at(-1).video,
  ];
  await admin.patch(`videos/${hidden.id}`, { draft: true });

  expect(await customer.send('GET', 'offline/modules/2')).toEqual(refusal(403, 'video-locked'));
  expect((await fileOf(customer, 2, laterFile)).status).toBe(403);
  const borrowed = { name: laterFile.name.replace(String(later.id), String(A.id)) };
  for (const file of [laterFile, borrowed, hiddenFile, { name: 'original' }, { name: '..%2F..%2Fcalls' }])
    expect((await fileOf(customer, 1, file)).status, file.name).toBe(404);
  expect(filesIn(await customer.get('offline/modules/1'))).toEqual([]);

  await admin.patch('modules/2', { release: { afterDays: 7 } });
  await complete(customer, A, B);
  expect(await savable(customer)).toEqual([1]);
  expect((await fileOf(customer, 2, laterFile)).status).toBe(403);
  pass(7 * DAY);
  const weekLater = await logIn('kundin');
  expect([await savable(weekLater), (await fileOf(weekLater, 2, laterFile)).status]).toEqual([[1, 2], 200]);
  await weekLater.delete(`videos/${B.id}/completion`);
  expect(await savable(weekLater)).toEqual([1]);
});

test('a done lesson that the coach moves into a later module does not give that module away', async () => {
  const { admin, customer, A } = await withSaving();
  await complete(customer, A);
  await admin.patch(`videos/${A.id}`, { moduleId: 2 });
  const { progress, pack } = (await customer.post('user/refresh')).user;
  expect([progress[`2/${A.id}`], pack.modules[1].savable]).toEqual(['completed', undefined]);
  expect(await savable(customer)).toEqual([1]);
});

test('her bonus modules and other programmes follow their own switch, and all ends with her access', async () => {
  const { admin, customer, addCustomer } = await withSaving();
  const her = `customers/${customer.user.id}`;
  await admin.put('modules/2/bonus', { audience: audienceOf() });
  expect(await customer.send('GET', 'offline/modules/2')).toEqual(refusal(403, 'video-locked'));
  await admin.put(`${her}/bonus-modules`, { module: 2, given: true });
  expect([await savable(customer), (await customer.get('modules/2')).savable]).toEqual([[1, 2], true]);

  const other = await addProgramme(admin, 'Challenge', { Gratis: { days: 5 } });
  const guest = await addCustomer('gast', { package: other.labels.Gratis });
  expect(await savable(guest)).toEqual([]);
  expect((await guest.send('GET', 'offline/modules/1')).status).toBe(403);
  await admin.patch(`programmes/${other.id}`, { offline: true });
  expect([await savable(guest), await savable(customer)]).toEqual([[guest.user.pack.modules[0].id], [1, 2]]);

  await admin.patch(`${her}/term`, { start: '2027-03-01' });
  await admin.put(`${her}/access-end`, { lastDay: '2027-03-08' });
  expect(await savable(customer)).toEqual([]);
  for (const id of [1, 2])
    expect(await customer.send('GET', `offline/modules/${id}`)).toEqual(refusal(403, 'no-access'));
});
