import { limits } from '../../../contracts/limits';
import { listRecordings } from '../../../contracts/recordings';
import { savePosition, type Watchable } from '../../../contracts/watching';
import type { Output } from '../../../contracts/contract';
import { api } from '../../lib/api';
import { keyOf, queryClient } from '../../lib/queries';
import { adoptSession, isAdministrator, sessionStore } from '../../lib/session';

/** Moves "Weiter ansehen" here, as the server does, so that it is right the moment the player closes. */
function showInCourse(videoId: number, seconds: number): void {
  const { user, jwt } = sessionStore.get();
  const moduleId = user?.pack.modules.find(({ videos }) => videos.some(({ id }) => id === videoId))?.id;
  if (moduleId && user.progress[`${moduleId}/${videoId}`] === 'unlocked') {
    adoptSession({ jwt, user: { ...user, nextVideo: { moduleId, videoId, seconds } } });
  }
}

function showInRecordings(id: number, seconds: number): void {
  queryClient.setQueryData<Output<typeof listRecordings>>(keyOf(listRecordings), (recordings) =>
    recordings?.map((each) => (each.id === id ? { ...each, seconds } : each)),
  );
}

export function rememberPosition({ kind, id }: Watchable, playedSeconds: number): void {
  const { user } = sessionStore.get();
  if (!user || isAdministrator(user)) return;
  const seconds = Math.min(Math.floor(playedSeconds), limits.videoSeconds);
  (kind === 'videos' ? showInCourse : showInRecordings)(id, seconds);
  // The next report mends a lost one.
  api(savePosition[kind], { params: { id }, input: { seconds }, keepalive: true }).catch(() => undefined);
}
