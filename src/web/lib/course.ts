import type { Module, Video } from '../../contracts/content/content';
import type { SessionUser } from '../../contracts/learning/session';
import { modulePlace } from './titles';

/** The state of a module or video. `soon` has nothing to play yet, so the course skips it. */
export type StepState = 'done' | 'open' | 'locked' | 'soon';

type Learner = Pick<SessionUser, 'pack' | 'progress' | 'nextVideo' | 'bonus'>;

function stateOf(entry: string | undefined): StepState {
  if (entry === undefined) return 'locked';
  return entry === 'unlocked' ? 'open' : 'done';
}

const statesOf = ({ progress, bonus }: Learner, module: Module) => (module.bonus && bonus ? bonus.progress : progress);

export const playableVideos = (module: Module): Video[] => module.videos.filter((video) => video.playable);

export const videoState = (learner: Learner, module: Module, video: Video): StepState =>
  video.playable ? stateOf(statesOf(learner, module)[`${module.id}/${video.id}`]) : 'soon';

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

export const videoPositionLabel = (module: Module, video: Video): string =>
  `${modulePlace(module)} · Video ${module.videos.indexOf(video) + 1} von ${module.videos.length}`;

export function nextStep({ pack, nextVideo }: Learner): { module: Module; video: Video; seconds: number } | undefined {
  const module = pack.modules.find(({ id }) => id === nextVideo?.moduleId);
  const video = module?.videos.find(({ id }) => id === nextVideo?.videoId);
  return module && video && nextVideo && { module, video, seconds: nextVideo.seconds };
}
