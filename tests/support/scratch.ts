import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 170_000;
const folders: string[] = [];

export function removeScratchFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
process.on('exit', removeScratchFolders);

/** An empty folder that goes when the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'wildheart-test-'));
  folders.push(folder);
  return folder;
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Asks until `find` gives something. The deadline only ends a test that would hang. */
export async function waitFor<T>(what: string, find: () => T | undefined | false | Promise<T | undefined | false>) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await find();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(20);
  }
}
