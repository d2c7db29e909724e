import { test } from '@playwright/test';
import { toWebVtt } from '../src/server/areas/content/captions/caption-file';
import { limits } from '../src/common/limits';
import type { Member } from '../tests/support/client';
import { AGED, indexingOf, startAgedAcademy, TENFOLD, untilIndexed, type Size } from './support/aged';
import { RECORDING_SECONDS } from './support/aged-rows';
import { watchFootprint } from './support/footprint';
import { median } from './support/load';
import { cpuMs, describeReading } from './support/probed';
import { spokenCues, vocabulary } from './support/speech';

const CALLS = 21;
const UPLOADS = 5;

/** Each with whether it must find something. The last four are the index's worst cases. */
const QUERIES: [kind: string, query: string, finds: boolean][] = [
  ['the most common word', vocabulary[0], true],
  ['a common word', 'Gefühl', true],
  ['a rare word', vocabulary[20_000], true],
  ['part of a compound', 'sbrücke', true],
  ['two letters', 'ja', true],
  ['two words', 'Angst Vertrauen', true],
  ['a word that is never said', 'Zahnarzt', false],
  ['the same, of common syllables', 'versteinen', false],
  ['common words that seldom meet', 'heute wirklich immer', true],
  ['two letters that never occur', 'qx', false],
  ['the same, beside a common word', 'nicht qx', false],
];

type Academy = Awaited<ReturnType<typeof startAgedAcademy>>;

/** One call after another, each until its last byte. The first is checked, and left out of the times. */
async function time(academy: Academy, call: () => Promise<Response>, isRight: (payload: any) => boolean) {
  const [payload] = (await (await call()).json()) as any;
  if (!isRight(payload)) throw new Error(`A wrong answer: ${JSON.stringify(payload).slice(0, 200)}`);
  const times: number[] = [];
  const cpuBefore = cpuMs(academy.pid);
  for (let count = 0; count < CALLS; count += 1) {
    const start = performance.now();
    await (await call()).arrayBuffer();
    times.push(performance.now() - start);
  }
  return { wall: median(times), cpu: (cpuMs(academy.pid) - cpuBefore) / CALLS };
}

const PLAIN = { 'accept-encoding': 'identity' };
const get = (member: Member, path: string) => () => member.raw('GET', path, undefined, PLAIN);

async function compareCalls(academy: Academy, size: Size, admin: Member, customer: Member) {
  const list = () => time(academy, get(admin, 'user/getactiveusers'), ({ users }) => users.length === size.customers);
  await list();
  const yardstick = await list();
  console.log(`  user/getactiveusers: ${yardstick.wall.toFixed(1)} ms, ${yardstick.cpu.toFixed(1)} ms of CPU`);

  async function compare(name: string, call: () => Promise<Response>, isRight: (payload: any) => boolean) {
    await academy.read();
    const { wall, cpu } = await time(academy, call, isRight);
    const { blockCpuMs, blockWallMs } = await academy.read();
    console.log(
      `  ${name}: ${wall.toFixed(1)} ms (${(wall / yardstick.wall).toFixed(2)} times), ` +
        `${cpu.toFixed(1)} ms of CPU (${(cpu / yardstick.cpu).toFixed(2)} times), ` +
        `longest block ${Math.round(blockCpuMs)} ms of CPU (${Math.round(blockWallMs)} ms by the clock)`,
    );
  }
  await compare('recordings', get(customer, 'recordings'), ({ length }) => length > 0.95 * size.recordings);
  for (const [kind, query, finds] of QUERIES) {
    const search = () => customer.raw('POST', 'search', { query }, PLAIN);
    await compare(`search, ${kind} (${query})`, search, ({ hits }) => hits.length > 0 === finds);
  }
}

/** Replaces captions, and searches before and after each is in the index. */
async function uploadCaptions(academy: Academy, admin: Member, customer: Member, seconds: number, count: number) {
  const recordings = await customer.get('recordings');
  for (let index = 0; index < count; index += 1) {
    const { id } = recordings[index * 40];
    const query = `Kennwort${id}x${seconds}`;
    const cues = [{ start: 0, end: 0, text: query }, ...spokenCues(-id, seconds)];
    const file = Buffer.from(toWebVtt(cues));
    const whole = file.length > limits.captionBytes ? file.lastIndexOf('\n\n', limits.captionBytes) : file.length;
    await admin.put(`recordings/${id}/captions`, { upload: await admin.upload(file.subarray(0, whole)) });
    for (const wait of [async () => undefined, () => untilIndexed(academy.dataDir)]) {
      await wait();
      const { hits } = await customer.post('search', { query });
      if (hits[0]?.recordingId !== id) throw new Error('New captions were not found');
    }
  }
}

async function measure(size: Size) {
  const academy = await startAgedAcademy(size);
  try {
    await academy.untilIdle();
    const [admin, customer] = [await academy.member('admin'), await academy.member('clara')];
    const indexing = indexingOf(academy.dataDir);
    console.log(`${size.recordings} recordings, ${size.customers} customers`);
    console.log(`  filling the index: ${(indexing.cpuMs / 1000).toFixed(1)} s of CPU, ${describeReading(indexing)}`);
    async function report(name: string, work: () => Promise<unknown>) {
      const peak = watchFootprint(academy.pid);
      const reading = await academy.during(work);
      console.log(`  ${name}: ${describeReading({ ...reading, peakMiB: peak() })} with its subprocesses`);
    }

    await report('the first search', () => customer.post('search', { query: 'Herz' }));
    const peak = watchFootprint(academy.pid);
    await compareCalls(academy, size, admin, customer);
    console.log(`  peak during these calls: ${Math.round(peak())} MiB`);
    await report(`${UPLOADS} uploads of two hours' captions`, () =>
      uploadCaptions(academy, admin, customer, RECORDING_SECONDS, UPLOADS),
    );
    await report('an upload of the largest caption file', () =>
      uploadCaptions(academy, admin, customer, 15 * RECORDING_SECONDS, 1),
    );
  } finally {
    await academy.stop();
  }
}

test('search and recordings on the aged academy', () => measure(AGED));

test('search and recordings at ten times its size', () => measure(TENFOLD));
