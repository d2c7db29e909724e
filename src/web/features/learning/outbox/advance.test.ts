import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deriveProgress } from '../../../../server/areas/learning/progress/progress';
import { advance } from './advance';

const outlineOf = (sizes: number[]) =>
  sizes.map((size, index) => ({
    id: index + 1,
    videoIds: Array.from({ length: size }, (_, position) => (index + 1) * 10 + position),
  }));
const moduleOf = (videoId: number) => Math.floor(videoId / 10);
const openIn = (progress: object) =>
  Object.entries(progress).flatMap(([key, state]) =>
    key.includes('/') && state === 'unlocked' ? Number(key.split('/')[1]) : [],
  );

/** The user as the server describes her after these completions. */
function confirmedUser(outline, order: string, done: number[]): any {
  const { states, nextVideo } = deriveProgress(outline, { done: new Set(done) }, { order: order as any });
  const modules = outline.map(({ id, videoIds }) => ({
    id,
    videos: videoIds.map((videoId) => ({ id: videoId, playable: true, url: states[`${id}/${videoId}`] ? '/a' : '' })),
  }));
  const ownOrder = order === 'strict' ? undefined : order;
  return { pack: { modules }, progress: states, nextVideo, order: ownOrder, latestCompletion: done.at(-1) };
}

const completion = (videoId: number): any => ({ kind: 'completion', videoId, state: 'waiting' });
const undo = (videoId: number): any => ({ kind: 'undo', videoId, state: 'waiting' });

test('within a module the device follows the order as the server does, and opens nothing beyond it', () => {
  const journeys = fc.record({
    sizes: fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 1, maxLength: 4 }),
    order: fc.constantFrom('strict', 'modules', 'free'),
    atHome: fc.array(fc.nat(), { maxLength: 6 }),
    underWay: fc.array(fc.oneof(fc.nat(), fc.nat(), fc.constant('undo' as const)), { maxLength: 10 }),
  });
  fc.assert(
    fc.property(journeys, ({ sizes, order, atHome, underWay }) => {
      const outline = outlineOf(sizes);
      const done: number[] = [];
      for (const choice of atHome) {
        const open = openIn(confirmedUser(outline, order, done).progress);
        if (open.length > 0) done.push(open[choice % open.length]);
      }
      const atDeparture = confirmedUser(outline, order, done);
      const wasReached = (videoId: number) => moduleOf(videoId) in atDeparture.progress;
      const entries = [];
      let shown = atDeparture;
      for (const choice of underWay) {
        const open = openIn(shown.progress);
        if (choice === 'undo' && shown.latestCompletion) {
          expect(shown.latestCompletion).toBe(done.at(-1));
          entries.push(undo(done.pop()));
        } else if (choice !== 'undo' && open.length > 0) {
          done.push(open[choice % open.length]);
          entries.push(completion(done.at(-1)));
        }
        shown = advance(atDeparture, entries, () => true);

        const expected = Object.entries(confirmedUser(outline, order, done).progress);
        const inReached = expected.filter(([key]) => key.split('/')[0] in atDeparture.progress);
        expect(shown.progress).toEqual(Object.fromEntries(inReached));
        expect(openIn(shown.progress).includes(shown.nextVideo?.videoId)).toBe(openIn(shown.progress).length > 0);
        for (const { id, url } of shown.pack.modules.flatMap(({ videos }) => videos))
          expect(url !== '').toBe(wasReached(id) && `${moduleOf(id)}/${id}` in shown.progress);
      }
    }),
    { numRuns: 500 },
  );
});

test('a lesson that is not saved stays locked, and so does all behind it', () => {
  const user = confirmedUser(outlineOf([3]), 'strict', []);
  const shown = advance(user, [10, 11, 12].map(completion), (id) => id !== 11);
  expect(shown.progress).toEqual({ 1: 'unlocked', '1/10': 'completed' });
  expect(shown.nextVideo).toBeUndefined();
});

test('a module whose day has not come, a closed programme and a refused completion open nothing', () => {
  const user = confirmedUser(outlineOf([2]), 'strict', []);
  const opened = (changes: object, entry = completion(10)) =>
    '1/11' in advance({ ...user, ...changes }, [entry], () => true).progress;
  expect(opened({})).toBe(true);
  expect(opened({ opensOn: { 1: '2030-01-01' } })).toBe(false);
  expect(opened({ barrier: 'paused' })).toBe(false);
  expect(opened({}, { ...completion(10), state: 'refused' })).toBe(false);
});

test('she goes on at the second that still waits, also in another programme', () => {
  const other = confirmedUser(outlineOf([2]), 'strict', []);
  const user = { ...confirmedUser([], 'strict', []), otherProgrammes: [other] };
  const position: any = { kind: 'position', watchable: { kind: 'videos', id: 11 }, seconds: 42 };
  const shown = advance(user, [completion(10), position], () => true);
  expect(shown.otherProgrammes[0].nextVideo).toEqual({ moduleId: 1, videoId: 11, seconds: 42 });
});
