import { INPUT, inputArguments, STEADY_STEREO, words } from '../media/ffmpeg';
import type { Footage } from '../media/footage';
import { PLAYLIST, POSTER, SMALL_VIDEO, SOUND } from '../media/media';
import { fitted, frameRateOf, ladderOf, LARGEST_SIDE, mostKilobits, shortSide, type Size } from './plan';
import type { Edit } from './edit';

export const PLAYABLE_FILE = 'video.mp4';

const SEGMENT_SECONDS = 4;
const POSTER_SIDE = 720;

const NO_METADATA = words('-map_metadata -1 -map_chapters -1');
const H264 = words('-c:v libx264 -preset veryfast -profile:v high');
const STEREO_AAC = words('-c:a aac -ac 2 -ar 48000 -b:a 128k');
/** The sound outlasts the picture by this much, so that even a last segment of one frame has some. */
const SOUND_OVERHANG_SECONDS = 0.05;
const toMp4 = (name: string) => [...NO_METADATA, '-movflags', '+faststart', name];

const scaled = ({ width, height }: Size) => `scale=${width}:${height}:out_range=tv,setsar=1`;

/** The filters that convert HDR to standard colours. They must come after scaling, since they fail on odd sizes. */
export const toneMapped = (transfer: string) =>
  `setparams=color_primaries=bt2020:colorspace=bt2020nc:color_trc=${transfer},zscale=t=linear:npl=100,format=gbrpf32le,` +
  'zscale=p=bt709,tonemap=hable:desat=0,zscale=t=bt709:m=bt709:r=tv';

/**
 * Opens the file once more for each sound. From a single input, ffmpeg learns that a track has ended or pauses only
 * when it has read on, and by then has written segments without it. MPEG-TS is opened once, because ffmpeg would start
 * each input's clock at its own first packet.
 */
function inputsOf({ footage, sounds }: Edit): { inputs: string[]; soundTracks: string[] } {
  const isShared = footage.containers.includes('mpegts');
  return {
    inputs: Array.from({ length: isShared ? 1 : 1 + sounds.length }, () => inputArguments(INPUT)).flat(),
    soundTracks: sounds.map(({ index }, position) => `${isShared ? 0 : position + 1}:${index}`),
  };
}

/** The filters that mix the sounds, fill them up with silence to the video's end, and give `[sound0]`, `[sound1]` …. */
function soundGraph(edit: Edit, copies = 1): string[] {
  const { soundTracks } = inputsOf(edit);
  if (soundTracks.length === 0) return [];
  const labels = (name: string, length: number) => Array.from({ length }, (_, index) => `[${name}${index}]`).join('');
  const mixed = soundTracks.length > 1 ? `amix=${soundTracks.length}:normalize=0,alimiter=limit=0.95:level=0,` : '';
  const end = (edit.seconds + SOUND_OVERHANG_SECONDS).toFixed(3);
  return [
    ...soundTracks.map((track, index) => `[${track}]${STEADY_STEREO},apad=whole_dur=${end}[track${index}]`),
    `${labels('track', soundTracks.length)}${mixed}asplit=${copies}${labels('sound', copies)}`,
  ];
}

/**
 * Gives a constant frame rate from the video's start to its end, showing the first and the last frame for longer. It
 * adds no more than the picture lacks, so that a picture which breaks off still comes out short.
 */
const steadyPicture = ({ footage, seconds, lastFrameAt }: Edit) =>
  `fps=${frameRateOf(footage.picture)}:start_time=0,` +
  `tpad=stop_mode=clone:stop_duration=${(seconds - lastFrameAt).toFixed(3)},trim=end=${seconds.toFixed(3)}`;

/** Arguments for copying the picture into an MP4 file without encoding it again. */
export function rewrapArguments(edit: Edit): string[] {
  const { inputs, soundTracks } = inputsOf(edit);
  const soundPlays =
    edit.sounds.length <= 1 && edit.sounds.every(({ codec, channels }) => codec === 'aac' && channels <= 2);
  return [
    ...inputs,
    ...['-map', `0:${edit.footage.picture.index}`, '-c:v', 'copy'],
    ...(soundPlays
      ? soundTracks.flatMap((track) => ['-map', track, '-c:a', 'copy'])
      : ['-filter_complex', soundGraph(edit).join(';'), '-map', '[sound0]', ...STEREO_AAC]),
    ...toMp4(PLAYABLE_FILE),
  ];
}

