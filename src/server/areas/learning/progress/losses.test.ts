import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findLosses } from './losses';
import { deriveProgress, type Outline } from './progress';
import { summarize } from './standing';

const pick = <T>(items: T[], choice: number) => items[choice % items.length];
const insert = <T>(items: T[], choice: number, added: T[]) => items.splice(choice % (items.length + 1), 0, ...added);
const takeOut = <T>(items: T[], choice: number) => items.splice(choice % Math.max(1, items.length), 1);

/** Each changes the outline in place, by three arbitrary numbers. */
const edits: Record<string, (outline: Outline, choices: number[], newId: number) => unknown> = {
  addVideo: (outline, [a, b], newId) => insert(pick(outline, a).videoIds, b, [newId]),
  deleteVideo: (outline, [a, b]) => takeOut(pick(outline, a).videoIds, b),
  moveVideo: (outline, [a, b, c]) => insert(pick(outline, c).videoIds, b, takeOut(pick(outline, a).videoIds, b)),
  addModule: (outline, [a, b], newId) => insert(outline, a, [{ id: newId, videoIds: b % 2 ? [newId] : [] }]),
  deleteModule: (outline, [a]) => outline.length > 1 && takeOut(outline, a),
  moveModule: (outline, [a, b]) => insert(outline, b, takeOut(outline, a)),
};

const step = fc.oneof(fc.constant('complete'), fc.constantFrom(...Object.keys(edits)));
const histories = fc.array(fc.tuple(step, fc.tuple(fc.nat(30), fc.nat(30), fc.nat(30))), {
  maxLength: 40,
  size: 'max',
});

const pathAlong = (outline: Outline) => ({
  outline,
  callsAfter: [1, 3, Infinity].map((number) => Math.min(number, outline.length)),
});

test('with its losses stored, no edit shuts anything, withdraws a call or puts her at a module that she has left', () => {
  const holds = fc.property(histories, (history) => {
    let outline = [2, 0, 1, 2].map((length, id) => ({ id, videoIds: Array.from({ length }, (_, at) => id * 10 + at) }));
    const done = new Set<number>();
    const reached = {
      video: new Set<number>(),
      module: new Set<number>(),
      passed: new Set<number>(),
      call: new Set<number>(),
      released: new Set<number>(),
      early: new Set<number>(),
    };
    const look = () => ({
      ...deriveProgress(outline, { done, kept: reached }),
      ...summarize(pathAlong(outline), { done, reached }),
    });

    for (const [index, [name, choices]] of history.entries()) {
      const [before, had] = [outline, look()];
      const open = [...had.watchable].filter((id) => !done.has(id));
      if (name === 'complete') done.add(pick(open, choices[0]));
      else {
        edits[name]((outline = structuredClone(before)), choices, 100 + index);
        for (const { kind, target } of findLosses(pathAlong(before), pathAlong(outline), { done, reached }))
          reached[kind].add(target);
      }

      const has = look();
      const shutVideos = outline
        .flatMap(({ videoIds }) => videoIds)
        .filter((id) => had.watchable.has(id) && !has.watchable.has(id));
      const shutModules = outline.filter(({ id }) => had.reachedModules.has(id) && !has.reachedModules.has(id));
      expect([shutVideos, shutModules]).toEqual([[], []]);
      expect(has.callsEarned).toBeGreaterThanOrEqual(had.callsEarned);
      if (had.percentage.percent > 0)
        expect(before.slice(0, had.passed).map(({ id }) => id)).not.toContain(has.standsAt);
    }
  });
  fc.assert(holds, { seed: 20270309, numRuns: 600 });
});
