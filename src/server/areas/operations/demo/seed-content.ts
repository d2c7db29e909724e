import path from 'node:path';
import { DAY } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';
import { packageRoot } from '../../../platform/package-root';
import type { Services } from '../../../platform/services';
import { addAttachment, removeAttachment } from '../../content/attachments/attachments';
import { writeCaptions } from '../../content/captions/captions';
import { readCatalog, type CatalogModule } from '../../content/catalog/catalog';
import { editCatalog, rename } from '../../content/catalog/editing';
import { appendVideo } from '../../content/catalog/videos';
import { readCallPlan } from '../../coaching/group-calls/plan';
import { nextCall } from '../../coaching/group-calls/schedule';
import { newMedia, SOUND } from '../../content/media/media';
import { addRecording } from '../../content/recordings/adding';
import { readRecordings } from '../../content/recordings/recordings';
import { sampleCallTopics, sampleCourse } from './sample-course';
import { sampleCues, sampleDescription, sampleNotes } from './sample-words';

const CLIPS = 3;
export const CLIP_SECONDS = 24;
const coach = { type: 'administrator' } as const;

export const asset = (name: string) => ({ file: path.join(packageRoot, 'assets/demo', name), disposable: false });
export const clip = (index: number) => asset(`clip-${(index % CLIPS) + 1}.mp4`);
const soundOfClip = (index: number) => asset(`clip-${(index % CLIPS) + 1}.m4a`);
const worksheet = asset('sample.pdf');

/** The clips are known to play, and 150 ladders would keep a laptop busy for minutes. */
export async function addFinishedClip(
  services: Services,
  module: CatalogModule,
  name: string,
  description: string,
): Promise<number> {
  const media = { ...newMedia(services.clock()), step: 'done' as const, duration_seconds: CLIP_SECONDS };
  const file_key = `${media.folder}/video.mp4`;
  await services.storage.copyFrom(file_key, clip(module.id + 1).file);
  await services.storage.copyFrom(`${media.folder}/${SOUND}`, soundOfClip(module.id + 1).file);
  return editCatalog(services.db, (trx) =>
    appendVideo(trx, {
      moduleId: module.id,
      name,
      description,
      source: { media: { ...media, file_key, has_sound: 1 } },
    }),
  );
}

async function seedRecordings(services: Services): Promise<void> {
  const { db, clock } = services;
  const nextStart = Date.parse(nextCall(await readCallPlan(db), clock()).call.startsAt);
  for (const [index, topic] of [...sampleCallTopics.entries()].slice((await readRecordings(db, coach)).length)) {
    const day = new Date(nextStart - (index + 1) * 7 * DAY).toISOString().slice(0, 10);
    const { id } = await addRecording(services, `${day} ${topic}.mp4`, clip(index), {
      hidden: index === sampleCallTopics.length - 1,
    });
    await writeCaptions(db, { kind: 'recordings', id }, sampleCues(topic, index));
  }
}

/** It takes up where an interrupted run stopped. */
export async function seedContent(services: Services): Promise<void> {
  const { db } = services;
  for (const [index, module] of (await readCatalog(db)).modules.entries()) {
    const [name = '', ...titles] = sampleCourse[index] ?? [];
    await editCatalog(db, (trx) => rename(trx, 'modules', module.id, name));
    await addAttachment(services, { moduleId: module.id }, `Zusammenfassung ${name}.pdf`, worksheet);
    for (const title of titles.slice(module.videos.length)) {
      const id = await addFinishedClip(services, module, title, sampleDescription(name));
      await writeCaptions(db, { kind: 'videos', id }, sampleCues(title, id + 3));
      if (id % 2 === 1) await addAttachment(services, { videoId: id }, 'Arbeitsblatt.pdf', worksheet);
    }
  }
  await addAttachment(services, {}, 'Workbook.pdf', worksheet);
  if (!(await db.selectFrom('kept_files').select('id').executeTakeFirst())) {
    const { id } = await addAttachment(services, { moduleId: 1 }, 'Zusammenfassung (alte Fassung).pdf', worksheet);
    await editCatalog(db, (trx) => removeAttachment(trx, id, services.clock()));
  }
  await seedRecordings(services);
}

export async function seedNotes(trx: Db, userId: number, videoIds: number[], now: number): Promise<void> {
  if (videoIds.length < 2) return;
  const videos = await trx.selectFrom('videos').select(['id', 'name']).where('id', 'in', videoIds).execute();
  const notes = videos.flatMap(({ id, name }) =>
    sampleNotes.map((note) => ({ ...note, user_id: userId, video_id: id, title: name, created_at: now })),
  );
  await trx.insertInto('notes').values(notes).execute();
}
