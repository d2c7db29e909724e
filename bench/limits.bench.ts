import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { limits } from '../src/common/limits';
import { addCustomer, PASSWORD, setUpCoach, type Member } from '../tests/support/client';
import { addUploadedVideo, addVideo } from '../tests/support/course';
import * as inputs from '../tests/support/largest-inputs';
import { connectProviders } from '../tests/support/payments';
import { scratchFolder } from '../tests/support/scratch';
import { tokenIn } from '../tests/support/smtp';
import { tableForm } from '../tests/support/tables';
import { watchFootprint } from './support/footprint';
import { describeReading, startProbed } from './support/probed';

const CACHE = path.join(import.meta.dirname, '../node_modules/.cache/largest-inputs');

async function kept(name: string, make: () => Buffer | Promise<Buffer>): Promise<Buffer> {
  const file = path.join(CACHE, name.replace(/\W+/g, '-'));
  mkdirSync(CACHE, { recursive: true });
  if (!existsSync(file)) writeFileSync(file, await make());
  return readFileSync(file);
}

async function startAcademy() {
  const server = await startProbed(['serve', '--no-encoding']);
  return { ...server, admin: await setUpCoach(server.url, tokenIn(server.setupLink)) };
}

type Send = (index: number) => Promise<{ status: number; body: any }>;

function outcomeOf({ status, body: [answer] }: Awaited<ReturnType<Send>>): string {
  if (status !== 200) return `${status} ${answer.fields ? Object.values(answer.fields)[0] : answer}`;
  const { created, updated, errors } = answer?.counts ?? {};
  return answer?.counts ? `done (${created} new, ${updated} changed, ${errors} errors)` : 'done';
}

/** Each input meets a new server, so that none inherits another's memory. */
function fourAtOnce(name: string, prepare: (admin: Member) => Promise<Send> | Send) {
  test(name, async () => {
    const server = await startAcademy();
    const send = await prepare(server.admin);
    await server.read();
    const [start, peak] = [performance.now(), watchFootprint(server.pid)];
    const answers = await Promise.all([0, 1, 2, 3].map(send));
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const reading = { ...(await server.read()), peakMiB: peak() };
    const outcomes = [...new Set(answers.map(outcomeOf))].join(', ');
    console.log(`${name}: ${outcomes} in ${seconds} s; ${describeReading(reading)}`);
    await server.stop();
  });
}

const deepPng = (image) => image.toColourspace('rgb16').png({ progressive: true });
const images = {
  JPEG: () => inputs.largestImage((image) => image.jpeg()),
  'progressive JPEG': () =>
    inputs.largestImage((image) => image.jpeg({ progressive: true, chromaSubsampling: '4:4:4' })),
  PNG: () => inputs.largestImage((image) => image.png(), 4),
  'interlaced PNG': () => inputs.largestImage((image) => image.png({ progressive: true }), 4),
  'interlaced PNG of 16 bits and 20 megapixels': () => inputs.largestImage(deepPng, 4, limits.deepInterlacedPngPixels),
  'interlaced PNG of 16 bits': () => inputs.largestImage(deepPng, 4),
  WebP: () => inputs.largestImage((image) => image.webp({ lossless: true, effort: 0 }), 4),
  GIF: () => inputs.largestImage((image) => image.gif({ effort: 1, colours: 2 })),
  TIFF: () => inputs.largestImage((image) => image.tiff({ compression: 'deflate' })),
  'AVIF of 15 megapixels': () => inputs.largestImage((image) => image.avif({ effort: 0 }), 3, limits.avifPixels),
  AVIF: () => inputs.largestImage((image) => image.avif({ effort: 0, chromaSubsampling: '4:2:0' })),
};
/** Decoders pass over what follows the picture. */
const filledUp = (image: Buffer) => Buffer.concat([image], limits.imageBytes);

for (const [format, make] of Object.entries(images))
  fourAtOnce(`Avatar, ${format}`, async (admin) => {
    const form = inputs.imageForm('avatar', filledUp(await kept(format, make)));
    return () => admin.send('POST', 'user/updateme', form);
  });

fourAtOnce('Logo, progressive JPEG', async (admin) => {
  const form = inputs.imageForm('logo', filledUp(await kept('progressive JPEG', images['progressive JPEG'])));
  return () => admin.send('PUT', 'logo', form);
});

const tables = {
  'a row of 19 MB of semicolons': inputs.semicolonRow,
  'xlsx of 11 columns': () => inputs.xlsxOf(inputs.customerRows()),
  'xlsx of 10,000 rows and 60 columns': () => inputs.xlsxOf(inputs.customerRows({ others: 49, count: 10_000 })),
  'xlsx of 20 MB': () => inputs.xlsxOf(inputs.customerRows({ others: 30 })),
};
for (const [name, make] of Object.entries(tables))
  fourAtOnce(`Preview, ${name}`, async (admin) => {
    const form = tableForm(await kept(name, make));
    return () => admin.send('POST', 'customers/import/preview', form);
  });

