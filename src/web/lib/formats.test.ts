import { expect, test } from 'vitest';
import { formatSecond } from './formats';

test('a place in a video has its hour only from the first hour on', () => {
  expect([0, 59.9, 468, 599, 600, 750, 3599, 3600, 4068].map(formatSecond)).toEqual([
    '0:00',
    '0:59',
    '7:48',
    '9:59',
    '10:00',
    '12:30',
    '59:59',
    '1:00:00',
    '1:07:48',
  ]);
});
