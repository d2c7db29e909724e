import * as z from 'zod/mini';
import { refuse } from '../../../platform/errors';

const text = z.catch(z.string(), '');
const number = z.catch(z.coerce.number(), 0);
const tags = z.catch(z.record(z.string(), z.unknown()), {});

const stream = z.object({
  index: number,
  codec_type: text,
  codec_name: text,
  codec_tag_string: text,
  start_time: number,
  duration: number,
  tags,
  width: number,
  height: number,
  sample_aspect_ratio: text,
  avg_frame_rate: text,
  pix_fmt: text,
  color_transfer: text,
  field_order: text,
  channels: number,
  nb_frames: number,
  disposition: z.catch(z.record(z.string(), number), {}),
  side_data_list: z.catch(z.array(z.object({ rotation: number })), []),
});

type Stream = z.output<typeof stream>;

const report = z.object({
  streams: z.array(stream),
  format: z.object({ format_name: text, start_time: number, duration: number, tags }),
});

export interface Sound {
  index: number;
  codec: string;
  channels: number;
  /** Such as `deu`. Empty when the track names none. */
  language: string;
}

/** The properties of a video file that decide how it is encoded. */
export interface Footage {
  containers: string[];
  /** The length, or 0 when the file does not state it. */
  seconds: number;
  /** The file's metadata names the place where it was filmed. */
  hasLocation: boolean;
  picture: {
    index: number;
    codec: string;
    pixelFormat: string;
    /** The size as it is displayed: upright, and with square pixels. */
    width: number;
    height: number;
    /** 0 when unknown. */
    framesPerSecond: number;
    hdrTransfer?: string;
    interlaced: boolean;
  };
  /** The sound tracks that ffmpeg can decode, the default one first. */
  sounds: Sound[];
  /** Some sound track cannot be decoded, and may hold what the others lack. */
  hasUnreadableSound: boolean;
  pictureTracks: number;
}

/**
 * The sound codecs that we accept. iPhones add a spatial track that ffmpeg cannot decode, and may make it the first and
 * default track.
 */
const DECODABLE_SOUND = /^(aac|mp[23]|e?ac3|opus|vorbis|flac|alac|dts|truehd|wma|amr_|pcm_|adpcm_)/;
/** An iPhone's spatial track only repeats its stereo track. */
const SPATIAL_SOUND = 'apac';
const IMAGE_CODECS = ['mjpeg', 'png', 'bmp', 'gif'];
const HDR_TRANSFERS = ['smpte2084', 'arib-std-b67'];

function ratio(fraction: string): number {
  const [above = 0, below = 0] = fraction.split(/[/:]/).map(Number);
  return above > 0 && below > 0 ? above / below : 0;
}

function pictureOf(video: Stream): Footage['picture'] {
  const width = Math.round(video.width * (ratio(video.sample_aspect_ratio) || 1));
  const onItsSide = video.side_data_list.some(({ rotation }) => Math.abs(Math.round(rotation)) % 180 === 90);
  return {
    index: video.index,
    codec: video.codec_name,
    pixelFormat: video.pix_fmt,
    width: onItsSide ? video.height : width,
    height: onItsSide ? width : video.height,
    framesPerSecond: ratio(video.avg_frame_rate),
    hdrTransfer: HDR_TRANSFERS.find((transfer) => transfer === video.color_transfer),
    interlaced: /^[tb][tb]$/.test(video.field_order),
  };
}

/** The length that a track states, or 0. Matroska keeps it in a tag, as hours, minutes and seconds. */
function statedSeconds({ duration, tags }: Stream): number {
  const tagged = Object.entries(tags).find(([name]) => name.startsWith('DURATION'))?.[1];
  if (typeof tagged !== 'string') return duration;
  return tagged.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0) || 0;
}

