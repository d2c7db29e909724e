import type { Module, Video } from '../../../../contracts/content/content';
import type { ProgrammeView, SessionUser } from '../../../../contracts/learning/session';
import type { Watchable } from '../../../../contracts/learning/watching';
import { playableVideos, videoState, type StepState } from '../../../lib/course';
import { findModuleOfVideo, programmesOf } from '../../../lib/programmes';

export interface Step {
  module: Module;
  video: Video;
  state: StepState;
  /** Absent for a bonus module. */
  programme?: ProgrammeView;
}

function stepAt(user: SessionUser, programme: ProgrammeView | undefined, module: Module, video: Video): Step {
  const state = programme?.barrier
    ? 'locked'
    : videoState({ ...(programme ?? user), bonus: user.bonus }, module, video);
  return { module, video, state, programme };
}

/** A lesson as it stands for her, in whichever of her programmes. */
export function stepOf(user: SessionUser | undefined, videoId: number): Step | undefined {
  const place = user && findModuleOfVideo(user, videoId);
  const video = place?.module.videos.find(({ id }) => id === videoId);
  return user && place && video && stepAt(user, place.programme, place.module, video);
}

export const isPlayable = (step: Step | undefined): boolean => step?.state === 'open' || step?.state === 'done';

export const mayHear = (user: SessionUser, { kind, id }: Watchable): boolean =>
  programmesOf(user).some(({ barrier }) => !barrier) && (kind === 'recordings' || isPlayable(stepOf(user, id)));

/**
 * What follows a lesson. On her way through the course that is one which she has not done, first of all in the same
 * module. When she hears an old lesson again, it is simply the one after it. A bonus module leads to no other.
 */
export function stepAfter(user: SessionUser, { module, video, state, programme }: Step): Step | undefined {
  const steps = (programme?.pack.modules ?? [module]).flatMap((each) =>
    playableVideos(each).map((lesson) => stepAt(user, programme, each, lesson)),
  );
  const later = steps.slice(steps.findIndex((step) => step.video.id === video.id) + 1);
  if (state === 'done' && programme?.latestCompletion !== video.id) return later[0];

  const open = steps.filter((step) => step.state === 'open' && step.video.id !== video.id);
  const following = later.find((step) => step.state !== 'done');
  if (following?.module === module) return following;
  const waitsForItsDay = following && programme?.opensOn?.[following.module.id] !== undefined;
  return (
    open.find((step) => step.module === module) ?? (following && !waitsForItsDay ? following : (open[0] ?? following))
  );
}
