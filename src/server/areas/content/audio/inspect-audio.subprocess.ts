import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import {
  ADTS,
  EncodedPacketSink,
  FilePathSource,
  FLAC,
  Input,
  MATROSKA,
  MP3,
  MP4,
  OGG,
  QTFF,
  WAVE,
  WEBM,
  type InputVideoTrack,
} from 'mediabunny';
import { limits } from '../../../../common/limits';

export type AudioFormat = 'mp3' | 'm4a';

export interface AudioInspection {
  /** Up to the last packet that can be read. */
  seconds: number;
  isCutOff: boolean;
  /** Set when browsers play the file as it is. */
  playsAs?: AudioFormat;
  /** Browsers would show another length, and miss the second that she jumps to. */
  misstatesLength: boolean;
}

const TOLERANCE_SECONDS = 2;
/** A recorder that writes to a stream enters this size or a larger one, since it cannot know the true one. */
const UNKNOWN_WAV_BYTES = 0x7fff_0000;

const bytesAt = (file: string, start: number, count: number) =>
  buffer(createReadStream(file, { start, end: start + count - 1 }));

/** MP3 has no signature, so its frames are also found inside an AVI or a Flash video. */
const beginsLikeMp3 = (head: Buffer) => /^(494433|ff|00000000)/.test(head.toString('hex'));

/** Without such a frame after its tag, an MP3's stated length is only a guess from its size. */
async function hasLengthFrame(file: string, head: Buffer): Promise<boolean> {
  const isTagged = head.toString('latin1').startsWith('ID3');
  const tagBytes = isTagged ? head.subarray(6, 10).reduce((size, byte) => size * 128 + byte, 0) : 0;
  return /Xing|Info|VBRI/.test((await bytesAt(file, tagBytes, 256)).toString('latin1'));
}

async function isCutOffWav(file: string, head: Buffer): Promise<boolean> {
  const stated = head.readUInt32LE(4);
  return head.toString('latin1').startsWith('RIFF') && stated < UNKNOWN_WAV_BYTES && stated > (await stat(file)).size;
}

/** Some programs store cover art as a track of one JPEG or PNG. */
const isCoverTrack = async (track: InputVideoTrack) =>
  !(await track.getCodec()) && (await track.computePacketStats(2)).packetCount <= 1;

async function extractArt(input: Input, artFile: string): Promise<void> {
  const { images = [] } = await input.getMetadataTags();
  const art = images.find(({ kind }) => kind === 'coverFront') ?? images[0];
  if (art && art.data.length <= limits.imageBytes) await writeFile(artFile, art.data);
}

/**
 * Inspects a file without ffmpeg, by its content and never by its name, and writes its cover art to `artFile`. Returns
 * undefined for a file whose sound mediabunny cannot read.
 */
export default async function inspectAudio(
  file: string,
  artFile: string,
): Promise<AudioInspection | 'video' | undefined> {
  const source = new FilePathSource(file, { handleUnhandledError: () => undefined });
  const input = new Input({ source, formats: [MP4, QTFF, WEBM, MATROSKA, WAVE, OGG, FLAC, MP3, ADTS] });
  try {
    const format = await input.getFormat();
    const head = await bytesAt(file, 0, 10);
    if (format === MP3 && !beginsLikeMp3(head)) return undefined;
    for (const track of await input.getVideoTracks())
      if (!(await isCoverTrack(track))) return (await track.getCodec()) ? 'video' : undefined;
    // Sound with a damaged tag still plays.
    await extractArt(input, artFile).catch(() => undefined);

    const [sound, ...others] = await input.getAudioTracks();
    const codec = await sound?.getCodec();
    if (!sound || !codec) return undefined;
    const last = await new EncodedPacketSink(sound).getPacket(Infinity);
    const seconds = last ? last.timestamp + last.duration : 0;
    const missing = ((await input.getDurationFromMetadata([sound])) ?? seconds) - seconds;
    const isStated = format === MP3 ? await hasLengthFrame(file, head) : format !== ADTS;
    const isM4a = format === MP4 && codec === 'aac' && others.length === 0;
    return {
      seconds,
      isCutOff: format === WAVE ? await isCutOffWav(file, head) : isStated && missing > TOLERANCE_SECONDS,
      playsAs: format === MP3 ? 'mp3' : isM4a ? 'm4a' : undefined,
      misstatesLength: Math.abs(missing) > TOLERANCE_SECONDS,
    };
  } catch {
    return undefined;
  } finally {
    input.dispose();
  }
}
