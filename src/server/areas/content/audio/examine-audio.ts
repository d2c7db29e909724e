import { existsSync } from 'node:fs';
import path from 'node:path';
import { limits } from '../../../../common/limits';
import { Refusal, refuse } from '../../../platform/errors';
import { imageTask } from '../../../platform/heavy/image-task';
import { inSubprocess } from '../../../platform/heavy/subprocess';
import { FfmpegFailure, hasFfmpeg, INPUT, readReport, soundInputArguments } from '../media/ffmpeg';
import { toSoundtrack, type Soundtrack } from '../media/footage';
import { inspectionTask } from '../media/inspect';
import type convertArt from './art.subprocess';
import type inspect from './inspect-audio.subprocess';
import type { AudioFormat } from './inspect-audio.subprocess';

export interface AudioExamination {
  /** The length, or 0 when the file does not state it. */
  seconds: number;
  /** Set when the file can be published as it is. */
  playsAs?: AudioFormat;
  /** Its cover art, as a JPEG. */
  poster?: Buffer;
}

export const inspectAudio = inSubprocess<typeof inspect>(
  inspectionTask(new URL('./inspect-audio.subprocess.ts', import.meta.url)),
);

const toArt = inSubprocess<typeof convertArt>(imageTask(new URL('./art.subprocess.ts', import.meta.url), 'art'));

/** Runs ffprobe on the file `name` in the workspace `folder`. Undefined unless it has sound, and no film. */
export async function probeSound(folder: string, name: string): Promise<Soundtrack | undefined> {
  try {
    return toSoundtrack(await readReport(folder, soundInputArguments(name)));
  } catch (error) {
    if (error instanceof FfmpegFailure) return undefined;
    throw error;
  }
}

/** Cover art that cannot be read is no reason to refuse the sound. */
async function posterFrom(artFile: string): Promise<Buffer | undefined> {
  if (!existsSync(artFile)) return undefined;
  return toArt(artFile).catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

/** Examines the input file of a workspace. Undefined if it is no audio file; refuses one that cannot be made to play. */
export async function examineAudio(folder: string): Promise<AudioExamination | undefined> {
  const artFile = path.join(folder, 'art');
  const inspection = await inspectAudio(path.join(folder, INPUT), artFile);
  if (inspection === 'video') return undefined;
  const canConvert = await hasFfmpeg();
  const soundtrack = canConvert ? await probeSound(folder, INPUT) : undefined;
  if (!(canConvert ? soundtrack : inspection)) return undefined;

  if (inspection && (inspection.isCutOff || !(inspection.seconds > 0))) throw refuse('video-broken');
  // A voice memo that was trimmed on a phone still holds the sound after its end, and only ffprobe leaves it out.
  const stated = inspection?.playsAs === 'm4a' && soundtrack?.seconds ? soundtrack.seconds : Infinity;
  const seconds = Math.min(inspection?.seconds ?? soundtrack?.seconds ?? 0, stated);
  if (seconds > limits.videoSeconds) throw refuse('video-too-long');
  if (!canConvert && !inspection?.playsAs) throw refuse('video-needs-ffmpeg');

  // MP2 has the frames of MP3, but not every browser plays it.
  const isBetterRewritten =
    soundtrack && (soundtrack.hasLocation || soundtrack.sound.codec === 'mp2' || inspection?.misstatesLength);
  return { seconds, playsAs: isBetterRewritten ? undefined : inspection?.playsAs, poster: await posterFrom(artFile) };
}
