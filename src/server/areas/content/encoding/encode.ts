import { Mutex } from 'async-mutex';
import { MINUTE } from '../../../platform/clock';
import { refuse } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { runProgram } from '../media/ffmpeg';
import { freeBytes } from '../media/free-space';
import type { Media } from '../media/media';

/** One processing step on one video file. The input file lies in the workspace `folder`. */
export interface EncodingTask {
  services: Services;
  media: Media;
  folder: string;
  stop: AbortSignal;
  /** The work is none of the file's steps, and goes on when they move on. */
  isBesideSteps?: boolean;
}

/** How long ffmpeg may report no progress. It is long enough for rewriting the index of the largest file. */
const LONGEST_STALL = 30 * MINUTE;

/**
 * Runs ffmpeg, and stores its progress if the result's length in `seconds` is given. ffmpeg is killed when it hangs,
 * the disk fills up, the video is deleted or the server stops.
 */
export async function encode(
  { services, media, folder, stop, isBesideSteps }: EncodingTask,
  args: string[],
  seconds?: number,
): Promise<void> {
  const cancellation = new AbortController();
  const cancel = () => cancellation.abort();
  const watchdog = setTimeout(() => cancellation.abort(new Error('ffmpeg made no progress')), LONGEST_STALL);
  let encodedSeconds = 0;

  async function report(line: string): Promise<void> {
    const microseconds = /^out_time_us=(\d+)$/.exec(line)?.[1];
    if (microseconds === undefined) return;
    if (Number(microseconds) / 1e6 > encodedSeconds) watchdog.refresh();
    encodedSeconds = Number(microseconds) / 1e6;
    if ((await freeBytes(folder)) === 0) cancellation.abort(refuse('disk-full'));
    const stillThere = await services.db
      .updateTable('media')
      .set((eb) => ({
        percent: seconds ? Math.min(99, Math.floor((encodedSeconds * 100) / seconds)) : eb.ref('percent'),
      }))
      .where('id', '=', media.id)
      .$if(!isBesideSteps, (query) => query.where('step', '=', media.step))
      .returning('id')
      .executeTakeFirst();
    if (!stillThere) cancel();
  }

  const reporting = new Mutex();
  stop.addEventListener('abort', cancel);
  try {
    stop.throwIfAborted();
    await runProgram('ffmpeg', ['-nostdin', '-y', '-progress', 'pipe:1', '-stats_period', '1', ...args], {
      cwd: folder,
      signal: cancellation.signal,
      inBackground: true,
      // A failed progress update must not stop the encoding.
      onLine(line) {
        reporting.runExclusive(() => report(line)).catch(() => undefined);
      },
    });
  } catch (error) {
    cancellation.signal.throwIfAborted();
    throw error;
  } finally {
    stop.removeEventListener('abort', cancel);
    await reporting.waitForUnlock();
    clearTimeout(watchdog);
  }
}