/** Repeats a call until `work` is done, and gives the times of its answers in rising order. */
async function timesDuring(work: Promise<unknown>, call: () => Promise<unknown>) {
  const times: number[] = [];
  let isDone = false;
  void work.finally(() => (isDone = true));
  for (; !isDone; await sleep(20)) {
    const start = performance.now();
    await call();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

// The first of the four adds the customers, and the others find them there.
fourAtOnce('Import, CSV of 20 MB and 50,000 rows', async (admin) => {
  for (let module = 1; module <= 14; module += 1)
    for (let video = 1; video <= 6; video += 1) await addVideo(admin, module, `Video ${video}`);
  const customer = await addCustomer(admin, 'dabei');
  const form = tableForm(
    await kept('CSV of 20 MB in Windows-1252', () => inputs.csvOf(inputs.customerRows({ others: 41 }), 'latin1')),
  );
  const answers = [];
  return async (index) => {
    answers.push(admin.send('POST', 'customers/import', form));
    if (index < 3) return answers[index];
    const times = await timesDuring(Promise.all(answers), () => customer.put('videos/1/position', { seconds: 1 }));
    console.log(`The slowest write during the import: ${(times.at(-1) / 1000).toFixed(1)} s`);
    return answers[index];
  };
});

const nested = (depth: number) => `{"pak":${'['.repeat(depth)}${']'.repeat(depth)}}`;
const bodies = {
  'empty modules': { pak: { modules: inputs.longestList({}) } },
  'valid modules': { pak: { modules: inputs.longestList({ id: 1 }) } },
  'a list of numbers': { pak: { modules: inputs.longestList(0) } },
  'different keys': { pak: Object.fromEntries(Array.from({ length: 110_000 }, (_, n) => [n.toString(36), 1])) },
  'lists nested as deep as allowed': nested(limits.jsonParts - 1),
  'lists nested 500,000 deep': nested(500_000),
};
for (const [name, body] of Object.entries(bodies))
  fourAtOnce(`JSON of 1 MB, ${name}`, (admin) => () => admin.send('PUT', 'paks/1', body));

fourAtOnce('Unsigned payment message of 1 MB', async (admin) => {
  await connectProviders(admin);
  const form = Buffer.from(`sha_sign=A&${Array.from({ length: 125_000 }, (_, n) => `${n.toString(36)}=1`).join('&')}`);
  const type = { 'content-type': 'application/x-www-form-urlencoded' };
  return async () => {
    const response = await admin.raw('POST', 'webhooks/digistore24', form, type);
    return { status: response.status, body: [await response.text()] };
  };
});

fourAtOnce('Longest name, description and link', (admin) => {
  const url = `${'https://videos.example.org/'.padEnd(limits.linkLength - 4, 'a')}.mp4`;
  const video = { name: 'ä'.repeat(limits.nameLength), description: 'ä '.repeat(limits.messageLength / 2), url };
  return () => admin.send('POST', 'modules/1/videos', video);
});

fourAtOnce('Longest password', (admin) => (index) => {
  const password = PASSWORD.padEnd(limits.passwordMaxLength, 'ü');
  return admin.send('POST', 'user', { email: `k${index}@example.org`, password });
});

fourAtOnce('Captions of 2 MB', async (admin) => {
  for (const name of 'ABCD') await addVideo(admin, 1, name);
  const file = inputs.largestCaptions();
  return async (index) => admin.send('PUT', `videos/${index + 1}/captions`, { upload: await admin.upload(file) });
});

fourAtOnce('Attachment of 200 MB', (admin) => {
  const file = Buffer.alloc(limits.attachmentBytes);
  return async (index) =>
    admin.send('POST', 'modules/1/attachments', { name: `Blatt ${index}.pdf`, upload: await admin.upload(file) });
});

/** Tiny frames, but as many as a real one has: 30 a second, with sound. */
function longestVideo(): Buffer {
  const folder = scratchFolder();
  const ffmpeg = (line: string) => execFileSync('ffmpeg', ['-v', 'error', ...line.split(' ')], { cwd: folder });
  ffmpeg('-f lavfi -i color=s=64x36:r=30 -f lavfi -i anullsrc=r=48000 -t 60 -pix_fmt yuv420p minute.mp4');
  ffmpeg(`-stream_loop -1 -i minute.mp4 -c copy -t ${limits.videoSeconds - 1} long.mp4`);
  return readFileSync(`${folder}/long.mp4`);
}

fourAtOnce('Video of 6 hours', async (admin) => {
  const file = await kept('video', longestVideo);
  return async () => admin.send('POST', 'modules/1/videos', { name: 'Lang', upload: await admin.upload(file) });
});

const LOG_IN_200_TIMES = `
  const body = JSON.stringify({ username: 'kundin', password: process.argv[2] });
  const logIn = () => fetch(process.argv[1], { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  Promise.all(Array.from({ length: 200 }, logIn)).then((all) => process.stdout.write(String(all.filter(({ ok }) => ok).length), process.exit));`;

test("a video's bytes during 200 logins", async () => {
  const server = await startAcademy();
  const video = await addUploadedVideo(server.admin, 1, 'A');
  const customer = await addCustomer(server.admin);
  const watch = async () => (await customer.withCookie.raw('GET', video.url)).arrayBuffer();
  const describe = (times: number[]) =>
    `median ${times[times.length >> 1].toFixed(1)} ms, slowest ${times.at(-1).toFixed(1)} ms, ${times.filter((time) => time > 50).length} of ${times.length} over 50 ms`;
  await timesDuring(sleep(500), watch);
  const idle = await timesDuring(sleep(1500), watch);

  await server.read();
  const start = performance.now();
  // From another process, since sending them would hold up this one's clock.
  const logins = promisify(execFile)(process.execPath, [
    '--eval',
    LOG_IN_200_TIMES,
    `${server.url}/api/login`,
    PASSWORD,
  ]);
  const busy = await timesDuring(logins, watch);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  expect((await logins).stdout.trim()).toBe('200');
  console.log(`A video's bytes, idle: ${describe(idle)}; during 200 logins (${seconds} s): ${describe(busy)}`);
  console.log(`  ${describeReading(await server.read())}`);
  await server.stop();
});
