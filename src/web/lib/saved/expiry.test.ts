import { expect, test } from 'vitest';
import { DAY_MILLISECONDS as DAY } from '../../../common/days';
import { countedUpTo, daysLeftAt } from './expiry';

const contact = { away: 0, countedAt: 100 * DAY };

test('30 days are up after 30 days, however often they were counted', () => {
  const counted = [101, 110, 129].reduce((absence, day) => countedUpTo(day * DAY, absence), contact);
  expect([contact, counted].map((absence) => daysLeftAt(130 * DAY, absence))).toEqual([0, 0]);
  expect(daysLeftAt(129 * DAY, counted)).toBe(1);
});

test('a clock that is set back gives no day back', () => {
  expect(daysLeftAt(115 * DAY, countedUpTo(120 * DAY, contact))).toBe(5);
});
