import { refuse } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { probe } from '../media/examine';
import { runProgram } from '../media/ffmpeg';
import type { Media } from '../media/media';

/** One step on one file. Its input lies in the workspace `folder`. */
export interface Task {
  services: Services;
  media: Media;
  folder: string;
  stop: AbortSignal;
}

/** Runs ffmpeg and writes down its progress. It is killed when the server stops or the video is deleted. */
export async function encode({ services, media, folder, stop }: Task, args: string[], seconds: number): Promise<void> {
  const cancellation = new AbortController();
  const cancel = () => cancellation.abort();

  async function report(line: string): Promise<void> {
    const microseconds = /^out_time_us=(\d+)$/.exec(line)?.[1];
    if (microseconds === undefined) return;
    const percent = seconds > 0 ? Math.min(99, Math.floor(Number(microseconds) / 10_000 / seconds)) : 0;
    const stillThere = await services.db
      .updateTable('media')
      .set({ percent })
      .where('id', '=', media.id)
      .returning('id')
      .executeTakeFirst();
    if (!stillThere) cancel();
  }

  let reported = Promise.resolve();
  stop.throwIfAborted();
  stop.addEventListener('abort', cancel);
  try {
    await runProgram('ffmpeg', ['-nostdin', '-y', '-progress', 'pipe:1', '-stats_period', '1', ...args], {
      cwd: folder,
      signal: cancellation.signal,
      inBackground: true,
      // A lost report harms nothing.
      onLine(line) {
        reported = reported.then(() => report(line)).catch(() => undefined);
      },
    });
  } finally {
    stop.removeEventListener('abort', cancel);
    await reported;
  }
}

const END_TOLERANCE = { seconds: 2, share: 0.02 };

/** ffmpeg succeeds on a file that breaks off halfway, so what it wrote is measured. Gives its length in seconds. */
export async function verified({ folder }: Task, output: string, promisedSeconds: number): Promise<number> {
  const { seconds } = await probe(folder, output).catch(() => ({ seconds: 0 }));
  const tolerance = Math.max(END_TOLERANCE.seconds, promisedSeconds * END_TOLERANCE.share);
  if (seconds <= 0 || seconds < promisedSeconds - tolerance) throw refuse('video-broken');
  return seconds;
}
