import { execFileSync } from 'node:child_process';
import { Agent, get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { test } from '../tests/support/browser';
import { addCustomer } from '../tests/support/client';
import { addUploadedVideo } from '../tests/support/course';
import { scratchFolder } from '../tests/support/scratch';
import { median, memoryMiB } from './support/load';

const VIEWERS = 300;
const WATCHED_SECONDS = 60;
/** As far as hls.js loads ahead. */
const BUFFER_SECONDS = 30;
const ARRIVAL_SECONDS = 15;

/** So grainy that the 720p rung runs at its ceiling. It is longer than the buffer ever reaches. */
function grainyVideo() {
  const [piece, whole] = ['piece', 'whole'].map((name) => `${scratchFolder()}/${name}.mp4`);
  const ffmpeg = (args: string, file: string) =>
    execFileSync('ffmpeg', [...`-loglevel error ${args}`.split(' '), file]);
  const source = '-f lavfi -i testsrc2=size=640x360:rate=25:duration=5 -f lavfi -i sine=duration=5';
  ffmpeg(`${source} -vf noise=alls=25:allf=t,scale=1280:720 -preset ultrafast -b:v 5M -pix_fmt yuv420p`, piece);
  ffmpeg(`-stream_loop 18 -i ${piece} -c copy`, whole);
  return whole;
}

const agent = new Agent({ keepAlive: true });

function fetchRange(url: string, cookie: string, { start, length }) {
  return new Promise<void>((resolve, reject) => {
    get(url, { agent, headers: { cookie, range: `bytes=${start}-${start + length - 1}` } }, (response) => {
      let received = 0;
      response.on('data', (chunk) => (received += chunk.length)).on('error', reject);
      response.on('end', () =>
        response.statusCode === 206 && received === length
          ? resolve()
          : reject(new Error(`${response.statusCode} with ${received} of ${length} bytes`)),
      );
    }).on('error', reject);
  });
}

/** Loads as a player does, and notes how long before it was due each segment arrived. */
async function watch(member) {
  const arrival = performance.now();
  const text = async (path: string) => (await member.withCookie.raw('GET', path)).text();
  const { hls } = await member.get('videos/1');
  const rung = hls.replace('master.m3u8', /x720.*\n(.+)/.exec(await text(hls))[1]);
  const playlist = await text(rung);
  const [, file, headerLength] = /MAP:URI="(.+?)",BYTERANGE="(\d+)@0"/.exec(playlist);
  const [url, cookie] = [new URL(file, member.url + rung).href, member.setCookie.split(';')[0]];
  await fetchRange(url, cookie, { start: 0, length: Number(headerLength) });

  let [began, loadedSeconds, bytes, slack] = [0, 0, 0, Infinity];
  const played = () => (began ? (performance.now() - began) / 1000 : 0);
  const savePositions = async () => {
    for (let seconds = 5; seconds <= WATCHED_SECONDS; seconds += 5) {
      await sleep(Math.max(0, 1000 * (seconds - played())));
      await member.put('videos/1/position', { seconds });
    }
  };
  let saving: Promise<void>;
  for (const [, seconds, length, start] of playlist.matchAll(/EXTINF:([\d.]+),\n#EXT-X-BYTERANGE:(\d+)@(\d+)/g)) {
    if (loadedSeconds - BUFFER_SECONDS > WATCHED_SECONDS) break;
    await sleep(Math.max(0, 1000 * (loadedSeconds - BUFFER_SECONDS - played())));
    await fetchRange(url, cookie, { start: Number(start), length: Number(length) });
    if (began) slack = Math.min(slack, loadedSeconds - played());
    began ||= performance.now();
    saving ??= savePositions();
    loadedSeconds += Number(seconds);
    bytes += Number(length);
  }
  await saving;
  return { startup: began - arrival, slack, megabits: (bytes * 8) / 1e6 / loadedSeconds };
}

test('300 viewers watch 720p for a minute', async ({ academy: { admin, pid } }) => {
  await addUploadedVideo(admin, 1, 'Korn', grainyVideo());
  const members = [];
  for (let index = 0; index < VIEWERS; index += 1) members.push(await addCustomer(admin, `kundin${index}`));
  await expect.poll(async () => (await admin.get('videos/1')).hls, { timeout: 900_000 }).toBeDefined();

  const viewers = await Promise.all(
    members.map((member, index) => sleep((1000 * ARRIVAL_SECONDS * index) / VIEWERS).then(() => watch(member))),
  );
  const [startups, slacks] = [viewers.map(({ startup }) => Math.round(startup)), viewers.map(({ slack }) => slack)];
  console.log(
    `${viewers.length} viewers at ${viewers[0].megabits.toFixed(1)} Mbit/s: ${slacks.filter((slack) => slack < 0).length} stalled, ` +
      `the closest segment came ${Math.min(...slacks).toFixed(1)} s early. First segment after ${median(startups)} ms ` +
      `(at most ${Math.max(...startups)}). Server memory ${Math.round(memoryMiB(pid))} MiB.`,
  );
});
