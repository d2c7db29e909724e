import { describe, expect, test } from 'vitest';
import { summarizeWaits, type Wait } from './answer-times';
import { countModules, countStuck } from './course-figures';
import { curveOf } from './curve';
import { tookPartWithin, type Participant, type Plan } from './participant';
import { countActivity, countFinishing, countOnward } from './people-figures';

const planOf = (...rules: object[]): Plan => ({
  modules: rules.map((rule, index) => ({ id: index + 1, ...rule })),
  isFreeOrder: false,
  hasEnd: true,
});
const SELF_PACED = planOf({}, {}, {});
const WEEKLY = planOf({ afterDays: 0 }, { afterDays: 7 }, { afterDays: 14 });

/** By default she began 10 days ago, has a term of 90 days and three modules, and has done nothing. */
function person(id: number, { done = [], ...facts }: Partial<Participant> & { done?: number[] } = {}): Participant {
  const startAgo = facts.startAgo ?? 10;
  return {
    id,
    plan: SELF_PACED,
    startAgo,
    endAgo: startAgo - 90,
    isCompleted: false,
    hasAccess: true,
    lastVisitAgo: 1,
    doneModules: new Set(done),
    hasFinished: done.length === 3,
    joinings: [],
    ...facts,
  };
}
const at = (lessonId: number, lastCompletionAgo: number, openAgo = 50) => ({ lessonId, openAgo, lastCompletionAgo });

test('active are those under way who were here within seven days', () => {
  expect(
    countActivity([
      person(1, { lastVisitAgo: 7 }),
      person(2, { lastVisitAgo: 7.01 }),
      person(3, { lastVisitAgo: Infinity }),
      person(4, { startAgo: 90 }), // Today is her last day.
      person(5, { startAgo: 91 }), // Yesterday was.
      person(6, { isCompleted: true }),
      person(7, { hasAccess: false }),
      person(8, { startAgo: 900, endAgo: undefined }),
    ]),
  ).toEqual({ active: [1, 4, 8], away: [2, 3] });
});

describe('finishing', () => {
  test('counts only those whose time is over', () => {
    expect(
      countFinishing([
        person(1, { startAgo: 91, done: [1, 2, 3] }),
        person(2, { startAgo: 91, done: [1] }),
        person(3, { startAgo: 90, done: [1] }), // She still has today.
        person(4, { startAgo: 30, done: [1, 2, 3] }), // Counting her would make it 2 of 4 instead of 1 of 3.
        person(5, { startAgo: 30, isCompleted: true }),
      ]),
    ).toEqual({ finished: [1], unfinished: [2, 5], early: [4] });
  });

  test('gives somebody with no end to her term a week a module, and four weeks for the last', () => {
    // Module 3 is due on her day 14, and 14 + 28 = 42.
    const endless = [41, 42].map((startAgo) => person(startAgo, { startAgo, endAgo: undefined }));
    expect(countFinishing(endless).unfinished).toEqual([42]);
  });

  test('leaves out whoever could not have finished', () => {
    expect(
      countFinishing([
        // Module 3 opened 30 - 14 = 16 days ago: on the last day of the first, and a day too late for the second.
        person(1, { plan: WEEKLY, startAgo: 30, endAgo: 16 }),
        person(2, { plan: WEEKLY, startAgo: 30, endAgo: 17 }),
        person(3, { plan: { ...SELF_PACED, hasEnd: false }, startAgo: 100 }),
      ]).unfinished,
    ).toEqual([1]);
  });
});

