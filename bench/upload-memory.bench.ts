import { readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { chooseFiles, test, visit } from '../tests/support/browser';
import { clip } from '../tests/support/clips';
import { scratchFolder } from '../tests/support/scratch';

const MEGABYTE = 1024 * 1024;
const SIZE = 2048 * MEGABYTE;

/** A real clip, filled up with a box that players skip. */
function largeVideo() {
  const file = `${scratchFolder()}/gross.mp4`;
  const start = readFileSync(clip());
  const box = Buffer.from('    free');
  box.writeUInt32BE(SIZE - start.length);
  writeFileSync(file, Buffer.concat([start, box]));
  truncateSync(file, SIZE);
  return file;
}

/** From Linux's own books: `VmRSS` is the resident memory now, `VmHWM` its highest so far. */
const megabytes = (pid: number, name: string) =>
  Number(new RegExp(`${name}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

test("the server's memory during a 2 GB upload from the browser", async ({ page, academy }) => {
  const file = largeVideo();
  await visit(page, academy.admin, '/package-managment?modul=1');
  await page.waitForLoadState('networkidle');
  writeFileSync(`/proc/${academy.pid}/clear_refs`, '5');
  const before = megabytes(academy.pid, 'VmRSS');

  await chooseFiles(page, 'Videos hochladen', file);
  await expect(page.getByText('Das Video ist hochgeladen')).toBeVisible({ timeout: 1_000_000 });
  const peak = megabytes(academy.pid, 'VmHWM');

  expect((await academy.admin.raw('HEAD', 'videos/1/file')).headers.get('content-length')).toBe(
    String(statSync(file).size),
  );
  console.log(
    `2 GB upload: ${before.toFixed(0)} MB before, ${peak.toFixed(0)} MB at the peak, a rise of ${(peak - before).toFixed(0)} MB`,
  );
});
