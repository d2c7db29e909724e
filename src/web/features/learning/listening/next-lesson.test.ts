import { describe, expect, test } from 'vitest';
import type { SessionUser } from '../../../../contracts/learning/session';
import { mayHear, stepAfter, stepOf } from './next-lesson';

const states = { d: 'completed', o: 'unlocked' };

/** One word for each module, and one letter for each lesson: done, open, locked (-) or still empty (e). Ids read as 21. */
function userWith(marks: string, rest = {}) {
  const progress = {};
  const modules = marks.split(' ').map((word, index) => ({
    id: index + 1,
    videos: word.split('').map((mark, place) => {
      const id = (index + 1) * 10 + place + 1;
      progress[`${index + 1}/${id}`] = states[mark];
      return { id, playable: mark !== 'e' };
    }),
  }));
  return { pack: { modules }, progress, ...rest } as unknown as SessionUser;
}

describe('the lesson that follows', () => {
  test.each([
    ['is the next in the module', 'o-- --', {}, 11, 12],
    ['passes over empty lessons and modules', 'doe e --', {}, 12, 31],
    ['passes over what she has done', 'odo', {}, 11, 13],
    ['stays the same once she has completed this one', 'ddo', { latestCompletion: 11 }, 11, 13],
    ['is one that she has left out in the module, before another module', 'odo --', {}, 13, 11],
    ['is the very next when she hears an old one again', 'ddd o-', { latestCompletion: 13 }, 11, 12],
    ['is that of a module which waits for its day', 'do --', { opensOn: { 2: '2090-01-01' } }, 12, 21],
    ['is an open one rather than one that waits', 'do -- oo', { opensOn: { 2: '2090-01-01' } }, 12, 31],
    ['is none at the end', 'dd do', {}, 22, undefined],
  ])('%s', (_, marks, rest, from, expected) => {
    const user = userWith(marks, rest);
    expect(stepAfter(user, stepOf(user, from))?.video.id).toBe(expected);
  });

  test('never lies outside a bonus module', () => {
    const modules = [7, 8].map((id) => ({ id, bonus: true, videos: [{ id: id * 10, playable: true }] }));
    const user = userWith('o-', { bonus: { modules, progress: { '7/70': 'unlocked', '8/80': 'unlocked' } } });
    expect(stepAfter(user, stepOf(user, 70))).toBeUndefined();
  });
});

test('she may hear what is open or done, while she has access', () => {
  const heardBy = (user: SessionUser) => [11, 12, 13, 99].map((id) => mayHear(user, { kind: 'videos', id }));
  expect(heardBy(userWith('do-'))).toEqual([true, true, false, false]);
  expect(heardBy(userWith('do-', { barrier: 'ended' }))).toEqual([false, false, false, false]);
});
