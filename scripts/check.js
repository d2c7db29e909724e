// Checks only what differs from the point where this branch left `main`, or the commit given as the argument.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { install, installAndBuild, root } from './checkout.js';
import { browserTests, serverTests, staleEntries } from './related-tests.js';

/** @param {string[]} args */
const git = (...args) => execFileSync('git', args, { cwd: root, encoding: 'utf8' });

const base = git('merge-base', 'HEAD', process.argv[2] ?? 'main').trim();
const changed = (
  git('diff', '-z', '--name-only', '--no-renames', base) + git('ls-files', '-z', '--others', '--exclude-standard')
)
  .split('\0')
  .filter(Boolean);
const present = changed.filter((file) => existsSync(path.join(root, file)));

/** @param {RegExp} pattern */
const matching = (pattern) => present.filter((file) => pattern.test(file));
/** @param {RegExp} pattern */
const touches = (pattern) => changed.some((file) => pattern.test(file));

const PROGRAMS = {
  prettier: 'prettier/bin/prettier.cjs',
  eslint: 'eslint/bin/eslint.js',
  tsc: 'typescript/bin/tsc',
  depcruise: 'dependency-cruiser/bin/dependency-cruise.mjs',
  knip: 'knip/bin/knip.js',
  vitest: 'vitest/vitest.mjs',
  playwright: '@playwright/test/cli.js',
};

/** @type {string[]} */
const failed = [];

/**
 * @param {string} title
 * @param {keyof typeof PROGRAMS} program
 * @param {string[]} args
 */
function step(title, program, ...args) {
  console.log(`Checking ${title} …`);
  const { status } = spawnSync(process.execPath, [`node_modules/${PROGRAMS[program]}`, ...args], {
    cwd: root,
    stdio: 'inherit',
  });
  if (status !== 0) failed.push(title);
}

function checkSource() {
  if (present.length > 0) step('the format', 'prettier', '--check', '--ignore-unknown', ...present);

  const projects = {
    'src/server': /^src\/(?!web\/)/,
    'src/web': /^src\/(?!server\/)/,
    'src/web/service-worker': /^src\/(common|web\/service-worker)\//,
    scripts: /^(scripts\/|vite\.config)/,
  };
  for (const [project, sources] of Object.entries(projects))
    if (touches(sources) || touches(/^(tsconfig|package)/)) step(`the types of ${project}`, 'tsc', '-p', project);

  const code = touches(/^eslint\.config/) ? ['.'] : matching(/\.(js|tsx?)$/);
  if (code.length > 0) step('the lint rules', 'eslint', '--no-warn-ignored', ...code);
  if (touches(/^(src\/|\.dependency-cruiser)/)) step('the import direction', 'depcruise', 'src');
  if (touches(/\.(js|tsx?|json)$/)) step('the use of all code', 'knip', '--cache');
}

async function checkBehaviour() {
  failed.push(...staleEntries().map((fault) => `scripts/related-tests.js (${fault})`));
  const related = ['related', '--run', '--passWithNoTests', `--maxWorkers=${availableParallelism()}`];
  const sources = matching(/^src\/.*\.tsx?$/);
  if (sources.length > 0) step('the unit tests', 'vitest', ...related, '--project=unit', ...sources);

  // Vitest and Playwright add the tests that import a changed file of `tests/support`.
  const server = [...serverTests(changed), ...matching(/^tests\/(?!e2e\/).*\.ts$/)];
  const browser = browserTests(changed).join('|');
  const hasChangedSpecs = touches(/^tests\/(e2e|support)\//);
  if (server.length > 0 || browser || hasChangedSpecs) await installAndBuild();

  if (server.length > 0) step('the server', 'vitest', ...related, ...server);
  if (browser) step('the web app', 'playwright', 'test', '--grep', browser);
  if (hasChangedSpecs) {
    const onlyChanged = ['test', `--only-changed=${base}`, '--pass-with-no-tests'];
    step('the changed browser tests', 'playwright', ...onlyChanged, ...(browser ? ['--grep-invert', browser] : []));
  }
}

console.log(`Files that differ from ${base.slice(0, 7)}: ${changed.length}`);
await install();
checkSource();
await checkBehaviour();
console.log(failed.length > 0 ? `Failed: ${failed.join(', ')}.` : 'All checks passed.');
process.exitCode = failed.length > 0 ? 1 : 0;
