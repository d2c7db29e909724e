import { pathTo } from '../../../../common/paths';
import type { Module, Video } from '../../../../contracts/content/content';
import type { ProgrammeView, SessionUser } from '../../../../contracts/learning/session';
import type { Entry } from './shapes';

/** What the server last said of a programme, or of her bonus modules. */
type Standing = Pick<ProgrammeView, 'progress' | 'order' | 'opensOn' | 'nextVideo' | 'latestCompletion'>;
type IsSaved = (videoId: number) => boolean;

/** By id, what the course's lists need of a saved lesson once the device has opened it. */
export const savedListings = new Map<number, Pick<Video, 'sound' | 'poster'>>();

interface Step {
  moduleId: number;
  videoId: number;
  /** The lessons that lead to it by the programme's order. */
  gates: Step[];
  confirmed?: 'unlocked' | 'completed';
  isDone: boolean;
}

function stepsOf({ progress, order }: Standing, modules: Module[]): Step[] {
  const steps: Step[] = [];
  for (const module of modules) {
    const moduleBefore = steps.filter(({ moduleId }) => moduleId === steps.at(-1)?.moduleId);
    for (const { id: videoId } of module.videos.filter(({ playable }) => playable)) {
      const gates = order === 'free' ? [] : order === 'modules' ? moduleBefore : steps.slice(-1);
      const confirmed = progress[`${module.id}/${videoId}`];
      steps.push({ moduleId: module.id, videoId, gates, confirmed, isDone: confirmed === 'completed' });
    }
  }
  return steps;
}

function isOpen({ moduleId, videoId, gates, confirmed, isDone }: Step, { opensOn }: Standing, isSaved: IsSaved) {
  if (isDone) return false;
  if (confirmed) return !gates.some((gate) => gate.confirmed === 'completed' && !gate.isDone);
  const [gate] = gates;
  return gate?.moduleId === moduleId && gate.isDone && isSaved(videoId) && !opensOn?.[moduleId];
}

/** As on the server, she goes on with the open lesson that she had last, and otherwise with the first. */
function nextAmong(open: Step[], { nextVideo }: Standing, entries: Entry[]): Standing['nextVideo'] {
  const at = (id: number | undefined, seconds = 0) => {
    const step = open.find(({ videoId }) => videoId === id);
    return step && { moduleId: step.moduleId, videoId: step.videoId, seconds };
  };
  let next = at(nextVideo?.videoId, nextVideo?.seconds) ?? at(open[0]?.videoId);
  for (const entry of entries) {
    if (entry.kind === 'position' && entry.watchable.kind === 'videos')
      next = at(entry.watchable.id, entry.seconds) ?? next;
    if (entry.kind === 'undo' && entry.videoId !== next?.videoId) next = at(entry.videoId) ?? next;
  }
  return next;
}

/** A lesson opens only where it has an address, and the server withholds all of those from a locked one. */
const withAddresses = (module: Module, progress: Standing['progress']): Module => ({
  ...module,
  videos: module.videos.map((video) => {
    if (!progress[`${module.id}/${video.id}`]) return { ...video, url: '' };
    return video.url ? video : { ...video, url: pathTo.player(module.id, video.id), ...savedListings.get(video.id) };
  }),
});

function advanceStanding(standing: Standing, modules: Module[], entries: Entry[], isSaved: IsSaved) {
  const steps = stepsOf(standing, modules);
  const undoable = [standing.latestCompletion];
  let hasChanged = false;
  for (const entry of entries) {
    if ((entry.kind !== 'completion' && entry.kind !== 'undo') || entry.state === 'refused') continue;
    const step = steps.find(({ videoId }) => videoId === entry.videoId && isSaved(videoId));
    if (!step || !(entry.kind === 'undo' ? step.isDone : isOpen(step, standing, isSaved))) continue;
    step.isDone = !step.isDone;
    if (step.isDone) undoable.push(step.videoId);
    else undoable.pop();
    hasChanged = true;
  }
  if (!hasChanged) return undefined;

  const open = steps.filter((step) => isOpen(step, standing, isSaved));
  const progress: Standing['progress'] = {};
  for (const { moduleId, videoId, isDone } of steps.filter((step) => step.isDone || open.includes(step))) {
    progress[`${moduleId}/${videoId}`] = isDone ? 'completed' : 'unlocked';
    progress[moduleId] = steps.every((step) => step.isDone || step.moduleId !== moduleId) ? 'completed' : 'unlocked';
  }
  return {
    progress,
    latestCompletion: undoable.at(-1),
    nextVideo: nextAmong(open, standing, entries),
    modules: modules.map((module) => withAddresses(module, progress)),
  };
}

function advanceProgramme<View extends ProgrammeView>(view: View, entries: Entry[], isSaved: IsSaved): View {
  const advanced = !view.barrier && advanceStanding(view, view.pack.modules, entries, isSaved);
  if (!advanced) return view;
  const { modules, ...standing } = advanced;
  return { ...view, ...standing, pack: { ...view.pack, modules } };
}

/**
 * The user as the server will describe her once it has these entries, as far as the device may know that: only saved
 * lessons are completed or opened, and a completion never opens one of another module.
 */
export function advance(user: SessionUser, entries: Entry[], isSaved: IsSaved): SessionUser {
  const { bonus, otherProgrammes } = user;
  const inBonus = bonus && advanceStanding({ ...bonus, order: 'free' }, bonus.modules, entries, isSaved);
  return {
    ...advanceProgramme(user, entries, isSaved),
    otherProgrammes: otherProgrammes?.map((other) => advanceProgramme(other, entries, isSaved)),
    bonus: inBonus ? { modules: inBonus.modules, progress: inBonus.progress } : bonus,
  };
}
