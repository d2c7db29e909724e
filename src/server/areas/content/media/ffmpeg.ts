import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { createInterface } from 'node:readline';
import { MINUTE } from '../../../platform/clock';

/**
 * Restricts what ffmpeg may read. It picks the format by content, so a playlist disguised as a video could otherwise
 * make it open other files or hosts.
 */
const onlyFilesOf = (formats: string) => ['-protocol_whitelist', 'file', '-format_whitelist', formats];
/** What ffmpeg exits with when it was told to stop. */
const INTERRUPTED = 255;
const KEPT_ERROR_LENGTH = 2000;

/** The name of the input file in a workspace. It is fixed, so that ffmpeg never gets a file name that a user chose. */
export const INPUT = 'input';

/** ffmpeg or ffprobe ended with an error of its own, and was not interrupted. */
export class FfmpegFailure extends Error {}

/** `name` must be a name that we chose, of a file in the workspace. */
export const inputArguments = (name: string): string[] => [...onlyFilesOf('mov,matroska,avi,mpegts'), '-i', name];

export const soundInputArguments = (name: string): string[] => [
  ...onlyFilesOf('mov,matroska,mp3,wav,flac,ogg,aac'),
  '-i',
  name,
];

export const words = (text: string): string[] => text.split(' ');

/** Filters that fill gaps with silence, also before a late start, so that sound and picture stay together. */
export const STEADY_STEREO = 'aresample=48000:async=1:first_pts=0,aformat=channel_layouts=stereo';

interface RunOptions {
  cwd?: string;
  signal?: AbortSignal;
  /** Runs at the lowest priority, so that requests are served first. */
  inBackground?: boolean;
  onLine?: (line: string) => void;
}

export async function runProgram(
  program: 'ffmpeg' | 'ffprobe',
  args: string[],
  options: RunOptions = {},
): Promise<void> {
  const { cwd, signal, inBackground, onLine } = options;
  // Killed with SIGKILL, because on SIGTERM ffmpeg would close its partial output as if it were complete.
  const child = spawn(program, ['-loglevel', 'error', ...args], {
    cwd,
    signal,
    killSignal: 'SIGKILL',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const closed = once(child, 'close');
  let errorOutput = '';
  child.stderr
    .setEncoding('utf8')
    .on('data', (text: string) => (errorOutput = (errorOutput + text).slice(-KEPT_ERROR_LENGTH)));
  createInterface(child.stdout).on('line', (line) => onLine?.(line));
  try {
    if (inBackground && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  } catch {
    // It has ended already, or this system allows no priorities.
  }

  await closed;
  if (child.signalCode || child.exitCode === INTERRUPTED) throw new Error(`${program} was interrupted`);
  if (child.exitCode !== 0) throw new FfmpegFailure(errorOutput.trim());
}

/** What ffprobe says about an input in the workspace `folder`. */
export async function readReport(folder: string, input: string[]): Promise<unknown> {
  let json = '';
  await runProgram('ffprobe', ['-show_format', '-show_streams', '-of', 'json', ...input], {
    cwd: folder,
    signal: AbortSignal.timeout(MINUTE),
    onLine: (line) => (json += line),
  });
  return JSON.parse(json);
}

let lastCheck: { at: number; found: Promise<boolean> } | undefined;

/**
 * Whether ffmpeg and ffprobe are installed. While they are missing, this checks again at most once a minute, so that
 * installing them needs no restart.
 */
export async function hasFfmpeg(): Promise<boolean> {
  if (lastCheck && (performance.now() - lastCheck.at < MINUTE || (await lastCheck.found))) return lastCheck.found;
  const found = Promise.all([runProgram('ffmpeg', ['-version']), runProgram('ffprobe', ['-version'])]).then(
    () => true,
    () => false,
  );
  lastCheck = { at: performance.now(), found };
  return found;
}

/** Whether ffmpeg has the filter that maps HDR to standard colours. Some builds lack it, such as conda-forge's. */
export async function canConvertHdr(): Promise<boolean> {
  const filters: string[] = [];
  await runProgram('ffmpeg', ['-filters'], { onLine: (line) => filters.push(line) });
  return filters.some((line) => line.includes(' zscale '));
}
