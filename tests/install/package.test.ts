import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { logIn, setUpCoach } from '../support/client';
import { runWildheart } from '../support/process';
import { start } from '../support/running';
import { scratchFolder, waitFor } from '../support/scratch';
import { isRoot } from '../support/servers';
import { tokenIn } from '../support/smtp';
import { importFile } from '../support/tables';
import { downloadWorkbook, pagesOf } from '../support/workbook';

const NOBODY = 65_534;

const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

function installByScript(folder: string) {
  execFileSync(`${process.cwd()}/deploy/install.sh`, [folder]);
  const root = `${folder}/lib/wildheart`;
  const locked = readJson('package-lock.json').packages;
  const present = Object.keys(readJson(`${root}/node_modules/.package-lock.json`).packages);
  expect(present).toContain('node_modules/fastify');
  const isAsLocked = (name: string) =>
    locked[name]?.version === readJson(`${root}/${name}/package.json`).version && !locked[name].dev;
  expect(present.filter((name) => !isAsLocked(name))).toEqual([]);
}

function installPacked(folder: string) {
  // Where SQLite has to be compiled, optimising it would take two minutes.
  const env = { ...process.env, CFLAGS: '-O0', CXXFLAGS: '-O0' };
  const npm = (cwd: string, ...args: string[]) =>
    execFileSync('npm', [...args, '--loglevel=error'], { cwd, env, encoding: 'utf8' });
  npm(process.cwd(), 'pack', '--ignore-scripts', '--pack-destination', folder);
  npm(
    folder,
    'install',
    '--global',
    '--prefix',
    folder,
    '--prefer-offline',
    '--no-audit',
    '--allow-scripts=better-sqlite3',
    `./${readdirSync(folder)[0]}`,
  );
}

test('the Docker steps install a Docker that gives an IPv6 network its subnet, and both ways install restic', () => {
  const steps = readFileSync('docs/install.md', 'utf8');
  expect(steps).toMatch(/download\.docker\.com[^]*apt install .*docker-ce [^]*docker compose up/);
  for (const text of [steps, readFileSync('Dockerfile', 'utf8')]) expect(text).toMatch(/apt.* install .* restic/);
});

test.each([
  ["the script, with the lockfile's versions", installByScript],
  ['the packed package', installPacked],
])(
  'installed from %s, it serves and shows the demo for a user who is not root',
  async (_way, install) => {
    const folder = scratchFolder();
    chmodSync(folder, 0o777);
    install(folder);
    const installed = { command: `${folder}/bin/wildheart`, cwd: folder, user: isRoot ? NOBODY : undefined };

    const server = await start(['serve'], { ...installed, env: { DATA_DIR: `${folder}/data` } });
    const admin = await setUpCoach(server.url, tokenIn(server.setupLink));
    const page = await (await admin.raw('GET', '/dashboard')).text();
    expect((await admin.raw('GET', /\/assets\/[^"]+\.js/.exec(page)[0])).status).toBe(200);
    expect((await importFile(admin, 'E-Mail\nanna@example.org')).counts.created).toBe(1);
    expect((await runWildheart(['backup', 'academy.tar'], { ...installed, env: server.env })).code).toBe(0);

    const hasBackup = install === installByScript;
    const demo = await start(hasBackup ? ['demo'] : ['demo', '--no-backup'], {
      ...installed,
      env: { DATA_DIR: `${folder}/sample` },
    });
    const anna = await logIn(demo.url, 'anna', demo.logins[0].password);
    expect((await anna.raw('GET', anna.user.pack.modules[0].videos[0].url)).headers.get('content-type')).toBe(
      'video/mp4',
    );
    expect((await pagesOf(await downloadWorkbook(anna)))[0]).toContain('Anna Beispiel');
    if (!hasBackup) return;
    const coach = await logIn(demo.url, 'admin', demo.logins[0].password);
    const backup = await waitFor('the sample backup', async () => {
      const status = await coach.get('settings/offsite');
      return (status.lastRun || status.failure) && status;
    });
    expect(backup).toMatchObject({ failure: null, sheet: 'confirmed' });
    expect((await coach.get('admin/status')).checklist.backup).toBe(true);
  },
  1_200_000,
);
