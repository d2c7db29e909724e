import {
  directoryOf,
  followersOf,
  highestModule,
  isAudioFile,
  isToBeSent,
  keyOfFile,
} from '../../../../common/folder-plan/entries';
import { nextInLine } from '../../../../common/folder-plan/order';
import type { DroppedFile, Entry, Plan } from '../../../../common/folder-plan/types';
import { limits } from '../../../../common/limits';
import { attachToModule, attachToVideo } from '../../../../contracts/content/attachments';
import { createModule, createVideo, getModule, updateModule } from '../../../../contracts/content/catalog';
import { createPackage, listProgrammes } from '../../../../contracts/content/programmes';
import { api } from '../../../lib/api';
import type { BrowserFile } from '../../../lib/dropped-files';
import { enqueueUpload } from '../../../lib/upload-queue';
import { saveContent } from '../editor/edits';
import {
  finishing,
  uploadAttachment,
  uploadCaptions,
  uploadName,
  uploadReplacement,
  uploadWorkbook,
} from '../editor/uploads';
import { readInventoryOf } from './inventory';
import { nameOfVideo, type Drop } from './module-tools';

type BrowserEntry = Entry<BrowserFile>;

/** A programme's first package is made on the way, and is not offered until the coach has looked at it. */
async function packageIdsForNew({ packagesForNew, programme: { id, name } }: Drop): Promise<number[]> {
  if (packagesForNew.length > 0) return packagesForNew.map((pack) => pack.id);
  const present = (await api(listProgrammes)).find((each) => each.id === id)?.packages.at(-1);
  const input = { programme: id, name, length: { unit: 'unlimited', count: 0 }, active: false } as const;
  return [(present ?? (await api(createPackage, { input, idempotencyKey: null }))).id];
}

/**
 * Adds and names the modules that the plan needs, and returns the ids of all. It asks what is there first, so that a
 * second attempt goes on where a lost connection stopped the first.
 */
async function prepareModules(plan: Plan, drop: Drop): Promise<number[]> {
  const ids = drop.modules.map(({ id }) => id);
  const naming = plan.folders.filter(({ module = 0, title }) => title && !drop.modules[module - 1]?.name);
  if (naming.length === 0 && highestModule(plan) <= ids.length) return ids;

  async function prepare(): Promise<number[]> {
    const packages = await packageIdsForNew(drop);
    const { modules } = await readInventoryOf(drop.programme.id);
    ids.push(...modules.filter(({ id, videos }) => !ids.includes(id) && videos.length === 0).map(({ id }) => id));
    while (ids.length < highestModule(plan))
      ids.push((await api(createModule, { input: { packages }, idempotencyKey: null })).id);
    for (const { module = 0, title: name } of naming) {
      const id = ids[module - 1];
      if (id && !modules.find((each) => each.id === id)?.name)
        await api(updateModule, { params: { id }, input: { name } });
    }
    return ids;
  }
  return saveContent(prepare(), 'Die Module sind vorbereitet');
}

/** Queues what a plan says. */
export async function sendPlan(plan: Plan<BrowserFile>, drop: Drop): Promise<void> {
  const moduleIds = await prepareModules(plan, drop);
  const made = new Map<DroppedFile, number>();
  const titleOf = (number: number) =>
    drop.modules[number - 1]?.name ||
    plan.folders.find(({ module, title }) => module === number && title)?.title ||
    drop.titleOf(number);
  const detailsOf = (entry: BrowserEntry) => ({
    carries: [keyOfFile(entry)],
    name: entry.outcome === 'replaces' ? entry.name : uploadName(entry.name),
  });

  function sendToVideo(entry: BrowserEntry, id: number, title: string): void {
    const { content } = entry.file;
    if (entry.role === 'video') uploadReplacement(id, content, title, detailsOf(entry));
    else if (entry.role === 'captions') uploadCaptions({ kind: 'videos', id }, content, title, detailsOf(entry));
    else uploadAttachment(attachToVideo, id, content, title, detailsOf(entry));
  }

  function sendNewVideo(entry: BrowserEntry, number: number, id: number): void {
    const followers = followersOf(entry, plan.entries);
    const source = {
      fileName: entry.fileName.slice(-limits.nameLength),
      fileFolder: directoryOf(entry),
      unlessKnown: true,
    };
    async function finish(upload: string): Promise<void> {
      const { videos } = await api(getModule, { params: { id }, silent: true });
      const before = nextInLine(plan.lineUps.get(number) ?? [], entry, made, videos);
      const input = { name: entry.name, ...source, before, upload };
      const video = await saveContent(
        api(createVideo, { params: { id }, input, ...finishing(upload, before) }),
        ({ alreadyThere }) =>
          `Das ${isAudioFile(entry) ? 'Audio' : 'Video'} ${alreadyThere ? 'war schon da' : 'ist hochgeladen'}`,
      );
      made.set(entry.file, video.id);
      for (const follower of followers) sendToVideo(follower, video.id, video.name);
    }
    const carries = [entry, ...followers].map(keyOfFile);
    enqueueUpload({ kind: 'video', file: entry.file.content, destination: titleOf(number), carries, finish });
  }

  for (const entry of plan.entries) {
    if (entry.outcome === 'left-out' || !isToBeSent(entry)) continue;
    const { target, role, file } = entry;
    if (target.kind === 'workbook') uploadWorkbook(file.content, detailsOf(entry));
    if (target.kind === 'video' && typeof target.video === 'number')
      sendToVideo(entry, target.video, nameOfVideo(target.video, plan, drop));
    if (target.kind !== 'module') continue;
    const id = moduleIds[target.number - 1] ?? 0;
    if (role === 'video') sendNewVideo(entry, target.number, id);
    else uploadAttachment(attachToModule, id, file.content, titleOf(target.number), detailsOf(entry));
  }
}
