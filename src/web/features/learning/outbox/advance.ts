import type { Module } from '../../../../contracts/content/content';
import type { ProgrammeView, SessionUser } from '../../../../contracts/learning/session';
import { pathTo } from '../../../../common/paths';
import { playableVideos } from '../../../lib/course';
import type { Entry } from './entries';

/** A programme, or her bonus modules, which have no order. */
type Standing = Pick<ProgrammeView, 'progress' | 'order' | 'opensOn' | 'nextVideo' | 'latestCompletion'>;
type IsSaved = (videoId: number) => boolean;

function afterStep(before: Standing, module: Module, videoId: number, isDone: boolean, isSaved: IsSaved): Standing {
  const progress = { ...before.progress };
  const keyOf = (id: number) => `${module.id}/${id}`;
  if (progress[keyOf(videoId)] !== (isDone ? 'unlocked' : 'completed')) return before;
  progress[keyOf(videoId)] = isDone ? 'completed' : 'unlocked';

  const ids = playableVideos(module).map(({ id }) => id);
  const following = ids[ids.indexOf(videoId) + 1];
  // Every other order opens a module as a whole, and only the server opens a module.
  if (following && !before.order && !module.bonus && !before.opensOn?.[module.id]) {
    if (isDone && isSaved(following)) progress[keyOf(following)] ??= 'unlocked';
    if (!isDone && progress[keyOf(following)] === 'unlocked') Reflect.deleteProperty(progress, keyOf(following));
  }
  progress[module.id] = ids.every((id) => progress[keyOf(id)] === 'completed') ? 'completed' : 'unlocked';

  if (!isDone) return { ...before, progress, latestCompletion: undefined, nextVideo: place(module, videoId) };
  const nextVideo = before.nextVideo?.videoId === videoId ? undefined : before.nextVideo;
  return { ...before, progress, latestCompletion: videoId, nextVideo };
}

const place = (module: Module, videoId: number, seconds = 0) => ({ moduleId: module.id, videoId, seconds });

function advanceStanding(standing: Standing, modules: Module[], entries: Entry[], isSaved: IsSaved) {
  const moduleOf = (videoId: number) => modules.find(({ videos }) => videos.some(({ id }) => id === videoId));
  let now = standing;
  for (const entry of entries) {
    if (entry.kind !== 'completion' && entry.kind !== 'undo') continue;
    const module = isSaved(entry.videoId) && entry.state !== 'refused' && moduleOf(entry.videoId);
    if (module) now = afterStep(now, module, entry.videoId, entry.kind === 'completion', isSaved);
  }
  if (now === standing) return undefined;

  const open = modules.flatMap((module) =>
    module.videos
      .filter(({ id }) => now.progress[`${module.id}/${id}`] === 'unlocked')
      .map(({ id }) => place(module, id)),
  );
  // As on the server, she goes on with the open lesson that she had last, and otherwise with the first.
  let nextVideo = now.nextVideo ?? open[0];
  for (const entry of entries) {
    if (entry.kind !== 'position' || entry.watchable.kind !== 'videos') continue;
    const started = open.find(({ videoId }) => videoId === entry.watchable.id);
    if (started) nextVideo = { ...started, seconds: entry.seconds };
  }
  // A lesson opens only where it has an address, which the server withholds from a locked one.
  const withAddresses = modules.map((module) => ({
    ...module,
    videos: module.videos.map((video) => {
      const url = now.progress[`${module.id}/${video.id}`] ? video.url || pathTo.player(module.id, video.id) : '';
      return { ...video, url };
    }),
  }));
  return { progress: now.progress, latestCompletion: now.latestCompletion, nextVideo, modules: withAddresses };
}

function advanceProgramme<View extends ProgrammeView>(view: View, entries: Entry[], isSaved: IsSaved): View {
  const advanced = !view.barrier && advanceStanding(view, view.pack.modules, entries, isSaved);
  if (!advanced) return view;
  const { modules, ...standing } = advanced;
  return { ...view, ...standing, pack: { ...view.pack, modules } };
}

/**
 * The user as the server will describe her once it has these entries, as far as the device may know that: only saved
 * lessons are completed or opened, and never one of another module.
 */
export function advance(user: SessionUser, entries: Entry[], isSaved: IsSaved): SessionUser {
  const { bonus, otherProgrammes } = user;
  const inBonus = bonus && advanceStanding(bonus, bonus.modules, entries, isSaved);
  return {
    ...advanceProgramme(user, entries, isSaved),
    otherProgrammes: otherProgrammes?.map((other) => advanceProgramme(other, entries, isSaved)),
    bonus: inBonus ? { modules: inBonus.modules, progress: inBonus.progress } : bonus,
  };
}