describe('modules', () => {
  const basesOf = (...people: Participant[]) => [1, 2, 3].map((id) => countModules(people).get(id)?.base ?? 0);

  test('count four weeks after their release', () => {
    // Released on her days 0, 7 and 14, so they count from her days 28, 35 and 42.
    const onDay = (startAgo: number) => basesOf(person(1, { plan: WEEKLY, startAgo }));
    expect([27, 28, 34, 35, 42].map((day) => onDay(day).join(''))).toEqual(['000', '100', '100', '110', '111']);
  });

  test('without a rule count four weeks after their share of the term, also for the quick', () => {
    // 90 days for 3 modules: due on her days 0, 30 and 60, so they count from her days 28, 58 and 88.
    const onDay = (startAgo: number) => basesOf(person(1, { startAgo, done: [1, 2, 3] }));
    expect([57, 58, 87, 88].map((day) => onDay(day).join(''))).toEqual(['100', '110', '110', '111']);
  });

  test('wait behind one with a later date, unless the order is free', () => {
    // Module 2 opens tomorrow. By the term alone, module 3 would count: 89 - 60 = 29 days.
    const plan = planOf({}, { dateAgo: -1 }, {});
    expect(basesOf(person(1, { plan, startAgo: 89 }))).toEqual([1, 0, 0]);
    expect(basesOf(person(1, { plan: { ...plan, isFreeOrder: true }, startAgo: 89 }))).toEqual([1, 0, 1]);
  });

  test('with dates from before her start are spread over her term', () => {
    const plan = planOf({ dateAgo: 300 }, { dateAgo: 290 }, { dateAgo: 280 });
    expect(basesOf(person(1, { plan, startAgo: 40 }))).toEqual([1, 0, 0]);
  });

  test('count as soon as a short term is over, as far as they had opened', () => {
    // Her days 0 to 10 held the releases on 0 and 7.
    expect(basesOf(person(1, { plan: WEEKLY, startAgo: 11, endAgo: 1 }))).toEqual([1, 1, 0]);
  });

  test('each have their own base, and somebody stops in only one', () => {
    const weekly = { plan: WEEKLY, startAgo: 50 };
    const counts = countModules([
      person(1, { ...weekly, done: [1, 2, 3] }),
      person(2, { ...weekly, done: [1], next: at(21, 14) }),
      person(3, { ...weekly, done: [1], next: at(22, 13) }), // Slow, but still at work.
      person(4, { ...weekly, done: [1], next: at(21, 5), endAgo: 2, hasAccess: false }),
      person(5, { ...weekly, next: at(11, Infinity) }),
      person(6, { ...weekly, plan: planOf({}), done: [1], hasFinished: true }), // Her package ends there.
      person(7, { ...weekly, done: [1, 2], hasFinished: true, endAgo: 2 }), // Module 3 came after she had left.
    ]);
    expect(Object.fromEntries(counts)).toEqual({
      1: { base: 7, done: 6, stopped: [5], reachable: [5] },
      // Without 6. Done by 1 and 7.
      2: { base: 6, done: 2, stopped: [2, 4], reachable: [2] },
      // Without 6 and 7. The four who lack it have not got there.
      3: { base: 5, done: 1, stopped: [], reachable: [] },
    });
  });
});

test('stuck is whoever could have gone on for two weeks, and has not', () => {
  const { base, stuckAt } = countStuck([
    person(1, { next: at(21, 14) }),
    person(2, { next: at(21, Infinity) }),
    person(3, { next: at(21, 13.9) }),
    person(4, { next: at(31, 40, 14) }),
    person(5, { next: at(31, 40, 13) }), // Her module opened, or her pause ended, 13 days ago.
    person(6, { next: at(31, 40, -3) }),
    person(7, { next: at(21, 40), startAgo: 91 }),
    person(8, { done: [1, 2, 3] }),
  ]);
  expect([base, stuckAt(21), stuckAt(31), stuckAt(11)]).toEqual([4, [1, 2], [4], []]);
});

