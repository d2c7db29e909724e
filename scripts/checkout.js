// Brings a bare clone to the point where it runs. It may use nothing but Node itself.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const buildStamp = path.join(root, 'dist/.built-from');

/**
 * Runs a program in the project's folder, passes signals on, and exits with it when it fails.
 * @param {string} program
 * @param {string[]} args
 */
export async function run(program, args) {
  const child = spawn(program, args, {
    cwd: root,
    stdio: 'inherit',
    shell: process.platform === 'win32' && program === 'npm',
  });
  const passOn = (/** @type {NodeJS.Signals} */ signal) => child.kill(signal);
  process.on('SIGINT', passOn).on('SIGTERM', passOn);
  await once(child, 'exit');
  process.off('SIGINT', passOn).off('SIGTERM', passOn);
  if (child.exitCode !== 0) process.exit(child.exitCode ?? 1);
}

function requireSupportedNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  console.error(`WildHeart needs Node 20.19, 22.12 or later; this is ${process.version}. See https://nodejs.org.`);
  process.exit(1);
}

/** @param {string} file */
function packagesIn(file) {
  /** @type {unknown} */
  const lock = existsSync(path.join(root, file)) ? JSON.parse(readFileSync(path.join(root, file), 'utf8')) : {};
  return /** @type {{ packages?: Record<string, { version: string, optional?: boolean }> }} */ (lock).packages ?? {};
}

function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([name, { version, optional }]) => name === '' || optional === true || installed[name]?.version === version,
  );
}

const BUILD_SETUP = [
  'package-lock.json',
  'vite.config.ts',
  'scripts/build.js',
  'scripts/slim-contracts.js',
  'scripts/slim-router.js',
  'scripts/vite-plugins.js',
  'scripts/web-chunks.js',
];

/** Changes whenever anything that goes into the build does. */
export function sourceFingerprint() {
  const sources = readdirSync(path.join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .map((name) => path.join('src', name))
    .filter((name) => !name.endsWith('.test.ts') && statSync(path.join(root, name)).isFile());
  const hash = createHash('sha256');
  for (const name of [...sources.sort(), ...BUILD_SETUP]) {
    hash.update(name).update(readFileSync(path.join(root, name)));
  }
  return hash.digest('hex');
}

export async function install() {
  requireSupportedNode();
  if (!isInstalled()) {
    console.log(
      'Installing dependencies. If SQLite has to be compiled for this machine, that takes about two minutes.',
    );
    await run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']);
  }
}

export async function installAndBuild() {
  await install();
  if (!existsSync(buildStamp) || readFileSync(buildStamp, 'utf8') !== sourceFingerprint()) {
    await run(process.execPath, ['scripts/build.js']);
  }
}
