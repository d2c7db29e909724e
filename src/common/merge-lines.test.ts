import { expect, test } from 'vitest';
import { mergeLines } from './merge-lines';

test.each([
  ['nobody else has written', 'a', 'b', 'a', 'b'],
  ['both have begun the text', '', 'a', 'b', 'a\nb'],
  ['both have added a line', 'a', 'a\n\nb', 'a\nc', 'a\n\nb\nc'],
  ['both have reworded one line', 'a', 'a1', 'a2', 'a1\na2'],
  ['each has reworded another line', 'a\nb', 'a1\nb', 'a\nb2', 'a1\nb2'],
  ['one has emptied it', 'a', '', 'a\nb', 'b'],
  ['both have written the same', 'a', 'a\nb', 'a\nb', 'a\nb'],
])('when %s', (_, base, mine, theirs, merged) => {
  expect(mergeLines(base, mine, theirs)).toBe(merged);
  expect(mergeLines(base, mine, merged)).toBe(merged);
});
