import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { KEPT_FOLDERS, MAIL_FOLDER } from '../../src/server/platform/storage/folders';
import { startEmptyAcademy } from '../support/academy';
import { createClient } from '../support/client';
import { startLivedInAcademy } from '../support/lived-in';
import { callsToKeep } from '../support/releases/kept-calls';
import { scratchFolder } from '../support/scratch';
import { codeAt } from '../support/second-factors';
import { dumpDatabase } from '../support/tables';

const RELEASES = new URL('../fixtures/releases', import.meta.url).pathname;
const VERSIONS = readdirSync(RELEASES).filter((name) => !name.endsWith('-histories'));

const clientsOf = (url: string, jwts) => (who: string) => createClient(url, { authorization: `Bearer ${jwts[who]}` });

async function readAnswers(as, calls: string[]) {
  const answers = {};
  for (const call of calls) {
    const [who, method, address, input] = call.split(' ');
    answers[call] = await as(who)[method.toLowerCase()](address, input);
  }
  return answers;
}

const checksumOf = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

async function checksumsOf(client, addresses: string[]) {
  const checksums = {};
  for (const address of addresses) {
    const response = await client.raw('GET', address);
    expect(response.status, address).toBe(200);
    checksums[address] = checksumOf(Buffer.from(await response.arrayBuffer()));
  }
  return checksums;
}

/** What a release answered wrongly, and the right answer. */
const CORRECTIONS = [
  // That academy has no mail server.
  [
    'Das Konto ist angelegt und die Einladung unterwegs.',
    'Das Konto ist angelegt. Die Einladung ist nicht gesendet, weil kein Mailserver eingetragen ist.',
  ],
];
const corrected = (answers: string) =>
  CORRECTIONS.reduce((text, [wrong, right]) => text.replaceAll(wrong, right), answers);

// A later release may add fields to an answer, but must give all that this one gave.
async function expectToOpenWhole(folder: string) {
  const expected = JSON.parse(corrected(readFileSync(`${folder}/expected.json`, 'utf8')));
  const DATA_DIR = scratchFolder();
  cpSync(`${folder}/data`, DATA_DIR, { recursive: true });
  const { url, logIn, guest, pass, setTime, services } = await startEmptyAcademy({ DATA_DIR });
  setTime(expected.now ?? services.clock());
  const as = clientsOf(url, expected.jwts);

  expect(await readAnswers(as, Object.keys(expected.answers))).toMatchObject(expected.answers);
  expect(await checksumsOf(as('customer'), Object.keys(expected.files))).toEqual(expected.files);
  expect((await as('customer').get('user/requests')).flatMap(({ replies }) => replies)).not.toEqual([]);
  const hasNews = (home) => home.news !== undefined;
  expect(hasNews(await as('customer').get('home')), 'what an update makes new').toBe(
    hasNews(expected.answers['customer GET home']),
  );
  const asked = (await as('customer').get('user/requests')).find(({ replies }) => replies.length > 0);
  expect(asked.messages.slice(0, 2), 'a request as a thread').toMatchObject([
    { fromCoach: false, text: asked.message, createdAt: asked.createdAt },
    { fromCoach: true, ...asked.replies[0] },
  ]);
  const firstReply = services.db.selectFrom('request_replies').selectAll().where('id', '=', asked.replies[0].id);
  expect((await firstReply.executeTakeFirst()).waited_since).toBe(Date.parse(asked.createdAt));
  await logIn('kundin', expected.password);
  pass(60_000);
  const code = codeAt(expected.codeSecret, services.clock());
  const { jwt } = await guest.post('login', { username: 'sicher', password: expected.password, code });
  expect((await clientsOf(url, { jwt })('jwt').get('user/security')).passkeys).toHaveLength(1);
}

/** The tables that the kept folder leaves empty, and why. */
const EMPTY_TABLES = {
  leases: 'A row lasts only while an instance is at work.',
  lost_files: 'It names files that are gone, and this folder is whole.',
};

/** Addresses of files that are stored, and not drawn at each request. */
const STORED_FILE =
  /\/api\/(videos|media|avatars|attachments|calls|covers|pictures|logos|portraits|screenshots|answers)\/[^"]+/g;

async function keepDataFolder(folder: string) {
  const academy = await startLivedInAcademy();
  const { keys, db, dataDir, url, services } = academy;
  const as = clientsOf(url, keys.jwts);
  // A first reading can leave a mark, such as the last use of a key.
  await readAnswers(as, callsToKeep(academy));
  const answers = await readAnswers(as, callsToKeep(academy));
  const hers = Object.entries(answers).filter(([call]) => call.startsWith('customer'));
  const files = await checksumsOf(as('customer'), [...new Set(JSON.stringify(hers).match(STORED_FILE))]);

  // A new table or folder fails here until `lived-in.ts` uses it.
  const empty = Object.entries(await dumpDatabase(db)).filter(([, rows]) => rows.length === 0);
  expect.soft(empty.map(([name]) => name)).toEqual(Object.keys(EMPTY_TABLES));
  const proven = readdirSync(dataDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .filter((file) => Object.values(files).includes(checksumOf(readFileSync(file))))
    .map((file) => path.relative(dataDir, file).split(path.sep)[0]);
  expect
    .soft(
      KEPT_FOLDERS.filter((name) => name !== MAIL_FOLDER && !proven.includes(name)),
      'folders without a checksum',
    )
    .toEqual([]);

  await sql`pragma wal_checkpoint(truncate)`.execute(db);
  cpSync(dataDir, `${folder}/data`, {
    recursive: true,
    errorOnExist: true,
    force: false,
    filter: (file) => !/-(wal|shm)$/.test(file),
  });
  writeFileSync(`${folder}/expected.json`, `${JSON.stringify({ ...keys, now: services.clock(), files, answers })}\n`);
}

test.each(VERSIONS)('the data folder of release %s opens whole', (release) =>
  expectToOpenWhole(`${RELEASES}/${release}`),
);

test('a data folder of today has used everything, and opens whole', async () => {
  const folder = process.env.KEEP_RELEASE ? `${RELEASES}/${process.env.KEEP_RELEASE}` : scratchFolder();
  await keepDataFolder(folder);
  await expectToOpenWhole(folder);
});
