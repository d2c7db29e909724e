import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { button, PHONE, test, visit } from '../tests/support/browser';
import { addCustomer } from '../tests/support/client';
import { addUploadedVideo } from '../tests/support/course';
import { scratchFolder } from '../tests/support/scratch';

const RUNS = 7;
const LINE = { offline: false, latency: 50, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/** 1080p with so much grain that every rung runs at its ceiling: the worst case for a start. */
function grainyVideo() {
  const file = `${scratchFolder()}/grain.mp4`;
  const source = '-f lavfi -i testsrc2=size=640x360:rate=30:duration=20 -f lavfi -i sine=duration=20';
  const encoding =
    '-vf noise=alls=25:allf=t,scale=1920:1080 -c:v libx264 -preset ultrafast -b:v 8M -pix_fmt yuv420p -c:a aac';
  execFileSync('ffmpeg', [...`-loglevel error ${source} ${encoding}`.split(' '), file]);
  return file;
}

/** Runs in the page: from the next tap until the compositor has been given a frame. */
function timeToFirstFrame() {
  return new Promise<number>((resolve) => {
    let tappedAt = 0;
    addEventListener('click', ({ timeStamp }) => (tappedAt = timeStamp), { capture: true, once: true });
    new MutationObserver((_, observer) => {
      const video = document.querySelector('video');
      if (!video) return;
      observer.disconnect();
      video.requestVideoFrameCallback((now) => resolve(now - tappedAt));
    }).observe(document.body, { childList: true, subtree: true });
  });
}

test('the first frame on a line of 10 Mbit/s and 50 ms, with nothing of the player cached', async ({
  academy,
  browser,
}) => {
  await addUploadedVideo(academy.admin, 1, 'Korn', grainyVideo());
  const customer = await addCustomer(academy.admin);
  await expect.poll(async () => (await customer.get('videos/1')).hls, { timeout: 900_000 }).toBeDefined();

  for (const seconds of [0, 10]) {
    const times = [];
    for (let run = 0; run < RUNS; run += 1) {
      await customer.put('videos/1/position', { seconds });
      const page = await browser.newPage({ viewport: PHONE });
      await (await page.context().newCDPSession(page)).send('Network.emulateNetworkConditions', LINE);
      await visit(page, customer, '/videomaterialen/1');
      await page.waitForLoadState('networkidle');
      const [time] = await Promise.all([page.evaluate(timeToFirstFrame), button(page, 'Vorschau').click()]);
      times.push(Math.round(time));
      await page.close();
    }
    times.sort((a, b) => a - b);
    console.log(`First frame at second ${seconds}: median ${times[(RUNS - 1) / 2]} ms, of ${times.join(', ')}`);
  }
});
