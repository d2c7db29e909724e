import { setTimeout as sleep } from 'node:timers/promises';
import { test } from '@playwright/test';
import { startPostgres } from '../tests/support/servers';
import { startFilledAcademy } from './support/academy';
import { measureAfterChanges } from './support/dashboard';
import { median, memoryMiB, rateOf, startBareServer, type Job, type Load } from './support/load';

const TOKENS = 600;
const ROUNDS = 3;
const INSIGHTS = 'insights/1/all/12';

const refreshOf = ({ jwt, user }): Job => ({
  method: 'POST',
  path: 'user/refresh',
  jwt,
  isRight: (session) =>
    session.user.id === user.id &&
    session.user.pack.modules.length === user.pack.modules.length &&
    session.user.latestCompletion === user.latestCompletion,
});

/** Her next video, and then the one after it: each is new, and open when it is sent. */
const completionsOf = ({ jwt, user }): Job | null =>
  user.pack.modules
    .flatMap((module) => module.videos.map((video) => `${module.id}/${video.id}`))
    .filter((key) => user.progress[key] !== 'completed')
    .reduceRight(
      (next, completed) => ({
        method: 'POST',
        path: 'user/updateprogress',
        jwt,
        body: { completed },
        isRight: (session) => session.user.id === user.id && session.user.progress[completed] === 'completed',
        next,
      }),
      null,
    );

async function measure(customers: number, database = {}) {
  const academy = await startFilledAcademy(customers, database);
  const bare = await startBareServer();
  try {
    await sleep(15_000);
    const idle = memoryMiB(academy.pid);
    // V8 gives back what the start took only after about half a minute.
    await sleep(25_000);
    const settled = memoryMiB(academy.pid);
    const [{ jwt }, members] = [await academy.member('admin'), await academy.members(TOKENS)];
    const asCoach = (path: string, isRight): Load => ({
      amount: 11,
      connections: 1,
      queue: Array(2).fill({ method: 'GET', path, jwt, isRight }),
    });
    const asEach = (job): Load => ({ amount: 2000, queue: members.map((member) => ({ ...job, jwt: member.jwt })) });
    const isWhole = ({ users, progressPercents }) =>
      users.length === academy.everybody && users.every(({ id }) => progressPercents[id]);

    // Writing comes last, since it outdates the checks of reading.
    const loads: Record<string, Load> = {
      'user/refresh': { amount: 6000, queue: members.map(refreshOf) },
      home: asEach({ method: 'GET', path: 'home', isRight: ({ nextCall }) => nextCall.week }),
      search: asEach({
        method: 'POST',
        path: 'search',
        body: { query: 'ankommen' },
        isRight: ({ hits }) => hits.length > 0,
      }),
      'user/getactiveusers': asCoach('user/getactiveusers', isWhole),
      'admin/today': asCoach('admin/today', ({ needs }) => needs.length > 0),
      insights: asCoach(INSIGHTS, ({ modules }) => modules.length > 0),
      'videos/1/viewing-curve': asCoach('videos/1/viewing-curve', ({ reached }) => reached.length > 0),
      'admin/overview': asCoach('admin/overview', ({ usersActive }) => usersActive === academy.everybody),
      'admin/status': asCoach('admin/status', ({ checklist }) => checklist.customer),
      'user/updateprogress': { amount: 3000, queue: members.map(completionsOf).filter(Boolean) },
    };
    console.log(`${customers} customers, ${academy.completions} completions`);
    for (const [name, load] of Object.entries(loads)) {
      await rateOf(academy.url, load);
      const [rates, bareRates] = [[], []];
      for (let round = 0; round < ROUNDS; round += 1) {
        bareRates.push(await bare.rate());
        rates.push(await rateOf(academy.url, load));
      }
      const shares = rates.map((rate, round) => bareRates[round] / rate);
      const own = load.connections ? `${(1000 / median(rates)).toFixed(1)} ms` : `${Math.round(median(rates))}/s`;
      console.log(
        `  ${name}: ${own}, bare ${Math.round(median(bareRates))}/s, 1/${median(shares).toFixed(1)} (${shares.map((share) => share.toFixed(1)).join(', ')})`,
      );
    }
    for (const path of ['admin/today', INSIGHTS]) await measureAfterChanges(path, academy, bare);
    const [after, peak] = [memoryMiB(academy.pid), memoryMiB(academy.pid, 'VmHWM')];
    console.log(
      `  memory: ${Math.round(idle)} MiB idle, ${Math.round(settled)} after 40 s, ${Math.round(after)} after load, ${Math.round(peak)} at the peak`,
    );
  } finally {
    bare.stop();
    await academy.stop();
  }
}

test('1,000 customers on SQLite', () => measure(1000));

test('10,000 customers on SQLite', () => measure(10_000));

test('1,000 customers on PostgreSQL', async () => {
  const postgres = await startPostgres({ fsync: true });
  await measure(1000, postgres.newDatabase()).finally(postgres.stop);
});
