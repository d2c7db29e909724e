import type { Module, Video } from '../../contracts/content/content';
import type { SessionUser } from '../../contracts/learning/session';

/** The state of a module or video. `soon` has nothing to play yet, so the course skips it. */
export type StepState = 'done' | 'open' | 'locked' | 'soon';

type Learner = Pick<SessionUser, 'pack' | 'progress' | 'nextVideo' | 'bonus'>;

function stateOf(entry: string | undefined): StepState {
  if (entry === undefined) return 'locked';
  return entry === 'unlocked' ? 'open' : 'done';
}

const statesOf = ({ progress, bonus }: Learner, module: Module) => (module.bonus && bonus ? bonus.progress : progress);

export const playableVideos = (module: Module): Video[] =>
  module.videos.filter(({ playable, draft }) => playable && !draft);

/** Only the coach gets drafts, and she may open them. */
export function videoState(learner: Learner, module: Module, video: Video): StepState {
  if (!video.playable) return 'soon';
  return video.draft ? 'open' : stateOf(statesOf(learner, module)[`${module.id}/${video.id}`]);
}

export const moduleState = (learner: Learner, module: Module): StepState =>
  playableVideos(module).length > 0 ? stateOf(statesOf(learner, module)[module.id]) : 'soon';

/** Whether a module or a video of her package has nothing to play yet. */
export const hasMoreToCome = ({ pack }: Learner): boolean =>
  pack.modules.some(({ videos }) => videos.length === 0 || videos.some(({ playable }) => !playable));

export const doneCount = (learner: Learner, module: Module): number =>
  module.videos.filter((video) => videoState(learner, module, video) === 'done').length;

/** The nearest earlier module that has something to play: finishing it opens this one. */
export const moduleBefore = ({ pack }: Learner, module: Module): Module | undefined =>
  pack.modules.findLast((other) => other.number < module.number && playableVideos(other).length > 0);

/** The module's lessons as customers have them once this one is published. */
export const lessonsAround = (module: Module, video: Video): Video[] =>
  module.videos.filter((each) => !each.draft || each === video);

export function nextStep({ pack, nextVideo }: Learner): { module: Module; video: Video; seconds: number } | undefined {
  const module = pack.modules.find(({ id }) => id === nextVideo?.moduleId);
  const video = module?.videos.find(({ id }) => id === nextVideo?.videoId);
  return module && video && nextVideo && { module, video, seconds: nextVideo.seconds };
}

/** She has done all that the device can open. What follows, the server opens once it has her completions. */
export function waitsForServer(learner: Learner & Pick<SessionUser, 'opensOn'>): boolean {
  const unfinished = learner.pack.modules.find((module) => ['open', 'locked'].includes(moduleState(learner, module)));
  return !learner.nextVideo && unfinished !== undefined && !learner.opensOn?.[unfinished.id];
}
