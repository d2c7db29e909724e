import type { FailureCode } from '../../../../contracts/failures';
import { errorText, isDiskFull, Outage, Refusal } from '../../../platform/errors';
import type { Attempt } from '../../../platform/jobs/worker';
import { FfmpegFailure } from '../media/ffmpeg';

/** A file that keeps getting ffmpeg killed must not hold up the others for days. */
const MOST_INTERRUPTIONS = 5;

function problemOf(error: unknown): FailureCode | undefined {
  if (error instanceof Refusal && typeof error.failure === 'string') return error.failure;
  if (isDiskFull(error) || errorText(error).includes('No space left')) return 'disk-full';
  if (!(error instanceof FfmpegFailure)) return undefined;
  if (error.message.includes("No such filter: 'zscale'")) return 'video-needs-zscale';
  return /Unknown encoder|No such filter/.test(error.message) ? 'video-needs-ffmpeg' : 'video-broken';
}

export function requireAttemptLeft({ number }: Attempt): void {
  if (number > MOST_INTERRUPTIONS) throw new Error('the server went down on every attempt');
}

/** The failure code for a lasting problem. Throws the error again if another attempt may succeed. */
export function lastingProblemOf(error: unknown, { number, stop }: Attempt): FailureCode {
  const problem = problemOf(error);
  if (stop.aborted || error instanceof Outage || (!problem && number < MOST_INTERRUPTIONS)) throw error;
  return problem ?? 'server-error';
}
