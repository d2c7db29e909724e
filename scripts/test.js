import { spawnSync } from 'node:child_process';
import { availableParallelism, constants, setPriority } from 'node:os';
import { installAndBuild, run } from './checkout.js';
import { findProgram, findTestBrowser } from './programs.js';

const needed = {
  'chromium-headless-shell': findTestBrowser,
  ffmpeg: () => findProgram(['ffmpeg']),
  restic: () => findProgram(['restic']),
};
const missing = () => Object.entries(needed).flatMap(([name, find]) => (find() ? [] : [name]));

await installAndBuild();

if (missing().length > 0 && process.getuid?.() === 0 && findProgram(['apt-get'])) {
  console.log(`Installing ${missing().join(' and ')} …`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync('apt-get', ['update', '-qq'], { stdio: 'inherit', env });
  spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing()], { stdio: 'inherit', env });
}
if (missing().length > 0) {
  console.error(
    `The tests need ${missing().join(' and ')}. On Debian: sudo apt-get install ${missing().join(' ')}. ` +
      'On macOS: brew install ffmpeg restic google-chrome. CHROMIUM_PATH can name another Chromium or Chrome.',
  );
  process.exit(1);
}

// Tests often wait for a server or a timer, and one worker more than there are cores fills those gaps. The academy gives
// ffmpeg the lowest priority, so the tests take it too, or they would starve it.
const workers = availableParallelism() + 1;
setPriority(constants.priority.PRIORITY_LOW);
await run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', `--maxWorkers=${workers}`]);
await run(process.execPath, ['node_modules/@playwright/test/cli.js', 'test', `--workers=${Math.min(workers, 4)}`]);
