import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import type sample from '../../../../tests/support/sample.subprocess';
import { Refusal } from '../errors';
import { inSubprocess } from './subprocess';
import { inHeavyTurn } from './turns';

const sampleWithin = (seconds: number, mostHeldMegabytes?: number) =>
  inSubprocess<typeof sample>({
    file: new URL('../../../../tests/support/sample.subprocess.ts', import.meta.url),
    megabytes: 64,
    seconds,
    mostHeldMegabytes,
    tooHeavy: (exceeded) => new Error(`out of ${exceeded}`),
  });
const run = sampleWithin(100);

test('results, pieces, refusals and errors arrive from the worker as they were', async () => {
  expect(await run('text', Buffer.from('Grüße'))).toBe('Grüße');
  expect(await run('pieces')).toEqual([1, 2, 3]);
  await expect(run('refuse')).rejects.toStrictEqual(new Refusal('table-format', 422));
  await expect(run('fail')).rejects.toMatchObject({ message: 'No room', code: 'ENOSPC' });
});

test('a worker serves the next call too, and ends ten seconds after its last', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const first = (await run('process')) as number;
  expect(first).not.toBe(process.pid);
  expect(await run('process')).toBe(first);
  vi.advanceTimersByTime(10_000);
  await vi.waitFor(() => expect(() => process.kill(first, 0)).toThrow('ESRCH'), 30_000);
});

test('a call that uses up its memory or time is ended, and the next one works', async () => {
  await expect(run('swell')).rejects.toThrow('out of memory');
  if (process.platform === 'linux') await expect(sampleWithin(100, 300)('hold')).rejects.toThrow('out of memory');
  await expect(sampleWithin(0.3)('spin')).rejects.toThrow('out of time');
  expect(await run('pieces')).toEqual([1, 2, 3]);
});

test.each([
  [1, 3],
  [128, 2],
  [1000, 1],
])('of work that needs %i MiB, %i run at once, 16 wait, and only a job may join them', async (megabytes, atOnce) => {
  let started = 0;
  let finish = () => {};
  const finished = new Promise<void>((resolve) => (finish = resolve));
  const work = () => ((started += 1), finished);
  const accepted = [];
  for (let count = 0; count < atOnce + 16; count++) {
    accepted.push(inHeavyTurn({ megabytes }, work));
    await setImmediate();
  }
  await expect(inHeavyTurn({ megabytes }, work)).rejects.toMatchObject({ failure: 'busy', status: 503 });
  accepted.push(inHeavyTurn({ megabytes, isNeverRefused: true }, work));
  expect(started).toBe(atOnce);

  finish();
  await Promise.all(accepted);
  expect(started).toBe(atOnce + 17);
});
