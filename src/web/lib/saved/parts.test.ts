import { expect, test } from 'vitest';
import { partPath, partsOf } from './parts';

const [first, second, third] = [partPath('/1-a', 0, 10), partPath('/1-a', 10, 100), partPath('/1-a', 100, 105)];

test('parts are joined by their bytes, in whichever order the cache lists them', () => {
  expect(partsOf('/1-a', [third, first, second])).toEqual({ parts: [first, second, third], end: 105 });
});

test('a download goes on at the first gap, and takes no part of another version', () => {
  expect(partsOf('/1-a', [first, third, partPath('/1-ab', 10, 100)])).toEqual({ parts: [first], end: 10 });
  expect(partsOf('/1-a', [second, third])).toEqual({ parts: [], end: 0 });
});
