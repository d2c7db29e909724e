import { stat } from 'node:fs/promises';
import path from 'node:path';
import { limits } from '../../../../common/limits';
import { refuse } from '../../../platform/errors';
import { linkOrCopy } from '../../../platform/files';
import { randomName } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { inWorkspace } from '../../../platform/workspace';
import { examineAudio, type AudioExamination } from '../audio/examine-audio';
import { canConvertHdr, FfmpegFailure, hasFfmpeg, INPUT, inputArguments, readReport } from './ffmpeg';
import { toFootage, type Footage } from './footage';
import { inspectVideo } from './inspect';
import type { BrowserFormat } from './inspect.subprocess';

export interface Examination {
  /** The length, or 0 when the file does not state it. */
  seconds: number;
  /** Set when the file can be published as it is. */
  playsAs?: BrowserFormat;
}

/** Runs ffprobe on the file `name` in the workspace `folder`. */
export async function probe(folder: string, name: string): Promise<Footage> {
  try {
    return toFootage(await readReport(folder, inputArguments(name)));
  } catch (error) {
    if (!(error instanceof FfmpegFailure)) throw error;
    // A message that starts with a container's name means that ffprobe knew the format but could not read the file.
    throw refuse(/^\[(mov|matroska|avi|mpegts)/m.test(error.message) ? 'video-broken' : 'video-format');
  }
}

/** How far the last frame may lie before the end that the file claims. */
const END_TOLERANCE_SECONDS = 2;

const isFitToPublish = ({ picture, hasLocation }: Footage) =>
  !picture.hdrTransfer && !picture.interlaced && !hasLocation;

async function requireWithinSize(file: string): Promise<void> {
  if ((await stat(file)).size > limits.videoBytes) throw refuse('video-too-large');
}

/** Examines the input file of a workspace. Refuses a file that this installation cannot turn into a playable video. */
export async function examineInput(folder: string): Promise<Examination> {
  const file = path.join(folder, INPUT);
  await requireWithinSize(file);
  const inspection = await inspectVideo(file);
  const footage = (await hasFfmpeg()) ? await probe(folder, INPUT) : undefined;
  if (inspection) {
    const promised = Math.min(inspection.promisedSeconds, footage && footage.seconds > 0 ? footage.seconds : Infinity);
    if (!(inspection.seconds > 0) || inspection.seconds < promised - END_TOLERANCE_SECONDS)
      throw refuse('video-broken');
  }
  if (!footage && !inspection?.playsAs) throw refuse('video-needs-ffmpeg');
  if (footage?.picture.hdrTransfer && !(await canConvertHdr())) throw refuse('video-needs-zscale');

  // Takes the shorter length. A clip that was trimmed on a phone still holds the frames after its end, and only ffprobe
  // leaves them out.
  const lengths = [inspection?.seconds, footage?.seconds].filter((length): length is number => Boolean(length));
  const seconds = lengths.length > 0 ? Math.min(...lengths) : 0;
  if (seconds > limits.videoSeconds) throw refuse('video-too-long');
  return { seconds, playsAs: !footage || isFitToPublish(footage) ? inspection?.playsAs : undefined };
}

function withInput<T>(services: Services, file: string, look: (folder: string) => Promise<T>): Promise<T> {
  return inWorkspace(services, randomName(), async (folder) => {
    await linkOrCopy(file, path.join(folder, INPUT));
    return look(folder);
  });
}

export const examine = (services: Services, file: string): Promise<Examination> =>
  withInput(services, file, examineInput);

type LessonExamination = (Examination & { kind: 'video' }) | (AudioExamination & { kind: 'audio' });

/** A lesson's file may also have only sound. */
export const examineLessonFile = (services: Services, file: string): Promise<LessonExamination> =>
  withInput<LessonExamination>(services, file, async (folder) => {
    await requireWithinSize(file);
    const audio = await examineAudio(folder);
    return audio ? { ...audio, kind: 'audio' } : { ...(await examineInput(folder)), kind: 'video' };
  });