test('going on counts up to 60 days after the end, once those have passed', () => {
  const joining = (programmeId: number, ago: number, isFree = false) => ({ programmeId, ago, isFree });
  // Her term ended 70 days ago, so her 60 days ended 10 days ago.
  const having = (id: number, ...others) => person(id, { startAgo: 160, joinings: [joining(1, 160), ...others] });
  const { byProgramme, ...onward } = countOnward(
    [
      having(1, joining(2, 10)),
      having(2, joining(2, 9)),
      having(3, joining(2, 100), joining(3, 50), joining(3, 20)),
      having(4, joining(2, 50, true)),
      having(5, joining(2, 160)), // A bundle.
      having(6, joining(2, 400), joining(3, 300)), // Nothing was left to buy.
      having(7, joining(2, 400), joining(2, 30)), // A renewal of what she had before.
      person(8, { startAgo: 160, joinings: [joining(1, 160, true), joining(2, 160)] }),
      person(9, { startAgo: 149, joinings: [joining(1, 149), joining(2, 5)] }), // 59 days since her end.
      person(10, { startAgo: 149, joinings: [joining(1, 149)] }),
      person(11, { startAgo: 150, joinings: [joining(1, 150)] }),
    ],
    1,
    [2, 3],
  );
  expect(onward).toEqual({ wentOn: [1, 3, 8], didNot: [2, 4, 5, 7, 11], early: [9] });
  expect([...byProgramme].map(([id, people]) => [id, [...people]])).toEqual([
    [2, [1, 3, 8]],
    [3, [3]],
  ]);
});

test('a period holds those whose time reached into it', () => {
  const people = [
    person(1),
    person(2, { startAgo: 180 }), // Ended 90 days ago.
    person(3, { startAgo: 181 }),
    person(4, { startAgo: 500, endAgo: undefined, lastVisitAgo: 90 }),
    person(5, { startAgo: 500, endAgo: undefined, lastVisitAgo: 91 }),
  ];
  expect(people.filter((each) => tookPartWithin(each, 90)).map(({ id }) => id)).toEqual([1, 2, 4]);
});

describe('answer times', () => {
  const waits = (state: Wait['state'], ...hours: number[]) =>
    hours.map((each) => ({ userId: each, minutes: each * 60, state }));
  const answered = waits('answered', 50, 1, 4, 2, 9);

  test('are the median', () => {
    // 1 2 [4] 9 50, and then 1 2 [4 9] 48 50. Exactly 48 hours are in time.
    expect(summarizeWaits(answered)).toMatchObject({ base: 5, medianMinutes: 240, late: 1, keptWaiting: [50] });
    expect(summarizeWaits([...answered, ...waits('answered', 48)])).toMatchObject({ medianMinutes: 390, late: 1 });
    expect(summarizeWaits(answered.slice(1))).toMatchObject({ base: 4, medianMinutes: undefined });
  });

  test('rise with what is left lying, and do not fall with what has just come in', () => {
    // The open ones of 1 and 3 hours are below the usual 4. That leaves 1 2 4 [9] 50 60 70.
    expect(summarizeWaits([...answered, ...waits('open', 1, 3, 60, 70), ...waits('closed-silently', 99)])).toEqual({
      base: 7,
      medianMinutes: 540,
      isAtLeast: false,
      late: 3,
      open: 4,
      closedSilently: 1,
      answered: [1, 2, 4, 9, 50],
      keptWaiting: [50, 60, 70],
      waiting: [1, 3, 60, 70],
    });
  });

  test('are a lower bound while the median rests on an open wait', () => {
    // 1 2 [30] 40 50, and with no reply at all only what is overdue: 49 50 [60] 70 80.
    const mostlyOpen = [...waits('answered', 1, 2), ...waits('open', 30, 40, 50)];
    expect(summarizeWaits(mostlyOpen)).toMatchObject({ medianMinutes: 1800, isAtLeast: true });
    expect(summarizeWaits(waits('open', 2, 49, 50, 60, 70, 80))).toMatchObject({ base: 5, medianMinutes: 3600 });
  });
});

test('a curve counts who got as far as each twentieth, from ten viewers on', () => {
  // 200 seconds make sections of 10. One stops in the first, three at the start of the tenth, and six in the last or beyond.
  const stops = [
    { second: 9, viewers: 1 },
    { second: 90, viewers: 3 },
    { second: 190, viewers: 2 },
    { second: 201, viewers: 4 },
  ];
  expect(curveOf(stops, 200)).toEqual({ viewers: 10, reached: [10, ...Array(9).fill(9), ...Array(10).fill(6)] });
  expect(curveOf(stops.slice(1), 200)).toEqual({ viewers: 9 });
});
