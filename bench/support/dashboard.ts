import { addDays, dayOf } from '../../src/common/days';
import { complete } from '../../tests/support/course';
import type { startFilledAcademy } from './academy';
import { median, type startBareServer } from './load';

const ROUNDS = 5;

/** Times a call of the coach's right after each kind of change, since repeating the call shows only its caches at their best. */
export async function measureAfterChanges(
  path: string,
  academy: Awaited<ReturnType<typeof startFilledAcademy>>,
  bare: Awaited<ReturnType<typeof startBareServer>>,
): Promise<void> {
  const [coach, customer] = [await academy.member('admin'), await academy.member('berta')];
  const herself = async () => (await customer.post('user/refresh')).user;
  const changes: Record<string, (round: number) => Promise<unknown>> = {
    async 'a completion'() {
      const { moduleId, videoId } = (await herself()).nextVideo;
      await complete(customer, { key: `${moduleId}/${videoId}` });
    },
    'a new end of a term': (round) =>
      coach.patch(`customers/${customer.user.id}/term`, { end: addDays(dayOf(Date.now()), 50 + round) }),
    'an undone completion': async () => customer.delete(`videos/${(await herself()).latestCompletion}/completion`),
    'a change of the rules, as on a new day': (round) =>
      coach.patch('settings', { accessEndsWhenCompleted: round % 2 === 0 }),
  };
  await coach.get(path);
  for (const [name, change] of Object.entries(changes)) {
    const times = [];
    for (let round = 0; round < ROUNDS; round += 1) {
      await change(round);
      const start = performance.now();
      await coach.get(path);
      times.push(performance.now() - start);
    }
    const [time, rate] = [median(times), await bare.rate()];
    console.log(`  ${path} after ${name}: ${time.toFixed(1)} ms, 1/${Math.round((time * rate) / 1000)}`);
  }
}
