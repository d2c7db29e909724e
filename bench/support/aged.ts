import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { logIn } from '../../tests/support/client';
import { startWildheart } from '../../tests/support/process';
import { scratchFolder } from '../../tests/support/scratch';
import { addHistory, addRecordings, quieten } from './aged-rows';
import { startProbed, type Reading } from './probed';

/** Mails and audit entries grow with the customers. */
export interface Size {
  customers: number;
  recordings: number;
}

export const AGED: Size = { customers: 1000, recordings: 260 };
export const TENFOLD: Size = { customers: 10_000, recordings: 2600 };

const CACHE = path.join(tmpdir(), 'wildheart-aged');
const DATABASE = 'wildheart.sqlite';
const INDEXING = 'indexing.json';

export function withDatabase<T>(dataDir: string, use: (sqlite: Sqlite.Database) => T): T {
  const sqlite = new Sqlite(path.join(dataDir, DATABASE));
  try {
    return sqlite.transaction(use)(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Changes with the day, the migrations and the code that builds the academy. */
function edition(): string {
  const migrations = '../../src/server/platform/db/migrations';
  const sources = [
    ...['aged.ts', 'aged-rows.ts', 'speech.ts', '../../src/server/areas/learning/search/passages.ts'],
    ...readdirSync(path.join(import.meta.dirname, migrations)).map((name) => `${migrations}/${name}`),
  ];
  const hash = createHash('sha256').update(new Date().toDateString());
  for (const source of sources) hash.update(readFileSync(path.join(import.meta.dirname, source)));
  return hash.digest('hex').slice(0, 12);
}

const UNINDEXED = 'select 1 from captions where id not in (select captions_id from search_captions)';

export async function untilIndexed(dataDir: string): Promise<void> {
  while (withDatabase(dataDir, (sqlite) => sqlite.prepare(UNINDEXED).get())) await sleep(500);
}

/** The server does it as after an update or a restore. What that took is kept for `indexingOf`. */
async function fillSearchIndex(DATA_DIR: string): Promise<void> {
  const server = await startProbed(['serve', '--no-encoding'], { DATA_DIR });
  const reading = await server.during(() => untilIndexed(DATA_DIR)).finally(() => server.stop());
  writeFileSync(path.join(DATA_DIR, INDEXING), JSON.stringify(reading));
}

export const indexingOf = (dataDir: string): Reading => JSON.parse(readFileSync(path.join(dataDir, INDEXING), 'utf8'));

async function build({ customers, recordings }: Size, target: string): Promise<void> {
  mkdirSync(CACHE, { recursive: true });
  const work = mkdtempSync(`${target}-unfinished-`);
  try {
    const demo = await startWildheart(['demo', '--no-backup', '--customers', String(customers)], {
      env: { DATA_DIR: work },
    });
    await demo.stop();
    const dataDir = path.join(work, 'demo');
    withDatabase(dataDir, (sqlite) => {
      quieten(sqlite);
      addRecordings(sqlite, dataDir, recordings);
    });
    await fillSearchIndex(dataDir);
    withDatabase(dataDir, addHistory);
    for (const folder of ['backups', 'work']) rmSync(path.join(dataDir, folder), { recursive: true, force: true });
    if (!existsSync(target)) renameSync(dataDir, target);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** A data folder of its own for the caller. The academy is built once, and kept in the system's temporary folder. */
export async function copyAgedAcademy(size: Size): Promise<string> {
  const cached = path.join(CACHE, `${size.customers}-${size.recordings}-${edition()}`);
  if (!existsSync(cached)) await build(size, cached);
  const dataDir = path.join(scratchFolder(), 'data');
  // The server never changes a stored file in place, so only the database needs a real copy.
  execFileSync('cp', ['-al', cached, dataDir]);
  execFileSync('cp', ['--remove-destination', path.join(cached, DATABASE), dataDir]);
  return dataDir;
}

/** Serves a copy under the probe, with its reminders switched off. `admin` is the coach and `anna` a customer. */
export async function startAgedAcademy(size: Size, env: Record<string, string> = {}) {
  const DATA_DIR = env.DATA_DIR ?? (await copyAgedAcademy(size));
  const password: string = withDatabase(DATA_DIR, (sqlite) =>
    JSON.parse(sqlite.prepare("select value from settings where name = 'demoPassword'").pluck().get() as string),
  );
  const server = await startProbed(['serve', '--no-encoding'], { ...env, DATA_DIR });
  return { ...server, password, member: (username: string) => logIn(server.url, username, password) };
}
