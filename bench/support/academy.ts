import Sqlite from 'better-sqlite3';
import { startDemo } from '../../tests/support/browser';
import { logIn } from '../../tests/support/client';
import { runWildheart, startWildheart } from '../../tests/support/process';
import { scratchFolder } from '../../tests/support/scratch';

const IN_FIRST_PROGRAMME = 'select user_id from enrolments where programme_id = 1';

/**
 * The sample academy with its five programmes and all its customers active, under a newly started `wildheart serve`.
 * With a `DATABASE_URL` it is moved there first.
 */
export async function startFilledAcademy(customers: number, database: { DATABASE_URL?: string } = {}) {
  const demo = await startDemo(['--customers', String(customers)]);
  await demo.stop();
  const env = { DATA_DIR: `${demo.dataDir}/demo` };
  const sqlite = new Sqlite(`${env.DATA_DIR}/wildheart.sqlite`);
  sqlite.exec(`update enrolments set status = 'active', paused_since = null;
    update grants set state = 'good';
    insert or ignore into video_viewings select user_id, video_id, 24, completed_at from completions`);
  const completions = sqlite.prepare('select count(*) from completions').pluck().get();
  const usernames = sqlite
    .prepare(`select username from users where password_hash is not null and id in (${IN_FIRST_PROGRAMME})`)
    .pluck()
    .all() as string[];
  const everybody = sqlite.prepare("select count(*) from users where type = 'regular'").pluck().get();
  sqlite.close();

  if (database.DATABASE_URL) {
    const backup = `${scratchFolder()}/academy.tar`;
    await runWildheart(['backup', backup], { env });
    Object.assign(env, database, { DATA_DIR: scratchFolder() });
    const { code, stderr } = await runWildheart(['restore', backup], { env });
    if (code !== 0) throw new Error(stderr);
  }
  const server = await startWildheart(['serve', '--no-encoding'], { env });
  const member = (username: string) => logIn(server.url, username, demo.logins[0].password);

  return {
    ...server,
    completions,
    /** With the few who are only in another programme. */
    everybody,
    member,
    /** Logs in so many customers, spread over all of them. */
    async members(count: number) {
      const members = [];
      for (let index = 0; index < count; index += 1)
        members.push(await member(usernames[Math.floor((index * usernames.length) / count)]));
      return members;
    },
  };
}
