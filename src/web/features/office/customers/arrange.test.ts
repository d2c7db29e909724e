import { expect, test } from 'vitest';
import { matching, orders, toRows } from './arrange';

const person = (id, firstname, lastname, more = {}) => ({
  id,
  firstname,
  lastname,
  username: `nr${id}`,
  email: `nr${id}@example.org`,
  phone: '',
  package: 'WildHeart Basic',
  ...more,
});
const people: any = [
  person(1, 'Zoë', 'Müller', { phone: '030 2312-5000' }),
  person(2, 'Änne', 'Voß', { package: 'WildHeart Elite' }),
  person(3, 'Berta', 'Ahrens'),
];
const rows = toRows(people, { 1: { percent: 50, display: 50 }, 3: { percent: 80, display: 80 } });
const ids = (found) => found.map(({ customer }) => customer.id);

test.for([
  ['mueller', [1]],
  [' MULLER zoe ', [1]],
  ['voss', [2]],
  ['030 23125000', [1]],
  ['2312-5000', [1]],
  ['nr3@', [3]],
  ['#2', [2]],
  ['', [1, 2, 3]],
  ['.*', []],
] as const)('searching "%s" finds %j', ([search, expected]) => {
  expect(ids(matching(rows, search))).toEqual(expected);
});

test('the package filter and the orders', () => {
  expect(ids(toRows(people, {}, { packageLabel: 'WildHeart Elite' }))).toEqual([2]);
  const sorted = Object.entries(orders).map(([name, { compare }]) => [name, ids(rows.toSorted(compare))]);
  expect(Object.fromEntries(sorted)).toEqual({
    newest: [3, 2, 1],
    firstname: [2, 3, 1],
    lastname: [3, 1, 2],
    furthest: [3, 1, 2],
    earliest: [2, 1, 3],
  });
});

test('a row shows the programme that is asked for, and nothing of her main one', () => {
  const course = { programmeId: 2, package: 'Atem', status: 'active', term: { daysLeft: 9 }, percent: 40 };
  const her: any = person(1, 'Zoë', 'Müller', {
    programmeId: 1,
    status: 'completed',
    barrier: 'completed',
    groupId: 7,
    term: { daysLeft: -1 },
    elsewhere: [course],
  });
  const shown = (wanted) =>
    toRows([her], { 1: { percent: 100, display: 100 } }, wanted).map(({ customer, percent }) => [
      customer.package,
      customer.barrier,
      customer.groupId,
      percent,
    ]);
  expect(shown({})).toEqual(shown({ programmeId: 2 }));
  expect(shown({ status: 'active' })).toEqual([['Atem', undefined, undefined, 40]]);
  expect(shown({ status: 'active', programmeId: 1 })).toEqual([]);
  expect(shown({ status: 'completed', programmeId: 1 })).toEqual([['WildHeart Basic', 'completed', 7, 100]]);
});
