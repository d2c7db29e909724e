import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { SECOND } from '../clock';
import { watchMemory } from './memory-watch';
import { unpackError, type SubprocessAnswer, type SubprocessRequest } from './messages';
import { runnableFile } from './runnable-file';
import { inHeavyTurn, type Demand } from './turns';
import { keepWorker, takeWorker, type Worker } from './workers';

/** A worker that holds more after a call ends at once, which gives its memory back. */
const MOST_KEPT_BYTES = 150 * 1024 * 1024;

export interface SubprocessTask extends Demand {
  /** A file named `*.subprocess.ts`, whose default export does the work. No two such files may share a name. */
  file: URL;
  /** How long one call may run, not counting its wait. */
  seconds: number;
  /** Ends a call whose worker holds more in all. `megabytes` limits only its heap. */
  mostHeldMegabytes?: number;
  /** The error for a call that has used up its memory or its time. */
  tooHeavy: (exceeded: 'memory' | 'time') => Error;
}

type Work = (...input: never[]) => unknown;
type Gathered<Result> = Result extends Generator<infer Piece> | AsyncGenerator<infer Piece> ? Piece[] : Result;
export type SubprocessResult<Run extends Work> = Gathered<Awaited<ReturnType<Run>>>;

type ErrorFor = (signal: string | null) => Error;

async function ask({ child }: Worker, request: SubprocessRequest, errorFor: ErrorFor): Promise<SubprocessAnswer> {
  const answered = new AbortController();
  const { signal } = answered;
  try {
    // Sending fails when the worker has ended, and its end says more about the cause.
    if (child.connected) child.send(request, () => undefined);
    return await Promise.race([
      once(child, 'message', { signal }).then(([answer]) => answer as SubprocessAnswer),
      once(child, 'exit', { signal }).then(() => Promise.reject(errorFor(child.signalCode))),
    ]);
  } finally {
    answered.abort();
  }
}

async function converse(worker: Worker, first: SubprocessRequest, errorFor: ErrorFor) {
  const pieces: unknown[] = [];
  for (let request = first; ; request = 'next') {
    const answer = await ask(worker, request, errorFor);
    if (answer.kind !== 'piece') return { answer, pieces };
    pieces.push(answer.value);
  }
}

/** Like `inSubprocess`, for a caller that already has its turn. */
export async function callSubprocess<Run extends Work>(
  task: SubprocessTask,
  ...input: Parameters<Run>
): Promise<SubprocessResult<Run>> {
  const worker = await takeWorker(task);
  let isOverdue = false;
  const timer = setTimeout(() => {
    isOverdue = true;
    void worker.end();
  }, task.seconds * SECOND);
  const watch = task.mostHeldMegabytes ? watchMemory(worker.child.pid, task.mostHeldMegabytes, worker.end) : undefined;
  // Out of memory, V8 aborts the process or the kernel kills it.
  const errorFor = (signal: string | null) =>
    signal ? task.tooHeavy(isOverdue ? 'time' : 'memory') : new Error(`${task.file.pathname} ended without an answer`);
  let isKept = false;
  try {
    const request = { file: pathToFileURL(runnableFile(task.file)).href, input };
    const { answer, pieces } = await converse(worker, request, errorFor);
    isKept = answer.heldBytes <= MOST_KEPT_BYTES && !worker.child.killed;
    if (answer.kind === 'error') throw unpackError(answer.error);
    return (answer.kind === 'result' ? answer.value : pieces) as SubprocessResult<Run>;
  } finally {
    clearTimeout(timer);
    clearInterval(watch);
    await (isKept ? keepWorker(task, worker) : worker.end());
  }
}

/**
 * Makes a function that runs the default export of `task.file` in a child process, when it is its turn:
 *
 *     import type parse from './parse.subprocess';
 *     const parseInSubprocess = inSubprocess<typeof parse>({ file: new URL('./parse.subprocess.ts', import.meta.url), … });
 *
 * Input and result are copied, so they must be plain data. A refusal stays a refusal. Taking in a large result would
 * block the server, so a generator may yield it in pieces, which the caller gets as an array.
 */
export function inSubprocess<Run extends Work>(
  task: SubprocessTask,
): (...input: Parameters<Run>) => Promise<SubprocessResult<Run>> {
  return (...input) => inHeavyTurn(task, () => callSubprocess<Run>(task, ...input));
}
