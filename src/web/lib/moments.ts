import { groupBy } from '../../common/group-by';
import type { Note } from '../../contracts/learning/notes';
import { pathTo } from '../../common/paths';
import type { SessionUser } from '../../contracts/learning/session';
import { isWritten } from './lessons';
import { findModule, findModuleOfVideo, programmesOf } from './programmes';
import { modulePlace } from './titles';

type Moment = Omit<Note, 'id' | 'text'>;

/** The URL of a note or a search hit. Undefined when its video or recording has been deleted. */
export function pathOfMoment({ moduleId, videoId, recordingId }: Moment, second?: number): string | undefined {
  if (moduleId && videoId) return pathTo.player(moduleId, videoId, second);
  if (moduleId) return pathTo.moduleVideos(moduleId);
  return recordingId ? pathTo.recordingPlayer(recordingId, second) : undefined;
}

/** The lesson of a note or a search hit, while she has it. */
export const lessonOfMoment = (user: SessionUser, { videoId = 0 }: Pick<Moment, 'videoId'>) =>
  findModuleOfVideo(user, videoId)?.module.videos.find(({ id }) => id === videoId);

/** A note on a text or an exercise has no second. Of a lesson that is gone, only the number tells. */
export function hasSecond(user: SessionUser, moment: Moment): boolean {
  const lesson = lessonOfMoment(user, moment);
  return lesson ? !isWritten(lesson) : moment.recordingId !== undefined || moment.seconds > 0;
}

export function momentLocationLabel(user: SessionUser, { moduleId, recordingId }: Moment): string {
  const { module, programme } = findModule(user, ({ id }) => id === moduleId) ?? {};
  if (module) return [programme?.programmeName, modulePlace(module), module.name].filter(Boolean).join(' · ');
  // A note of a closed programme has no ids, just like one whose video is gone.
  if (!moduleId && !recordingId && programmesOf(user).some(({ barrier }) => barrier)) return 'Gerade nicht verfügbar';
  return recordingId ? 'Gruppencall' : moduleId ? 'Video' : 'Nicht mehr verfügbar';
}

/** Groups notes or search hits by video or recording, in order of first appearance. */
export function groupByVideo<M extends Moment>(moments: M[]): { key: string; first: M; all: M[] }[] {
  const groups = groupBy(moments, (moment) => pathOfMoment(moment) ?? moment.title);
  return [...groups].flatMap(([key, all]) => (all[0] ? [{ key, first: all[0], all }] : []));
}
