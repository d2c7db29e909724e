import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startMailingAcademy } from '../support/academy';
import { furnish, inOrder, nameOf, withUploads } from '../support/furnished';
import { attemptsAt, send, type Attempt } from '../support/malformed/requests';
import { runs, SEED } from '../support/malformed/values';
import { withoutOutsideBucket } from '../support/cheap-repository';
import { addSignupPage } from '../support/connections';

/** Sends as this user, whatever the requests before have done to her login, her password or her role. */
async function actingAs({ db, url, logIn }, username: string) {
  const { id: firstId, ...row } = await db
    .selectFrom('users')
    .selectAll()
    .where('username', '=', username)
    .executeTakeFirst();
  let id = firstId;
  let { jwt } = await logIn(username);

  async function mendAccount() {
    await db.deleteFrom('attempts').execute();
    const { password_hash, type, status, payment_barrier } = row;
    const update = db.updateTable('users').set({ password_hash, type, status, payment_barrier }).where('id', '=', id);
    // She may have erased herself, and somebody else may have her names by now.
    const name = `ersatz${id}@example.org`;
    const successor = { ...row, username: name, username_key: name, email: name, email_key: name };
    const user =
      (await update.returningAll().executeTakeFirst()) ??
      (await db.insertInto('users').values(successor).returningAll().executeTakeFirst());
    id = user.id;
    return user;
  }

  return async (attempt: Attempt) => {
    const once = () => send(url, { ...attempt, headers: { ...attempt.headers, authorization: `Bearer ${jwt}` } });
    if (attempt.method !== 'GET') await mendAccount();
    const answer = await once();
    if (!answer.text.includes('"not-authorized"')) return answer;
    ({ jwt } = await logIn((await mendAccount()).username));
    return once();
  };
}

function runsFor({ method, path, input, answer }) {
  if (input || (answer === 'protocol' && method !== 'GET')) return runs(16);
  return runs(path.includes(':') ? 6 : 2);
}

test.each([
  { username: 'coach', admits: ['public', 'user', 'admin', 'key'] },
  { username: 'kundin', admits: ['public', 'user'] },
])('no malformed request by $username to any contract is a server error', async ({ username, admits }) => {
  // SMTP_URL wins over the mail settings, so no generated host is ever contacted.
  const academy = await startMailingAcademy(withoutOutsideBucket());
  const { known: furnished, helper } = await furnish(academy);
  const { slug } = await addSignupPage(helper);
  const known = { ...furnished, values: (name) => (name === 'signup/:page' ? [slug] : furnished.values(name)) };
  const sendAsUser = await actingAs(academy, username);
  const { key } = await helper.post('api-keys', { name: 'Shop' });
  const sendWithKey = (attempt: Attempt) =>
    send(academy.url, { ...attempt, headers: { ...attempt.headers, authorization: `Bearer ${key}` } });
  const contracts = academy.contracts.filter(({ access }) => admits.includes(access));

  const answers = [];
  for (const phase of inOrder(contracts)) {
    for (const contract of phase) {
      const sendAs = contract.access === 'key' ? sendWithKey : sendAsUser;
      const seed = SEED + answers.length;
      for (const attempt of fc.sample(fc.noBias(attemptsAt(contract, known)), { seed, numRuns: runsFor(contract) })) {
        const { status, text } = await sendAs(await withUploads(attempt, helper)).catch((error) => ({
          status: 599,
          text: String(error),
        }));
        const sent = { ...attempt, body: attempt.body?.toString().slice(0, 500) };
        answers.push({ name: nameOf(contract), status, text: text.slice(0, 100), sent });
      }
    }
    await academy.remind();
    await academy.sweep();
    // Side by side, because the mail server pauses before each greeting.
    await Promise.all(Array.from({ length: 8 }, academy.runJobs));
  }

  const successes = answers.filter(({ status }) => status < 300);
  const reached = new Set(successes.map(({ name }) => name));
  expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
  // Requests that all failed at the door would prove nothing.
  expect(successes.length / answers.length).toBeGreaterThan(0.2);
  expect(reached.size / contracts.length).toBeGreaterThan(0.7);
  expect([...reached]).toEqual(expect.arrayContaining(['POST webhooks/digistore24', 'POST webhooks/stripe']));
});
