import { limits } from '../../../contracts/limits';
import { savePosition } from '../../../contracts/progress';
import { api } from '../../lib/api';
import { adoptSession, sessionStore } from '../../lib/session';

/** Also moves "Weiter ansehen" here, as the server does, so that it is right the moment the player closes. */
export function rememberPosition(moduleId: number, videoId: number, playedSeconds: number): void {
  const { user, jwt } = sessionStore.get();
  if (!user) return;
  const seconds = Math.min(Math.floor(playedSeconds), limits.videoSeconds);
  if (user.progress[`${moduleId}/${videoId}`] === 'unlocked') {
    adoptSession({ jwt, user: { ...user, nextVideo: { moduleId, videoId, seconds } } });
  }
  // The next report mends a lost one.
  api(savePosition, { params: { id: videoId }, input: { seconds }, keepalive: true }).catch(() => undefined);
}
