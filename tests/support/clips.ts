import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from './scratch';

const picture = (seconds: number) => `-f lavfi -i testsrc=size=160x90:rate=10:duration=${seconds}`;
const sound = (seconds: number) => `-f lavfi -i sine=frequency=440:duration=${seconds}`;
const both = (seconds: number) => `${picture(seconds)} ${sound(seconds)}`;
const H264 = '-c:v libx264 -preset ultrafast -pix_fmt yuv420p';

/** ffmpeg's arguments by kind. The last word is the file's extension. */
const recipes = {
  mp4: (seconds: number) => `${both(seconds)} ${H264} -c:a aac -movflags +faststart mp4`,
  webm: (seconds: number) => `${both(seconds)} -c:v libvpx -deadline realtime -c:a libopus webm`,
  silent: (seconds: number) => `${picture(seconds)} ${H264} mp4`,
  /** As a browser's recorder writes it: the header names no length. */
  liveWebm: (seconds: number) => `${both(seconds)} -c:v libvpx -deadline realtime -c:a libopus -live 1 webm`,
  mov: (seconds: number) => `${both(seconds)} ${H264} -c:a aac mov`,
  hevc: (seconds: number) => `${picture(seconds)} -c:v libx265 -x265-params log-level=none -tag:v hvc1 mp4`,
  tenBit: (seconds: number) => `${picture(seconds)} -c:v libx264 -preset veryfast -pix_fmt yuv420p10le mp4`,
  dolbySound: (seconds: number) => `${both(seconds)} ${H264} -c:a ac3 mp4`,
  soundOnly: (seconds: number) => `${sound(seconds)} -c:a aac mp4`,
  avi: (seconds: number) => `${picture(seconds)} -c:v mpeg4 avi`,
  /** One frame a minute, so that hours fit into a few kilobytes. */
  slides: (seconds: number) => `-f lavfi -i color=size=32x32:rate=1/60:duration=${seconds} ${H264} mp4`,
};

export type ClipKind = keyof typeof recipes;

let folder: string | undefined;

/** The path of a small real video, made on first use. `mp4` (H.264 and AAC) and `webm` play in every browser. */
export function clip(kind: ClipKind = 'mp4', seconds = 2): string {
  const args = recipes[kind](seconds).split(' ');
  const file = path.join((folder ??= scratchFolder()), `${kind}-${seconds}.${args.pop()}`);
  if (!existsSync(file)) execFileSync('ffmpeg', ['-nostdin', '-loglevel', 'error', ...args, file]);
  return file;
}
