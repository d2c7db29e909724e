import { pathTo } from '../../../../common/paths';
import { getVideo, type Lesson } from '../../../../contracts/learning/watching';
import { reportFailure } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { isOutage } from '../../../lib/api-error';
import { readStorage, writeStorage } from '../../../lib/browser-storage';
import { isOnline } from '../../../lib/connection';
import { videoPositionLabel } from '../../../lib/titles';
import { isWritten } from '../../../lib/lessons';
import { createPlayhead } from '../../../lib/playhead';
import { isAdministrator } from '../../../lib/session';
import { isHeard, stopListening } from '../../../lib/sound';
import { createStore } from '../../../lib/store';
import { toast, toasts } from '../../../lib/toasts';
import { until } from '../../../lib/until';
import { isViewing } from '../../../lib/viewing';
import { COMPLETION_WAITS } from '../course/complete-button';
import { completeLesson, undoCompletionOf } from '../course/completing';
import { entriesOf } from '../outbox/entries';
import { latestProgress } from '../outbox/order';
import { localUser } from '../outbox/local-user';
import { turnsOutToWait } from '../outbox/sending';
import { soundOf } from '../player/playback';
import { keepPosition, savedPositionOf } from '../player/save-position';
import { awaitNext, listen, listening, stayAtEnd, type Track } from './listening';
import { isPlayable, stepAfter, stepOf, type Step } from './next-lesson';
import { completedInPassing, screenOf, shownLesson, type Passed } from './passed';

// The way from one lesson to the next, and back.

/** How long sound that goes on by itself waits for a connection, as in a tunnel. */
const PATIENCE_MILLISECONDS = 120_000;
const RETRY_MILLISECONDS = 2000;
/** Long enough for the outbox to repeat a completion once. */
const REPEAT_MILLISECONDS = 5000;

/** Each person on a device chooses for herself, since the choice completes lessons. */
const choiceKey = () => `goes-on-by-itself/${localUser.get()?.id ?? ''}`;

export const goesOnByItself = (): boolean => readStorage(choiceKey()) === true;
export const chooseGoingOn = (byItself: boolean): boolean => writeStorage(choiceKey(), byItself);

/** True while she is on her way to another lesson, forwards or back. */
export const isMoving = createStore(false);

const lessonWatchable = (id: number) => ({ kind: 'videos', id }) as const;
const stepNow = (videoId: number) => stepOf(localUser.get(), videoId);
const fetchLesson = (id: number) => api(getVideo, { params: { id }, silent: true });

export const completionWaits = (videoId: number): boolean =>
  latestProgress(entriesOf(localUser.get()?.id), videoId)?.kind === 'completion';

/** Starts a lesson or a recording as sound. A customer's lesson leads on to the next. */
export function startListening(track: Track, phase?: 'paused'): void {
  const { watchable, playhead } = track;
  const user = localUser.get();
  const leadsOn = watchable.kind === 'videos' && user && !isAdministrator(user) && !isViewing;
  const onward = {
    onEnd: () => goOnIfChosen(watchable.id, playhead.lookedUp.get()),
    onNext: () => void goOn(watchable.id, { isUnseen: true }).catch(reportFailure),
  };
  listen({ ...track, source: { ...track.source }, ...(leadsOn && onward) }, phase);
}

function trackOf({ module, video }: Step, lesson: Lesson): Track {
  const played = { watchable: lessonWatchable(video.id), title: video.name, playhead: createPlayhead() };
  return {
    ...played,
    source: { ...lesson, poster: lesson.poster ?? module.cover },
    album: videoPositionLabel(module, video),
    seed: module.id,
    startAt: savedPositionOf(played.watchable, lesson),
    onPosition: (seconds) => keepPosition(played, lesson, seconds),
  };
}

