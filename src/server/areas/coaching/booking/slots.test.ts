import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, wallClockAt } from '../../../../common/days';
import { weekdayOf } from '../../../../common/weeks';
import { DAY, HOUR, isoTime, MINUTE } from '../../../platform/clock';
import { freeSlots } from './slots';

const RULES = {
  minutes: 60,
  windows: [],
  daysOff: [],
  bufferMinutes: 0,
  noticeHours: 24,
  weeksAhead: 1,
  dailyMaximum: 0,
  changeHours: 24,
  meetingUrl: '',
};
const NOTHING = { calls: [], others: [] };

const slotsAt = (now: string, rules, taken = {}) =>
  freeSlots({ ...RULES, ...rules }, { ...NOTHING, ...taken }, Date.parse(now)).map((start) =>
    isoTime(start).slice(5, 16),
  );
const span = (start: string, end: string) => ({ start: Date.parse(start), end: Date.parse(end) });
const on = (weekdays: number[], from: string, to: string) => weekdays.map((weekday) => ({ weekday, from, to }));

test("nine o'clock stays nine o'clock in Berlin across both clock changes", () => {
  const windows = on([6, 7, 1], '09:00', '10:00');
  expect(slotsAt('2027-03-25T12:00Z', { windows })).toEqual(['03-27T08:00', '03-28T07:00', '03-29T07:00']);
  expect(slotsAt('2027-10-28T12:00Z', { windows })).toEqual(['10-30T07:00', '10-31T08:00', '11-01T08:00']);
});

test('a window over the change of clocks holds as many calls as hours really pass', () => {
  const windows = on([7], '01:00', '04:00');
  expect(slotsAt('2027-03-25T12:00Z', { windows })).toEqual(['03-28T00:00', '03-28T01:00']);
  expect(slotsAt('2027-10-28T12:00Z', { windows })).toEqual([
    '10-30T23:00',
    '10-31T00:00',
    '10-31T01:00',
    '10-31T02:00',
  ]);
  expect(slotsAt('2027-03-25T12:00Z', { windows: on([7], '02:00', '03:00') })).toEqual([]);
});

test('the notice is counted in real hours, and a slot may touch what is busy unless there is a buffer', () => {
  expect(slotsAt('2027-03-27T08:00Z', { windows: on([7], '09:00', '12:00') })).toEqual(['03-28T08:00', '03-28T09:00']);
  const windows = on([3], '09:00', '13:00');
  const others = [span('2027-03-17T09:00Z', '2027-03-17T10:00Z')];
  expect(slotsAt('2027-03-15T12:00Z', { windows }, { others })).toEqual(['03-17T08:00', '03-17T10:00', '03-17T11:00']);
  expect(slotsAt('2027-03-15T12:00Z', { windows, bufferMinutes: 15 }, { others })).toEqual(['03-17T10:30']);
});

test("the daily maximum counts one-to-one calls by Berlin's days", () => {
  const rules = { windows: on([2, 3], '09:00', '10:00'), dailyMaximum: 1 };
  const lateAtNight = [span('2027-03-16T23:15Z', '2027-03-16T23:45Z')];
  expect(slotsAt('2027-03-14T12:00Z', rules, { calls: lateAtNight })).toEqual(['03-16T08:00']);
  expect(slotsAt('2027-03-14T12:00Z', rules, { others: lateAtNight })).toHaveLength(2);
});

const QUARTER = 15 * MINUTE;
const clockOf = (quarters: number) => isoTime(quarters * QUARTER).slice(11, 16);
const int = (min: number, max: number) => fc.integer({ min, max });

/** A fortnight that holds one of the clock changes. Windows begin after three, where the wall clock is unambiguous. */
const situations = fc.constantFrom('2027-03-22', '2027-10-25').chain((monday) => {
  const time = int(0, 14 * 96).map((quarters) => Date.parse(monday) + quarters * QUARTER);
  const spans = fc.array(
    fc.tuple(time, int(1, 120)).map(([start, length]) => ({ start, end: start + length * 5 * MINUTE })),
    { maxLength: 12 },
  );
  const window = fc
    .tuple(int(1, 7), int(12, 90), int(1, 40))
    .map(([weekday, from, length]) => ({ weekday, from: clockOf(from), to: clockOf(Math.min(95, from + length)) }));
  const daysOff = fc
    .tuple(int(0, 14), int(0, 2))
    .map(([day, more]) => ({ from: addDays(monday, day), to: addDays(monday, day + more) }));
  return fc.record({
    now: int(0, 4 * 96).map((quarters) => Date.parse(monday) + quarters * QUARTER),
    taken: fc.record({ calls: spans, others: spans }),
    rules: fc.record({
      minutes: fc.constantFrom(20, 45, 60, 90),
      windows: fc.array(window, { minLength: 1, maxLength: 10 }),
      daysOff: fc.array(daysOff, { maxLength: 2 }),
      bufferMinutes: fc.constantFrom(0, 10, 30),
      noticeHours: int(0, 72),
      weeksAhead: int(1, 2),
      dailyMaximum: int(0, 3),
    }),
  });
});

test('slots lie within her hours, keep their distance, and begin with each stretch of hours', () => {
  fc.assert(
    fc.property(situations, ({ now, rules }) => {
      const open = { ...RULES, ...rules, daysOff: [], noticeHours: 0 };
      const slots = freeSlots(open, NOTHING, now);
      const isOpenAt = (instant: number) => {
        const { date, time } = wallClockAt(instant);
        return rules.windows.some(({ weekday, from, to }) => weekday === weekdayOf(date) && from <= time && time < to);
      };
      for (const [index, start] of slots.entries()) {
        for (let minute = 0; minute < rules.minutes; minute += 5) expect(isOpenAt(start + minute * MINUTE)).toBe(true);
        expect(start - (slots[index - 1] ?? 0)).toBeGreaterThanOrEqual(rules.minutes * MINUTE);
      }
      const minuteOf = (time: string) => Date.parse(`1970-01-01T${time}Z`) / MINUTE;
      const shown = slots.map(wallClockAt).map(({ date, time }) => `${weekdayOf(date)} ${time}`);
      for (const { weekday, from, to } of rules.windows) {
        const beginsStretch = !rules.windows.some(
          (other) => other.weekday === weekday && other.from < from && from < other.to,
        );
        if (rules.weeksAhead === 2 && beginsStretch && minuteOf(to) - minuteOf(from) >= rules.minutes)
          expect(shown).toContain(`${weekday} ${from}`);
      }
    }),
    { numRuns: 60 },
  );
});

test('exactly those slots are taken out that break a rule', () => {
  fc.assert(
    fc.property(situations, ({ now, rules, taken }) => {
      const unhindered = freeSlots({ ...RULES, ...rules, daysOff: [], noticeHours: 0, weeksAhead: 3 }, NOTHING, now);
      const buffer = rules.bufferMinutes * MINUTE;
      const expected = unhindered.filter((start) => {
        const { date } = wallClockAt(start);
        const callsThatDay = taken.calls.filter((call) => wallClockAt(call.start).date === date).length;
        return (
          start >= now + rules.noticeHours * HOUR &&
          start <= now + rules.weeksAhead * 7 * DAY &&
          rules.daysOff.every(({ from, to }) => date < from || date > to) &&
          (rules.dailyMaximum === 0 || callsThatDay < rules.dailyMaximum) &&
          [...taken.calls, ...taken.others].every(
            (other) => other.end + buffer <= start || start + rules.minutes * MINUTE + buffer <= other.start,
          )
        );
      });
      expect(freeSlots({ ...RULES, ...rules }, taken, now)).toEqual(expected);
    }),
  );
});
