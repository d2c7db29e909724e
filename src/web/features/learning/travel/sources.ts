// What the device can answer for each reading call.
import { weekOf } from '../../../../common/weeks';
import { listModuleAttachments } from '../../../../contracts/content/attachments';
import { getIntroduction } from '../../../../contracts/content/texts';
import { urlOf, type Call } from '../../../../contracts/contract';
import { getSchedule } from '../../../../contracts/coaching/group-calls';
import { listOwnRequests } from '../../../../contracts/coaching/requests';
import { listOwnThreads } from '../../../../contracts/coaching/threads';
import { getCheckIns, getLessonAnswers, type AnswerSheet } from '../../../../contracts/learning/answers';
import { listNotes } from '../../../../contracts/learning/notes';
import type { SessionUser } from '../../../../contracts/learning/session';
import { getTranscript, getVideo, type Lesson } from '../../../../contracts/learning/watching';
import { getOwnWorkbook, getWorkbookUse, listJournal } from '../../../../contracts/learning/workbook';
import { getHome } from '../../../../contracts/office/dashboard';
import { isOnline } from '../../../lib/connection';
import { findModuleOfVideo } from '../../../lib/programmes';
import {
  savedIntroduction,
  savedLesson,
  savedMaterial,
  savedAnswers,
  savedTranscript,
  withSavedMedia,
} from '../../../lib/saved/answers';
import { savedModuleOf, savedModules } from '../../../lib/saved/saved-index';
import { sessionStore } from '../../../lib/session';
import { localUser } from '../outbox/local-user';
import { readCopy } from './copies';

export interface Source {
  load: () => Promise<unknown>;
  /** How many milliseconds the server gets before the device answers. */
  patience: number;
  /** What goes into the copy, of a call that has one. */
  toCopy?: (answer: unknown) => unknown;
  /** Turns the server's answer into the one that she gets. */
  adapt?: (answer: unknown) => Promise<unknown>;
  /** Only this device has opened the lesson, so the server would refuse. */
  isAhead?: boolean;
}

/** Saved content seldom differs from the server's, and her own data often does. */
const PATIENCE = { saved: 120, own: 1000 };

/** The calls without parameters whose latest answer is kept. */
export const COPIED_CALLS: Call[] = [
  getHome,
  listNotes,
  listJournal,
  getOwnWorkbook,
  getWorkbookUse,
  getCheckIns,
  listOwnThreads,
  listOwnRequests,
  getSchedule,
];

const whole = (answer: unknown) => answer;

async function ownCopy(call: Call): Promise<unknown> {
  const answer = (await readCopy(urlOf(call)))?.answer;
  const week = call === getCheckIns ? (answer as AnswerSheet | undefined)?.week : undefined;
  // Her answer would be filed under a week that is over.
  return week && week < weekOf(Date.now()) ? undefined : answer;
}

/** The lesson as the course lists it, if it is open or done for that user. */
export function openLesson(user: SessionUser | undefined, videoId: number) {
  const { module, programme } = (user && findModuleOfVideo(user, videoId)) ?? {};
  const isOpen = module && !programme?.barrier && (programme ?? user?.bonus)?.progress[`${module.id}/${videoId}`];
  const video = isOpen ? module.videos.find(({ id }) => id === videoId) : undefined;
  return video && { video, nextVideo: programme?.nextVideo };
}

/** A copy counts only if it is newer than the module's bundle, which holds the same. */
async function newerCopy(call: Call, id: number): Promise<unknown> {
  const copy = await readCopy(urlOf(call, { id }));
  const fetchedAt = savedModules.get()[savedModuleOf(id) ?? 0]?.fetchedAt ?? 0;
  return copy && copy.at >= fetchedAt ? copy.answer : undefined;
}

async function lessonFromDevice(id: number): Promise<Lesson | undefined> {
  const [saved, copy] = await Promise.all([savedLesson(id), newerCopy(getVideo, id)]);
  if (!saved) return undefined;
  const { video: listed, nextVideo } = openLesson(sessionStore.get().user, id) ?? {};
  const seconds = nextVideo?.videoId === id ? nextVideo.seconds : (copy as Partial<Lesson> | undefined)?.seconds;
  // Where only the sound is saved, the picture comes from the server.
  const picture = saved.url === saved.sound && listed && isOnline.get() && { url: listed.url, hls: listed.hls };
  return { ...saved, ...picture, seconds: seconds ?? saved.seconds };
}

function sourceOfLesson(call: Call, id: number): Source | undefined {
  if (!savedModuleOf(id) || !openLesson(localUser.get(), id)) return undefined;
  const common = { patience: PATIENCE.saved, isAhead: !openLesson(sessionStore.get().user, id) };
  if (call === getTranscript.videos) return { ...common, load: () => savedTranscript(id) };
  if (call === getLessonAnswers)
    return { ...common, load: async () => (await newerCopy(call, id)) ?? savedAnswers(id), toCopy: whole };
  if (call !== getVideo) return undefined;
  return {
    ...common,
    load: () => lessonFromDevice(id),
    toCopy: (lesson) => ({ seconds: (lesson as Lesson).seconds }),
    adapt: (lesson) => withSavedMedia(lesson as Lesson),
  };
}

/** Undefined for a call that only the server can answer, such as one for a lesson that is locked or not saved. */
export function sourceOf(call: Call, { id = 0 }: { id?: number } = {}): Source | undefined {
  if (COPIED_CALLS.includes(call)) return { load: () => ownCopy(call), patience: PATIENCE.own, toCopy: whole };
  if (call !== getIntroduction && call !== listModuleAttachments) return sourceOfLesson(call, id);
  const load = () => (call === getIntroduction ? savedIntroduction(id) : savedMaterial(id));
  return savedModules.get()[id] && { load, patience: PATIENCE.saved };
}
