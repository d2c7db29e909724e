import type { Release } from '../../../../contracts/content/content';
import type { ProgrammeOrder } from '../../../../contracts/content/programmes';
import type { Percentage } from '../../../../contracts/learning/progress';
import type { SessionUser } from '../../../../contracts/learning/session';
import { memoize, memoizePerObject } from '../../../platform/memoize';

export interface Viewing {
  seconds: number;
  watchedAt: number;
}

/** What is stored about a customer's progress, by video id. */
export interface ProgressFacts {
  done: ReadonlySet<number>;
  /** The id of the video that she completed last. */
  latest?: number;
  /** Where she goes on. A position opens nothing. */
  started?: ReadonlyMap<number, Viewing>;
  /** The ids of what stays open although the order no longer leads her there, or its module's day has not come. */
  kept?: Record<'video' | 'module', ReadonlySet<number>>;
  /** The coach has opened every video for her. */
  everythingOpen?: boolean;
}

/** The modules of a package in order, each with the ids of its playable videos. */
export type Outline = { id: number; videoIds: number[]; release?: Release }[];

/** The day on which each module opens that she still waits for, by its id. */
export type Waiting = Readonly<Record<number, string>>;

/** What holds back a video that is not done. Without any, the order is strict and nothing waits. */
export interface Gates {
  order?: ProgrammeOrder;
  waiting?: Waiting;
}

/** How far a customer has come. Every figure that a list or a mail shows comes from here. */
export interface ProgressSummary {
  percentage: Percentage;
  /** How many videos she has done in each module, in the outline's order. */
  doneCounts: number[];
  /** The number of the last module up to which she has done every video. */
  doneUpTo: number;
  /**
   * The number of the last module that she has finished or moved on from. Videos done beyond a module that she has
   * skipped do not raise it.
   */
  passed: number;
  /** The index of the module that she is working on. Absent when no later module has a video. */
  current?: number;
  /** That module's rule, unless it was lifted for her. */
  currentRelease?: Release;
  /** The day on which that module opened for her, where no rule tells it. */
  currentOpenedOn?: string;
  /** The id of that module or, with nothing to watch yet, of the first that is still to come. Absent at the end. */
  standsAt?: number;
  /** How many of her package's one-to-one calls her progress has made due. */
  callsEarned: number;
}

export interface Progress {
  percentage: Percentage;
  /** How many videos she has done in each module, in the outline's order. */
  doneCounts: number[];
  /** Keyed by `moduleId` and by `moduleId/videoId`. What is locked has no entry. */
  states: SessionUser['progress'];
  nextVideo: SessionUser['nextVideo'];
  /** The videos that are open or done. */
  watchable: ReadonlySet<number>;
  /** The modules with a watchable video, and the other modules that she has come to. */
  reachedModules: ReadonlySet<number>;
}

export function percentageOf(done: number, playable: number): Percentage {
  const percent = playable === 0 ? 0 : (done * 100) / playable;
  return { percent, display: Math.floor(percent) };
}

const [DONE, OPEN, LOCKED] = ['d', 'o', '-'];
const [COME_TO, AHEAD, WAITING] = ['C', 'A', 'W'];

/** `marks` has one of the capitals for each module of the outline, followed by a small letter for each of its videos. */
function describeMarks(outline: Outline, marks: string): Omit<Progress, 'nextVideo'> {
  const states: Progress['states'] = {};
  const watchable = new Set<number>();
  const reachedModules = new Set<number>();
  let position = 0;
  const doneCounts = outline.map(({ id: moduleId, videoIds }) => {
    let doneInModule = 0;
    const moduleMark = marks[position++];
    if (moduleMark === COME_TO) reachedModules.add(moduleId);
    for (const videoId of videoIds) {
      const mark = marks[position++];
      if (mark === LOCKED) continue;
      watchable.add(videoId);
      if (moduleMark !== WAITING) reachedModules.add(moduleId);
      states[`${moduleId}/${videoId}`] = mark === DONE ? 'completed' : 'unlocked';
      states[moduleId] = 'unlocked';
      if (mark === DONE) doneInModule += 1;
    }
    if (doneInModule > 0 && doneInModule === videoIds.length) states[moduleId] = 'completed';
    return doneInModule;
  });
  const percentage = percentageOf(
    doneCounts.reduce((sum, count) => sum + count, 0),
    marks.length - outline.length,
  );
  return { states: Object.freeze(states), watchable, reachedModules, percentage, doneCounts };
}

/** Customers go through the videos in order, so many have the same marks, and share what follows from them. */
const sharedDescriptions = memoizePerObject((outline: Outline) =>
  memoize((marks: string) => describeMarks(outline, marks)),
);

/**
 * A video is open when the order has led her to it and its module's day has come, when it was kept open, or when the
 * coach has opened everything. The strict order leads to the first video, and to each after a done one.
 */
export function deriveProgress(
  outline: Outline,
  { done, started, kept, everythingOpen }: ProgressFacts,
  { order, waiting }: Gates = {},
): Progress {
  const isFree = everythingOpen === true || order === 'free';
  let marks = '';
  let next: (NonNullable<Progress['nextVideo']> & { watchedAt: number }) | undefined;
  let previousIsDone = true;
  let previousModuleIsDone = true;
  for (const { id: moduleId, videoIds } of outline) {
    const waits = !everythingOpen && waiting?.[moduleId] !== undefined;
    // By module, the last video may be done before the others, and then does not lead on.
    if (order === 'modules') previousIsDone = previousModuleIsDone;
    const isAllOpen = isFree || (order === 'modules' && previousModuleIsDone);
    marks += waits ? WAITING : isFree || previousIsDone ? COME_TO : AHEAD;
    if (videoIds.length > 0) previousModuleIsDone = true;
    for (const videoId of videoIds) {
      const isDone = done.has(videoId);
      const isOpen = !isDone && ((!waits && (previousIsDone || isAllOpen)) || kept?.video.has(videoId) === true);
      const viewing = isOpen ? started?.get(videoId) : undefined;
      const watchedAt = viewing?.watchedAt ?? -Infinity;
      if (isOpen && (!next || watchedAt > next.watchedAt))
        next = { moduleId, videoId, seconds: viewing?.seconds ?? 0, watchedAt };
      marks += isDone ? DONE : isOpen ? OPEN : LOCKED;
      previousIsDone = isDone;
      previousModuleIsDone &&= isDone;
    }
  }

  const nextVideo = next && { moduleId: next.moduleId, videoId: next.videoId, seconds: next.seconds };
  const progress = { nextVideo, ...sharedDescriptions(outline)(marks) };
  if (kept?.module.size) {
    const isReached = (id: number) => progress.reachedModules.has(id) || kept.module.has(id);
    progress.reachedModules = new Set(outline.map(({ id }) => id).filter(isReached));
  }
  return progress;
}
