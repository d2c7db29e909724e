import { expect, test } from '@playwright/test';
import { addCustomer, setUpCoach } from '../tests/support/client';
import { complete } from '../tests/support/course';
import { tokenIn } from '../tests/support/smtp';
import { addQuestions, downloadWorkbook, photoForm } from '../tests/support/workbook';
import { watchFootprint } from './support/footprint';
import { describeReading, startProbed } from './support/probed';

const [LESSONS, TEXTS_EACH, PHOTOS_EACH] = [25, 20, 2];
const SYLLABLES = 'ge müt lich frei heit an kom men ru he zeit ver trau en grün de herz mut wach sen'.split(' ');

/** Made-up words, of which there are about 9,000, since a font lays out each word only once. */
function textOf(length: number, seed: number): string {
  let text = '';
  for (let state = seed; text.length < length;) {
    state = (state * 48_271) % 2_147_483_647;
    const syllable = (place: number) => SYLLABLES[Math.floor(state / 100 ** place) % SYLLABLES.length];
    text += Array.from({ length: 1 + (state % 3) }, (_, place) => syllable(place + 1)).join('');
    text += state % 97 === 0 ? ' 🌿\n' : ' ';
  }
  return text.slice(0, length).toWellFormed();
}

// PDFs take turns, so four of the longest would only take four times as long.
for (const [length, pdfs] of [
  [1000, 4],
  [20_000, 1],
])
  test(`500 answers of ${length} characters and 50 photos`, async () => {
    const server = await startProbed(['serve', '--no-encoding']);
    const admin = await setUpCoach(server.url, tokenIn(server.setupLink));
    const customer = await addCustomer(admin);
    const photo = await photoForm(1350, 1800);
    for (let number = 0; number < LESSONS; number++) {
      const texts = Array.from({ length: TEXTS_EACH }, (_, index) => `Frage ${index}`);
      const photos = Array.from({ length: PHOTOS_EACH }, () => ({ kind: 'photo', text: 'Deine Seite' }));
      const lesson = await addQuestions(admin, 1 + (number >> 1), `Übung ${number}`, [...texts, ...photos]);
      for (const id of lesson.ids.slice(0, TEXTS_EACH))
        await customer.put(`questions/${id}/answer`, { value: textOf(length, id) });
      for (const id of lesson.ids.slice(TEXTS_EACH)) await customer.put(`questions/${id}/photo`, photo);
      if (number < LESSONS - 1) await complete(customer, lesson);
    }

    async function atOnce(count: number, name: string, fetchOne: () => Promise<Buffer>) {
      await server.read();
      const [start, peak] = [performance.now(), watchFootprint(server.pid)];
      const [{ length: bytes }] = await Promise.all(Array.from({ length: count }, fetchOne));
      const seconds = ((performance.now() - start) / 1000).toFixed(1);
      const reading = describeReading({ ...(await server.read()), peakMiB: peak() });
      console.log(
        `${name}, answers of ${length}: ${count} × ${(bytes / 2 ** 20).toFixed(1)} MiB in ${seconds} s; ${reading}`,
      );
    }
    await atOnce(pdfs, 'PDF', () => downloadWorkbook(customer));
    await atOnce(4, 'Page', async () => {
      const response = await customer.raw('GET', 'user/workbook');
      expect(response.status).toBe(200);
      return Buffer.from(await response.arrayBuffer());
    });
    await server.stop();
  });
