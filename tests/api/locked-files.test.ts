import { expect, test } from 'vitest';
import { startAcademy } from '../support/academy';
import { clip } from '../support/clips';
import { addAttachment, addCaptions, addRecording, addUploadedVideo, addVideo, complete } from '../support/course';

/** Every address that playing it touches, found as a player finds them. */
async function addressesOf(admin, path: string) {
  const { url, hls, sound, poster, captions, attachments = [] } = await admin.get(path);
  const namedIn = async (playlist) =>
    [...new Set((await (await admin.raw('GET', playlist)).text()).match(/^[^#\s]+$/gm))].map((name) =>
      playlist.replace(/[^/]+$/, name),
    );
  const playlists = await namedIn(hls);
  const segments = (await Promise.all(playlists.map(namedIn))).flat();
  return [url, hls, ...playlists, ...segments, sound, poster, captions, ...attachments.map((each) => each.url)];
}

const statusesFor = async (client, addresses) => [
  ...new Set(await Promise.all(addresses.map(async (address) => (await client.raw('GET', address)).status))),
];

test('every playlist, segment, sound, poster, caption and attachment is refused while locked or hidden, to a guest, and after logout', async () => {
  const { admin, guest, addCustomer, encodeVideos } = await startAcademy();
  const first = await addVideo(admin, 1, 'A');
  const { id } = await addUploadedVideo(admin, 2, 'B');
  await addRecording(admin, 'Call.mp4', clip(), { hidden: true });
  for (const path of [`videos/${id}`, 'recordings/1']) await addCaptions(admin, path);
  await addAttachment(admin, `videos/${id}`);
  await encodeVideos();
  const ofVideo = [...(await addressesOf(admin, `videos/${id}`)), (await addAttachment(admin, 'modules/2')).url];
  const ofRecording = await addressesOf(admin, 'recordings/1');
  const all = [...ofVideo, ...ofRecording];
  expect([ofVideo.length, ofRecording.length]).toEqual([9, 7]);

  const customer = await addCustomer();
  for (const client of [customer, customer.withCookie]) {
    expect(await statusesFor(client, ofVideo)).toEqual([403]);
    expect(await statusesFor(client, ofRecording)).toEqual([404]);
  }
  expect(await customer.get('modules/2/attachments')).toEqual([]);
  expect(JSON.stringify(await customer.get('modules'))).not.toContain('/api/media');

  await complete(customer, first);
  await admin.patch('recordings/1', { hidden: false });
  expect(await statusesFor(customer.withCookie, all)).toEqual([200]);
  expect(await statusesFor(guest, all)).toEqual([401]);
  await customer.post('logout');
  for (const client of [customer, customer.withCookie]) expect(await statusesFor(client, all)).toEqual([401]);
});

test('a media address gives nothing but the ladder and the poster', async () => {
  const { admin, encodeVideos } = await startAcademy();
  await addUploadedVideo(admin, 1, 'A');
  await encodeVideos();
  const names = ['video.mp4', 'original', '..%2F..%2Fwildheart.sqlite', '720.mp4'];
  expect(
    await statusesFor(
      admin,
      names.map((name) => `media/1/${name}`),
    ),
  ).toEqual([404]);
});
