import { afterEach, expect, test, vi } from 'vitest';
import { nextGroupCall } from './next-call';

afterEach(() => vi.unstubAllEnvs());

const nextAfter = (time: string) => nextGroupCall(Date.parse(time)).startsAt;

test.for(['UTC', 'Europe/Berlin', 'America/Los_Angeles', 'Pacific/Kiritimati'])(
  'the call is on Thursday at 20:00 in Berlin around the clock changes, on a server in %s',
  (zone) => {
    vi.stubEnv('TZ', zone);
    expect(['03-20', '03-26', '10-23', '10-29'].map((day) => nextAfter(`2027-${day}T12:00Z`))).toEqual([
      '2027-03-25T19:00:00.000Z',
      '2027-04-01T18:00:00.000Z',
      '2027-10-28T18:00:00.000Z',
      '2027-11-04T19:00:00.000Z',
    ]);
  },
);

test('a call stays the next one while it runs', () => {
  expect(nextAfter('2027-03-11T20:59Z')).toBe('2027-03-11T19:00:00.000Z');
  expect(nextAfter('2027-03-11T21:00Z')).toBe('2027-03-18T19:00:00.000Z');
});
