// Says which tests a change concerns. The imports cannot tell: every API test loads the whole server, and no browser
// test imports the web app.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './checkout.js';

/**
 * The test files of each area, by the start of their names. A name that starts with the area's own needs no entry.
 * @type {Record<string, { server: string[], web: string[] }>}
 */
// prettier-ignore
export const AREAS = {
  site: { server: ['settings', 'branding', 'audit-log'], web: ['coaching', 'layout'] },
  messaging: { server: ['mail', 'mail-failures', 'mail-pace', 'mail-truth'], web: ['coaching', 'mail-queue'] },
  accounts: {
    server: ['login', 'passwords', 'second-factors', 'admin'],
    web: ['account', 'login-links', 'security', 'session', 'weight'],
  },
  content: {
    server: ['catalog', 'encoding', 'formats', 'locked-files', 'materials', 'recordings', 'uploads'],
    web: ['packages', 'uploads', 'keyboard', 'story'],
  },
  membership: {
    server: ['term', 'purchases', 'payment-cases', 'customer', 'import', 'ten-months', 'released-histories'],
    web: ['coaching', 'customers'],
  },
  learning: {
    server: ['progress', 'notes-and-search', 'profile', 'locked-files', 'materials', 'recordings', 'released-progress'],
    web: ['account', 'course', 'player', 'phone', 'tabs', 'home-screen', 'keyboard', 'weight'],
  },
  coaching: {
    server: ['group-calls', 'inbox', 'mailings', 'reminders', 'requests', 'ten-months'],
    web: ['account', 'keyboard', 'outages'],
  },
  sales: {
    server: ['purchases', 'payment-cases', 'buyer-cases', 'term-cases', 'membership', 'released-histories'],
    web: ['moving-in', 'membership', 'insights'],
  },
  connections: { server: ['privacy', 'mailings'], web: [] },
  office: {
    server: ['insights', 'audit-log', 'customer', 'import', 'privacy', 'buyer-cases', 'malformed-files', 'long-imports'],
    web: ['coaching', 'customers', 'moving-in', 'membership'],
  },
  operations: { server: ['alerts', 'backup', 'keeping', 'offsite', 'recovery-sheet', 'released-data'], web: ['alerts', 'offsite', 'outages'] },
};

/** They take minutes, and so are left to `npm test` unless they changed themselves. */
const SLOW = ['malformed-input', 'faults', 'growing', 'package'];

/** @param {string[]} folders */
const testsIn = (...folders) =>
  folders
    .flatMap((folder) =>
      readdirSync(path.join(root, 'tests', folder), { recursive: true, encoding: 'utf8' }).map(
        (name) => `tests/${folder}/${name.replaceAll(path.sep, '/')}`,
      ),
    )
    .filter((file) => /\.(test|spec)\.ts$/.test(file));

/**
 * @param {string} file
 * @param {string[]} starts
 */
const isNamed = (file, starts) => starts.some((start) => file.replace(/^tests\/\w+\//, '').startsWith(start));

/**
 * @param {string[]} areas
 * @param {'server' | 'web'} side
 */
const namesOf = (areas, side) => areas.flatMap((area) => [area, ...(AREAS[area]?.[side] ?? [])]);

/**
 * What is wrong with the table of areas: folders that it lacks, and names that lead to no folder or no test.
 * @param {typeof AREAS} areas
 */
export function staleEntries(areas = AREAS) {
  const folders = ['src/server/areas', 'src/contracts', 'src/web/features'].flatMap((parent) =>
    readdirSync(path.join(root, parent), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? [entry.name] : [],
    ),
  );
  const server = testsIn('api', 'cli', 'formats', 'operations', 'install');
  /**
   * @param {string[]} names
   * @param {string[]} tests
   */
  const unmatched = (names, tests) => names.filter((name) => !tests.some((test) => isNamed(test, [name])));
  const entries = Object.values(areas);
  return [
    ...[...new Set(folders)].filter((name) => !(name in areas)).map((name) => `the area ${name} has no entry`),
    ...Object.keys(areas).flatMap((name) => (folders.includes(name) ? [] : [`there is no area ${name}`])),
    ...[
      ...unmatched([...entries.flatMap((entry) => entry.server), ...SLOW], server),
      ...unmatched(
        entries.flatMap((entry) => entry.web),
        testsIn('e2e'),
      ),
    ].map((name) => `no test's name starts with ${name}`),
  ];
}

/** @param {string} file */
function serverTestsFor(file) {
  if (file.startsWith('tests/fixtures/')) return testsIn('formats').filter((test) => isNamed(test, ['released-']));
  if (file.startsWith('src/server/cli/')) return testsIn('cli');
  const all = testsIn('api', 'cli', 'formats', 'operations');
  const area = /^src\/(?:server\/areas|contracts)\/(\w+)\//.exec(file)?.[1];
  if (!area) return all.filter((test) => /^tests\/(api\/|formats\/released-)/.test(test));
  // A test that no area names, such as the access matrix, concerns them all.
  const named = namesOf(Object.keys(AREAS), 'server');
  return all.filter((test) => isNamed(test, namesOf([area], 'server')) || !isNamed(test, [...named, 'serve']));
}

/**
 * The Vitest files outside `src` that concern these changed files.
 * @param {string[]} changed
 */
export const serverTests = (changed) =>
  [
    ...new Set(
      changed.filter((file) => /^(src\/(?!web\/|.*\.test\.ts$)|tests\/fixtures\/)/.test(file)).flatMap(serverTestsFor),
    ),
  ].filter((test) => !isNamed(test, SLOW));

/**
 * A page belongs to the areas whose features it shows. What all pages share belongs to every area.
 * @param {string} file
 */
function webAreasOf(file) {
  const isPage = file.startsWith('src/web/pages/') && existsSync(path.join(root, file));
  const paths = isPage ? readFileSync(path.join(root, file), 'utf8') : file;
  return paths.match(/(?<=\/features\/)\w+/g) ?? Object.keys(AREAS);
}

/**
 * Patterns for Playwright's `--grep`: the files of the browser tests that concern these changed files.
 * @param {string[]} changed
 */
export function browserTests(changed) {
  const areas = [...new Set(changed.filter((file) => /^src\/web\/(?!.*\.test\.ts$)/.test(file)).flatMap(webAreasOf))];
  if (areas.length === 0) return [];
  // A test that no area names, such as that of the screens, concerns them all.
  const named = namesOf(Object.keys(AREAS), 'web');
  const specs = testsIn('e2e').filter((spec) => isNamed(spec, namesOf(areas, 'web')) || !isNamed(spec, named));
  return specs.map((spec) => path.basename(spec));
}
