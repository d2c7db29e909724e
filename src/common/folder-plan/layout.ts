import { AUDIO_FILE, CAPTION_FILE, DOCUMENT_FILE, stemOf, SYSTEM_LITTER, VIDEO_FILE } from '../file-sets';
import { groupBy } from '../group-by';
import { splitLeadingNumber, tidyName } from '../video-names';
import { byNaturalPath, hasStockName, isAudioFile } from './entries';
import type { DroppedFile, Located, Role, Situation } from './types';

const MATERIAL_FOLDER = /^(material(ien|s)?|downloads|arbeitsbl(a|ä|ae)tt(er)?|handouts?|unterlagen|anh(a|ä|ae)nge?)$/i;
const TYPE_FOLDER =
  /^(videos?|audios?|mp3s?|pdfs?|dokumente|documents|untertitel|subtitles|captions|subs|srt|vtt|trans[ck]ripte?s?)$/i;
const ONE_OF_A_SERIES = /^(woche|week|tag|day|monat|kapitel|chapter|phase) ?\d/i;
const LESSON_FOLDER = /^(lektion|lesson|video) ?\d/i;

export const sortsByType = (folder: string): boolean => MATERIAL_FOLDER.test(folder) || TYPE_FOLDER.test(folder);

/** Whether a name says outright which module is meant, as "Modul 5" does and "05 Grenzen" does not. */
export const namesItsModule = (name: string): boolean => /^module?[ .-]*\d/i.test(tidyName(name));

export const numberOf = (name: string): number | undefined => splitLeadingNumber(name).number;

export const isSameName = (a: string, b: string): boolean => a.localeCompare(b, 'de', { sensitivity: 'accent' }) === 0;

export const isSystemFile = ({ path }: DroppedFile): boolean =>
  path.split('/').some((name) => SYSTEM_LITTER.test(name));

export const looksLikeModule = (name: string, { modules }: Situation): boolean =>
  numberOf(name) !== undefined ||
  ONE_OF_A_SERIES.test(tidyName(name)) ||
  modules.some((module) => module.importName === name || isSameName(module.name, tidyName(name)));

function roleOf(fileName: string, folders: string[]): Role | undefined {
  if (VIDEO_FILE.test(fileName)) return 'video';
  if (CAPTION_FILE.test(fileName)) return 'captions';
  // "Downloads" may also be the folder that a whole course lies in.
  if (DOCUMENT_FILE.test(fileName) || MATERIAL_FOLDER.test(folders.at(-1) ?? '')) return 'material';
  return AUDIO_FILE.test(fileName) ? 'video' : undefined;
}

type Parsed = Pick<Located, 'fileName' | 'role'> & { telling: string[] };

/** Takes the role from audio that only repeats a video beside it, as Zoom saves it with each call. */
function withoutSoundsOfVideos<File extends Parsed>(files: File[]): File[] {
  const videos = groupBy(
    files.filter(({ fileName }) => VIDEO_FILE.test(fileName)),
    ({ telling }) => telling.join('/'),
  );
  const repeatsVideo = ({ fileName, telling }: File) =>
    videos
      .get(telling.join('/'))
      ?.some((video) => hasStockName(fileName) || stemOf(video.fileName) === stemOf(fileName));
  return files.map((file) =>
    file.role === 'video' && isAudioFile(file) && repeatsVideo(file) ? { ...file, role: undefined } : file,
  );
}

/** Whether the first folder of these paths only holds the module folders, as "Kurs" does in "Kurs/01 Ankommen". */
function startWithWrapper(paths: string[][], situation: Situation): boolean {
  const tops = [...new Set(paths.flatMap((path) => path.slice(0, 1)))];
  const nested = paths.filter((path) => path.length > 1);
  const children = [...new Map(nested.map(([top, child = '']) => [`${top}/${child}`, child])).values()];
  if (children.length === 0 || tops.some(namesItsModule)) return false;
  if (tops.length === 1 && children.some(namesItsModule)) return true;
  // Unpacking an archive often puts a folder into another of its name.
  if (tops.length === 1 && children.includes(tops[0] ?? '') && paths.every((path) => path.length !== 1)) return true;
  if (tops.some((top) => looksLikeModule(top, situation))) return false;
  if (children.every((child) => LESSON_FOLDER.test(tidyName(child)))) return false;

  const holdsOnlyFolders = paths.every((path) => path.length !== 1);
  if (tops.length === 1) return holdsOnlyFolders || children.some((child) => looksLikeModule(child, situation));
  const numbers = new Set(children.map(numberOf));
  return holdsOnlyFolders && !numbers.has(undefined) && numbers.size === children.length;
}

/** How many folders lie around the module folders. The command is given the one that holds them, so it has none. */
function wrapperDepth(paths: string[][], situation: Situation): number {
  if (situation.openModule === undefined) return 0;
  const inner = (depth: number) => paths.map((path) => path.slice(depth));
  let depth = 0;
  while (startWithWrapper(inner(depth), situation)) depth += 1;
  return depth + Number(situation.choices?.unwraps ?? false);
}

/** Reads each path, and sorts the files in natural order. `isWrapped` says that a folder held the module folders. */
export function locate<F extends DroppedFile>(files: F[], situation: Situation) {
  const named = files.map((file) => {
    const all = file.path.normalize('NFC').split('/');
    const fileName = all.pop() ?? '';
    return { file, fileName, all, telling: all.filter((name) => !sortsByType(name)), role: roleOf(fileName, all) };
  });
  const parsed = withoutSoundsOfVideos(named);
  const videos = parsed.filter(({ role }) => role === 'video');
  const depth = wrapperDepth(
    (videos.length > 0 ? videos : parsed).map(({ telling }) => telling),
    situation,
  );
  // To the command, a folder "Videos" with videos in it is a module like any other.
  const ownModules = new Set(
    videos.flatMap(({ all }) => (situation.openModule === undefined && all.length === 1 ? all : [])),
  );

  const located = parsed.map(({ file, fileName, all, telling, role }): Located<F> => {
    const [top = '', ...rest] = all;
    const isOwnModule = ownModules.has(top);
    const path = isOwnModule ? [top, ...rest.filter((name) => !sortsByType(name))] : telling.slice(depth);
    const end = isOwnModule ? 1 : Math.max(0, path.findIndex(namesItsModule)) + 1;
    const isSortedByType = (isOwnModule ? rest : all).some(sortsByType);
    return { file, fileName, role, folder: path.slice(0, end).join('/'), below: path.slice(end), isSortedByType };
  });
  return { located: located.sort(byNaturalPath), isWrapped: depth > 0 };
}