/** The next lesson's details, once the completion has opened it. Without patience, it tries once. */
async function lessonOnceOpen(from: number, to: number, isPatient: () => boolean): Promise<Lesson | undefined> {
  for (;;) {
    try {
      if (isPlayable(stepNow(to))) return await fetchLesson(to);
      if (!completionWaits(from) || !isPatient()) return undefined;
    } catch (error) {
      if (!isOutage(error) || !isPatient()) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}

/** Plays the next lesson in the same element. False if it has no sound, or she has paused or chosen something else. */
async function listenOn(videoId: number, next: Step, isUnseen: boolean): Promise<boolean> {
  const isWanted = () => isHeard(lessonWatchable(videoId)) && listening.get()?.phase === 'continuing';
  if (isWritten(next.video) || next.programme?.opensOn?.[next.module.id]) return false;
  const deadline = Date.now() + (isUnseen ? PATIENCE_MILLISECONDS : 0);
  const lesson = await lessonOnceOpen(videoId, next.video.id, () => isWanted() && Date.now() < deadline);
  if (!lesson || !soundOf(lesson) || !isWanted()) return false;
  startListening(trackOf(next, lesson));
  screenOf(videoId)?.moveTo(next.module.id, pathTo.listening(next.module.id, lesson.id));
  return true;
}

/** Asked anew after a completion, whose answer also brings what the coach has changed meanwhile. */
function nextAfter({ video, state }: Step): Step | undefined {
  const [user, step] = [localUser.get(), stepNow(video.id)];
  return user && step && stepAfter(user, { ...step, state });
}

/** A single lost call or answer is no tunnel, and must not end her way through the course. */
async function awaitRepeat(step: Step): Promise<void> {
  const deadline = Date.now() + REPEAT_MILLISECONDS;
  while (completionWaits(step.video.id) && !isPlayable(nextAfter(step)) && isOnline.get() && Date.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve, 100));
}

/** False if the server has refused it, which the outbox tells her. */
async function complete(step: Step, isUnseen: boolean): Promise<boolean> {
  const { module, video } = step;
  await completeLesson(module, video);
  await awaitRepeat(step);
  if (stepNow(video.id)?.state !== 'done' && !completionWaits(video.id)) return false;
  const others = completedInPassing.get().filter(({ videoId }) => videoId !== video.id);
  completedInPassing.set([...others, { videoId: video.id, ledTo: nextAfter(step)?.video.id, isUnseen }]);
  return true;
}

/**
 * Completes a lesson and starts the next: as sound if she is listening, and otherwise in the open player. With no
 * player open, it resolves with the address of a next lesson that cannot be heard. `isUnseen` is for when she may not be
 * looking at the screen.
 */
export async function goOn(videoId: number, { isUnseen = false } = {}): Promise<string | undefined> {
  const step = stepNow(videoId);
  if (!step || isMoving.get()) return undefined;
  const isListening = isHeard(lessonWatchable(videoId));
  const hadScreen = screenOf(videoId) !== undefined;
  isMoving.set(true);
  try {
    if (isListening) awaitNext();
    if (step.state === 'open' && !(await complete(step, isUnseen))) return undefined;
    const next = nextAfter(step);
    if (isListening && next && (await listenOn(videoId, next, isUnseen))) return undefined;
    if (isListening && listening.get()?.phase !== 'continuing') return undefined;

    const screen = screenOf(videoId);
    if (!next || !isPlayable(stepNow(next.video.id))) {
      if (completionWaits(videoId)) toast.notice(COMPLETION_WAITS);
      if (screen && isListening && !isUnseen) stopListening();
      screen?.closeToList();
      return undefined;
    }
    const path = pathTo.player(next.module.id, next.video.id);
    // She may have closed the player while the completion was on its way.
    if (!screen) return hadScreen ? undefined : path;
    if (isListening) stopListening();
    screen.moveTo(next.module.id, path);
    return undefined;
  } finally {
    if (isHeard(lessonWatchable(videoId))) stayAtEnd();
    isMoving.set(false);
  }
}

/** Looking up a note near the end completes nothing, and a lesson in which she is writing stays open. */
export function goOnIfChosen(videoId: number, lookedUp: number | undefined): void {
  const isWriting = screenOf(videoId) && !document.hidden && document.activeElement?.matches(':read-write');
  if (goesOnByItself() && lookedUp === undefined && !isWriting) goOn(videoId, { isUnseen: true }).catch(reportFailure);
}

/** Leaves a lesson for the one before it, in the way in which she is playing it. */
async function returnTo(step: Step, from: number): Promise<void> {
  const { module, video } = step;
  const isListening = isHeard(lessonWatchable(from));
  const lesson = isListening && (await fetchLesson(video.id).catch(() => undefined));
  if (lesson && soundOf(lesson))
    startListening(trackOf(step, lesson), listening.get()?.phase === 'playing' ? undefined : 'paused');
  screenOf(from)?.moveTo(module.id, (isListening ? pathTo.listening : pathTo.player)(module.id, video.id));
  await until(shownLesson, () => !screenOf(from));
  // The server refuses a position that arrives after its lesson is locked again.
  const positions = entriesOf(localUser.get()?.id).filter(({ kind }) => kind === 'position');
  await Promise.all(positions.map(turnsOutToWait));
}

/** Takes a completion back. That locks the lesson to which it has led, so she returns from there first. */
export async function goBack({ videoId, ledTo = videoId }: Passed): Promise<void> {
  const step = stepNow(videoId);
  if (!step || isMoving.get()) return;
  isMoving.set(true);
  try {
    if (ledTo !== videoId) await returnTo(step, ledTo);
    await undoCompletionOf(videoId);
  } finally {
    isMoving.set(false);
  }
  completedInPassing.set(completedInPassing.get().filter((passed) => passed.videoId !== videoId));
  // The praise for the completion may still show.
  toasts.set(toasts.get().filter(({ kind }) => kind !== 'success'));
  toast.success(`„${step.video.name}“ ist wieder offen`);
}
