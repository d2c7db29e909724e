import { spawn, type ChildProcess } from 'node:child_process';
import { runnableFile } from './runnable-file';

/** A worker stays this long for the next call of its kind, because loading its libraries takes longer than most calls. */
const SPARE_MS = 10_000;

/**
 * A process and not a thread: when a thread passes its memory limit with one large allocation, V8 ends the whole server.
 */
export interface Worker {
  child: ChildProcess;
  end: () => Promise<unknown>;
}

function startWorker(megabytes: number): Worker {
  const host = runnableFile(new URL('./host.subprocess.ts', import.meta.url));
  const heap = [`--max-old-space-size=${megabytes}`, '--max-semi-space-size=4'];
  const child = spawn(process.execPath, [...heap, host], {
    // Libraries print what they find odd, which must not land in a command's output.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
    env: { ...process.env, NODE_OPTIONS: '' },
  });
  const kill = () => child.kill('SIGKILL');
  process.on('exit', kill);
  const ended = new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
  void ended.then(() => process.off('exit', kill));
  function end() {
    child.ref();
    kill();
    return ended;
  }
  return { child, end };
}

let spare: { worker: Worker; kind: object; timer: NodeJS.Timeout } | undefined;

function takeSpare() {
  const taken = spare;
  spare = undefined;
  clearTimeout(taken?.timer);
  return taken;
}

export async function takeWorker(kind: { megabytes: number }): Promise<Worker> {
  const taken = takeSpare();
  if (taken?.kind === kind && taken.worker.child.connected) {
    taken.worker.child.ref();
    return taken.worker;
  }
  await taken?.worker.end();
  return startWorker(kind.megabytes);
}

/** At most one worker is kept, and it does not keep this process alive. */
export async function keepWorker(kind: object, worker: Worker): Promise<void> {
  const replaced = takeSpare();
  worker.child.unref();
  worker.child.channel?.unref();
  spare = { worker, kind, timer: setTimeout(() => void takeSpare()?.worker.end(), SPARE_MS).unref() };
  await replaced?.worker.end();
}