/** Of several pictures, the film is the largest one that is neither a cover image nor a short preview. */
function mainPicture(pictures: Stream[]): Stream | undefined {
  const readable = pictures.filter(({ codec_name, width, height }) => codec_name !== '' && width > 0 && height > 0);
  const longest = Math.max(...readable.map(statedSeconds));
  const isLong = (track: Stream) => Number(statedSeconds(track) >= longest / 2);
  const isFilm = (track: Stream) => Number(!IMAGE_CODECS.includes(track.codec_name));
  return readable.sort(
    (a, b) => isLong(b) - isLong(a) || isFilm(b) - isFilm(a) || b.width * b.height - a.width * a.height,
  )[0];
}

function soundOf({ index, codec_name, channels, tags: { language } }: Stream): Sound {
  const isNamed = typeof language === 'string' && language !== 'und';
  return { index, codec: codec_name, channels, language: isNamed ? language : '' };
}

/** The length of picture and sound. The file's own length also counts subtitles and other tracks, which may run on. */
function lengthOf(tracks: Stream[], format: z.output<typeof report>['format']): number {
  // Matroska counts its length from zero, also when the first frame comes later.
  const whole = format.duration - (format.format_name.startsWith('matroska') ? Math.max(0, format.start_time) : 0);
  const ends = tracks.map((track) => track.start_time - format.start_time + (statedSeconds(track) || Infinity));
  return Math.max(0, Math.min(whole, Math.max(...ends)));
}

/** The default track comes first. */
const decodableOf = (tracks: Stream[]) =>
  tracks
    .filter(({ codec_name, channels }) => DECODABLE_SOUND.test(codec_name) && channels > 0)
    .sort((a, b) => (b.disposition.default ?? 0) - (a.disposition.default ?? 0));

const namesLocation = (format: { tags: object }) => Object.keys(format.tags).some((name) => /location/i.test(name));

/** Reads the JSON of `ffprobe -show_format -show_streams`. */
export function toFootage(json: unknown): Footage {
  const { streams, format } = report.parse(json);
  const pictures = streams.filter(({ codec_type, disposition }) => codec_type === 'video' && !disposition.attached_pic);
  if (pictures.length === 0) throw refuse('video-no-picture');
  const video = mainPicture(pictures);
  if (!video) throw refuse('video-codec');

  const tracks = streams.filter(({ codec_type }) => codec_type === 'audio');
  const decodable = decodableOf(tracks);
  // A video whose sound cannot be decoded is refused, because publishing it silent would hide the fault.
  if (tracks.length > 0 && decodable.length === 0) throw refuse('video-codec');

  return {
    containers: format.format_name.split(','),
    seconds: lengthOf([video, ...decodable], format),
    hasLocation: namesLocation(format),
    picture: pictureOf(video),
    sounds: decodable.map(soundOf),
    hasUnreadableSound: tracks.some((track) => !decodable.includes(track) && track.codec_tag_string !== SPATIAL_SOUND),
    pictureTracks: pictures.length,
  };
}

/** The properties of an audio file that decide how it is encoded. */
export interface Soundtrack extends Pick<Footage, 'seconds' | 'hasLocation'> {
  sound: Sound;
  /** Some other track may hold what this one lacks. */
  hasOtherSound: boolean;
}

/** Converters also store cover art as a track of one image, and in Ogg as one frame of Theora. */
const isCoverArt = ({ disposition, codec_name, nb_frames, duration }: Stream) =>
  Boolean(disposition.attached_pic) ||
  (IMAGE_CODECS.includes(codec_name) && nb_frames === 1) ||
  (codec_name === 'theora' && duration < 1);

/** Reads the same JSON for an audio file. Undefined for a file with a film, or with no sound. */
export function toSoundtrack(json: unknown): Soundtrack | undefined {
  const { streams, format } = report.parse(json);
  const tracks = streams.filter(({ codec_type }) => codec_type === 'audio');
  if (tracks.length === 0 || streams.some((each) => each.codec_type === 'video' && !isCoverArt(each))) return undefined;
  const [track] = decodableOf(tracks);
  if (!track) throw refuse('video-codec');
  return {
    seconds: lengthOf([track], format),
    hasLocation: namesLocation(format),
    sound: soundOf(track),
    hasOtherSound: tracks.some((other) => other !== track && other.codec_tag_string !== SPATIAL_SOUND),
  };
}
