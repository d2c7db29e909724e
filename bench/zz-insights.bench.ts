import { test } from '@playwright/test';
import { loadavg } from 'node:os';
import { startFilledAcademy } from './support/academy';
import { median, startBareServer } from './support/load';
import { cpuMs, startProbed } from './support/probed';
import { logIn } from '../tests/support/client';
import Sqlite from 'better-sqlite3';
test('insights', async () => {
  const academy = await startFilledAcademy(10000);
  await academy.stop();
  const db = new Sqlite(academy.env.DATA_DIR + '/wildheart.sqlite');
  db.exec('update video_viewings set watched_at = watched_at - 5*86400000');
  const password = JSON.parse(
    db.prepare("select value from settings where name='demoPassword'").pluck().get() as string,
  );
  db.close();
  console.log(academy.env.DATA_DIR, academy.completions);
  const server = await startProbed(['serve', '--no-encoding'], { DATA_DIR: academy.env.DATA_DIR });
  const bare = await startBareServer();
  try {
    await server.untilIdle();
    const admin = await logIn(server.url, 'admin', password);
    const once = async (path) => {
      await server.read();
      const c = cpuMs(server.pid),
        t = performance.now();
      const text = await (await admin.raw('GET', path)).text();
      const wall = performance.now() - t,
        cpu = cpuMs(server.pid) - c;
      return { wall, cpu, block: (await server.read()).blockCpuMs, bytes: text.length };
    };
    console.log('cold', await once('insights/1/all/12'));
    const paths = ['insights/1/all/12', 'admin/today', 'videos/1/viewing-curve', 'insights/2/all/12'];
    const runs = paths.map(() => []);
    for (let i = 0; i < 21; i++) for (const [k, p] of paths.entries()) runs[k].push(await once(p));
    for (const [k, p] of paths.entries())
      console.log(
        p,
        'cpu',
        median(runs[k].map((r) => r.cpu)),
        'wall',
        median(runs[k].map((r) => r.wall)),
        'block',
        Math.max(...runs[k].map((r) => r.block)),
        runs[k][0].bytes,
      );
    console.log('ranking', await once('programmes/1/viewing-curves'), 'bare', await bare.rate(), loadavg());
  } finally {
    bare.stop();
    await server.stop();
  }
});
