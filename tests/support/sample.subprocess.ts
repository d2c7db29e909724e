import { setTimeout as sleep } from 'node:timers/promises';
import { refuse } from '../../src/server/platform/errors';

const behaviours = {
  process: () => process.pid,
  text: (bytes?: Buffer) => bytes?.toString('utf8'),
  *pieces() {
    yield* [1, 2, 3];
  },
  refuse() {
    throw refuse('table-format');
  },
  fail() {
    throw Object.assign(new Error('No room'), { code: 'ENOSPC' });
  },
  spin() {
    for (;;);
  },
  /** Outside the heap, as a decoder does. */
  async hold() {
    const held = Buffer.alloc(400 * 1024 * 1024, 1);
    await sleep(5000);
    return held.length;
  },
  /** In large steps, which in a thread would end the whole process. */
  swell() {
    for (const kept = []; ;) kept.push('a,'.repeat(5_000_000).split(','));
  },
};

export default (behaviour: keyof typeof behaviours, bytes?: Buffer): unknown => behaviours[behaviour](bytes);
