import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startAcademy, startEmptyAcademy } from '../support/academy';
import { createClient } from '../support/client';
import { liveIn } from '../support/lived-in';
import { scratchFolder } from '../support/scratch';
import { codeAt } from '../support/second-factors';

const RELEASES = new URL('../fixtures/releases', import.meta.url).pathname;
const VERSIONS = readdirSync(RELEASES).filter((name) => !name.endsWith('-histories'));

const CALLS = {
  customer:
    'POST user/refresh,GET home,GET notes,GET user/requests,GET recordings,GET videos/1,GET videos/1/transcript,GET modules/1/attachments,GET reminders,GET calendar-link,GET group-calls',
  admin:
    'GET site,GET settings,GET settings/sales,GET paks,GET user/getactiveusers,GET customers/2,GET customers/3,GET payment-events,POST audit-log/search',
};

const clientsOf = (url: string, jwts) => (who: string) => createClient(url, { authorization: `Bearer ${jwts[who]}` });

async function readAnswers(as) {
  const answers = {};
  for (const [who, calls] of Object.entries(CALLS)) {
    for (const call of calls.split(',')) {
      const [method, path] = call.split(' ');
      answers[`${who} ${call}`] = await as(who)[method.toLowerCase()](path);
    }
  }
  return answers;
}

async function checksumsOf(client, addresses: string[]) {
  const checksums = {};
  for (const address of addresses) {
    const response = await client.raw('GET', address);
    expect(response.status, address).toBe(200);
    checksums[address] = createHash('sha256')
      .update(Buffer.from(await response.arrayBuffer()))
      .digest('hex');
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
test.each(VERSIONS)('the data folder of release %s opens whole', async (release) => {
  const expected = JSON.parse(corrected(readFileSync(`${RELEASES}/${release}/expected.json`, 'utf8')));
  const DATA_DIR = scratchFolder();
  cpSync(`${RELEASES}/${release}/data`, DATA_DIR, { recursive: true });
  const { url, logIn, guest, pass, services } = await startEmptyAcademy({ DATA_DIR });
  const as = clientsOf(url, expected.jwts);

  expect(await readAnswers(as)).toMatchObject(expected.answers);
  expect(await checksumsOf(as('customer'), Object.keys(expected.files))).toEqual(expected.files);
  expect((await as('customer').get('user/requests')).flatMap(({ replies }) => replies)).not.toEqual([]);
  expect((await as('customer').get('home')).news, 'what an update makes new').toBeUndefined();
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
});

test.runIf(process.env.KEEP_RELEASE)('keeps a data folder of this release', async () => {
  const academy = await startAcademy();
  const folder = `${RELEASES}/${process.env.KEEP_RELEASE}`;
  const keys = await liveIn(academy);
  const as = clientsOf(academy.url, keys.jwts);
  const answers = await readAnswers(as);
  const addresses = JSON.stringify(answers).match(/\/api\/(videos\/1|media|avatars|attachments|calls)\/[^"]+/g);
  const files = await checksumsOf(as('customer'), [...new Set(addresses)]);

  await sql`pragma wal_checkpoint(truncate)`.execute(academy.db);
  cpSync(academy.dataDir, `${folder}/data`, {
    recursive: true,
    errorOnExist: true,
    force: false,
    filter: (file) => !/-(wal|shm)$/.test(file),
  });
  writeFileSync(`${folder}/expected.json`, `${JSON.stringify({ ...keys, files, answers })}\n`);
});
