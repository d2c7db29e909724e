import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { weekOf } from '../../../../common/weeks';
import type { AnswerValue } from '../../../../contracts/learning/answers';
import { DAY } from '../../../platform/clock';
import { packageRoot } from '../../../platform/package-root';
import { randomName } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { findByLoginName } from '../../accounts/login-names';
import { readCatalog } from '../../content/catalog/catalog';
import { placeOf } from '../../learning/answers/places';
import { photoKey } from '../../learning/answers/reading';
import { lockAnswerTo, replaceContent } from '../../learning/answers/rows';
import { readStored, writeStored } from '../../site/settings/store';

const LETTER = { file: path.join(packageRoot, 'assets/demo/letter.jpg'), size: { width: 900, height: 1100 } };

interface SampleAnswer {
  lesson: string;
  /** The question's place in its lesson, from 0. */
  index: number;
  value: AnswerValue;
  daysAgo: number;
  isCheckIn?: boolean;
}

/** Some are shared later, in `seed-threads.ts`. This week's check-in and some questions are left for whoever tries the demo. */
const ANNAS_ANSWERS: SampleAnswer[] = [
  {
    lesson: 'Dein Warum',
    index: 0,
    value: 'Ich möchte abends nicht mehr das Gefühl haben, dass der Tag allen gehört hat, nur mir nicht.',
    daysAgo: 35,
  },
  { lesson: 'Dein Warum', index: 1, value: 1, daysAgo: 35 },
  ...[2, 2, 3].map((value, week) => ({
    lesson: 'Dein Warum',
    index: 1,
    value,
    daysAgo: 28 - 7 * week,
    isCheckIn: true,
  })),
  { lesson: 'Deine drei Grenzen', index: 1, value: 4, daysAgo: 8 },
  { lesson: 'Deine drei Grenzen', index: 2, value: 'Bei der Arbeit', daysAgo: 8 },
  { lesson: 'Ein Brief an dich', index: 0, value: ['Eine Pause gemacht', 'Einmal Nein gesagt'], daysAgo: 3 },
  { lesson: 'Ein Brief an dich', index: 1, value: '', daysAgo: 3 },
];

export async function seedAnswers({ db, clock, storage }: Services): Promise<void> {
  const anna = await findByLoginName(db, 'anna');
  if (!anna || (await readStored(db, { demoAnswers: false })).demoAnswers) return;
  const catalog = await readCatalog(db);
  const photo = { value: JSON.stringify(LETTER.size), photo_name: `${randomName()}.jpg` };
  await storage.write(photoKey(photo.photo_name), await readFile(LETTER.file));
  await db.transaction().execute(async (trx) => {
    for (const { lesson, index, value, daysAgo, isCheckIn } of ANNAS_ANSWERS) {
      const video = [...catalog.videos.values()].find(({ name }) => name === lesson);
      const question = video?.questions[index];
      if (!question) continue;
      const at = clock() - daysAgo * DAY;
      const asked = { question, place: placeOf(catalog, video) };
      const row = await lockAnswerTo(trx, anna.id, asked, isCheckIn ? weekOf(at) : '', at);
      const content = question.kind === 'photo' ? photo : { value: JSON.stringify(value), photo_name: null };
      await replaceContent(trx, row, content, at);
    }
    await writeStored(trx, { demoAnswers: true });
  });
}
