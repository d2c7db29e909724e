// What is saved, in the shape of the usual calls' answers. Each is undefined where the device does not have it. None
// looks at the order of the lessons: the caller decides what is open.
import type { Attachment } from '../../../contracts/content/attachments';
import type { AnswerSheet } from '../../../contracts/learning/answers';
import type { Bundle } from '../../../contracts/learning/offline';
import type { Cue, Lesson } from '../../../contracts/learning/watching';
import { matchSaved, savedBundle, savedPath } from './cache';
import { mediaOf } from './files';
import { savedAddress, savedModuleOf, savedModules } from './saved-index';

async function findLesson(videoId: number) {
  const bundle = await savedBundle(savedModuleOf(videoId));
  const lesson = bundle?.lessons.find(({ details }) => details.id === videoId);
  const module = bundle && savedModules.get()[bundle.id];
  if (!bundle || !lesson || !module) return undefined;
  const media = mediaOf(lesson, module.quality);
  const url = media && savedPath(bundle.id, media.name);
  if (url && !(await matchSaved(url))) return undefined;
  return { ...lesson, url, hasPicture: media?.type.startsWith('video/') === true };
}

const withSavedUrls = (attachments: Attachment[]) =>
  attachments.map((each) => ({ ...each, url: savedAddress(each.url) }));

/** An audio element plays the sound of a small video too. The fragment keeps its address apart from the picture's. */
const soundAt = (url: string, { sound }: Lesson, hasPicture: boolean) => sound && (hasPicture ? `${url}#ton` : url);

/** As `getVideo`. Where only a video's sound is saved, `url` and `sound` are the same. */
export async function savedLesson(videoId: number): Promise<Lesson | undefined> {
  const saved = await findLesson(videoId);
  if (!saved) return undefined;
  const { details, url, hasPicture } = saved;
  return {
    ...details,
    poster: savedAddress(details.poster),
    captions: savedAddress(details.captions),
    attachments: withSavedUrls(details.attachments),
    ...(url && { url, hls: undefined, sound: soundAt(url, details, hasPicture) }),
  };
}

/** The server's answer, playing from the device as far as that has the same file. */
export async function withSavedMedia(lesson: Lesson): Promise<Lesson> {
  const saved = await findLesson(lesson.id);
  if (!saved?.url || saved.details.duration !== lesson.duration || saved.details.sound !== lesson.sound) return lesson;
  const { url, hasPicture } = saved;
  const sound = soundAt(url, lesson, hasPicture);
  return hasPicture || lesson.kind === 'audio' ? { ...lesson, url, sound, hls: undefined } : { ...lesson, sound };
}

export const savedTranscript = async (videoId: number): Promise<Cue[] | undefined> =>
  (await findLesson(videoId))?.transcript;

/** As `getLessonAnswers`, with her answers as they were when the bundle was last fetched. */
export const savedAnswers = async (videoId: number): Promise<AnswerSheet | undefined> =>
  (await findLesson(videoId))?.sheet;

export const savedIntroduction = async (moduleId: number): Promise<Bundle['introduction'] | undefined> =>
  (await savedBundle(moduleId))?.introduction;

export async function savedMaterial(moduleId: number): Promise<Attachment[] | undefined> {
  const bundle = await savedBundle(moduleId);
  return bundle && withSavedUrls(bundle.attachments);
}
