import { randomName } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { writeCaptions } from '../../content/captions/captions';
import { readCatalog } from '../../content/catalog/catalog';
import { editCatalog } from '../../content/catalog/editing';
import { appendVideo } from '../../content/catalog/videos';
import { replaceCover, type CoverOwner } from '../../content/covers/covers';
import { coverKey } from '../../content/covers/names';
import { newMedia, POSTER, type NewMedia } from '../../content/media/media';
import { replaceWelcome } from '../../content/welcome/editing';
import { portraitKey } from '../../site/branding/coach';
import { replacePortrait } from '../../site/branding/portrait';
import { readStored, writeStored } from '../../site/settings/store';
import { SAMPLE_LESSONS_MODULE } from './sample-lessons';
import { asset, clip, CLIP_SECONDS } from './seed-content';

// The sample files are known to be fit, so they are stored without being examined or converted.

const MEDITATION = 'Meditation: dein Raum';
const MEDITATION_SECONDS = 60;
const MEDITATION_WORDS = [
  'Dies ist eine Beispiel-Meditation. Setz dich bequem hin.',
  'Atme ruhig ein, und lass den Atem wieder gehen.',
  'Spüre den Raum, der nur dir gehört.',
];

async function finishedMedia(services: Services, name: string, file: string, seconds: number): Promise<NewMedia> {
  const media = newMedia(services.clock());
  const file_key = `${media.folder}/${name}`;
  await services.storage.copyFrom(file_key, file);
  return { ...media, file_key, step: 'done', duration_seconds: seconds };
}

async function seedMeditation(services: Services, moduleId: number): Promise<void> {
  const { db, storage } = services;
  const media = await finishedMedia(services, 'audio.mp3', asset('meditation.mp3').file, MEDITATION_SECONDS);
  await storage.copyFrom(`${media.folder}/${POSTER}`, asset('meditation.jpg').file);
  const id = await editCatalog(db, (trx) =>
    appendVideo(trx, {
      moduleId,
      name: MEDITATION,
      description: 'Ein Beispiel für eine Audio-Lektion. Mach es dir bequem und schließ die Augen.',
      source: { media: { ...media, is_audio: 1, has_poster: 1 } },
    }),
  );
  const cues = MEDITATION_WORDS.map((text, index) => ({ start: index * 20, end: index * 20 + 15, text }));
  await writeCaptions(db, { kind: 'videos', id }, cues);
}

async function seedCover(services: Services, owner: CoverOwner, picture: string): Promise<void> {
  const name = `${randomName()}.jpg`;
  await services.storage.copyFrom(coverKey(name), asset(picture).file);
  await replaceCover(services, owner, name);
}

/** The coach's name, portrait and welcome video, an audio lesson, and covers. It takes up where a run stopped. */
export async function seedMedia(services: Services): Promise<void> {
  const { db, storage, clock } = services;
  if ((await readStored(db, { demoMedia: false })).demoMedia) return;
  const { allModules, programmes, welcome } = await readCatalog(db);

  const module = allModules.find(({ name }) => name === SAMPLE_LESSONS_MODULE);
  if (module && !module.videos.some(({ name }) => name === MEDITATION)) await seedMeditation(services, module.id);
  if (module) await seedCover(services, { table: 'modules', id: module.id }, 'cover.jpg');
  if (programmes[1]) await seedCover(services, { table: 'programmes', id: programmes[1].id }, 'cover.jpg');

  if (!welcome) {
    const media = await finishedMedia(services, 'video.mp4', clip(0).file, CLIP_SECONDS);
    await editCatalog(db, (trx) => replaceWelcome(trx, { media }, clock()));
  }
  const portrait = `${randomName()}.jpg`;
  await storage.copyFrom(portraitKey(portrait), asset('portrait.jpg').file);
  await replacePortrait(services, portrait);
  await writeStored(db, { coachName: 'Maria', demoMedia: true });
}