/**
 * Arguments for converting to H.264. They need no rotation, because ffmpeg turns the picture upright before the filters
 * see it.
 */
export function convertArguments(edit: Edit): string[] {
  const { picture } = edit.footage;
  const filters = [
    picture.interlaced && 'bwdif',
    steadyPicture(edit),
    scaled(fitted(picture, LARGEST_SIDE)),
    picture.hdrTransfer && toneMapped(picture.hdrTransfer),
    'format=yuv420p',
  ];
  const graph = [`[0:${picture.index}]${filters.filter(Boolean).join(',')}[picture]`, ...soundGraph(edit)];
  return [
    ...inputsOf(edit).inputs,
    ...['-filter_complex', graph.join(';'), '-map', '[picture]', ...H264, '-crf', '20'],
    ...(picture.hdrTransfer ? words('-color_primaries bt709 -color_trc bt709 -colorspace bt709') : []),
    ...(edit.sounds.length > 0 ? ['-map', '[sound0]', ...STEREO_AAC] : []),
    ...toMp4(PLAYABLE_FILE),
  ];
}

/** Arguments for the sound alone. It is filled up like that of the stream, so a second is the same moment in both. */
export const soundArguments = (edit: Edit): string[] => [
  ...inputsOf(edit).inputs,
  ...['-filter_complex', soundGraph(edit).join(';')],
  ...words('-map [sound0] -c:a aac -b:a 64k'),
  ...toMp4(SOUND),
];

/** Arguments for copying a rung, which is in fragments, into an MP4 with one index, which a player needs to seek. */
export const smallVideoArguments = [...inputArguments(INPUT), ...words('-map 0 -c copy'), ...toMp4(SMALL_VIDEO)];

export function posterArguments({ picture }: Footage, atSecond: number): string[] {
  const { width, height } = fitted(picture, POSTER_SIDE);
  return [
    ...['-ss', atSecond.toFixed(2), ...inputArguments(INPUT)],
    ...['-map', `0:${picture.index}`, '-vf', `scale=${width}:${height},setsar=1`],
    ...words(`-frames:v 1 -q:v 4 -update 1 ${POSTER}`),
  ];
}

/**
 * The names of the stream's sizes, called rungs. Each is named after its short side, as in `720.m3u8` and `720.mp4`.
 */
export const rungNames = ({ picture }: Footage): string[] => ladderOf(picture).map((size) => String(shortSide(size)));

/**
 * Arguments for the HLS stream. Every rung includes the sound, because the light build of hls.js cannot play a separate
 * audio group. Picture and sound both run from start to end, because playback stops at a segment that lacks one.
 */
export function streamArguments(edit: Edit): string[] {
  const { footage } = edit;
  const { picture } = footage;
  const hasSound = edit.sounds.length > 0;
  const rungs = ladderOf(picture);
  const rate = frameRateOf(picture);
  const graph = [
    `[0:${picture.index}]${steadyPicture(edit)},split=${rungs.length}${rungs.map((_, index) => `[in${index}]`).join('')}`,
    ...rungs.map((size, index) => `[in${index}]${scaled(size)},format=yuv420p[out${index}]`),
    ...soundGraph(edit, rungs.length),
  ];
  const variants = rungNames(footage).map((name, index) => `v:${index}${hasSound ? `,a:${index}` : ''},name:${name}`);
  return [
    ...[...inputsOf(edit).inputs, '-filter_complex', graph.join(';')],
    ...rungs.flatMap((size, index) => [
      ...words(
        `-map [out${index}] -maxrate:v:${index} ${mostKilobits(size)}k -bufsize:v:${index} ${mostKilobits(size)}k`,
      ),
      ...(hasSound ? ['-map', `[sound${index}]`] : []),
    ]),
    ...[
      ...H264,
      ...words(`-crf 23 -g ${rate * SEGMENT_SECONDS} -keyint_min ${rate * SEGMENT_SECONDS} -sc_threshold 0`),
    ],
    ...(hasSound ? STEREO_AAC : []),
    ...NO_METADATA,
    ...words(`-f hls -hls_time ${SEGMENT_SECONDS} -hls_playlist_type vod -hls_segment_type fmp4`),
    ...words(`-hls_flags single_file+independent_segments -hls_segment_filename %v.mp4 -master_pl_name ${PLAYLIST}`),
    ...['-var_stream_map', variants.join(' '), '%v.m3u8'],
  ];
}
