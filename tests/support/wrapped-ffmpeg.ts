import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { scratchFolder } from './scratch';

/** A PATH with this script before ffmpeg. `"$@"` is what the academy passes, and `$FFMPEG` the real program. */
export function pathWithFfmpeg(script: string): string {
  const folder = scratchFolder();
  const real = execFileSync('which', ['ffmpeg'], { encoding: 'utf8' }).trim();
  writeFileSync(`${folder}/ffmpeg`, `#!/bin/bash\nFFMPEG=${real}\n${script}\n`, { mode: 0o755 });
  return `${folder}:${process.env.PATH}`;
}
