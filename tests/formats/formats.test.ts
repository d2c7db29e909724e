import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startAcademy } from '../support/academy';
import { clip, rotated, trimmed, withSpatialSound } from '../support/clips';
import { addUploadedVideo } from '../support/course';
import { download, keyframeSeconds, loudness, probeAt, thumbprint } from '../support/probe';
import { waitFor } from '../support/scratch';

const WIDE = [160, 90];
const UPRIGHT = [90, 160];

/** The file, the size of its largest rung, and whether it has sound. */
const kinds = {
  MP4: [() => clip('mp4'), WIDE, true],
  MOV: [() => clip('mov'), WIDE, true],
  'MKV with surround sound': [() => clip('mkv'), WIDE, true],
  WebM: [() => clip('webm'), WIDE, true],
  'WebM with no length': [() => clip('liveWebm'), WIDE, true],
  AVI: [() => clip('avi'), WIDE, true],
  HEVC: [() => clip('hevc'), WIDE, true],
  '10-bit H.264': [() => clip('tenBit'), WIDE, false],
  'Dolby sound': [() => clip('dolbySound'), WIDE, true],
  'HDR (HLG)': [() => clip('hlg'), WIDE, true],
  'HDR (PQ)': [() => clip('pq'), WIDE, true],
  'HDR of an odd size': [() => clip('oddHdr'), WIDE, false],
  portrait: [() => clip('portrait', 2), [720, 1280], false],
  'rotated H.264': [() => rotated(clip('mp4')), UPRIGHT, true],
  'rotated HDR': [() => rotated(clip('hlg')), UPRIGHT, true],
  'an odd size': [() => clip('odd'), WIDE, false],
  'interlaced with wide pixels': [() => clip('anamorphic'), WIDE, false],
  'a variable frame rate': [() => clip('variableRate'), WIDE, true],
  'a trimmed clip': [trimmed, WIDE, true],
  'no sound': [() => clip('silent'), WIDE, false],
  'a spatial sound track first': [withSpatialSound, WIDE, true],
  'a place in its metadata': [() => clip('located'), WIDE, true],
} as const;

const textAt = async (client, address) => (await client.raw('GET', address)).text();
const beside = (address: string, name: string) => address.replace(/[^/]+$/, name);
const rungsOf = async (client, hls) => (await textAt(client, hls)).match(/^\d+(?=\.m3u8$)/gm);

test.for(Object.entries(kinds))(
  '%s becomes a playable file, a poster and a ladder',
  async ([, [source, size, hasSound]]) => {
    const { admin, encodeVideos, dataDir } = await startAcademy();
    const { id } = await addUploadedVideo(admin, 1, 'Clip', source());
    await encodeVideos();
    expect(await admin.get('processing')).toEqual([]);
    const { url, hls, poster, duration } = await admin.get(`videos/${id}`);
    expect(duration).toBeCloseTo(2, 0);

    const file = await probeAt(admin, url);
    const top = await probeAt(admin, beside(hls, `${(await rungsOf(admin, hls)).at(-1)}.mp4`));
    for (const { picture, sounds, format } of [file, top]) {
      expect(picture.pix_fmt).toBe('yuv420p');
      expect(picture.codec_name).toMatch(/^(h264|vp8)$/);
      expect(picture.color_transfer ?? 'bt709').toBe('bt709');
      expect(sounds.map(({ codec_name }) => codec_name).join()).toMatch(hasSound ? /^(aac|opus)$/ : /^$/);
      expect(JSON.stringify(format.tags ?? {})).not.toContain('location');
    }
    expect(top.picture).toMatchObject({
      codec_name: 'h264',
      width: size[0],
      height: size[1],
      r_frame_rate: expect.stringMatching(/^(24|25|30)\/1$/),
    });
    expect(top.picture.side_data_list).toBeUndefined();
    if (hasSound) expect([top.sounds[0].channels, loudness(top.file) > -40]).toEqual([2, true]);

    const image = (await probeAt(admin, poster)).picture;
    expect([image.codec_name, image.width, image.height]).toEqual(['mjpeg', ...size]);
    expect(readdirSync(`${dataDir}/videos`, { recursive: true }).join()).not.toContain('original');
  },
);

test('a rotated video is turned the right way round, and HDR is really mapped, not only relabelled', async () => {
  const { admin, encodeVideos } = await startAcademy();
  const sources = [rotated(clip('hevc')), clip('pq')];
  for (const file of sources) await addUploadedVideo(admin, 1, 'Clip', file);
  await encodeVideos();
  const difference = async (id) => {
    const [before, after] = [thumbprint(sources[id - 1]), thumbprint(await download(admin, `videos/${id}/file`))];
    return Math.max(...before.map((grey, index) => Math.abs(grey - after[index])));
  };
  expect(await difference(1)).toBeLessThan(8);
  expect(await difference(2)).toBeGreaterThan(16);
});

test('1080p plays at once, and then gets three rungs with sound and aligned 4 s segments', async () => {
  const { admin, encodeVideos } = await startAcademy();
  const added = await addUploadedVideo(admin, 1, 'Groß', clip('fullHd', 5));
  expect(added).toMatchObject({ playable: true, url: `/api/videos/${added.id}/file` });
  expect(added.hls).toBeUndefined();

  const encoding = encodeVideos();
  await waitFor('visible progress', async () =>
    (await admin.get('processing')).some(({ step, percent }) => step === 'stream' && percent > 0),
  );
  await encoding;

  const { hls } = await admin.get(`videos/${added.id}`);
  expect(
    (await textAt(admin, hls))
      .match(/RESOLUTION=\S+,CODECS="avc1\.\w+,mp4a\.40\.2"/g)
      .map((line) => /\d+x\d+/.exec(line)[0]),
  ).toEqual(['640x360', '1280x720', '1920x1080']);
  for (const rung of await rungsOf(admin, hls)) {
    const { file, sounds, picture } = await probeAt(admin, beside(hls, `${rung}.mp4`));
    expect([keyframeSeconds(file), sounds.length, picture.r_frame_rate]).toEqual([[0, 4], 1, '25/1']);
    expect(await textAt(admin, beside(hls, `${rung}.m3u8`))).toMatch(
      new RegExp(`#EXTINF:4\\.0+,\\n#EXT-X-BYTERANGE:\\S+\\n${rung}\\.mp4[^]*#EXT-X-ENDLIST`),
    );
  }
});
