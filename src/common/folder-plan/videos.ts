import { stemOf } from '../file-sets';
import { limits } from '../limits';
import { tidyName, titleFromFileName, withoutExtension } from '../video-names';
import { directoryOf, hasStockName, isAudioFile, keyOfFile, leftOut } from './entries';
import { numberOf } from './layout';
import type { DroppedFile, Entry, KnownModule, KnownVideo, Located, Reason, Situation, Verdict } from './types';

/** The name that tells what a video is about: its own, or else its folder's. */
export function labelOf({ fileName, below }: Located): string {
  const parent = below.at(-1);
  return parent && hasStockName(fileName) ? `${parent}.mp4` : fileName;
}

/** Drops a leading number as a sort key, except for a file that stands alone, where it is likely a title: "3 Wege zu mehr Mut". */
function titleOf(video: Located, isAlone: boolean): string {
  const label = labelOf(video);
  const keepsNumber = isAlone && !video.file.path.includes('/') && /^[1-9]\d* \p{L}/u.test(label);
  const title = titleFromFileName(label, isAudioFile(video) ? 'Audio' : 'Video');
  return (keepsNumber ? tidyName(withoutExtension(label)) : title).slice(0, limits.nameLength);
}

const hasContent = (known: KnownVideo, { file }: Located) => known.fingerprints.includes(file.fingerprint);
const isUncomparable = (known: KnownVideo) => known.fingerprints.length === 0;
const hasTitle = ({ fileName }: KnownVideo, video: Located) =>
  fileName !== undefined &&
  titleFromFileName(fileName).toLowerCase() === titleFromFileName(video.fileName).toLowerCase();
const hasName = ({ fileName }: KnownVideo, video: Located) => fileName === video.fileName;
const hasStem = ({ fileName }: KnownVideo, video: Located) => stemOf(fileName ?? '') === stemOf(video.fileName);
const isFromItsFolder = ({ fileFolder }: KnownVideo, video: Located) => fileFolder === directoryOf(video);

/** "Mut.mp3" is not the video that was made from "Mut.mp4". */
const mayBeSame = (known: KnownVideo, video: Located) =>
  isAudioFile(known) === isAudioFile(video) || hasContent(known, video);

/** Audio that the module already offers as a download does not become a lesson besides, unless the coach says so. */
const isMaterialOf = (module: KnownModule | undefined, video: Located) =>
  isAudioFile(video) &&
  [module, ...(module?.videos ?? [])].some((owner) =>
    owner?.material.some(({ fingerprint }) => fingerprint === video.file.fingerprint),
  );

/** As "Kurs/01 Ankommen" and "01 Ankommen" do, when one drop was read with the folder around it and one without. */
function differsByWrapper({ fileFolder = '' }: KnownVideo, video: Located): boolean {
  const directory = directoryOf(video);
  return directory.endsWith(`/${fileFolder}`) || fileFolder.endsWith(`/${directory}`);
}

interface Likeness {
  /** Looks in all modules, since the coach may have moved the video. */
  anywhere?: boolean;
  test: (known: KnownVideo, video: Located) => boolean;
  /** Set where it may be another video, so that the coach has to say. */
  doubt?: Reason;
}

/** The ways in which a file is known again, the surest first. */
const likenesses: Likeness[] = [
  { test: (known, video) => hasName(known, video) && hasContent(known, video) && isFromItsFolder(known, video) },
  {
    anywhere: true,
    test: (known, video) =>
      video.folder !== '' &&
      hasName(known, video) &&
      isFromItsFolder(known, video) &&
      (hasContent(known, video) || (isUncomparable(known) && !hasStockName(video.fileName))),
  },
  { test: (known, video) => hasName(known, video) && hasContent(known, video) },
  {
    anywhere: true,
    test: (known, video) => hasName(known, video) && hasContent(known, video) && differsByWrapper(known, video),
  },
  { test: (known, video) => hasName(known, video) && isUncomparable(known) && !hasStockName(video.fileName) },
  {
    test: (known, video) => isUncomparable(known) && hasStem(known, video) && hasStockName(video.fileName),
    doubt: 'maybe-known',
  },
  { test: (known, video) => isUncomparable(known) && hasStem(known, video) },
  {
    test: (known, video) =>
      !hasStockName(video.fileName) &&
      hasName(known, video) &&
      (video.below.length === 0 || isFromItsFolder(known, video)),
    doubt: 'changed',
  },
  // Only its leading number, its letter case or its extension has changed.
  {
    test: (known, video) =>
      (hasContent(known, video) || (isUncomparable(known) && video.folder !== '')) &&
      (video.folder !== '' || hasStem(known, video)) &&
      hasTitle(known, video),
  },
];

/** Pairs files with the videos that were made from them. No video is paired twice. */
function recognise(homes: Map<Located, number>, { modules }: Situation): Map<Located, Verdict> {
  const verdicts = new Map<Located, Verdict>();
  const paired = new Set<KnownVideo>();
  const all = modules.flatMap(({ videos }) => videos);
  for (const { anywhere, test, doubt } of likenesses) {
    for (const [video, home] of homes) {
      if (verdicts.has(video)) continue;
      const known = (anywhere ? all : modules[home - 1]?.videos)?.find(
        (each) => !paired.has(each) && mayBeSame(each, video) && test(each, video),
      );
      if (!known) continue;
      paired.add(known);
      verdicts.set(
        video,
        doubt ? leftOut(doubt, known.id) : { outcome: 'known', target: { kind: 'video', video: known.id } },
      );
    }
  }
  return verdicts;
}

/** `homeOf` gives the module that a file's folder leads to, or why it has none. */
export function planVideos<F extends DroppedFile>(
  videos: Located<F>[],
  homeOf: (file: Located) => number | Reason,
  situation: Situation,
): Entry<F>[] {
  const homes = new Map<Located, number>();
  for (const video of videos) {
    const home = homeOf(video);
    if (typeof home === 'number') homes.set(video, home);
  }
  const recognised = recognise(homes, situation);

  function judge(video: Located): Verdict {
    const choice = situation.choices?.files?.get(video.file);
    if (choice?.kind === 'out') return leftOut('chosen');
    if (choice) return { outcome: choice.kind === 'video' ? 'replaces' : 'new', target: choice };
    const home = homeOf(video);
    if (typeof home !== 'number') return leftOut(home);
    const verdict = recognised.get(video);
    if (verdict?.outcome !== 'known' && situation.onTheirWay?.has(keyOfFile(video))) return leftOut('on-its-way');
    if (!verdict && isMaterialOf(situation.modules[home - 1], video)) return leftOut('is-material');
    return verdict ?? { outcome: 'new', target: { kind: 'module', number: home } };
  }
  const neighbours = situation.modules[(situation.openModule ?? 0) - 1]?.videos ?? [];
  const joinsSeries = neighbours.some(({ name, fileName = '' }) => numberOf(fileName) && !numberOf(name));
  const isAlone = videos.length === 1 && !joinsSeries;
  return videos.map((video) => ({ ...video, name: titleOf(video, isAlone), ...judge(video) }));
}
