import { limits } from '../../../../common/limits';
import { listRecordings } from '../../../../contracts/content/recordings';
import { type Watchable } from '../../../../contracts/learning/watching';
import type { Output } from '../../../../contracts/contract';
import type { Playhead } from '../../../lib/playhead';
import { findModuleOfVideo } from '../../../lib/programmes';
import { keyOf, queryClient } from '../../../lib/queries';
import { adoptSession, isAdministrator, sessionStore } from '../../../lib/session';
import { isViewing } from '../../../lib/viewing';
import { entriesOf } from '../outbox/entries';
import { send } from '../outbox/sending';
import { isGlanceAtFinished, movesResumePoint } from './resume-point';

/** Points "Weiter ansehen" in the stored session at this position, so that it is right as soon as the player closes. */
function updateSessionPosition(videoId: number, seconds: number): void {
  const { user, jwt } = sessionStore.get();
  const { module, programme } = (user && findModuleOfVideo(user, videoId)) ?? {};
  if (!user || !module || programme?.progress[`${module.id}/${videoId}`] !== 'unlocked') return;
  const withPosition = <View>(view: View) =>
    view === programme ? { ...view, nextVideo: { moduleId: module.id, videoId, seconds } } : view;
  adoptSession({ jwt, user: { ...withPosition(user), otherProgrammes: user.otherProgrammes?.map(withPosition) } });
}

function updateRecordingPosition(id: number, seconds: number): void {
  queryClient.setQueryData<Output<typeof listRecordings>>(keyOf(listRecordings), (recordings) =>
    recordings?.map((each) => (each.id === id ? { ...each, seconds } : each)),
  );
}

/** A position that still waits on this device is newer than the one that the server has just told. */
export const savedPositionOf = ({ kind, id }: Watchable, details: { seconds: number }): number =>
  entriesOf(sessionStore.get().user?.id)
    .filter((entry) => entry.kind === 'position')
    .find(({ watchable }) => watchable.kind === kind && watchable.id === id)?.seconds ?? details.seconds;

export function rememberPosition({ kind, id }: Watchable, title: string, playedSeconds: number): void {
  const { user } = sessionStore.get();
  if (!user || isAdministrator(user) || isViewing) return;
  const seconds = Math.min(Math.floor(playedSeconds), limits.videoSeconds);
  (kind === 'videos' ? updateSessionPosition : updateRecordingPosition)(id, seconds);
  send(user.id, { kind: 'position', watchable: { kind, id }, title, seconds });
}

/** Picture and sound share a playhead, and with it this. */
const lastSaved = new WeakMap<Playhead, number>();

/** Saves the second that is playing, unless she is only looking something up. */
export function keepPosition(
  { watchable, title, playhead }: { watchable: Watchable; title: string; playhead: Playhead },
  details: { seconds: number; duration?: number },
  seconds: number,
): void {
  const resumeAt = lastSaved.get(playhead) ?? savedPositionOf(watchable, details);
  if (!movesResumePoint(seconds, resumeAt, playhead.lookedUp.get())) return;
  if (watchable.kind === 'recordings' && isGlanceAtFinished(seconds, resumeAt, details.duration)) return;
  playhead.lookedUp.set(undefined);
  lastSaved.set(playhead, seconds);
  rememberPosition(watchable, title, seconds);
}
