import type { Module, Video } from '../../../../contracts/content/content';
import { undoCompletion } from '../../../../contracts/learning/progress';
import { api } from '../../../lib/api';
import { findModuleOfVideo } from '../../../lib/programmes';
import { heard } from '../../../lib/sound';
import { entriesOf, removeEntry } from '../outbox/entries';
import { latestProgress } from '../outbox/order';
import { isSaved, localUser } from '../outbox/local-user';
import { send, turnsOutToWait } from '../outbox/sending';
import { changeProgress } from './change-progress';

const GRACE_MILLISECONDS = 700;

/**
 * Resolves once `localUser` shows what the completion opens, which is at once while she listens to a saved module. It
 * is true if she can only go on when she has a connection.
 */
export async function completeLesson(module: Module, video: Video): Promise<boolean> {
  const user = localUser.get();
  if (!user) return false;
  const entry = send(user.id, { kind: 'completion', moduleId: module.id, videoId: video.id, title: video.name });
  // Only the server opens another module, or a lesson that is not saved.
  const following = module.videos
    .slice(module.videos.findIndex(({ id }) => id === video.id) + 1)
    .find((each) => each.playable);
  const deviceKnows = isSaved(video.id) && following && isSaved(following.id);
  if (!deviceKnows) return turnsOutToWait(entry);
  // The next video's picture may not be saved, and the server gives it only once it has the completion.
  if (!heard.get())
    await Promise.race([turnsOutToWait(entry), new Promise((go) => setTimeout(go, GRACE_MILLISECONDS))]);
  return false;
}

/** Takes a completion back, also one that still waits. Several go back one by one, beginning with the latest. */
export async function undoCompletionOf(videoId: number): Promise<void> {
  const user = localUser.get();
  const last = latestProgress(entriesOf(user?.id));
  if (last?.kind === 'completion' && last.videoId === videoId && last.untried) removeEntry(last);
  else if (user && (last || isSaved(videoId))) {
    const title = findModuleOfVideo(user, videoId)?.module.videos.find(({ id }) => id === videoId)?.name ?? '';
    const entry = send(user.id, { kind: 'undo', videoId, title });
    if (!isSaved(videoId)) await turnsOutToWait(entry);
  } else await changeProgress(api(undoCompletion, { params: { id: videoId } }));
}
