import type { Input, InputTrack } from 'mediabunny';
import { limits } from '../../../contracts/limits';
import { refuse, Refusal } from '../../platform/errors';

export interface VideoFacts {
  extension: 'mp4' | 'webm';
  contentType: string;
  durationSeconds: number;
}

/** Of H.264 only the profiles Baseline, Main and High: phones play neither 10 bits nor 4:2:2. */
const BROWSER_PICTURE = /^(avc[13]\.(42|4d|64)|vp8|vp09|av01)/i;
const BROWSER_SOUND = ['aac', 'mp3', 'opus', 'vorbis', 'flac'];
/** How far the last frame may lie before the end that the file claims. */
const END_TOLERANCE_SECONDS = 2;

/** A file that was cut off still has a header that promises its full length. */
async function readableSeconds(input: Input, tracks: InputTrack[]): Promise<number> {
  const { EncodedPacketSink } = await import('mediabunny');
  let seconds = 0;
  for (const track of tracks) {
    const last = await new EncodedPacketSink(track).getPacket(Infinity);
    seconds = Math.max(seconds, last ? last.timestamp + last.duration : 0);
  }
  const promised = (await input.getDurationFromMetadata(tracks)) ?? seconds;
  if (!(seconds > 0) || seconds < promised - END_TOLERANCE_SECONDS) throw refuse('video-broken');
  return seconds;
}

/** Judges a file by its content, never by its name, and refuses what browsers cannot play. */
export async function inspectVideo(file: string): Promise<VideoFacts> {
  const { FilePathSource, Input, MP4, WEBM } = await import('mediabunny');
  const source = new FilePathSource(file, { handleUnhandledError: () => undefined });
  const input = new Input({ source, formats: [MP4, WEBM] });
  try {
    if (!(await input.canRead())) throw refuse('video-format');
    const picture = await input.getPrimaryVideoTrack();
    if (!picture) throw refuse('video-broken');
    if (!BROWSER_PICTURE.test((await picture.getCodecParameterString()) ?? '')) throw refuse('video-codec');
    const sound = await input.getPrimaryAudioTrack();
    if (sound && !BROWSER_SOUND.includes((await sound.getCodec()) ?? '')) throw refuse('video-codec');

    const durationSeconds = await readableSeconds(input, [picture, ...(await input.getAudioTracks())]);
    if (durationSeconds > limits.videoSeconds) throw refuse('video-too-long');
    const extension = (await input.getFormat()) === WEBM ? 'webm' : 'mp4';
    return { extension, contentType: `video/${extension}`, durationSeconds };
  } catch (error) {
    throw error instanceof Refusal ? error : refuse('video-broken');
  } finally {
    input.dispose();
  }
}
