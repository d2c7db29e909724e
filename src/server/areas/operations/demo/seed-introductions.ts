import { pictureAddress } from '../../../../common/formatted-text/addresses';
import { randomName } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { readCatalog } from '../../content/catalog/catalog';
import { editCatalog } from '../../content/catalog/editing';
import { writeIntroduction } from '../../content/texts/introductions';
import { pictureKey } from '../../content/texts/pictures';
import { readStored, writeStored } from '../../site/settings/store';
import { SAMPLE_LESSONS_MODULE } from './sample-lessons';
import { asset } from './seed-content';

/** By the names of their modules. */
const introductions = (picture: string): Record<string, string> => ({
  'Gesunde Grenzen': 'Diese Woche übst du, **freundlich und klar** Nein zu sagen. Nimm dir dafür etwa 50 Minuten.',
  [SAMPLE_LESSONS_MODULE]: [
    'Willkommen in deiner Schreibwerkstatt. Hier geht es **nicht um schöne Sätze**, sondern um deine.',
    '### Das brauchst du',
    '- zwanzig ungestörte Minuten\n- Stift und Papier, wenn du gern von Hand schreibst',
    `![Hügel bei Nacht](${pictureAddress(picture)})`,
    '> Schreib, als würde es niemand lesen.',
    '_Dies ist eine Beispiel-Einleitung._',
  ].join('\n\n'),
});

export async function seedIntroductions({ db, storage, clock }: Services): Promise<void> {
  if ((await readStored(db, { demoIntroductions: false })).demoIntroductions) return;
  const picture = `${randomName()}-960x720`;
  await storage.copyFrom(pictureKey(picture), asset('picture.webp').file);
  await editCatalog(db, async (trx) => {
    await trx.insertInto('pictures').values({ name: picture }).execute();
    const { allModules } = await readCatalog(trx);
    for (const [name, text] of Object.entries(introductions(picture))) {
      const module = allModules.find((each) => each.name === name);
      if (module) await writeIntroduction(trx, module.id, text, clock());
    }
    await writeStored(trx, { demoIntroductions: true });
  });
}
