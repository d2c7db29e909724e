import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { test } from '../tests/support/browser';
import { addCustomer, setUpCoach } from '../tests/support/client';
import { addVideo } from '../tests/support/course';
import { runWildheart, startWildheart } from '../tests/support/process';
import { scratchFolder } from '../tests/support/scratch';
import { tokenIn } from '../tests/support/smtp';
import { importFile } from '../tests/support/tables';

const ROWS = 10_000;

/** All new, with every column, and done with 0 to 14 modules of six videos. */
function table() {
  const rows = Array.from({ length: ROWS }, (_, n) =>
    [
      `Käthe ${n}`,
      'Beispiel',
      `kundin${n}@example.org`,
      '030 23125000',
      ['basic', 'elite', 'ultimate'][n % 3],
      'aktiv',
      '03.04.2026',
      n % 15,
      `Musterweg ${n}`,
      '01234',
      'Musterstadt',
    ].join(';'),
  );
  return ['Vorname;Nachname;E-Mail;Telefon;Paket;Status;Start;Erledigt bis Modul;Straße;PLZ;Ort', ...rows].join('\r\n');
}

/** Repeats a call until `work` is done, and gives the times of its answers. */
async function timesDuring(work: Promise<unknown>, call: () => Promise<unknown>) {
  const times: number[] = [];
  let isDone = false;
  void work.finally(() => (isDone = true));
  while (!isDone) {
    const start = performance.now();
    await call();
    times.push(performance.now() - start);
    await sleep(20);
  }
  times.sort((a, b) => a - b);
  return `${times.length} answers, median ${times[times.length >> 1].toFixed(0)} ms, slowest ${times.at(-1).toFixed(0)} ms`;
}

for (const way of ['the browser’s call', 'the command']) {
  test(`${ROWS} rows are imported through ${way}`, async () => {
    const server = await startWildheart();
    const admin = await setUpCoach(server.url, tokenIn(server.setupLink));
    for (let module = 1; module <= 25; module += 1)
      for (let video = 1; video <= 6; video += 1) await addVideo(admin, module, `Video ${video}`);
    const customer = await addCustomer(admin, 'dabei');
    const file = `${scratchFolder()}/kunden.csv`;
    writeFileSync(file, table());

    const start = performance.now();
    const importing =
      way === 'the command'
        ? runWildheart(['customers', 'import', file], { env: server.env })
        : importFile(admin, readFileSync(file));
    const finished = importing.then(() => (performance.now() - start) / 1000);
    const [seconds, reads, writes] = await Promise.all([
      finished,
      timesDuring(finished, () => customer.post('user/refresh')),
      timesDuring(finished, () => customer.put('videos/1/position', { seconds: 1 })),
    ]);

    const { users, progressPercents } = await admin.get('user/getactiveusers');
    expect([users.length, progressPercents[users.at(-1).id].display]).toEqual([
      ROWS + 1,
      Math.floor((((ROWS - 1) % 15) * 100) / 14),
    ]);
    console.log(
      `Import through ${way}: ${seconds.toFixed(1)} s\n  reading meanwhile: ${reads}\n  writing meanwhile: ${writes}`,
    );
    await server.stop();
  });
}
