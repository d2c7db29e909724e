import { expect, test } from 'vitest';
import { describeCurve, describeModules, formatWait, share } from './wording';

const plain = (text: string) => text.replaceAll('\u00a0', ' ');

test('a share is 0 or 100 % only if it is', () => {
  const shares = [share(0, 7), share(1, 300), share(2, 3), share(299, 300), share(7, 7)];
  expect(shares.map(plain)).toEqual(['0 %', '1 %', '67 %', '99 %', '100 %']);
});

test('a wait is told in minutes, hours or days', () => {
  const waits = [0, 59, 60, 540, 72 * 60, 100 * 60].map(formatWait);
  expect(waits.map(plain)).toEqual(['1 Min.', '59 Min.', '1 Std.', '9 Std.', '72 Std.', '4 Tage']);
});

test("the modules' heading names a module only where one stands out", () => {
  /** Each module as its base and how many have stopped in it. */
  const headingOf = (...modules: [number, number][]) =>
    describeModules(
      modules.map(([base, stopped], index) => {
        const people = Array(stopped).fill(0);
        return { id: index, name: '', number: index + 1, base, done: 0, stopped: people, reachable: people };
      }),
    ).heading;
  expect(headingOf([9, 1], [9, 2], [9, 3])).toBe('Nach Modul 2 hören die meisten auf');
  // The three in module 2 are of a base that is too small.
  expect(headingOf([9, 2], [4, 3])).toBe('Schon in Modul 1 hören die meisten auf');
  expect(headingOf([9, 2], [9, 0], [9, 2])).toBe('In Modul 1 und Modul 3 hören die meisten auf');
  expect(headingOf([9, 2], [9, 2], [9, 2])).toBe('In keinem Modul hören auffällig viele auf');
  expect(headingOf([9, 1], [9, 0])).toBe('In keinem Modul hören auffällig viele auf');
  expect(headingOf([5, 0])).toBe('Bisher hört in keinem dieser Module jemand auf');
  expect(headingOf([4, 4])).toBe('Noch zu wenige, um zu sagen, wo sie aufhören');
});

test("a curve's heading names its steepest fall, if that is a tenth of the viewers", () => {
  const headingOf = (viewers: number, stayed: number) => {
    const reached = [...Array(10).fill(viewers), ...Array(10).fill(stayed)];
    return plain(describeCurve({ id: 1, name: '', moduleNumber: 1, seconds: 960, viewers, reached }).heading);
  };
  // 16 minutes make sections of 48 seconds. The tenth runs from 7:12 to 8:00, and 24 of 96 are a quarter.
  expect(headingOf(96, 72)).toBe('Bei 7:36 steigen 25 % aus');
  expect(headingOf(100, 91)).toBe('91 % bleiben bis zum Schluss');
  expect(headingOf(10, 9)).toBe('90 % bleiben bis zum Schluss');
  expect(headingOf(10, 10)).toBe('Alle bleiben bis zum Schluss');
});
