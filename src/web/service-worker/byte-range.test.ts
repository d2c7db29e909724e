import { expect, test } from 'vitest';
import { byteRangeOf } from './byte-range';

test.each([
  ['bytes=0-1', { start: 0, end: 1 }],
  ['bytes=0-', { start: 0, end: 99 }],
  ['bytes=99-', { start: 99, end: 99 }],
  ['bytes=40-5000', { start: 40, end: 99 }],
  ['bytes=-10', { start: 90, end: 99 }],
  ['bytes=-5000', { start: 0, end: 99 }],
  ['bytes=100-', 'unsatisfiable'],
  ['bytes=-0', 'unsatisfiable'],
  ['bytes=9-3', 'whole'],
  ['bytes=-', 'whole'],
  ['bytes=0-1,5-6', 'whole'],
  ['lines=0-1', 'whole'],
])('%s of 100 bytes', (header, expected) => expect(byteRangeOf(header, 100)).toEqual(expected));

test('an empty file has no range', () => expect(byteRangeOf('bytes=0-', 0)).toBe('unsatisfiable'));
